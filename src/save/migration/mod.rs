//! What earlier releases stored and exported, and nothing else knows. It is rewritten in today's
//! shapes whenever it is found.
//!
//! Each old record goes only once its successors are stored, and rewriting it twice does no harm.
//! So a crash, a second tab or full storage at any step loses nothing.

mod backup;
mod draft;
mod history;
mod kinds;
mod revived;
mod settings;
mod slots;

pub(super) use backup::unpack_backup;
pub use kinds::run;
pub(super) use kinds::run_on_backup;
