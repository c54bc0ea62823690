//! A list of boards, which are solved and marked one after another.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::batch_row::{BatchRow, Counts};
use super::known::KnownAnswers;
use crate::game::walkthrough::Walkthrough;
use crate::puzzle::{GoalClass, Solvable};
use crate::solver::{Answer, Effort, Proof, Search, Status, TimeLimit};
use crate::state::effect::{Effect, Place};
use crate::state::follower::{Follow, Follower};
use crate::state::services::Services;

/// Thousands of small boards are solved in a second, and drawing each would take longer.
const REDRAW_MS: u64 = 250;
const STORE_MS: u64 = 2000;
const USUAL_SECONDS: u64 = 15;

pub struct Batch {
    /// In pages, so that drawing passes over those that have not changed.
    pub pages: Vec<Rc<Vec<BatchRow>>>,
    /// For each search.
    pub seconds: u64,
    pub has_failed: bool,
    pub(super) awaits_stored_answers: bool,
    /// The row whose steps are shown, and those steps once it has any.
    pub opened: Option<(usize, Option<Follower>)>,
    /// The rows that may still need a search, the next one first.
    waiting: VecDeque<usize>,
    /// With its row. It is of that row's board, or of a position on its answer's way.
    search: Option<(usize, Search)>,
    /// A whole class may have one board, which is given its time only once.
    timed_out: FxHashSet<Solvable>,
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

    pub fn is_marked(&self) -> bool {
        self.row(0).is_some_and(|row| row.mark.is_some())
    }

    pub fn is_running(&self) -> bool {
        self.search.is_some() || !self.waiting.is_empty()
    }

    pub(super) fn new(mut rows: impl Iterator<Item = BatchRow>, services: &mut Services) -> Self {
        let page = || Some(Vec::from_iter(rows.by_ref().take(Self::ROWS_IN_A_PAGE)));
        let seconds = services.storage().list_time_limit().filter(|it| Self::SECONDS.contains(it));
        let mut batch = Self {
            pages: std::iter::from_fn(page).take_while(|it| !it.is_empty()).map(Rc::new).collect(),
            seconds: seconds.unwrap_or(USUAL_SECONDS),
            has_failed: false,
            awaits_stored_answers: true,
            opened: None,
            waiting: VecDeque::new(),
            search: None,
            timed_out: FxHashSet::default(),
            redraw_at: None,
            store_at: 0,
        };
        if !std::mem::replace(&mut services.findings.answers.is_asked_for, true) {
            services.ask(Effect::FindText(KnownAnswers::KEY));
        }
        if let Some(problem) = batch.rows().find_map(|row| row.answer.problem()) {
            services.pool.prepare(problem.class());
        }
        batch.take_known_answers(services);
        batch
    }

    /// Those that were proved before a reload are proved again. Marking never waits to be asked for.
    pub(super) fn take_known_answers(&mut self, services: &Services) {
        self.awaits_stored_answers = !services.findings.answers.has_stored;
        for row in self.pages.iter_mut().flat_map(|page| Rc::make_mut(page).iter_mut()) {
            row.learn(&services.findings);
        }
        self.queue(|row| {
            let known = row.answer.problem().and_then(|it| services.findings.answers.get(it));
            let is_unmarked = row.mark.is_some() && matches!(row.answer, Answer::Waiting(_));
            known.is_some_and(|(_, was_proved)| was_proved)
                || is_unmarked
                || row.question().is_some()
        });
    }

    /// The rows that have had no search, and then those that a longer one might prove.
    pub(super) fn solve(&mut self) {
        self.has_failed = false;
        self.timed_out.clear();
        self.queue(|row| matches!(row.answer, Answer::Waiting(_)) || row.question().is_some());
        self.queue(|row| row.answer.proof().is_some_and(|it| it.bounds().is_open()));
    }

    pub(super) fn stop(&mut self, services: &mut Services) {
        self.end_search(services);
        self.waiting.clear();
        self.store_answers(services);
    }

    /// A row that has no steps yet is searched at once.
    pub(super) fn open(&mut self, index: usize, services: &mut Services) {
        let is_open = self.opened.as_ref().is_some_and(|(opened, _)| *opened == index);
        let Some(row) = self.row(index).filter(|_| !is_open) else { return };
        let needs_search = row.answer.problem().is_some() && steps(row, services).is_none();
        if needs_search && !row.is_being_searched {
            self.end_search(services);
            self.waiting.retain(|&other| other != index);
            self.waiting.push_front(index);
        }
        self.opened = Some((index, None));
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

    /// Rows that share their tables go together, since a worker has room for only a few sets.
    fn queue(&mut self, is_wanted: impl Fn(&BatchRow) -> bool) {
        let waiting: FxHashSet<usize> = self.waiting.iter().copied().collect();
        let mut groups: Vec<(GoalClass, Vec<usize>)> = Vec::new();
        for (index, row) in self.rows().enumerate() {
            let is_new = !waiting.contains(&index) && is_wanted(row);
            let Some(class) = row.answer.problem().filter(|_| is_new).map(Solvable::class) else {
                continue;
            };
            match groups.iter_mut().find(|(other, _)| *other == class) {
                Some((_, indices)) => indices.push(index),
                None => groups.push((class, vec![index])),
            }
        }
        self.waiting.extend(groups.into_iter().flat_map(|(_, indices)| indices));
    }

    /// Not before the stored ones have come, since these take their place.
    fn store_answers(&mut self, services: &mut Services) {
        let answers = &mut services.findings.answers;
        if answers.has_stored && std::mem::take(&mut answers.has_news) {
            self.store_at = services.now.steady + STORE_MS;
            let text = answers.write().into();
            services.store_text(KnownAnswers::KEY, text);
        }
    }

    fn row_mut(&mut self, index: usize) -> &mut BatchRow {
        &mut Rc::make_mut(&mut self.pages[index / Self::ROWS_IN_A_PAGE])
            [index % Self::ROWS_IN_A_PAGE]
    }

    /// Ends a search, begins the next or finishes with a row, and says whether it did.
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
        let Some(&index) = self.waiting.front() else { return false };
        self.row_mut(index).learn(&services.findings);
        let Some(proof) = self.next_proof(index, services) else {
            return self.waiting.pop_front().is_some();
        };
        let total_ms = 1000 * self.seconds;
        let limit = Some(TimeLimit { first_answer_ms: total_ms, total_ms });
        self.row_mut(index).is_being_searched = true;
        self.search =
            Some((index, Search::start(&mut services.pool, proof, Effort::Full, limit, now)));
        true
    }

    /// Of the row's board, then of its answer's way, and then of the way on from its mistake.
    fn next_proof(&self, index: usize, services: &Services) -> Option<Proof> {
        let row = self.row(index)?;
        let open = row.answer.open_proof().filter(|it| !self.timed_out.contains(it.problem()));
        if let Some(mut proof) = open {
            let solution = row.marking().and_then(|marking| marking.solution());
            solution.into_iter().for_each(|moves| proof.offer(moves.to_vec()));
            return Some(proof);
        }
        let is_open = self.opened.as_ref().is_some_and(|(opened, _)| *opened == index);
        let fork = || {
            let fork = row.answer.problem()?.after(row.marking()?.before_the_mistake())?;
            (is_open && steps(row, services).is_none()).then_some(fork)
        };
        row.question().or_else(fork).map(Proof::new)
    }

    fn end_search(&mut self, services: &mut Services) {
        let Some((index, mut search)) = self.search.take() else { return };
        let is_cut_short = search.is_running() || search.status() == Status::Failed;
        search.stop(&mut services.pool, services.now.steady);
        if search.status() == Status::Failed {
            self.has_failed = true;
            self.waiting.clear();
        }
        let (row, proof) = (self.row_mut(index), search.proof());
        row.is_being_searched = false;
        // An answer may come back to its start, which is then a position on its way too.
        let is_own_board =
            row.answer.problem() == Some(proof.problem()) && row.answer.shortest().is_none();
        if is_own_board {
            row.answer.enter(&search);
            services.findings.answers.enter(&row.answer);
        }
        if !is_cut_short && row.mark.is_some() {
            services.findings.enter_position(proof.clone());
        }
        row.learn(&services.findings);
        if is_own_board && !is_cut_short && !proof.is_proved() {
            self.timed_out.insert(proof.problem().clone());
        }
    }

    fn show_steps(&mut self, services: &mut Services) -> bool {
        match &mut self.opened {
            Some((_, Some(follower))) => follower.catch_up(services),
            &mut Some((index, None)) => {
                let steps = self.row(index).and_then(|row| steps(row, services));
                let has_steps = steps.is_some();
                self.opened = Some((index, steps));
                services.effects.extend(has_steps.then_some(Effect::Focus(Place::Next)));
                has_steps
            }
            None => false,
        }
    }
}

/// An answer is followed up to its mistake, where the steps stand, and the best way on from there.
fn steps(row: &BatchRow, services: &Services) -> Option<Follower> {
    let proof = row.answer.proof().filter(|_| row.question().is_none())?;
    let start = proof.problem();
    let Some(marking) = row.marking() else {
        return Some(Follower::new(Walkthrough::new(start, proof.best()?)));
    };
    match (marking.solution(), marking.before_the_mistake()) {
        (Some(moves), _) if marking.first_wrong_move().is_none() => {
            Some(Follower::new(Walkthrough::new(start, moves)))
        }
        (_, []) => Some(Follower::new(Walkthrough::new(start, proof.best()?))),
        (_, made) => {
            let way_on = services.findings.position(&start.after(made)?)?.best()?;
            Some(Follower::midway(start, made, way_on))
        }
    }
}
