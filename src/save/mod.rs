//! Everything that is kept between visits. `docs/saves.md` describes the format.

pub mod backup;
pub mod bin;
mod classwork;
mod closing;
mod contents;
mod draft;
mod endings;
mod format;
mod game_marks;
mod head;
mod history;
pub mod import;
mod journal;
mod marks;
pub mod merge;
pub mod migration;
mod pieces;
mod progress;
mod record;
mod remembered;
mod settings;
mod shelf;
mod speed;
mod storage;
mod store;
mod summary;
pub mod table;
#[cfg(test)]
mod tests;

pub use classwork::{Classwork, Figure, Job, OrderForm, TraceForm};
pub use draft::Drafts;
pub use format::{id_text, read_id};
pub use game_marks::GameMark;
pub use head::{Head, Key};
pub use history::{History, smallest_first};
pub use journal::Step;
pub use marks::Mark;
pub use progress::{Moves, Progress};
pub use record::Change;
pub use remembered::Remembered;
pub use settings::Settings;
pub use shelf::Shelved;
pub use storage::{Storage, Trouble};
pub use store::{Full, Store};
