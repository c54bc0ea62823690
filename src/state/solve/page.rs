//! How each action changes the solver page. An answer never outlives the board that it is for.

use super::action::{Action, Figure, Fold};
use super::batch::Batch;
use super::checker::{Checker, Finding};
use super::entry::{Edit, Entry, Mode};
use super::goal::{Choose, GoalChooser};
use super::picture::{Arrangement, Scan, Stage, StoredPicture};
use super::solving::{Solving, Steer};
use crate::game::draft::{Draft, Remark, Verdict};
use crate::game::offers::{Offer, offers};
use crate::notation::list::{FILE_LIMIT, List, ListError};
use crate::notation::moves::MovesError;
use crate::notation::{TEXT_LIMIT, link};
use crate::puzzle::{GoalClass, Solvable};
use crate::save::{Moves, Progress};
use crate::solver::{Comparison, Search};
use crate::state::effect::{Effect, FileError, Place};
use crate::state::follower::Follower;
use crate::state::route;
use crate::state::services::Services;

/// What was asked for and could not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Solve was pressed, so even an incomplete board is now an error.
    NotSolvable,
    FileUnreadable,
    List(ListError),
}

pub struct SolvePage {
    pub entry: Entry,
    /// Other goals that the board may be meant for.
    pub offers: Vec<Offer>,
    pub can_undo: bool,
    pub chooser: Option<GoalChooser>,
    pub solving: Option<Solving>,
    pub refusal: Option<Refusal>,
    pub checker: Checker,
    /// While the text is a list, it stands in place of the board.
    pub batch: Option<Batch>,
    /// A start and its goal, which may be meant as a list instead.
    pub pair: Option<List>,
    pub comparison: Option<Comparison>,
    pub charted: Figure,
    pub scan: Option<Scan>,
    pub(super) stored_picture: Option<StoredPicture>,
    pub(super) arrangement: Arrangement,
    unfolded: Vec<Fold>,
}

/// For the interface.
impl SolvePage {
    /// In bytes.
    pub const FILE_LIMIT: usize = FILE_LIMIT;

    pub fn search(&self) -> Option<&Search> {
        self.solving.as_ref().map(|solving| &solving.search)
    }

    pub fn follower(&self) -> Option<&Follower> {
        self.solving.as_ref()?.follower.as_ref()
    }

    pub fn finding(&self, problem: &Solvable) -> Option<Result<Finding, MovesError>> {
        self.checker.finding(problem, self.search().map(Search::proof))
    }

    pub fn was_unfolded(&self, fold: Fold) -> bool {
        self.unfolded.contains(&fold)
    }
}

/// For the model.
impl SolvePage {
    pub(in crate::state) fn open(services: &mut Services) -> Self {
        services.pool.warm_up();
        let mut page = Self {
            entry: Entry::new(services.storage().draft()),
            offers: Vec::new(),
            can_undo: false,
            chooser: None,
            solving: None,
            refusal: None,
            checker: Checker::default(),
            batch: None,
            pair: None,
            comparison: None,
            charted: Figure::Generated,
            scan: None,
            stored_picture: None,
            arrangement: Arrangement::None,
            unfolded: Vec::new(),
        };
        page.show_address(services);
        page
    }

    pub(in crate::state) fn follow_address(&mut self, services: &mut Services) {
        // An edit of a link's board leads here, with that edit stored.
        let is_after_an_edit =
            !is_linked(services) && services.storage().is_stored_draft(&self.entry.draft);
        if !is_after_an_edit {
            self.show_address(services);
        }
    }

    pub(in crate::state) fn apply(&mut self, action: Action, services: &mut Services) {
        self.act(action, services);
        self.arrangement.follow(self.scan.as_ref(), services);
    }

    fn act(&mut self, action: Action, services: &mut Services) {
        if matches!(action, Action::Solve) && !self.accept_reading(services) {
            return;
        }
        if let Some(batch) = &mut self.batch {
            match action {
                Action::Solve => return batch.solve(),
                Action::Steer(Steer::Stop) => return batch.stop(services),
                Action::Steer(Steer::Follow(step)) => return batch.follow(step, services),
                Action::Manage(action) => return batch.apply(action, services),
                _ => {}
            }
        }
        match action {
            Action::Edit(edit) => self.edit(edit, services),
            Action::Undo if self.checking().is_some() => {}
            Action::Undo if is_linked(services) => services.ask(Effect::GoTo(route::SOLVE.into())),
            Action::Undo => {
                if let Some(draft) = services.storage().undo_draft() {
                    self.show(draft, services);
                }
            }
            Action::Mode(mode) => self.choose_mode(mode, services),
            Action::Focus(cell) => self.entry.typing.focus(cell),
            Action::FileRead(Ok(text)) => self.edit(Edit::Paste(text), services),
            Action::FileRead(Err(error)) => {
                self.scan = None;
                self.solving = None;
                self.refusal = Some(match error {
                    FileError::Unreadable => Refusal::FileUnreadable,
                    FileError::TooLarge => Refusal::List(ListError::TooLong),
                });
            }
            Action::Picture(action) => self.apply_to_picture(action, services),
            Action::Choose(action) => self.choose(action, services),
            Action::Solve => {
                self.solve(services);
                let place = if self.solving.is_some() { Place::Board } else { Place::Result };
                services.ask(Effect::Reveal(place));
            }
            Action::SolveFor(goal) => {
                self.edit(Edit::Goal(goal), services);
                self.apply(Action::Solve, services);
            }
            Action::Steer(action) => {
                self.solving.iter_mut().for_each(|solving| solving.apply(action, services));
            }
            Action::LostPlace => self.correct_place(services),
            Action::CheckMoves(text) => {
                self.checker.text = text;
                self.solve_for_checker(services);
            }
            Action::CheckAs(form) => {
                self.checker.form = form;
                self.solve_for_checker(services);
            }
            Action::Unfold(fold) if self.unfolded.contains(&fold) => {}
            Action::Unfold(fold) => self.unfolded.push(fold),
            Action::TakeAsList => {
                self.solving = None;
                self.comparison = None;
                self.batch = self.pair.take().map(Batch::new).or(self.batch.take());
            }
            Action::Manage(_) => {}
            Action::Compare => self.compare(services),
            Action::StopComparing => self.comparison.iter_mut().for_each(Comparison::stop),
            Action::Chart(figure) => self.charted = figure,
        }
        self.remember(services);
    }

    pub(in crate::state) fn catch_up(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        let has_given_up = self.scan.as_mut().is_some_and(|scan| scan.keep_time(now));
        if let Some(batch) = &mut self.batch {
            return batch.catch_up(services) || has_given_up;
        }
        let has_results =
            self.comparison.as_mut().is_some_and(|it| it.update(&mut services.pool, now));
        let has_news = self.solving.as_mut().is_some_and(|solving| solving.catch_up(services));
        if has_news {
            self.remember(services);
        }
        if self.follower().is_some() && std::mem::take(&mut self.checker.is_waiting) {
            services.ask(Effect::Reveal(Place::Checker));
        }
        has_news || has_results || has_given_up
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        let solving = self.solving.as_ref().and_then(Solving::next_wake);
        let batch = self.batch.as_ref().and_then(Batch::next_wake);
        let comparison = self.comparison.as_ref().and_then(Comparison::next_wake);
        let scan = self.scan.as_ref().and_then(Scan::next_wake);
        [solving, batch, comparison, scan].into_iter().flatten().min()
    }
}

impl SolvePage {
    /// A link's board is shown without replacing what was entered, until it is edited.
    fn show_address(&mut self, services: &mut Services) {
        let mut draft = services.storage().draft();
        if let Some(reading) = link::read(&services.route.query) {
            let is_kept = |text: &String| reading.is_err() && text.len() <= TEXT_LIMIT;
            draft = Draft::empty(draft.size);
            draft.text = services.route.get("board").filter(is_kept).unwrap_or_default();
            draft.take(reading);
        }
        self.entry.choose_mode(Mode::Type);
        self.show(draft, services);
        self.arrangement =
            if is_linked(services) { Arrangement::None } else { Arrangement::seek(services) };
        if services.route.get("start").is_some() {
            self.solve(services);
        }
    }

    fn show(&mut self, draft: Draft, services: &mut Services) {
        self.entry.show(draft);
        self.note_new_board(services);
        self.resume(services);
    }

    /// Goes on from whatever the user had reached on the board.
    pub(super) fn resume(&mut self, services: &mut Services) {
        let known = self.problem().and_then(|problem| services.storage().progress(&problem));
        if let Some(known) = known {
            self.checker.was_restored = !known.checker_text.is_empty();
            self.checker.text = known.checker_text;
            self.solve(services);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, services: &mut Services) {
        self.scan.take_if(|scan| scan.stage != Stage::Accepted);
        let before = self.entry.draft.clone();
        // Text that is typed in the box is undone as a whole.
        let is_typing_on = matches!(&edit, Edit::Paste(text)
            if !before.text.is_empty() && text.chars().count().abs_diff(before.text.chars().count()) == 1);
        if let Some(cell) = self.entry.edit(edit, &mut services.random) {
            services.ask(Effect::Focus(Place::Cell(cell)));
        }
        if self.entry.draft == before {
            return;
        }
        services.storage().save_draft(&self.entry.draft, &before, !is_typing_on);
        if let Some(problem) = self.problem() {
            services.storage().forget_progress(&problem);
        }
        if is_linked(services) {
            services.ask(Effect::GoTo(route::SOLVE.into()));
        }
        self.note_new_board(services);
    }

    fn note_new_board(&mut self, services: &mut Services) {
        self.scan = None;
        self.seek_picture(services);
        let draft = &self.entry.draft;
        let board = draft.board().ok().filter(|_| draft.goal.is_none() && draft.report.is_ok());
        self.offers = board.as_ref().map(offers).unwrap_or_default();
        self.solving = None;
        self.comparison = None;
        let list = List::read(&draft.text);
        self.refusal = list.as_ref().err().map(|&error| Refusal::List(error));
        self.pair = list.unwrap_or_default();
        self.batch = self.pair.take_if(|list| !list.is_pair).map(Batch::new);
        self.can_undo = services.storage().has_earlier_draft()
            || is_linked(services) && !services.storage().draft().is_empty();
        let first_goal = self
            .batch
            .as_ref()
            .and_then(|it| it.rows().find_map(|row| row.answer.board_and_goal()));
        services.pool.prepare(GoalClass::of(first_goal.map_or(&draft.target(), |(_, goal)| goal)));
    }

    fn choose_mode(&mut self, mode: Mode, services: &mut Services) {
        if self.solving.take().is_some() {
            services.ask(Effect::Reveal(Place::Board));
        }
        self.refusal = None;
        let draft = &self.entry.draft;
        if mode != Mode::Type && draft.board().is_err() {
            let remark = (!draft.is_empty()).then_some(Remark::Completed);
            self.edit(Edit::Board(draft.completed(), remark), services);
        }
        self.entry.choose_mode(mode);
    }

    fn choose(&mut self, action: Choose, services: &mut Services) {
        let draft = &self.entry.draft;
        match (action, &mut self.chooser) {
            (Choose::Open, chooser) => *chooser = Some(GoalChooser::open(draft)),
            (Choose::Close, chooser) => *chooser = None,
            (action, chooser) => {
                let Some(goal) = chooser.as_mut().and_then(|it| it.apply(action, draft)) else {
                    return;
                };
                let was_answered = self.solving.is_some();
                self.chooser = None;
                self.edit(Edit::Goal(goal), services);
                if was_answered && self.solving.is_none() {
                    self.solve(services);
                }
                services.ask(Effect::Focus(Place::Goal));
            }
        }
    }

    fn correct_place(&mut self, services: &mut Services) {
        let Some((board, rest)) = self.solving.as_ref().and_then(Solving::place) else { return };
        self.edit(Edit::Board(board, Some(Remark::LostPlace)), services);
        self.choose_mode(Mode::Swap, services);
        // If the board was right after all, the answer is no worse than what was left.
        if let Some(problem) = self.problem() {
            let mut progress = Progress::new(&problem);
            progress.best = Moves::of(&rest);
            services.storage().save_progress(progress);
        }
        services.ask(Effect::Reveal(Place::Board));
    }

    fn problem(&self) -> Option<Solvable> {
        match self.entry.draft.verdict() {
            Verdict::Solvable(problem) if self.batch.is_none() => Some(problem),
            _ => None,
        }
    }

    fn solve(&mut self, services: &mut Services) {
        match (self.problem(), &mut self.solving) {
            (_, Some(solving)) if !solving.search.proof().bounds().is_open() => {}
            (_, Some(solving)) => solving.apply(Steer::KeepSearching, services),
            (Some(problem), None) => {
                let known = services.storage().progress(&problem);
                self.solving = Some(Solving::begin(problem, known.as_ref(), services));
                self.refusal = None;
            }
            (None, None) => self.refusal = self.refusal.or(Some(Refusal::NotSolvable)),
        }
    }

    /// Any search stops, so that it takes neither time nor memory from the comparison.
    fn compare(&mut self, services: &mut Services) {
        let Some(problem) = self.problem() else { return };
        self.solving.iter_mut().for_each(|solving| solving.apply(Steer::Stop, services));
        self.comparison = Some(Comparison::start(&mut services.pool, problem, services.now.steady));
    }

    /// The checker needs the shortest length, but must not be scrolled away from.
    fn solve_for_checker(&mut self, services: &mut Services) {
        if self.solving.is_none() {
            self.checker.is_waiting = true;
            self.solve(services);
        }
    }

    fn remember(&self, services: &mut Services) {
        if let Some(mut progress) = self.solving.as_ref().and_then(Solving::progress) {
            progress.checker_text.clone_from(&self.checker.text);
            services.storage().save_progress(progress);
        }
    }
}

fn is_linked(services: &Services) -> bool {
    services.route.get("board").is_some()
}
