//! Finished games in storage. Each has a record of its own, so that tabs cannot overwrite one
//! another's results, damage to one spares the rest, and play never has to read them all.

use super::format::{bests_key, replay_key, result_key};
use super::record::RESULTS;
use super::storage::Storage;
use crate::game::daily::{self, Date, Streak};
use crate::game::order::sorted;
use crate::game::play::{Game, GameId, Origin};
use crate::game::records::{Bests, GameResult};
use crate::game::variant::Category;
use crate::puzzle::Size;

/// Every result, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(pub Vec<GameResult>);

impl History {
    pub fn of(&self, category: Category) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.0.iter().filter(move |result| result.category() == category)
    }

    /// Those that have a result, the smallest first.
    pub fn categories(&self) -> Vec<Category> {
        smallest_first(self.0.iter().map(GameResult::category))
    }

    /// Those of `bests` that no result here equals, since theirs was lost.
    pub(super) fn unlisted(&self, bests: Bests) -> Bests {
        let score = |id| self.0.iter().find(|result| result.id == id).map(|result| result.score);
        Bests {
            moves: bests
                .moves
                .filter(|best| score(best.game).is_none_or(|it| it.moves > best.value)),
            ms: bests.ms.filter(|best| score(best.game).is_none_or(|it| it.ms > best.value)),
        }
    }

    /// A daily board of any size counts.
    pub fn streak(&self, today: Date) -> Streak {
        let date = |result: &GameResult| match result.origin {
            Origin::Daily(date) => Some(date),
            _ => None,
        };
        daily::streak(self.0.iter().filter_map(date), today)
    }
}

impl Storage {
    pub fn history(&mut self) -> History {
        let keys = self.keys(RESULTS);
        let read =
            |key: &String| self.read_if(key, |result: &GameResult| result_key(result.id) == *key);
        History(sorted(keys.iter().filter_map(read), GameResult::date_and_id))
    }

    pub fn has_results(&self) -> bool {
        !self.keys(RESULTS).is_empty()
    }

    pub fn result(&mut self, id: GameId) -> Option<GameResult> {
        self.read_if(&result_key(id), |result: &GameResult| result.id == id)
    }

    pub fn replay(&mut self, result: &GameResult) -> Option<Game> {
        let mut game = self.read_if(&replay_key(result), |game| is_replay_of(game, result))?;
        // It may since have turned out to be a second win.
        game.origin = result.origin;
        Some(game)
    }

    pub fn has_replay(&self, result: &GameResult) -> bool {
        self.text(&replay_key(result)).is_some()
    }

    /// Worked out again from the results if their own record is missing or damaged, or has a time
    /// of 0, as earlier releases allowed.
    pub fn bests(&mut self, category: impl Into<Category>) -> Bests {
        let category = category.into();
        let stored: Option<Bests> = self.read(&bests_key(category));
        stored.filter(|it| it.ms.is_none_or(|best| best.value > 0)).unwrap_or_else(|| {
            let bests = stored.unwrap_or_default().merged(Bests::of(self.history().of(category)));
            self.write_bests(category, bests);
            bests
        })
    }

    /// Brings the bests into line with `history`, just read. A better one that is already stored
    /// stays: its result was damaged, or dropped by a merge in the first release.
    pub fn mend_bests(&mut self, history: &History, category: Category, others: Bests) {
        let stored = self.bests(category);
        let bests = Bests::of(history.of(category)).merged(history.unlisted(stored)).merged(others);
        if bests != stored {
            self.write_bests(category, bests);
        }
    }

    /// Says whether the result is stored. Its best and its replay never are without it.
    pub fn add(&mut self, result: &GameResult, replay: Option<&Game>) -> bool {
        let before = self.bests(result.category());
        let bests = before.merged(Bests::of([result]));
        let is_stored = self.write(&result_key(result.id), result);
        self.note_change_of(result);
        if bests != before {
            self.write_bests(result.category(), bests);
        }
        if let Some(replay) = replay {
            self.write_after(is_stored, &replay_key(result), replay);
        }
        is_stored
    }

    /// Takes a result out of the history and the bests, but leaves its replay.
    pub(super) fn unlist(&mut self, result: &GameResult) {
        self.remove(&result_key(result.id));
        self.drop_from_bests(result);
    }

    /// For a win of a board that had been won before, on another device.
    pub(super) fn make_retry(&mut self, result: &GameResult) {
        let retry = GameResult { origin: Origin::Retry, ..result.clone() };
        self.write(&result_key(retry.id), &retry);
        self.drop_from_bests(result);
    }

    fn drop_from_bests(&mut self, result: &GameResult) {
        let bests = self.bests(result.category());
        let others = bests.without(result.id);
        self.note_change_of(result);
        // Bests that wait may hide stored ones that name this result.
        if others != bests || self.is_waiting(&bests_key(result.category())) {
            let bests = Bests::of(self.history().of(result.category())).merged(others);
            // If the new record does not fit, none is better than the old.
            self.remove(&bests_key(result.category()));
            self.write_bests(result.category(), bests);
        }
    }

    /// For a win that another tab has recorded too.
    pub fn withdraw(&mut self, id: GameId) {
        if let Some(result) = self.result(id) {
            self.unlist(&result);
            self.remove(&replay_key(&result));
        }
    }

    fn note_change_of(&mut self, result: &GameResult) {
        if matches!(result.origin, Origin::Daily(_) | Origin::Level(_)) {
            self.forget_summary();
        }
    }

    /// A best waits for as long as its result does.
    fn write_bests(&mut self, category: Category, bests: Bests) {
        let held = bests.moves.into_iter().chain(bests.ms);
        let results: Vec<_> = held.map(|best| result_key(best.game)).collect();
        let are_stored = !results.iter().any(|key| self.is_waiting(key));
        let key = bests_key(category);
        self.write_after(are_stored, &key, &bests);
        self.note_sources(&key, &results);
        // It can be worked out again, so it need not wait for room.
        if are_stored && self.is_waiting(&key) && !self.is_blocked() {
            self.remove(&key);
        }
    }
}

/// Each once. Those of one size are in the order of their variants.
pub fn smallest_first(categories: impl IntoIterator<Item = Category>) -> Vec<Category> {
    let rank = |&Category { size, variant }: &Category| {
        [(size.cells() * Size::MAX_SIDE + size.width()) as u64, variant as u64]
    };
    let mut categories = sorted(categories, rank);
    categories.dedup();
    categories
}

fn is_replay_of(game: &Game, result: &GameResult) -> bool {
    let played = GameResult::of(game, result.finished_at);
    game.is_won() && GameResult { game: result.game, origin: result.origin, ..played } == *result
}
