//! A teacher's work, for the page, the terminal and the library alike. `docs/classroom.md` is its
//! manual.
//!
//! Nothing here searches. Each job says what it needs to have proved or run, and whoever holds the
//! workers brings that.

mod marking;
mod means;
mod set;
#[cfg(any(feature = "page", feature = "cli"))]
pub mod sheets;
#[cfg(test)]
mod tests;

pub use self::marking::{Attempt, Grade, Marking};
pub use self::means::{Mean, Study};
pub use self::set::{Exercise, Need, Order, SetError, Setting};
