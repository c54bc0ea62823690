//! What all stored records have in common: a key that tells their kind, and a version.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The origin may be shared with other apps.
pub const PREFIX: &str = "fifteen.";

pub const RESULTS: &str = "won.";
pub const REPLAYS: &str = "replay.";
pub const BESTS: &str = "bests.";
pub const DELETED_RESULTS: &str = "bin.";
pub const DELETED_GAMES: &str = "bin-game.";
pub const MARKS: &str = "mark.";
pub const GAME_MARKS: &str = "mark-game.";
pub const SHELF: &str = "shelf.";
pub const JOURNAL: &str = "journal.";
pub const OWN: &str = "own.";
pub const DNFS: &str = "dnf.";
pub const SESSIONS: &str = "session.";
pub const SETTINGS: &str = "setting.";
/// The whole keys of the solver's records, and the classroom's.
pub const SOLVER_WORK: [&str; 8] = [
    "draft",
    "draft.earlier",
    "solving",
    "arrangement",
    "arrangement.earlier",
    "class",
    "list",
    "list.earlier",
];

/// Something that is stored as a record, and checked whole when it is loaded.
pub trait Saved: Sized {
    /// A shape is a promise. To change one, raise its version and migrate the old shape.
    const VERSION: u32;
    type Record: Serialize + DeserializeOwned;

    fn record(&self) -> Self::Record;
    fn load(record: Self::Record) -> Option<Self>;
}

/// For a record that is its own shape, with its version in `v`.
macro_rules! saved_as_it_is {
    ($record:ty, $version:expr) => {
        impl $crate::save::record::Saved for $record {
            const VERSION: u32 = $version;
            type Record = Self;

            fn record(&self) -> Self {
                self.clone()
            }

            fn load(record: Self) -> Option<Self> {
                $crate::save::record::known::<Self>(record.v).map(|()| record)
            }
        }
    };
}
pub(super) use saved_as_it_is;

pub fn json(value: &impl Saved) -> String {
    serde_json::to_string(&value.record()).unwrap_or_default()
}

/// Whether a record's text has a version above `known`.
pub fn is_newer(text: &str, known: u32) -> bool {
    #[derive(Deserialize)]
    struct Header {
        v: u64,
    }
    !text.starts_with(&format!("{{\"v\":{known},"))
        && serde_json::from_str(text).is_ok_and(|header: Header| header.v > known.into())
}

/// For `load`: `None` unless this is the version of `T`.
pub fn known<T: Saved>(version: u32) -> Option<()> {
    (version == T::VERSION).then_some(())
}

/// A field that may be absent, but is damage if it is there and cannot be read.
pub fn optional<T, U>(field: Option<T>, read: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    field.map_or(Some(None), |field| read(field).map(Some))
}

/// The same on every device and in every release, since keys are made from it.
pub fn digest(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// What another tab has touched, so that a move there does not reload the history here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    History,
    Other,
}

impl Change {
    /// For the key of a storage event, which has none if everything was cleared.
    pub fn of(key: Option<&str>) -> Self {
        let is_in_history = |key: &str| {
            let kinds = [RESULTS, REPLAYS, BESTS, DELETED_RESULTS, DNFS, SESSIONS];
            key.strip_prefix(PREFIX)
                .is_some_and(|key| kinds.iter().any(|kind| key.starts_with(kind)))
        };
        if key.is_none_or(is_in_history) { Self::History } else { Self::Other }
    }
}
