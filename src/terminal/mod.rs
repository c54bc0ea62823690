//! The `fifteen` program. `docs/terminal.md` is its manual.

mod arguments;
mod check;
mod input;
mod outcome;
mod progress;
mod remarks;
mod report;
mod run;
mod scramble;
mod solve;

pub use run::run;
