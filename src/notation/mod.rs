//! Reading and writing boards and moves as text.
//!
//! A board is read in four steps: `characters` evens out the spelling, `rows` finds rows of items,
//! `grid` makes one board of some rows, and `plain` tells a start from a goal. If that finds none,
//! `spellings` tries the text without its `asides`, as a `chain` of boards, and as a `scramble`.

mod asides;
mod chain;
mod characters;
mod goal_names;
mod grid;
pub mod link;
pub mod list;
mod lost_rows;
pub mod moves;
mod plain;
mod read;
mod reading;
mod rows;
mod scramble;
mod spellings;
#[cfg(test)]
mod tests;
mod tokens;
#[cfg(test)]
mod wild_tests;

#[cfg(not(target_arch = "wasm32"))]
pub use self::characters::decode;
pub use self::characters::even_out;
pub use self::plain::{check_fit, check_size};
pub use self::read::read;
pub use self::reading::{Note, ReadError, Reading, TEXT_LIMIT};
