//! Boards on which some tiles look alike, so that any of them may end in another's home.
//!
//! Such a board has many goals, and its shortest solution is the shortest to any of them. No tile
//! is ever renumbered: a solution comes with the goal that it reaches.

mod goals;
mod kinds;
mod meeting;
mod search;
#[cfg(test)]
mod tests;

pub use kinds::Kinds;
pub use search::AnyGoalSearch;
