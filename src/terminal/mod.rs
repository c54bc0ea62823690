//! The `fifteen` program. `docs/terminal.md` is its manual.

mod arguments;
mod check;
mod input;
mod interrupt;
mod outcome;
mod remarks;
mod report;
mod run;
mod scramble;
mod screen;
mod solve;
mod stream;

pub use run::run;
