//! What plans and proves. It is plain Rust, and sends its work to workers.
//!
//! A [`Search`] is the handle by which anything gets a board solved. Behind it the [`Pool`] hands
//! out the tasks that a plan chooses, and enters their results in a [`Proof`].

#[cfg(feature = "page")]
mod alike;
#[cfg(feature = "page")]
mod analysis;
#[cfg(test)]
mod analysis_tests;
mod answer;
mod beams;
mod bounds;
mod command;
#[cfg(feature = "page")]
mod comparison;
mod device;
#[cfg(test)]
mod end_tests;
mod offers;
mod plan;
mod pool;
mod proof;
mod runs;
mod search;
mod standing;
#[cfg(test)]
mod tap_tests;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tuning;

#[cfg(feature = "page")]
pub use self::alike::{AnyGoalSearch, Kinds};
pub use self::answer::Answer;
pub use self::bounds::Bounds;
pub use self::command::Command;
pub use self::offers::{Offer, other_meanings};
pub use self::plan::Effort;
pub use self::pool::Pool;
pub use self::proof::{Checkpoint, Proof};
pub use self::runs::{Results, Runs};
pub use self::search::{Search, Status, TimeLimit};
pub use self::standing::Standing;
#[cfg(feature = "page")]
pub use self::{analysis::Analysis, comparison::Comparison, device::Device, offers::offers};
