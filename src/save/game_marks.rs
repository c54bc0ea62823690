//! What is left for good of a deleted copy of an unfinished game: the way that it went. It ends the
//! copies that it has been through, on any device, and no others.

use serde::{Deserialize, Serialize};

use super::format::{id_text, read_id};
use super::head::Head;
use super::journal::Journal;
use super::record::{GAME_MARKS, Saved, digest, known};
use super::storage::Storage;
use crate::game::play::GameId;

#[derive(Clone, Debug, PartialEq)]
pub struct GameMark {
    pub(super) game: GameId,
    /// The deleted copy's. A copy with more has been restored since.
    restores: u32,
    /// Whole. Its times are not stored.
    journal: Journal,
}

impl GameMark {
    /// For a whole head.
    pub(super) fn of(head: &Head) -> Self {
        Self { game: head.id, restores: head.restores, journal: head.journal.clone() }
    }

    pub(super) fn all(storage: &mut Storage) -> Vec<Self> {
        Self::under(storage, GAME_MARKS)
    }

    /// For a whole head.
    pub(super) fn ends(&self, head: &Head) -> bool {
        self.game == head.id
            && self.restores >= head.restores
            && self.journal.has_passed_through(&head.journal)
    }

    /// For a whole head.
    pub fn has_ended(storage: &mut Storage, head: &Head) -> bool {
        Self::under(storage, &prefix(head.id)).iter().any(|mark| mark.ends(head))
    }

    /// Counts a whole head as restored, if a mark would end it. Says whether it did.
    pub(super) fn outlive(storage: &mut Storage, head: &mut Head) -> bool {
        let marks = Self::under(storage, &prefix(head.id));
        let most = marks.iter().filter(|mark| mark.ends(head)).map(|mark| mark.restores).max();
        most.inspect(|most| head.restores = most.saturating_add(1)).is_some()
    }

    pub(super) fn merge(&self, storage: &mut Storage) {
        let key = self.key();
        if storage.read::<Self>(&key).is_none_or(|known| known.restores < self.restores) {
            storage.write(&key, self);
        }
    }

    fn under(storage: &mut Storage, prefix: &str) -> Vec<Self> {
        let keys = storage.keys(prefix);
        let read = |key: &String| storage.read_if(key, |mark: &Self| mark.key() == *key);
        keys.iter().filter_map(read).collect()
    }

    fn key(&self) -> String {
        prefix(self.game) + &id_text(digest(&self.journal.outline()))
    }
}

fn prefix(game: GameId) -> String {
    format!("{GAME_MARKS}{}.", id_text(game))
}

#[derive(Serialize, Deserialize)]
pub struct GameMarkRecord {
    v: u32,
    game: String,
    restores: u32,
    steps: String,
}

impl Saved for GameMark {
    const VERSION: u32 = 1;
    type Record = GameMarkRecord;

    fn record(&self) -> GameMarkRecord {
        GameMarkRecord {
            v: Self::VERSION,
            game: id_text(self.game),
            restores: self.restores,
            steps: self.journal.outline(),
        }
    }

    fn load(record: GameMarkRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let journal = Journal::from_outline(&record.steps)?;
        Some(Self { game: read_id(&record.game)?, restores: record.restores, journal })
    }
}
