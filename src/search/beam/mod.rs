//! Short solutions on any size and for any goal: beam search with a learned ranking.
//! It proves nothing.

mod attempt;
#[cfg(any(test, feature = "training"))]
pub mod features;
mod grid;
pub mod network;
mod permutation;
mod ranking;
mod search;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, BeamPlan};
#[cfg(feature = "training")]
pub use permutation::Permutation;
#[cfg(feature = "training")]
pub use search::{Beam, End};

#[cfg(feature = "training")]
pub use super::symmetry::Symmetry;
