//! The grammar for tables: a record for each board, among other columns.
//!
//! `delimited` and `json` find the records, `columns` gives each column a role, and `cell` reads
//! what stands in it.

mod cell;
mod columns;
mod delimited;
mod json;
mod layout;
mod records;
mod solutions;
mod splitter;
pub mod spreadsheet;

pub use cell::goal_in;
pub use columns::find;
pub use delimited::delimited;
pub use json::json;
