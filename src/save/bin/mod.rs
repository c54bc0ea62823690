//! What the player has deleted. It can be restored for a while, and leaves a mark for good.

mod entry;
pub mod games;
pub mod results;

pub use entry::{DAYS_IN_BIN, Deleted};
