//! The text that only the page needs.

mod backup;
mod classroom;
mod frame;
mod guide;
mod more;
mod picture;
mod play;
mod review;
mod share;
mod solve;
mod speed;
mod stats;
