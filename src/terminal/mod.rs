//! The `fifteen` program. `docs/terminal.md` is its manual.

mod arguments;
mod check;
mod compare;
mod input;
mod interrupt;
mod mark;
mod outcome;
mod remarks;
mod report;
mod run;
mod scramble;
mod screen;
mod solve;
mod stream;
mod trace;

pub use run::run;
