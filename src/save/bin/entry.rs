//! One thing in the bin, finished or not.

use serde::{Deserialize, Serialize};

use crate::game::daily::Date;
use crate::game::records::GameResult;
use crate::save::format::dated_key;
use crate::save::head::Head;
use crate::save::record::{DELETED_GAMES, DELETED_RESULTS, Saved, digest, known};
use crate::save::storage::Storage;

pub const DAYS_IN_BIN: u64 = 30;

pub trait Deletable: Saved {
    const KIND: &str;

    fn id_in_bin(&self) -> u64;
}

impl Deletable for GameResult {
    const KIND: &str = DELETED_RESULTS;

    fn id_in_bin(&self) -> u64 {
        self.id
    }
}

/// A whole one.
impl Deletable for Head {
    const KIND: &str = DELETED_GAMES;

    fn id_in_bin(&self) -> u64 {
        digest(&format!("{} {}", self.key, self.id))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deleted<T> {
    pub item: T,
    /// Milliseconds since 1970 began.
    pub deleted_at: u64,
}

impl<T: Deletable> Deleted<T> {
    pub(in crate::save) fn new(item: T, now: u64) -> Self {
        Self { item, deleted_at: now.min(Date::LAST_MS) }
    }

    /// Dated a moment later if another copy has its key.
    pub(in crate::save) fn apart(mut self, storage: &Storage) -> Self {
        while self.deleted_at < Date::LAST_MS && storage.text(&self.key()).is_some() {
            self.deleted_at += 1;
        }
        self
    }

    /// The latest deleted first, however old.
    pub(in crate::save) fn all(storage: &mut Storage) -> Vec<Self> {
        let keys = storage.keys(T::KIND);
        let read = |key: &String| storage.read_if(key, |deleted: &Self| deleted.key() == *key);
        keys.iter().rev().filter_map(read).collect()
    }

    /// Whether it waits for room, and so can be restored only in this visit.
    pub fn is_unsaved(&self, storage: &Storage) -> bool {
        storage.lacks_room_for(&self.key())
    }

    pub(in crate::save) fn has_expired(&self, now: u64) -> bool {
        now > self.deleted_at + DAYS_IN_BIN * Date::DAY_MS
    }

    pub(in crate::save) fn store(&self, storage: &mut Storage) {
        storage.write(&self.key(), self);
    }

    pub(in crate::save) fn forget(&self, storage: &mut Storage) {
        storage.remove(&self.key());
    }

    pub(in crate::save) fn key(&self) -> String {
        dated_key(T::KIND, self.deleted_at, self.item.id_in_bin())
    }
}

#[derive(Serialize, Deserialize)]
pub struct DeletedRecord<R> {
    v: u32,
    at: u64,
    item: R,
}

impl<T: Saved> Saved for Deleted<T> {
    const VERSION: u32 = 1;
    type Record = DeletedRecord<T::Record>;

    fn record(&self) -> Self::Record {
        DeletedRecord { v: Self::VERSION, at: self.deleted_at, item: self.item.record() }
    }

    fn load(record: Self::Record) -> Option<Self> {
        known::<Self>(record.v)?;
        let deleted_at = Some(record.at).filter(|&at| at <= Date::LAST_MS)?;
        Some(Self { item: T::load(record.item)?, deleted_at })
    }
}
