//! The grammar for free text: grids, flat runs and named values in code, with words around them.
//!
//! `sheet` sorts the tokens into rows and `remarks`, `blocks` gathers the rows, and `grid` makes a
//! board of each block.

mod blocks;
mod grid;
mod read;
mod remarks;
mod sheet;

pub use read::find;
