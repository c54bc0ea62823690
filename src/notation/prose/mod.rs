//! The grammar for free text: grids, flat runs and named values in code, with words around them.
//!
//! `sheet` sorts the tokens of each `line` into `phrase`s of cells, which make rows, and `remarks`.
//! `blocks` gathers the rows, and `grid` makes a board of each block.

mod blocks;
mod grid;
mod line;
mod phrase;
mod read;
mod remarks;
mod sheet;
mod spelling;

pub use read::find;
