//! Short solutions on any size and for any goal: beam search with a learned ranking.
//! It proves nothing.

mod attempt;
mod children;
#[cfg(any(test, feature = "training"))]
pub mod features;
mod grid;
pub mod network;
mod permutation;
mod ranking;
mod search;
mod steps;
mod tap_ranking;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, BeamPlan};
pub use permutation::Permutation;
#[cfg(feature = "training")]
pub use search::{Beam, End};

#[cfg(feature = "training")]
pub use super::symmetry::Symmetry;
