//! What is left for good of something deleted, so that another device's copy cannot bring it back.

use serde::{Deserialize, Serialize};

use super::format::{id_text, read_id};
use super::record::{MARKS, Saved, known, optional};
use super::storage::Storage;
use crate::game::daily::Date;
use crate::game::play::GameId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// A digest for a result or a DNF, or the id of a game that was given up in Speed.
    pub(super) id: u64,
    /// Of two marks for one id, the higher stands. Each deletion and each undoing adds one, so no
    /// clock has to be right. For a game it is the time at which that was given up.
    pub(super) at: u64,
    /// False once the deletion is undone.
    pub(super) is_deleted: bool,
    /// For a result: its game, which stays finished.
    pub won: Option<GameId>,
}

impl Mark {
    /// For a copy of a game whose last move was at `played_at`.
    pub fn has_ended(storage: &mut Storage, id: GameId, played_at: u64) -> bool {
        Self::of(storage, id).is_some_and(|mark| played_at <= mark.at)
    }

    /// For a game that is given up: ends each copy that has had no move since `played_at`.
    pub fn end_game(storage: &mut Storage, id: GameId, played_at: u64) {
        Self { id, at: played_at, is_deleted: true, won: None }.merge(storage);
    }

    pub(super) fn of(storage: &mut Storage, id: u64) -> Option<Self> {
        storage.read_if(&key(id), |mark: &Self| mark.id == id)
    }

    pub fn all(storage: &mut Storage) -> Vec<Self> {
        let keys = storage.keys(MARKS);
        let read = |name: &String| storage.read_if(name, |mark: &Self| key(mark.id) == *name);
        keys.iter().filter_map(read).collect()
    }

    /// The one that overrules the present mark.
    pub(super) fn next(storage: &mut Storage, id: u64, is_deleted: bool) -> Self {
        let at = Self::of(storage, id).map_or(1, |mark| (mark.at + 1).min(Date::LAST_MS));
        Self { id, at, is_deleted, won: None }
    }

    pub(super) fn merge(self, storage: &mut Storage) {
        let rank = |mark: Self| (mark.at, !mark.is_deleted);
        if Self::of(storage, self.id).is_none_or(|known| rank(known) < rank(self)) {
            storage.write(&key(self.id), &self);
        }
    }
}

fn key(id: u64) -> String {
    format!("{MARKS}{}", id_text(id))
}

#[derive(Serialize, Deserialize)]
pub struct MarkRecord {
    v: u32,
    id: String,
    at: u64,
    deleted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won: Option<String>,
}

impl Saved for Mark {
    const VERSION: u32 = 1;
    type Record = MarkRecord;

    fn record(&self) -> MarkRecord {
        MarkRecord {
            v: Self::VERSION,
            id: id_text(self.id),
            at: self.at,
            deleted: self.is_deleted,
            won: self.won.map(id_text),
        }
    }

    fn load(record: MarkRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        Some(Self {
            id: read_id(&record.id)?,
            at: Some(record.at).filter(|&at| at <= Date::LAST_MS)?,
            is_deleted: record.deleted,
            won: optional(record.won.as_deref(), read_id)?,
        })
    }
}
