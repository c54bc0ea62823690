//! The solver page: a board being entered, its goal, its search, the steps and the checker.

mod acting;
mod action;
mod asked;
mod batch;
mod batch_csv;
mod batch_row;
#[cfg(test)]
mod batch_tests;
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
mod known;
mod page;
pub mod picture;
mod scanning;
mod screens;
#[cfg(test)]
mod screens_tests;
mod solving;
#[cfg(test)]
mod tests;
mod typing;
mod work;

pub use action::{Action, Figure, Fold, Picture, Stored};
pub use batch::{Batch, Manage};
pub use batch_row::{BatchRow, Counts};
pub use entry::{Edit, Entry, Mode};
pub use goal::{Choose, GoalChooser};
pub use known::KnownAnswers;
pub use page::{Refusal, SolvePage};
pub use solving::{Method, Solving, Steer};
pub use typing::Typed;
