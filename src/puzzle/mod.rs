//! The rules, in plain Rust: no browser, no clock, no global randomness.

mod board;
mod direction;
mod goal;
mod metric;
mod parity;
mod shuffle;
mod size;
mod standard;
mod target;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use board::GAP;
pub use board::{Board, Tile, WrongTiles};
pub use direction::Direction;
pub use goal::{Arrangement, Goal};
pub use metric::Metric;
pub(crate) use parity::Obstacle;
pub use parity::{Solvable, Unsolvable};
pub use shuffle::Shuffles;
pub(crate) use size::Cell;
pub use size::Size;
pub(crate) use standard::{GoalClass, Reflection, StandardBoard};
pub(crate) use target::Target;
