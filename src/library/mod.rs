//! What outsiders use to solve: the [`Solver`] with its own workers, and the reading of lists.
//! `docs/library.md` is its manual.

mod crew;
mod lanes;
mod list;
mod solution;
mod solver;
mod threads;
mod verdict;

pub use solution::{Progress, Solution};
pub use solver::Solver;
pub use verdict::Verdict;
