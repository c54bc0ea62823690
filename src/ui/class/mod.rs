//! The classroom page.

mod batch;
mod batch_table;
mod columns;
mod comparison;
mod fields;
mod list_box;
mod means_chart;
mod means_table;
mod page;
mod row_sheet;
mod set;
mod trace;
mod tree;
mod worksheet;

pub use page::view;
