//! Moves as text, in the forms that people use, and checking somebody's solution.
//!
//! `words` finds what is written, `steps` what that may mean, and `check` tries it on the board.

mod check;
mod error;
mod steps;
mod words;
mod write;

pub use self::check::{Checked, check};
pub use self::error::{MOVE_LIMIT, MovesError};
pub use self::steps::{Step, directions_in, is_several_moves};
pub use self::write::Notation;
#[cfg(any(feature = "page", feature = "cli"))]
pub use self::write::write;
