//! A list of boards, which are solved one after another.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::batch_csv;
use super::batch_row::{BatchRow, Counts};
use super::known::KnownAnswers;
use crate::game::draft::Draft;
use crate::game::walkthrough::Walkthrough;
use crate::notation::List;
use crate::puzzle::Metric;
use crate::solver::{Answer, Effort, Search, Status, TimeLimit};
use crate::state::effect::{Effect, Place};
use crate::state::follower::{Follow, Follower};
use crate::state::services::Services;

/// Thousands of small boards are solved in a second, and drawing each would take longer.
const REDRAW_MS: u64 = 250;
const STORE_MS: u64 = 2000;
const USUAL_SECONDS: u64 = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manage {
    /// In seconds.
    TimeLimit(u64),
    Download,
}

pub struct Batch {
    /// In pages, so that drawing passes over those that have not changed.
    pub pages: Vec<Rc<Vec<BatchRow>>>,
    /// For each board.
    pub seconds: u64,
    pub has_failed: bool,
    /// The row whose steps are shown, and those steps once it has any.
    pub opened: Option<(usize, Option<Follower>)>,
    /// The rows that are still to be searched, the next one first.
    waiting: VecDeque<usize>,
    /// With its row.
    search: Option<(usize, Search)>,
    redraw_at: Option<u64>,
    /// While it runs, its answers are not stored again before this.
    store_at: u64,
}

impl Batch {
    pub const ROWS_IN_A_PAGE: usize = 50;
    pub const SECONDS: [u64; 5] = [1, 5, 15, 60, 600];

    pub fn rows(&self) -> impl Iterator<Item = &BatchRow> {
        self.pages.iter().flat_map(|page| page.iter())
    }

    pub fn row(&self, index: usize) -> Option<&BatchRow> {
        self.pages.get(index / Self::ROWS_IN_A_PAGE)?.get(index % Self::ROWS_IN_A_PAGE)
    }

    pub fn counts(&self) -> Counts {
        Counts::of(self.rows())
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some() || !self.waiting.is_empty()
    }

    /// `draft` has the goal for the rows that name none.
    pub(super) fn new(list: &List, draft: &Draft, metric: Metric, services: &mut Services) -> Self {
        let page = |rows: &[_]| {
            Rc::new(rows.iter().map(|row| BatchRow::new(row, draft, metric)).collect())
        };
        let mut batch = Self {
            pages: list.rows.chunks(Self::ROWS_IN_A_PAGE).map(page).collect(),
            seconds: services
                .storage()
                .list_time_limit()
                .filter(|it| Self::SECONDS.contains(it))
                .unwrap_or(USUAL_SECONDS),
            has_failed: false,
            opened: None,
            waiting: VecDeque::new(),
            search: None,
            redraw_at: None,
            store_at: 0,
        };
        if !std::mem::replace(&mut services.answers.is_asked_for, true) {
            services.ask(Effect::FindText(KnownAnswers::KEY));
        }
        batch.take_known_answers(services);
        batch
    }

    /// Those that were proved before a reload are proved again.
    pub(super) fn take_known_answers(&mut self, services: &Services) {
        let known = |(index, row): (usize, &BatchRow)| match &row.answer {
            Answer::Waiting(problem) if !row.is_being_searched => {
                Some((index, services.answers.get(problem)?))
            }
            _ => None,
        };
        let known: Vec<_> = self.rows().enumerate().filter_map(known).collect();
        let waiting: FxHashSet<usize> = self.waiting.iter().copied().collect();
        for (index, (answer, was_proved)) in known {
            self.row_mut(index).answer = answer.clone();
            self.waiting.extend((was_proved && !waiting.contains(&index)).then_some(index));
        }
    }

    pub(super) fn apply(&mut self, action: Manage, services: &mut Services) {
        match action {
            Manage::TimeLimit(seconds) => {
                self.seconds = seconds;
                services.storage().save_list_time_limit(seconds);
            }
            Manage::Download => services.ask(Effect::Download {
                name: "fifteen-solutions.csv".into(),
                media_type: "text/csv",
                text: batch_csv::write(self.rows()),
            }),
        }
    }

    /// The rows that have had no search, and then those that a longer one might prove.
    pub(super) fn solve(&mut self) {
        if self.is_running() {
            return;
        }
        let indices = |is_wanted: fn(&Answer) -> bool| {
            self.rows().enumerate().filter(move |(_, row)| is_wanted(&row.answer)).map(|it| it.0)
        };
        let unproved = indices(|answer| answer.proof().is_some_and(|it| it.bounds().is_open()));
        self.waiting =
            indices(|answer| matches!(answer, Answer::Waiting(_))).chain(unproved).collect();
        self.has_failed = false;
    }

    pub(super) fn stop(&mut self, services: &mut Services) {
        self.waiting.clear();
        self.end_search(services);
        self.store_answers(services);
    }

    pub(super) fn follow(&mut self, step: Follow, services: &mut Services) {
        if let Some((_, Some(follower))) = &mut self.opened {
            follower.apply(step, services);
        }
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        let was_running = self.is_running();
        while self.advance(services) {
            self.redraw_at.get_or_insert(now + REDRAW_MS);
        }
        if !self.is_running() || self.store_at <= now {
            self.store_answers(services);
        }
        let has_ended = was_running && !self.is_running();
        let is_due = self.redraw_at.take_if(|due| *due <= now || has_ended).is_some();
        self.show_steps(services) || is_due
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let search = self.search.as_ref().and_then(|(_, search)| search.next_wake());
        let step = self.opened.as_ref().and_then(|(_, follower)| follower.as_ref()?.next_step_at);
        [search, step, self.redraw_at].into_iter().flatten().min()
    }

    /// Not before the stored ones have come, since these take their place.
    fn store_answers(&mut self, services: &mut Services) {
        if services.answers.has_stored && std::mem::take(&mut services.answers.has_news) {
            self.store_at = services.now.steady + STORE_MS;
            services.store_text(KnownAnswers::KEY, services.answers.write().into());
        }
    }

    fn row_mut(&mut self, index: usize) -> &mut BatchRow {
        &mut Rc::make_mut(&mut self.pages[index / Self::ROWS_IN_A_PAGE])
            [index % Self::ROWS_IN_A_PAGE]
    }

    /// Ends a search or begins the next, and says whether it did.
    fn advance(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        if let Some((_, search)) = &mut self.search {
            search.update(&mut services.pool, now);
            let has_ended = !search.is_running();
            if has_ended {
                self.end_search(services);
            }
            return has_ended;
        }
        let Some(index) = self.waiting.pop_front() else { return false };
        let total_ms = 1000 * self.seconds;
        let limit = Some(TimeLimit { first_answer_ms: total_ms, total_ms });
        let row = self.row_mut(index);
        if let Some(proof) = row.answer.open_proof() {
            row.is_being_searched = true;
            self.search =
                Some((index, Search::start(&mut services.pool, proof, Effort::Full, limit, now)));
        }
        true
    }

    fn end_search(&mut self, services: &mut Services) {
        let Some((index, mut search)) = self.search.take() else { return };
        search.stop(&mut services.pool, services.now.steady);
        if search.status() == Status::Failed {
            self.has_failed = true;
            self.waiting.clear();
        }
        let row = self.row_mut(index);
        row.is_being_searched = false;
        row.answer.enter(&search);
        services.answers.enter(&row.answer);
    }

    /// A row that has no steps yet is searched at once.
    pub(super) fn open(&mut self, index: usize, services: &mut Services) {
        let is_open = self.opened.as_ref().is_some_and(|(opened, _)| *opened == index);
        let Some(row) = self.row(index).filter(|_| !is_open) else { return };
        if matches!(row.answer, Answer::Waiting(_)) && !row.is_being_searched {
            let interrupted = self.search.as_ref().map(|(index, _)| *index);
            self.end_search(services);
            self.waiting.retain(|&other| other != index);
            interrupted.into_iter().chain([index]).for_each(|next| self.waiting.push_front(next));
        }
        self.opened = Some((index, None));
    }

    fn show_steps(&mut self, services: &mut Services) -> bool {
        match &mut self.opened {
            Some((_, Some(follower))) => follower.catch_up(services),
            &mut Some((index, None)) => {
                let proof = self.row(index).and_then(|row| row.answer.proof());
                let steps = proof.and_then(|it| Some(Walkthrough::new(it.problem(), it.best()?)));
                let has_steps = steps.is_some();
                self.opened = Some((index, steps.map(Follower::new)));
                services.effects.extend(has_steps.then_some(Effect::Focus(Place::Next)));
                has_steps
            }
            None => false,
        }
    }
}
