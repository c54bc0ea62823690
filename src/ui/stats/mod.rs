//! The history page.

mod backup;
mod games;
mod overview;
mod page;
mod progress;

pub use page::view;
