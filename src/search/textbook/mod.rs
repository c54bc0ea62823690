//! The algorithms that courses compare, written as they teach them, with their work counted.
//! Nothing here proves anything. `docs/classroom.md` has the rules by which a student can get the
//! same counts.

mod best_first;
mod depth_first;
mod heuristic;
mod log;
mod method;
mod start;
#[cfg(test)]
mod tests;
mod trace;
mod trial;

#[cfg(feature = "page")]
pub use self::heuristic::misplaced_tiles;
pub use self::method::{Algorithm, Estimate, Method};
pub use self::start::begin;
pub use self::trace::{Node, Trace};
pub use self::trial::{Ending, Tally, Trial};
#[cfg(any(feature = "page", feature = "cli"))]
pub use self::trial::{MOST_GENERATED, MOST_HELD};
