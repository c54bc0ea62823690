//! The history: bests, averages, each finished game, and the backup.

use super::effect::{Effect, Place};
use super::services::Services;
use super::thread::Thread;
use super::transfer::{self, Transfer};
use crate::game::order::sorted_down;
use crate::game::play::GameId;
use crate::game::records::{Bests, GameResult, Score};
use crate::game::speed::attempts::{Dnf, Event, attempts};
use crate::game::variant::{Category, Variant};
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
    Variant(Variant),
    /// Whether the chart shows moves rather than time.
    ChartMoves(bool),
    ShowMore,
    /// A result, or a DNF.
    Delete(GameId),
    Restore(GameId),
    Transfer(transfer::Action),
}

pub struct Row {
    pub id: GameId,
    /// Milliseconds since 1970 began.
    pub at: u64,
    /// `None` for a DNF.
    pub result: Option<GameResult>,
    pub has_replay: bool,
    pub is_deleted: bool,
}

pub struct StatsPage {
    pub history: History,
    pub thread: Thread,
    pub category: Category,
    pub bests: Bests,
    /// What the category's averages are taken from, the oldest first. `None` for a DNF.
    pub scores: Vec<Option<Score>>,
    pub charts_moves: bool,
    /// The category's latest games.
    pub rows: Vec<Row>,
    pub has_more_rows: bool,
    /// The category's deleted games that have no row, the latest deleted first.
    pub bin: Vec<Deleted<GameResult>>,
    pub transfer: Transfer,
    /// Those that have anything to list, the smallest first.
    categories: Vec<Category>,
    /// These have no bin, so they can be restored only while this page lasts.
    deleted_dnfs: Vec<Dnf>,
    most_rows: usize,
    opened_at: u64,
}

impl StatsPage {
    /// Those that have been played.
    pub fn variants(&self) -> Vec<Variant> {
        let is_played = |variant: &Variant| self.categories.iter().any(|it| it.variant == *variant);
        Variant::ALL.into_iter().filter(is_played).collect()
    }

    /// Those that have been played in the variant that is shown, the smallest first.
    pub fn sizes(&self) -> Vec<Size> {
        let played = self.categories.iter().filter(|it| it.variant == self.category.variant);
        played.map(|category| category.size).collect()
    }

    pub(super) fn open(services: &mut Services) -> Self {
        let mut page = Self {
            history: History::default(),
            thread: Thread::of(&History::default(), services.now.today),
            category: services.session.game().category(),
            bests: Bests::default(),
            scores: Vec::new(),
            charts_moves: false,
            rows: Vec::new(),
            has_more_rows: false,
            bin: Vec::new(),
            transfer: Transfer::default(),
            categories: Vec::new(),
            deleted_dnfs: Vec::new(),
            most_rows: FIRST_ROWS,
            opened_at: services.now.calendar,
        };
        page.reload(services);
        page
    }

    pub(super) fn apply(&mut self, action: Action, services: &mut Services) {
        match action {
            Action::Size(size) => self.show(Category { size, ..self.category }, services),
            Action::Variant(variant) => {
                let played = self.categories.iter().filter(|it| it.variant == variant);
                let nearest = played.min_by_key(|it| it.size != self.category.size);
                self.show(nearest.copied().unwrap_or(self.category), services);
            }
            Action::ChartMoves(charts_moves) => self.charts_moves = charts_moves,
            Action::ShowMore => {
                self.most_rows += FURTHER_ROWS;
                self.list(services);
            }
            Action::Delete(id) => self.delete(id, services),
            Action::Restore(id) => self.restore(id, services),
            Action::Transfer(action) => {
                if let Some(added) = self.transfer.apply(action, services) {
                    self.show_most_of(&added);
                    self.reload(services);
                }
            }
        }
    }

    pub(super) fn reload(&mut self, services: &mut Services) {
        let now = services.now.calendar;
        let storage = services.storage();
        self.history = storage.history();
        let played = self.history.categories();
        for &category in &played {
            storage.mend_bests(&self.history, category, Bests::default());
        }
        let in_bin = bin::results::list(storage, now).into_iter().map(|it| it.item.category());
        let dnfs = storage.dnfs();
        let given_up = dnfs.iter().chain(&self.deleted_dnfs).filter_map(category_of);
        self.categories = smallest_first(played.into_iter().chain(in_bin).chain(given_up));
        if !self.categories.contains(&self.category) {
            let latest = self.history.0.last().map(GameResult::category);
            self.category = latest.or(self.categories.first().copied()).unwrap_or(self.category);
        }
        self.list(services);
    }

    fn show(&mut self, category: Category, services: &mut Services) {
        self.category = category;
        self.most_rows = FIRST_ROWS;
        self.list(services);
    }

    fn delete(&mut self, id: GameId, services: &mut Services) {
        let now = services.now.calendar;
        let storage = services.storage();
        if storage.result(id).is_some() {
            bin::results::delete(storage, id, now);
            self.history.0.retain(|result| result.id != id);
        } else if let Some(dnf) = storage.dnfs().into_iter().find(|dnf| dnf.id == id) {
            storage.delete_dnf(dnf);
            self.deleted_dnfs.push(dnf);
        }
        services.ask(Effect::Focus(Place::Restore(id)));
        self.list(services);
    }

    fn restore(&mut self, id: GameId, services: &mut Services) {
        match self.deleted_dnfs.extract_if(.., |dnf| dnf.id == id).next() {
            Some(dnf) => services.storage().restore_dnf(dnf),
            None => bin::results::restore(services.storage(), id),
        }
        services.ask(Effect::Focus(Place::Delete(id)));
        self.reload(services);
    }

    fn list(&mut self, services: &mut Services) {
        let now = services.now.calendar;
        let category = self.category;
        self.thread = Thread::of(&self.history, services.now.today);
        let storage = services.storage();
        self.bests = storage.bests(category);
        self.bin = bin::results::list(storage, now);
        self.bin.retain(|deleted| deleted.item.category() == category);

        let mut rows = self.count(&storage.dnfs());
        let deleted_dnfs = self.deleted_dnfs.iter().filter(|it| category_of(it) == Some(category));
        rows.extend(deleted_dnfs.map(|dnf| Row::given_up(dnf.id, dnf.at, true)));
        rows.extend(self.history.of(category).map(|result| Row::won(result, false)));
        let keeps_row = |deleted: &&Deleted<_>| deleted.deleted_at + ROW_KEPT_MS >= self.opened_at;
        rows.extend(self.bin.iter().filter(keeps_row).map(|it| Row::won(&it.item, true)));

        self.has_more_rows = rows.len() > self.most_rows;
        self.rows = sorted_down(rows, |row| [row.at, row.id]);
        self.rows.truncate(self.most_rows);
        for row in &mut self.rows {
            row.has_replay = row.result.as_ref().is_some_and(|result| storage.has_replay(result));
        }
        self.bin.retain(|deleted| self.rows.iter().all(|row| row.id != deleted.item.id));
    }

    /// Finds the scores, and gives a row for each DNF among them. Only a classic game can be one.
    fn count(&mut self, dnfs: &[Dnf]) -> Vec<Row> {
        if self.category.variant != Variant::Classic {
            let counted = self.history.of(self.category).filter(|result| result.counts());
            self.scores = counted.map(|result| Some(result.score)).collect();
            return Vec::new();
        }
        let attempts = attempts(Event::Single(self.category.size), &self.history.0, dnfs);
        self.scores = attempts.iter().map(|attempt| attempt.score).collect();
        let given_up = attempts.iter().filter(|attempt| attempt.score.is_none());
        given_up.map(|attempt| Row::given_up(attempt.id, attempt.at, false)).collect()
    }

    /// What an import has brought is shown.
    fn show_most_of(&mut self, added: &[Category]) {
        if !added.contains(&self.category) {
            let count = |category: &Category| added.iter().filter(|&it| it == category).count();
            let most = smallest_first(added.iter().copied()).into_iter().max_by_key(count);
            self.category = most.unwrap_or(self.category);
        }
    }
}

impl Row {
    pub fn won(result: &GameResult, is_deleted: bool) -> Self {
        let row = Self::given_up(result.id, result.finished_at, is_deleted);
        Self { result: Some(result.clone()), ..row }
    }

    fn given_up(id: GameId, at: u64, is_deleted: bool) -> Self {
        Self { id, at, result: None, has_replay: false, is_deleted }
    }
}

/// A relay's is listed only in its session.
fn category_of(dnf: &Dnf) -> Option<Category> {
    match dnf.event {
        Event::Single(size) => Some(size.into()),
        Event::Relay(_) => None,
    }
}
