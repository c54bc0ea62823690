//! The solver page.

mod answer;
mod checker;
mod details;
mod entry;
mod folds;
mod follow;
mod goal;
mod grid;
mod intake;
mod pad;
mod page;
mod picture;
mod share;
mod solve_button;
mod unsolvable;

pub use page::view;
