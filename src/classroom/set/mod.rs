//! Setting problems: so many boards of each exact depth.
//!
//! A board is proposed by `layers` where its depth can be listed, and otherwise by `walker`. It is
//! taken only once the solver has proved its depth. Nothing but that yes or no steers the drawing,
//! so a seed gives the same boards whatever the workers do.

mod dice;
mod layers;
mod order;
mod setting;
mod walker;

pub use self::order::{Exercise, Order, SetError};
pub use self::setting::{Need, Setting};
