//! Additive pattern databases. Each pattern's table counts only the slides of its own tiles, and no
//! tile is in two patterns of a view, so a view's sum never overestimates.

mod build;
mod classes;
mod flood;
mod lens;
mod orders;
mod partition;
mod space;
mod table;
mod tables;

pub use build::TablesBuild;
pub use partition::Strength;
pub use table::Part;
pub use tables::{Position, Tables};
