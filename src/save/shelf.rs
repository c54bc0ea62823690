//! The shelf. Every game that is opened has a place of its own here, and never moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::{id_text, origin_text, read_id, read_origin, read_start};
use super::journal::{Journal, Step};
use super::record::{OWN, SHELF, Saved, digest, known, optional};
use super::storage::Storage;
use crate::game::daily::Date;
use crate::game::order::sorted_down;
use crate::game::play::{Game, GameId, Origin};
use crate::game::size_text;
use crate::notation::link::goal_text;
use crate::puzzle::{Board, Size, Solvable};

/// A place on the shelf. Two copies of one game that have gone different ways have two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u64);

impl Key {
    /// Where an address leads that names no place: a link's board, or a day's, always to the same.
    pub fn usual(game: &Game) -> Self {
        let start = game.start();
        let goal = goal_text(start.target());
        let origin = match game.origin {
            Origin::Shuffle | Origin::Retry => return Self(game.id),
            // The first release saved it as a link's game, which its address must still find.
            Origin::OtherDay(_) => Origin::Link,
            origin => origin,
        };
        Self(digest(&format!("{} {} {goal}", origin_text(origin), start.board())))
    }

    /// The one place for a kind of game that is dealt again and again, such as a drill.
    pub fn named(name: &str) -> Self {
        Self(digest(name))
    }

    pub fn read(text: &str) -> Option<Self> {
        read_id(text).map(Self)
    }

    fn in_storage(self) -> String {
        format!("{SHELF}{self}")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&id_text(self.0))
    }
}

/// The record that each move writes. It is enough to list the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub key: Key,
    pub id: GameId,
    pub origin: Origin,
    pub start: Solvable,
    pub board: Board,
    pub moves: usize,
    pub ms: u32,
    /// Milliseconds since 1970 began, at its last move or its deal.
    pub played_at: u64,
    helped: bool,
    is_paused: bool,
    is_raced: bool,
    result: Option<GameId>,
    journal: Journal,
}

impl Head {
    pub fn is_won(&self) -> bool {
        self.board == *self.start.target().board()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.journal.is_empty() && !self.is_won()
    }
}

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
            journal,
            seen: None,
            is_stored: false,
        }
    }

    /// False while its latest state waits for room.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    fn head(&self) -> Head {
        Head {
            key: self.key,
            id: self.game.id,
            origin: self.game.origin,
            start: self.game.start().clone(),
            board: self.game.board().clone(),
            moves: self.game.move_count(),
            ms: self.game.elapsed(),
            played_at: self.played_at,
            helped: self.game.helped,
            is_paused: self.is_paused,
            is_raced: self.is_raced,
            result: self.result,
            journal: self.journal.clone(),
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

    pub fn take_down(&mut self, key: Key) -> Option<Shelved> {
        let head = self.head(key)?;
        let mut game = Game::new(head.id, head.origin, head.start);
        game.helped = head.helped;
        let gestures = head.journal.gestures(self);
        let game = gestures.and_then(|(gestures, done)| game.replayed(&gestures, done, head.ms));
        let Some(game) = game.filter(|game| *game.board() == head.board) else {
            self.set_aside(&key.in_storage());
            return None;
        };
        Some(Shelved {
            key,
            game,
            played_at: head.played_at,
            is_paused: head.is_paused,
            is_raced: head.is_raced,
            result: head.result,
            journal: head.journal,
            seen: self.text(&key.in_storage()),
            is_stored: !self.is_waiting(&key.in_storage()),
        })
    }

    /// Writes a whole game over whatever is in its place.
    pub fn shelve(&mut self, shelved: &mut Shelved) {
        let replaced = self.head(shelved.key);
        shelved.journal = Journal::of(&shelved.game, &shelved.key.in_storage());
        self.save_head(shelved, true);
        if let Some(replaced) = replaced.filter(|_| shelved.is_stored) {
            replaced.journal.remove_pages(self);
        }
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

    /// The place of the player's own game of this size: the one that `#/play` opens.
    pub fn own(&mut self, size: Size) -> Option<Key> {
        self.read(&own_key(size)).map(|Own(key)| key)
    }

    pub fn make_own(&mut self, size: Size, key: Key) {
        if self.own(size) != Some(key) {
            self.write(&own_key(size), &Own(key));
        }
    }

    pub fn is_own_game_in_progress(&mut self, size: Size) -> bool {
        self.own(size).and_then(|key| self.head(key)).is_some_and(|head| head.is_in_progress())
    }

    fn save_head(&mut self, shelved: &mut Shelved, may_be_stored: bool) {
        let key = shelved.key.in_storage();
        shelved.is_stored = self.write_after(may_be_stored, &key, &shelved.head());
        shelved.seen = self.text(&key);
    }
}

fn own_key(size: Size) -> String {
    format!("{OWN}{}", size_text(size))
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

#[derive(Serialize, Deserialize)]
pub struct HeadRecord {
    v: u32,
    key: String,
    id: String,
    from: String,
    start: String,
    goal: String,
    board: String,
    moves: usize,
    ms: u32,
    at: u64,
    helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    raced: bool,
    result: Option<String>,
    journal: Journal,
}

impl Saved for Head {
    const VERSION: u32 = 1;
    type Record = HeadRecord;

    fn record(&self) -> HeadRecord {
        HeadRecord {
            v: Self::VERSION,
            key: self.key.to_string(),
            id: id_text(self.id),
            from: origin_text(self.origin),
            start: self.start.board().to_string(),
            goal: goal_text(self.start.target()),
            board: self.board.to_string(),
            moves: self.moves,
            ms: self.ms,
            at: self.played_at,
            helped: self.helped,
            paused: self.is_paused,
            raced: self.is_raced,
            result: self.result.map(id_text),
            journal: self.journal.clone(),
        }
    }

    fn load(record: HeadRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let start = read_start(&record.start, &record.goal)?;
        Some(Self {
            key: Key::read(&record.key)?,
            id: read_id(&record.id)?,
            origin: read_origin(&record.from)?,
            board: Board::from_canonical(&record.board)
                .filter(|board| board.size() == start.size())?,
            start,
            moves: record.moves,
            ms: record.ms,
            played_at: record.at.min(Date::LAST_MS),
            helped: record.helped,
            is_paused: record.paused,
            is_raced: record.raced,
            result: optional(record.result.as_deref(), read_id)?,
            journal: record.journal,
        })
    }
}
