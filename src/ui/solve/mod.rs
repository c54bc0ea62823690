//! The solver page.

mod answer;
mod batch;
mod batch_table;
mod checker;
mod columns;
mod comparison;
mod entry;
mod folds;
mod goal;
mod grid;
mod pad;
mod page;
mod picture;
mod readings;
mod share;
mod steps;

pub use page::view;
