//! A board or a list while it is being entered, when it may be incomplete or wrong.

mod board;
mod cells;
mod goal;
mod mending;
#[cfg(test)]
mod tests;
mod text;

pub use board::{Draft, Remark, Source, Verdict};
pub use cells::Cells;
pub use goal::GoalState;
pub use mending::mending_swap;
pub use text::{Text, TextKey};
