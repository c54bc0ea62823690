//! Everything that the app knows, and every way in which that changes, in plain Rust.
//!
//! The [`Model`] owns it all. The interface reads it, sends it an [`Action`], and carries out the
//! [`Effect`]s that come back. Each page is a state machine with actions of its own.

mod action;
pub mod class;
#[cfg(test)]
mod daily_tests;
mod effect;
pub mod embed;
#[cfg(test)]
mod embed_tests;
mod feedback;
pub mod follower;
mod later_pages;
#[cfg(test)]
mod later_pages_test;
mod left_pages;
mod linked_speed;
mod model;
mod own_game;
pub mod photo;
pub mod play;
#[cfg(test)]
mod play_test;
pub mod review;
pub mod route;
mod screen;
mod services;
pub mod session;
#[cfg(test)]
mod settings_tests;
pub mod shelf;
pub mod solve;
pub mod speed;
pub mod stats;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod texts;
pub mod thread;
pub mod transfer;
#[cfg(test)]
mod transfer_tests;
pub mod ways;
#[cfg(test)]
mod ways_tests;
pub mod win;

pub use action::{Action, Address, Preference};
pub use effect::{DownloadFault, Effect, FileError, PhotoError, Place};
pub use later_pages::LaterPages;
pub use model::{Environment, Model};
pub use screen::Screen;
pub use texts::{Refusal, Stored};
