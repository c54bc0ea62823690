//! The messages between page and worker, and the work that they start. Plain Rust, apart from `scope`.
//!
//! An [`Engine`] runs in each worker and does as it is told. On the page, a [`Crew`] hands out the tasks
//! that a `Plan` chooses, and enters their results in a [`Proof`].

mod crew;
mod device;
mod engine;
mod inline;
mod message;
mod plan;
mod proof;
mod review;
#[cfg(target_arch = "wasm32")]
mod scope;
#[cfg(test)]
mod tests;

pub(crate) use crew::{Activity, Command, Crew};
pub(crate) use device::Device;
use engine::Engine;
pub use inline::{Progress, Solution, Solver};
pub(crate) use message::{READY, Reply};
pub(crate) use plan::{Effort, Work};
pub(crate) use proof::Proof;
pub(crate) use review::Survey;
#[cfg(target_arch = "wasm32")]
pub use scope::start;
