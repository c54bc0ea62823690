//! How the solver page follows its draft. An answer never outlives the board that it is for.

use std::rc::Rc;

use super::action::Fold;
use super::asked::{Asked, is_linked};
use super::counting::asked_metric;
use super::entry::{Edit, Mode};
use super::page::SolvePage;
use super::picture::{Check, Stage};
use super::solving::{Solving, Steer};
use crate::game::draft::{Draft, GoalState, Verdict};
use crate::notation::{Note, ReadError, link};
use crate::puzzle::GoalClass;
use crate::save::Drafts;
use crate::solver::{Effort, Proof, Search, offers, other_meanings};
use crate::state::effect::{Effect, Place};
use crate::state::route;
use crate::state::services::Services;
use crate::state::texts::{self, Refusal};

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
        if !services.is_return {
            self.work.solving.iter_mut().for_each(Solving::put_down);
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
        if is_linked(services) {
            services.ask(Effect::GoTo(route::SOLVE.into()));
        } else if let Some(draft) = Drafts::SOLVER.undo(services.storage()) {
            self.show(draft, services);
        }
    }

    pub(super) fn show(&mut self, draft: Draft, services: &mut Services) {
        self.entry.show(draft);
        self.is_typing_on = false;
        self.begin_work(services);
        texts::seek(&self.entry.draft, services);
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
        if self.unread.hold(text, &self.entry.draft, services.now.steady) {
            self.read_typed_text(services);
        }
    }

    pub(super) fn read_typed_text(&mut self, services: &mut Services) {
        if let Some(text) = self.unread.take() {
            self.edit(Edit::Paste(text.to_string()), services);
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, services: &mut Services) {
        self.set_check_aside();
        self.scan.take_if(|scan| scan.stage != Stage::Accepted);
        let (before, problem_before) = (self.entry.draft.clone(), self.problem());
        let is_typing_on = matches!(&edit, Edit::Paste(text) if texts::is_typing_on(&before, text));
        self.is_typing_on = is_typing_on;
        let is_return = matches!(edit, Edit::Size(_));
        let keeps_answer = match (&edit, before.as_text()) {
            (Edit::Paste(next), Some(text)) => text.is_edited_in(next),
            _ => matches!(edit, Edit::Goal(_)),
        };
        if let Some(cell) = self.entry.edit(edit, &mut services.random) {
            services.ask(Effect::Focus(Place::Cell(cell)));
        }
        if self.entry.draft == before {
            return;
        }
        Drafts::SOLVER.save(services.storage(), &self.entry.draft, &before, !is_typing_on);
        texts::store(&self.entry.draft, services);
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
        let is_same = problem.is_some()
            && problem == problem_before
            && self.entry.draft.kinds() == before.kinds();
        let kept = (is_same && keeps_answer).then(|| std::mem::take(&mut self.work));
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
            Drafts::SOLVER.save(services.storage(), &self.entry.draft, &before, false);
        }
    }

    pub(super) fn solve(&mut self, services: &mut Services) {
        match (self.problem(), &mut self.work.solving) {
            (_, Some(solving)) if !solving.search.proof().bounds().is_open() => {}
            (_, Some(solving)) => solving.apply(Steer::KeepSearching, services),
            (Some(problem), None) => {
                let known = services.storage().progress(&problem);
                let kinds = self.entry.draft.kinds();
                self.work.solving = Some(Solving::begin(problem, kinds, known.as_ref(), services));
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
        self.can_undo = Drafts::SOLVER.has_earlier(services.storage())
            || is_linked(services) && !services.storage().draft().is_empty();
    }

    pub(super) fn renew_work(&mut self, services: &mut Services) {
        self.work.stop();
        let target = self.entry.draft.target();
        services.pool.prepare(GoalClass::of(&target, self.metric));
        self.get_head_start(services);
    }

    fn get_head_start(&mut self, services: &mut Services) {
        if let Some(problem) = self.problem()
            && services.pool.is_free()
        {
            let (pool, now) = (&mut services.pool, services.now.steady);
            self.work.head_start =
                Some(Search::start(pool, Proof::new(problem), Effort::HeadStart, None, now));
        }
    }
}
