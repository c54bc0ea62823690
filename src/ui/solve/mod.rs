//! The solver page.

mod answer;
mod batch;
mod batch_table;
mod checker;
mod columns;
mod comparison;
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
mod readings;
mod share;
mod sizes;
mod solve_button;
mod unsolvable;

pub use page::view;
