//! Everything that is kept between visits. `docs/saves.md` describes the format.

pub mod backup;
mod format;
mod history;
#[cfg(test)]
mod tests;
mod vault;

pub use format::{Settings, Slot, id_text, read_id};
pub use history::{Deleted, History};
pub use vault::{Full, Store, Trouble, Vault};
