//! The text that only the page needs.

mod backup;
mod classroom;
pub mod figures;
mod frame;
mod guide;
mod more;
mod picture;
mod play;
mod review;
mod share;
mod slides;
mod solve;
mod speed;
mod stats;
