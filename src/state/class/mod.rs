//! The classroom page: setting problems, solving and marking a list, comparing and tracing the
//! textbook algorithms.

mod action;
mod batch;
mod batch_csv;
mod batch_row;
mod comparer;
mod findings;
mod known;
mod list;
#[cfg(test)]
mod list_tests;
mod page;
mod setter;
#[cfg(test)]
mod tests;
mod tracer;
mod work;

pub use action::{Action, Change, Field};
pub use batch::Batch;
pub use batch_row::{BatchRow, Counts};
pub use comparer::Comparer;
pub use findings::{Findings, Set};
pub use known::KnownAnswers;
pub use list::Edit;
pub(super) use list::take_over;
pub use page::ClassPage;
pub use setter::{SetFault, Setter};
pub use tracer::{TraceFault, Traced};
pub use work::Work;
