//! The history: bests, averages, each finished game, and the backup.

use super::effect::{Effect, Place};
use super::services::Services;
use super::transfer::{self, Transfer};
use crate::game::order::sorted_down;
use crate::game::play::GameId;
use crate::game::records::{Bests, GameResult};
use crate::game::speed::attempts::{Attempt, Event, attempts};
use crate::puzzle::Size;
use crate::save::bin::{self, Deleted};
use crate::save::{History, smallest_first};

const FIRST_ROWS: usize = 20;
const FURTHER_ROWS: usize = 100;
/// Ten minutes. For this long a deleted game keeps its row, so that no other moves under a finger.
const ROW_KEPT_MS: u64 = 600_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Size(Size),
    /// Whether the chart shows moves rather than time.
    ChartMoves(bool),
    ShowMore,
    Delete(GameId),
    Restore(GameId),
    Transfer(transfer::Action),
}

pub struct Row {
    pub result: GameResult,
    pub has_replay: bool,
    pub is_deleted: bool,
}

pub struct StatsPage {
    pub history: History,
    /// Those that have been played to the end, the smallest first.
    pub sizes: Vec<Size>,
    pub size: Size,
    pub bests: Bests,
    /// What the averages of this size are taken from, the oldest first.
    pub attempts: Vec<Attempt>,
    pub charts_moves: bool,
    /// The latest games of this size.
    pub rows: Vec<Row>,
    pub has_more_rows: bool,
    /// The deleted games of this size that have no row, the latest deleted first.
    pub bin: Vec<Deleted<GameResult>>,
    pub transfer: Transfer,
    most_rows: usize,
    opened_at: u64,
}

impl StatsPage {
    pub(super) fn open(services: &mut Services) -> Self {
        let mut page = Self {
            history: History::default(),
            sizes: Vec::new(),
            size: services.session.game().size(),
            bests: Bests::default(),
            attempts: Vec::new(),
            charts_moves: false,
            rows: Vec::new(),
            has_more_rows: false,
            bin: Vec::new(),
            transfer: Transfer::default(),
            most_rows: FIRST_ROWS,
            opened_at: services.now.calendar,
        };
        page.reload(services);
        page
    }

    pub(super) fn apply(&mut self, action: Action, services: &mut Services) {
        let now = services.now.calendar;
        match action {
            Action::Size(size) => {
                self.size = size;
                self.most_rows = FIRST_ROWS;
                self.list(services);
            }
            Action::ChartMoves(charts_moves) => self.charts_moves = charts_moves,
            Action::ShowMore => {
                self.most_rows += FURTHER_ROWS;
                self.list(services);
            }
            Action::Delete(id) => {
                bin::results::delete(services.storage(), id, now);
                services.ask(Effect::Focus(Place::Restore(id)));
                self.history.0.retain(|result| result.id != id);
                self.list(services);
            }
            Action::Restore(id) => {
                bin::results::restore(services.storage(), id);
                services.ask(Effect::Focus(Place::Delete(id)));
                self.reload(services);
            }
            Action::Transfer(action) => {
                if let Some(added) = self.transfer.apply(action, services) {
                    self.show_size_of(&added);
                    self.reload(services);
                }
            }
        }
    }

    pub(super) fn reload(&mut self, services: &mut Services) {
        self.history = services.storage().history();
        let played = self.history.sizes();
        for &size in &played {
            services.storage().mend_bests(&self.history, size, Bests::default());
        }
        let now = services.now.calendar;
        let in_bin = bin::results::list(services.storage(), now)
            .into_iter()
            .map(|deleted| deleted.item.size);
        self.sizes = smallest_first(played.into_iter().chain(in_bin));
        if !self.sizes.contains(&self.size) {
            let latest = self.history.0.last().map(|result| result.size);
            self.size = latest.or(self.sizes.first().copied()).unwrap_or(self.size);
        }
        self.list(services);
    }

    fn list(&mut self, services: &mut Services) {
        let now = services.now.calendar;
        let storage = services.storage();
        self.bests = storage.bests(self.size);
        self.attempts = attempts(Event::Single(self.size), &self.history.0, &storage.dnfs());
        self.bin = bin::results::list(storage, now);
        self.bin.retain(|deleted| deleted.item.size == self.size);

        let keeps_row = |deleted: &&Deleted<_>| deleted.deleted_at + ROW_KEPT_MS >= self.opened_at;
        let deleted = self.bin.iter().filter(keeps_row).map(|deleted| (&deleted.item, true));
        let listed = self.history.of_size(self.size).rev().map(|result| (result, false));
        let all = sorted_down(listed.chain(deleted), |(result, _)| result.date_and_id());
        let row = |&(result, is_deleted): &(&GameResult, bool)| Row {
            result: result.clone(),
            has_replay: storage.has_replay(result),
            is_deleted,
        };
        self.rows = all.iter().take(self.most_rows).map(row).collect();
        self.has_more_rows = all.len() > self.most_rows;
        self.bin.retain(|deleted| self.rows.iter().all(|row| row.result.id != deleted.item.id));
    }

    /// What an import has brought is shown.
    fn show_size_of(&mut self, added: &[Size]) {
        if !added.contains(&self.size) {
            let count = |size: &Size| added.iter().filter(|&added| added == size).count();
            let most = smallest_first(added.iter().copied()).into_iter().max_by_key(count);
            self.size = most.unwrap_or(self.size);
        }
    }
}
