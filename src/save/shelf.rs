//! The shelf. Every game that is opened has a place of its own here, and never moves.

use serde::{Deserialize, Serialize};

use super::head::{Head, Key};
use super::journal::{Journal, Step};
use super::record::{OWN, SHELF, Saved, known};
use super::storage::Storage;
use crate::game::order::sorted_down;
use crate::game::play::{Game, GameId};
use crate::game::variant::Category;

/// A game that has been taken from the shelf to be played.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub key: Key,
    pub game: Game,
    pub played_at: u64,
    pub is_paused: bool,
    /// A shuffle that was begun with Speed on, so that giving it up is a DNF.
    pub is_raced: bool,
    /// Once it is won, the id of its result.
    pub result: Option<GameId>,
    restores: u32,
    journal: Journal,
    /// Its head as this tab last read or wrote it, to tell when another tab has changed it.
    seen: Option<String>,
    is_stored: bool,
}

impl Shelved {
    /// It is not on the shelf until [`Storage::shelve`].
    pub fn new(key: Key, game: Game, played_at: u64) -> Self {
        let journal = Journal::default();
        Self {
            key,
            game,
            played_at,
            is_paused: false,
            is_raced: false,
            result: None,
            restores: 0,
            journal,
            seen: None,
            is_stored: false,
        }
    }

    /// False while its latest state waits for room.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// A whole head, to be compared with other copies or shelved beside them.
    pub fn to_copy(&self) -> Head {
        Head { restores: self.restores, ..Head::of(&self.game, self.key, self.played_at) }
    }

    fn head(&self) -> Head {
        Head {
            is_paused: self.is_paused,
            is_raced: self.is_raced,
            result: self.result,
            restores: self.restores,
            ..Head::with_journal(&self.game, self.key, self.played_at, self.journal.clone())
        }
    }
}

impl Storage {
    /// Every game on the shelf, the latest played first.
    pub fn heads(&mut self) -> Vec<Head> {
        let keys = self.keys(SHELF);
        let read = |key: &String| self.read_if(key, |head: &Head| head.key.in_storage() == *key);
        sorted_down(keys.iter().filter_map(read), |head| [head.played_at, 0])
    }

    pub fn head(&mut self, key: Key) -> Option<Head> {
        self.read_if(&key.in_storage(), |head: &Head| head.key == key)
    }

    /// Whether the game in this place, as it stands, waits for room.
    pub fn is_unsaved(&self, key: Key) -> bool {
        self.lacks_room_for(&key.in_storage())
    }

    pub fn take_down(&mut self, key: Key) -> Option<Shelved> {
        let head = self.head(key)?;
        let (_, game) = self.unpack(&head)?;
        Some(Shelved {
            key,
            game,
            played_at: head.played_at,
            is_paused: head.is_paused,
            is_raced: head.is_raced,
            result: head.result,
            restores: head.restores,
            journal: head.journal,
            seen: self.text(&key.in_storage()),
            is_stored: !self.is_waiting(&key.in_storage()),
        })
    }

    /// The head with all of its steps in it.
    pub fn whole(&mut self, head: &Head) -> Option<Head> {
        self.unpack(head).map(|(whole, _)| whole)
    }

    /// Writes a whole game over whatever is in its place.
    pub fn shelve(&mut self, shelved: &mut Shelved) {
        let mut head = Head { journal: Journal::of(&shelved.game), ..shelved.head() };
        shelved.is_stored = self.shelve_whole(&mut head);
        shelved.journal = head.journal;
        shelved.seen = self.text(&shelved.key.in_storage());
    }

    /// Says whether it is stored.
    pub(super) fn shelve_whole(&mut self, head: &mut Head) -> bool {
        let key = head.key.in_storage();
        let replaced = self.head(head.key);
        head.journal.rename(&format!("{key} {}", head.id));
        let is_stored = self.write(&key, head);
        if let Some(replaced) = replaced.filter(|_| is_stored) {
            replaced.journal.remove_pages(self);
        }
        is_stored
    }

    /// Saves the step that the game has just taken. A win waits if its result does.
    pub fn save_step(&mut self, shelved: &mut Shelved, step: Step, may_be_stored: bool) {
        shelved.journal.add(step, &shelved.game, self);
        self.save_head(shelved, may_be_stored);
    }

    /// Saves the clock, and whether the game is helped or paused.
    pub fn save_standing(&mut self, shelved: &mut Shelved) {
        self.save_head(shelved, true);
    }

    pub fn has_changed_elsewhere(&self, shelved: &Shelved) -> bool {
        self.text(&shelved.key.in_storage()) != shelved.seen
    }

    pub fn unshelve(&mut self, key: Key) {
        if let Some(head) = self.head(key) {
            self.remove(&key.in_storage());
            head.journal.remove_pages(self);
        }
    }

    /// The place of the player's own game. A classic one is what `#/play` opens.
    pub fn own(&mut self, category: Category) -> Option<Key> {
        self.read(&own_key(category)).map(|Own(key)| key)
    }

    pub fn all_own(&mut self) -> Vec<Key> {
        self.keys(OWN).iter().filter_map(|name| self.read(name)).map(|Own(key)| key).collect()
    }

    pub fn make_own(&mut self, category: Category, key: Key) {
        if self.own(category) != Some(key) {
            self.write(&own_key(category), &Own(key));
        }
    }

    pub fn is_own_game_in_progress(&mut self, category: Category) -> bool {
        self.own(category).and_then(|key| self.head(key)).is_some_and(|head| head.is_in_progress())
    }

    /// A head whose steps are lost or wrong is set aside.
    fn unpack(&mut self, head: &Head) -> Option<(Head, Game)> {
        let whole = head.journal.whole(self).map(|journal| Head { journal, ..head.clone() });
        let game = whole.as_ref().and_then(Head::game);
        if game.is_none() {
            self.set_aside(&head.key.in_storage());
        }
        whole.zip(game)
    }

    fn save_head(&mut self, shelved: &mut Shelved, may_be_stored: bool) {
        let key = shelved.key.in_storage();
        shelved.is_stored = self.write_after(may_be_stored, &key, &shelved.head());
        shelved.seen = self.text(&key);
    }
}

fn own_key(category: Category) -> String {
    format!("{OWN}{category}")
}

struct Own(Key);

#[derive(Serialize, Deserialize)]
struct OwnRecord {
    v: u32,
    key: String,
}

impl Saved for Own {
    const VERSION: u32 = 1;
    type Record = OwnRecord;

    fn record(&self) -> OwnRecord {
        OwnRecord { v: Self::VERSION, key: self.0.to_string() }
    }

    fn load(record: OwnRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        Key::read(&record.key).map(Self)
    }
}
