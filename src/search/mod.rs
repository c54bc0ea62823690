//! The algorithms: estimates, pattern databases, IDA*, beam search and the layer method.
//!
//! Nothing here knows of workers or clocks, or decides that an answer is proved. An [`Instance`]
//! is a board with the tables that fit it, and begins each search for a proof.

mod automaton;
pub mod beam;
mod built;
mod estimate;
mod instance;
pub mod layers;
mod memory;
#[cfg(feature = "page")]
pub mod partial;
mod patterns;
mod plain_iteration;
mod resumable;
mod share;
mod stock;
mod store;
mod symmetry;
mod table_iteration;
mod taps;
#[cfg(test)]
mod tests;
pub mod textbook;
mod vectors;
mod walk;

pub use self::beam::{Attempt, BeamPlan};
pub use self::built::{Build, Built};
pub use self::instance::{Instance, plain_estimate};
pub use self::memory::{Pages, Refused, pages};
pub use self::patterns::Strength;
pub use self::plain_iteration::shortest_within;
pub use self::resumable::{Outcome, Resumable};
pub use self::share::Share;
pub use self::stock::Stock;
pub use self::store::Store;
pub use self::walk::walk_away;
#[cfg(feature = "page")]
pub use self::{estimate::plain_estimates, plain_iteration::shortest_small};
