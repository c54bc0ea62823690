//! What plans and proves. It runs on the page, in plain Rust, and sends its work to workers.
//!
//! A [`Search`] is the handle by which anything gets a board solved. Behind it the [`Pool`] hands
//! out the tasks that a plan chooses, and enters their results in a [`Proof`].

mod analysis;
mod answer;
mod beams;
mod bounds;
mod command;
mod comparison;
mod device;
mod inline;
mod offers;
mod plan;
mod pool;
mod proof;
mod search;
mod spare;
mod standing;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
mod threads;
mod tuning;
mod worker_record;

pub use analysis::Analysis;
pub use answer::Answer;
pub use bounds::Bounds;
pub use command::Command;
pub use comparison::Comparison;
pub use device::Device;
pub use inline::{Progress, Solution, Solver};
pub use offers::{Offer, offers, other_meanings};
pub use plan::Effort;
pub use pool::Pool;
pub use proof::Proof;
pub use search::{Search, Status, TimeLimit};
pub use standing::Standing;
#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
pub use threads::Threads;
