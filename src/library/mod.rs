//! What outsiders use to solve: the [`Solver`] with its own workers, and the reading of lists.
//! `docs/library.md` is its manual.

mod cache;
mod comparing;
mod crew;
mod journal;
mod lanes;
mod list;
mod machine;
mod mark;
mod pace;
mod setting;
mod solution;
mod solver;
#[cfg(test)]
mod tests;
mod threads;
mod verdict;

#[cfg(feature = "cli")]
pub use cache::{Cache, Event};
pub use mark::Mark;
pub use solution::{Progress, Solution};
pub use solver::Solver;
pub use verdict::Verdict;
