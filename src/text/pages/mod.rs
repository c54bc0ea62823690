//! The text that only the page needs.

mod backup;
mod classroom;
pub mod figures;
mod frame;
mod guide;
mod picture;
mod play;
mod review;
mod sets;
mod settings;
mod share;
mod slides;
mod solve;
mod speed;
mod stats;
mod trace;
mod ways;
