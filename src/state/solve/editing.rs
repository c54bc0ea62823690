//! How the solver page follows its draft. An answer never outlives the board that it is for.

use std::rc::Rc;

use super::action::Fold;
use super::asked::{Asked, is_linked};
use super::batch::Batch;
use super::counting::asked_metric;
use super::entry::{Edit, Mode};
use super::page::{Refusal, SolvePage};
use super::picture::{Check, Stage};
use super::solving::{Solving, Steer};
use super::work::Work;
use crate::game::draft::{Draft, GoalState, Verdict};
use crate::notation::{Note, ReadError, link};
use crate::puzzle::GoalClass;
use crate::solver::{offers, other_meanings};
use crate::state::effect::{Effect, Place};
use crate::state::route;
use crate::state::services::Services;

/// In bytes. A longer text is read when the keys pause, so that each of them shows at once.
const READ_AT_EACH_KEY: usize = 8 * 1024;
const PAUSE_MS: u64 = 300;

impl SolvePage {
    pub(in crate::state) fn follow_address(&mut self, services: &mut Services) {
        // The page's own screens lead here too, and so does an edit of a link's board. Back leads
        // between those screens, and does not take back the choice of a metric.
        let asks_for_another_metric = !services.is_return && asked_metric(services) != self.metric;
        if link::text_of(&services.route.query) != self.link || asks_for_another_metric {
            return self.show_address(services);
        }
        self.name_metric(services);
        if self.asked != Asked::by(&services.route) {
            self.show_asked(services);
        }
    }

    /// A link's board is shown without replacing what was entered, until it is edited.
    pub(super) fn show_address(&mut self, services: &mut Services) {
        let mut draft = services.storage().draft();
        self.link = link::text_of(&services.route.query);
        self.metric = asked_metric(services);
        self.name_metric(services);
        if let Some(text) = &self.link {
            draft = Draft::empty(draft.size());
            draft.paste(text.as_deref().unwrap_or_default());
            // The box is left free, unless the link's text needs a look.
            let has_guess = draft.notes().any(Note::is_a_guess);
            if let (Ok(board), false) = (draft.board(), has_guess) {
                draft.set_board(&board);
            }
        }
        self.entry.choose_mode(Mode::Type);
        self.show(draft, services);
        self.unfinished.seek(self.scan.as_ref(), !is_linked(services), services);
        // Only a reload, or Back, finds steps at their end.
        if let (Work::Board(work), false) = (&mut self.work, services.is_return) {
            work.solving.iter_mut().for_each(Solving::put_down);
        }
        self.show_asked(services);
        if let Some(Err(error)) = &self.link {
            self.refusal = Some(Refusal::Unread(error.clone()));
        }
    }

    fn show_asked(&mut self, services: &mut Services) {
        let asked = Asked::by(&services.route);
        // The draft may have changed since its steps were given this address.
        let starts = is_linked(services) || services.route.get("start").is_some();
        if asked == Asked::Follow && starts && self.solving().is_none() {
            self.solve(services);
        }
        self.has_enter_behind = false;
        self.turn_to(asked, services);
    }

    pub(super) fn undo(&mut self, services: &mut Services) {
        if let Some(scan) = self.scan.as_mut().filter(|scan| scan.tool().is_some()) {
            return scan.apply(Check::Undo, services);
        }
        if self.batch().is_some_and(|it| it.opened.is_some()) {
            return;
        }
        if is_linked(services) {
            services.ask(Effect::GoTo(route::SOLVE.into()));
        } else if let Some(draft) = services.storage().undo_draft() {
            self.show(draft, services);
        }
    }

    pub(super) fn show(&mut self, draft: Draft, services: &mut Services) {
        self.entry.show(draft);
        self.begin_work(services);
        self.seek_text(services);
        self.resume(services);
    }

    /// Goes on from whatever the user had reached on the board.
    pub(super) fn resume(&mut self, services: &mut Services) {
        let Some(problem) = self.problem() else { return };
        if let Some(known) = services.storage().progress(&problem) {
            if !known.checker_text.is_empty() {
                self.checker.write(problem.board(), known.checker_text);
                self.fold = Some(Fold::Check);
            }
            self.solve(services);
        }
    }

    pub(super) fn type_in_box(&mut self, text: Rc<str>, services: &mut Services) {
        let is_key = text.len().abs_diff(self.text().len()) <= char::MAX.len_utf8();
        let is_edit = self.entry.draft.as_text().is_some_and(|before| before.is_edited_in(&text));
        self.unread = Some((text.clone(), services.now.steady + PAUSE_MS));
        if text.len() <= READ_AT_EACH_KEY || !is_key || !is_edit {
            self.read_typed_text(services);
        }
    }

    pub(super) fn read_typed_text(&mut self, services: &mut Services) {
        if let Some((text, _)) = self.unread.take() {
            self.edit(Edit::Paste(text.to_string()), services);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, services: &mut Services) {
        self.set_check_aside();
        self.scan.take_if(|scan| scan.stage != Stage::Accepted);
        let (before, problem_before) = (self.entry.draft.clone(), self.problem());
        // Text that is typed in the box is undone as a whole.
        let is_typing_on = matches!(&edit, Edit::Paste(text)
            if !before.text().is_empty() && text.chars().count().abs_diff(before.text().chars().count()) == 1);
        let is_return = matches!(edit, Edit::Size(_));
        let keeps_answer = matches!((&edit, before.as_text()), (Edit::Paste(next), Some(text)) if text.is_edited_in(next));
        if let Some(cell) = self.entry.edit(edit, &mut services.random) {
            services.ask(Effect::Focus(Place::Cell(cell)));
        }
        if self.entry.draft == before {
            return;
        }
        services.storage().save_draft(&self.entry.draft, &before, !is_typing_on);
        self.store_text(services);
        if is_linked(services) {
            self.leave_link(services);
        }
        // A pasted link says what it asks for, as it would in the address.
        let metric_in = |draft: &Draft| draft.as_text()?.read.as_ref().ok()?.metric();
        if let Some(metric) =
            metric_in(&self.entry.draft).filter(|&it| Some(it) != metric_in(&before))
        {
            self.metric = metric;
            self.name_metric(services);
        }
        let is_asking =
            matches!(self.entry.draft.verdict(), Verdict::Unread(ReadError::Ambiguous { .. }));
        if is_asking && !is_typing_on {
            services.ask(Effect::Reveal(Place::Result));
        }
        let problem = self.problem();
        let is_same = problem.is_some() && problem == problem_before;
        let kept =
            (is_same && keeps_answer).then(|| std::mem::replace(&mut self.work, Work::none()));
        self.begin_work(services);
        match (kept, problem) {
            (Some(work), _) => self.work = work,
            (None, _) if is_return => self.resume(services),
            (None, Some(problem)) => services.storage().forget_progress(&problem),
            (None, None) => {}
        }
    }

    /// A goal that has been solved for belongs to its board.
    pub(super) fn use_up_goal(&mut self, services: &mut Services) {
        let before = self.entry.draft.clone();
        if matches!(before.goal, GoalState::Fresh(_)) && !before.is_empty() {
            self.entry.draft.goal.use_up();
            services.storage().save_draft(&self.entry.draft, &before, false);
        }
    }

    pub(super) fn solve(&mut self, services: &mut Services) {
        let problem = self.problem();
        let work = match &mut self.work {
            Work::List(batch) => return batch.solve(),
            Work::Board(work) => work,
        };
        match (problem, &mut work.solving) {
            (_, Some(solving)) if !solving.search.proof().bounds().is_open() => {}
            (_, Some(solving)) => solving.apply(Steer::KeepSearching, services),
            (Some(problem), None) => {
                let known = services.storage().progress(&problem);
                let kinds = self.entry.draft.kinds();
                work.solving = Some(Solving::begin(problem, kinds, known.as_ref(), services));
                self.refusal = None;
            }
            (None, None) => drop(self.refusal.get_or_insert(Refusal::NotSolvable)),
        }
    }

    fn begin_work(&mut self, services: &mut Services) {
        self.scan = None;
        self.refusal = None;
        self.seek_picture(services);
        self.renew_work(services);
        let draft = &self.entry.draft;
        self.offers = match (draft.as_text(), draft.board()) {
            _ if draft.goal.chosen().is_some() => Vec::new(),
            (Some(text), _) => text.read.as_ref().map(other_meanings).unwrap_or_default(),
            (None, board) => board.map(|board| offers(&board, false)).unwrap_or_default(),
        };
        self.can_undo = services.storage().has_earlier_draft()
            || is_linked(services) && !services.storage().draft().is_empty();
    }

    pub(super) fn renew_work(&mut self, services: &mut Services) {
        self.work.stop(services);
        let draft = &self.entry.draft;
        self.work = match draft.list() {
            Some(list) => Work::List(Batch::new(list, draft, self.metric, services).into()),
            None => Work::none(),
        };
        let rows = self.batch().into_iter().flat_map(Batch::rows);
        let first_goal = rows.filter_map(|row| row.answer.board_and_goal()).next();
        let target = first_goal.map_or(draft.target(), |(_, goal)| goal.clone());
        services.pool.prepare(GoalClass::of(&target, self.metric));
    }
}
