//! The solver page: a board being entered, its goal, its search, the steps and the checker.

mod acting;
mod action;
mod asked;
mod checker;
mod counting;
#[cfg(test)]
mod counting_tests;
mod editing;
mod entry;
mod goal;
#[cfg(test)]
mod head_start_tests;
mod keeping;
mod page;
pub mod picture;
mod scanning;
mod screens;
#[cfg(test)]
mod screens_tests;
mod solving;
mod standings;
#[cfg(test)]
mod standings_tests;
#[cfg(test)]
mod tests;
mod typing;
mod work;

pub use action::{Action, Fold, Picture};
pub use entry::{Edit, Entry, Mode};
pub use goal::{Choose, GoalChooser};
pub use page::SolvePage;
pub use solving::{Method, Solving, Steer};
pub(super) use standings::Standings;
pub use typing::Typed;
