//! Text to problems, and back.
//!
//! ```text
//! bytes → characters → tokens → a grammar's findings → the judge → problems | choices | a cause
//! ```
//!
//! The grammars are `table`, `prose` and `scramble`. They share one `vocabulary`, drop nothing, and
//! decide nothing that could change the answer: that is for the `judge`, or for the user's `choice`.

mod asker;
mod characters;
mod choice;
mod error;
mod findings;
mod goal_names;
mod judge;
pub mod link;
mod list;
pub mod moves;
mod prose;
mod read;
mod reading;
mod scramble;
mod table;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

pub use self::characters::{TEXT_LIMIT, decode, even_out};
pub use self::choice::{Choice, Meaning};
pub use self::error::ReadError;
pub use self::list::{List, Row};
pub use self::read::read_list;
pub use self::reading::{Column, Expected, Note, Reading, Role};
#[cfg(any(feature = "page", feature = "cli"))]
pub use self::{characters::FILE_LIMIT, table::spreadsheet};
#[cfg(feature = "page")]
pub use self::{
    characters::LIST_LIMIT,
    list::{check_fit, check_size},
    read::{check_is_text, read, read_link},
};
