//! A game's place on the shelf, and the record that is there.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::{
    id_text, origin_text, read_id, read_origin, read_start, read_variant, variant_field,
};
use super::journal::Journal;
use super::record::{SHELF, Saved, digest, known, optional};
use crate::game::daily::Date;
use crate::game::play::{Game, GameId, Origin};
use crate::game::variant::{Category, Variant};
use crate::notation::link::goal_text;
use crate::puzzle::{Board, Solvable};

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
        let variant = variant_field(game.variant).unwrap_or_default();
        Self(digest(&format!("{} {} {goal}{variant}", origin_text(origin), start.board())))
    }

    /// The one place for a kind of game that is dealt again and again, such as a drill.
    pub fn named(name: &str) -> Self {
        Self(digest(name))
    }

    pub fn read(text: &str) -> Option<Self> {
        read_id(text).map(Self)
    }

    pub(super) fn in_storage(self) -> String {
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
    pub variant: Variant,
    pub start: Solvable,
    pub board: Board,
    pub moves: usize,
    pub ms: u32,
    /// Milliseconds since 1970 began, at its last move or its deal.
    pub played_at: u64,
    pub(super) helped: bool,
    pub(super) is_paused: bool,
    pub(super) is_raced: bool,
    /// How many deletions it has outlived.
    pub(super) restores: u32,
    pub(super) result: Option<GameId>,
    pub(super) journal: Journal,
}

impl Head {
    /// One that is whole: it has all of its game's steps, and needs no pages.
    pub fn of(game: &Game, key: Key, played_at: u64) -> Self {
        Self::with_journal(game, key, played_at, Journal::of(game))
    }

    pub(super) fn with_journal(game: &Game, key: Key, played_at: u64, journal: Journal) -> Self {
        Self {
            key,
            id: game.id,
            origin: game.origin,
            variant: game.variant,
            start: game.start().clone(),
            board: game.board().clone(),
            moves: game.move_count(),
            ms: game.elapsed(),
            played_at,
            helped: game.helped,
            is_paused: false,
            is_raced: false,
            restores: 0,
            result: None,
            journal,
        }
    }

    /// The game of a whole head. `None` unless its steps lead to its board.
    pub(super) fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.id, self.origin, self.start.clone());
        game.variant = self.variant;
        game.helped = self.helped;
        let (gestures, done) = self.journal.gestures()?;
        game.replayed(&gestures, done, self.ms).filter(|game| *game.board() == self.board)
    }

    /// Tells it from other copies of its game, even those that have had the same place.
    pub fn copy_id(&self) -> u64 {
        let Self { id, board, moves, ms, played_at, .. } = self;
        digest(&format!("{id} {board} {moves} {ms} {played_at}"))
    }

    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        self.id == other.id && self.start == other.start
    }

    /// For whole heads: whether the player has been through the `other` on the way to this copy.
    pub fn follows_from(&self, other: &Self) -> bool {
        self.is_copy_of(other) && self.journal.has_passed_through(&other.journal)
    }

    pub fn category(&self) -> Category {
        Category { size: self.board.size(), variant: self.variant }
    }

    pub fn is_won(&self) -> bool {
        self.board == *self.start.target().board()
    }

    pub fn is_in_progress(&self) -> bool {
        !self.journal.is_empty() && !self.is_won()
    }
}

#[derive(Serialize, Deserialize)]
pub struct HeadRecord {
    v: u32,
    key: String,
    id: String,
    from: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restores: Option<u32>,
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
            variant: variant_field(self.variant),
            start: self.start.board().to_string(),
            goal: goal_text(self.start.target()),
            board: self.board.to_string(),
            moves: self.moves,
            ms: self.ms,
            at: self.played_at,
            helped: self.helped,
            paused: self.is_paused,
            raced: self.is_raced,
            restores: Some(self.restores).filter(|&count| count > 0),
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
            variant: read_variant(record.variant.as_deref())?,
            board: Board::from_canonical(&record.board)
                .filter(|board| board.size() == start.size())?,
            start,
            moves: record.moves,
            ms: record.ms,
            played_at: record.at.min(Date::LAST_MS),
            helped: record.helped,
            is_paused: record.paused,
            is_raced: record.raced,
            restores: record.restores.unwrap_or(0),
            result: optional(record.result.as_deref(), read_id)?,
            journal: record.journal,
        })
    }
}
