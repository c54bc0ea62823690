//! Several boards in one text: one on each line, or in blocks of rows.
//!
//! `lines` sorts the lines by what they hold. `table` or `blocks` makes an entry of each board,
//! and `entries` settles what the lines between them mean.

mod blocks;
mod entries;
mod lines;
mod read;
mod row;
mod splitter;
mod table;
#[cfg(test)]
mod tests;

pub use self::read::{FILE_LIMIT, List, ListError, boards};
pub use self::row::{Expected, Row};
