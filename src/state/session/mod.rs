//! The game on the screen. Every change to it is an [`Action`], and is saved at once.

mod choice;
mod clock;
#[cfg(test)]
mod kept_tests;
#[cfg(test)]
mod model_test;
mod on_screen;
mod other_tabs;
mod racing;
mod replacing;
#[cfg(test)]
mod tests;
mod unfinished;

pub use choice::Choice;
pub use on_screen::{Action, Moment, Session};
