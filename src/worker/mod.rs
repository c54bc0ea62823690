//! What runs inside a worker. An [`Engine`] keeps the tables and does the tasks that it is sent;
//! `scope` is the Web Worker's loop around it, and the only part that needs a browser.

mod deepening;
mod engine;
mod growth;
mod message;
#[cfg(feature = "web")]
mod scope;
mod shelf;

pub use deepening::{Deepened, DeepeningLimits};
pub use engine::Engine;
pub use growth::Growth;
#[cfg(feature = "page")]
pub use message::READY;
pub use message::{Held, Reply, Report, Request, Task, Tried};
#[cfg(feature = "web")]
pub use scope::start;
