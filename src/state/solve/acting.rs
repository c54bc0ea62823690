//! How each action changes the solver page.

use super::action::Action;
use super::asked::Asked;
use super::checker::Checker;
use super::entry::{Edit, Entry, Mode};
use super::goal::{Choose, GoalChooser};
use super::page::SolvePage;
use super::picture::{Memories, Scan, Unfinished};
use super::solving::{Solving, Steer};
use super::work::Work;
use crate::game::draft::{Draft, Remark};
use crate::notation::Meaning;
use crate::puzzle::{Metric, Size};
use crate::save::{Moves, Progress};
use crate::solver::Offer;
use crate::state::effect::{Effect, FileError, Place};
use crate::state::services::Services;
use crate::state::texts::{self, Unread};

/// For the model.
impl SolvePage {
    pub(in crate::state) fn open(services: &mut Services) -> Self {
        services.pool.warm_up();
        let mut page = Self {
            entry: Entry::new(Draft::empty(Size::FOUR)),
            metric: Metric::default(),
            work: Work::default(),
            offers: Vec::new(),
            can_undo: false,
            chooser: None,
            refusal: None,
            checker: Checker::default(),
            fold: None,
            look_ahead: services.storage().settings().look_ahead,
            scan: None,
            unfinished: Unfinished::default(),
            memories: Memories::seek(services),
            unread: Unread::default(),
            is_typing_on: false,
            stored_picture: None,
            asked: Asked::Enter,
            has_enter_behind: false,
            link: None,
        };
        let has_left_steps = page.return_to_steps(services);
        page.show_address(services);
        // Somebody who comes from another page in the middle of the steps goes on with them.
        let has_begun = page.follower().is_some_and(|steps| steps.at > 0);
        if !services.is_return && page.solving().is_some() && (has_left_steps || has_begun) {
            page.go_on_to(Asked::Follow, services);
        }
        page
    }

    pub(in crate::state) fn apply(&mut self, action: Action, services: &mut Services) {
        if !matches!(action, Action::Type(_)) {
            self.read_typed_text(services);
        }
        self.act(action, services);
        self.remember(services);
        self.keep_pictures(services);
    }

    pub(in crate::state) fn catch_up(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        let is_due = self.unread.due().is_some_and(|due| due <= now);
        if is_due {
            self.read_typed_text(services);
        }
        let has_scan_changed = self.scan.as_mut().is_some_and(|scan| scan.keep_time(now));
        let has_news = self.work.catch_up(services);
        if has_news {
            self.remember(services);
        }
        is_due || has_news || has_scan_changed
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        let scan = self.scan.as_ref().and_then(Scan::next_wake);
        [self.work.next_wake(), self.unread.due(), scan].into_iter().flatten().min()
    }
}

impl SolvePage {
    fn act(&mut self, action: Action, services: &mut Services) {
        match action {
            // The button that was pressed has gone.
            Action::Answer(meanings) => {
                self.edit(Edit::Answer(meanings), services);
                services.ask(Effect::Focus(Place::Solve));
            }
            Action::Edit(edit) => self.edit(edit, services),
            Action::Type(text) => self.type_in_box(text, services),
            // The text has been read on the way here.
            Action::LeaveBox => {}
            Action::Undo => self.undo(services),
            Action::Mode(mode) => self.entry.choose_mode(mode),
            Action::Focus(cell) => self.entry.focus(cell),
            Action::Tap(cell) => self.entry.tap(cell),
            Action::FileRead(text) => self.open_file(text, services),
            Action::Picture(action) => self.apply_to_picture(action, services),
            Action::Choose(action) => self.choose(action, services),
            Action::Metric(metric) => self.choose_metric(metric, services),
            Action::Solve => self.press_solve(services),
            Action::Take(offer) => self.take_offer(&offer, services),
            Action::Back => self.go_back(services),
            Action::StartAfresh => {
                self.edit(Edit::Clear, services);
                self.go_back(services);
            }

            // Keys reach the page while its steps are not on the screen.
            Action::Steer(Steer::Follow(_)) if self.asked != Asked::Follow => {}
            Action::Steer(action) => {
                self.work.solving.iter_mut().for_each(|solving| solving.apply(action, services));
            }
            Action::LostPlace => self.correct_place(services),
            Action::CheckMoves(text) => {
                if let Some(problem) = self.problem() {
                    self.checker.write(problem.board(), text);
                }
                self.solve_for_checker(services);
            }
            Action::CheckAs(form) => {
                self.checker.form = form;
                self.solve_for_checker(services);
            }
            Action::Unfold(fold) => {
                self.fold = fold;
                services.effects.extend([Place::Fold, Place::CurrentStep].map(Effect::Reveal));
            }
            Action::LookAhead(steps) => {
                self.look_ahead = steps;
                services.storage().change_settings(|settings| settings.look_ahead = steps);
            }
        }
    }

    fn open_file(&mut self, text: Result<String, FileError>, services: &mut Services) {
        let refusal = match texts::text_of_file(text) {
            Ok(text) => return self.edit(Edit::Paste(text), services),
            Err(refusal) => refusal,
        };
        self.scan.take_if(|scan| scan.tool().is_none());
        self.work.stop();
        self.refusal = Some(refusal);
    }

    pub(super) fn press_solve(&mut self, services: &mut Services) {
        if !self.accept_reading(services) {
            return;
        }
        self.is_typing_on = false;
        self.use_up_goal(services);
        self.solve_and_follow(services);
    }

    pub(super) fn solve_and_follow(&mut self, services: &mut Services) {
        self.solve(services);
        if self.solving().is_some() {
            self.go_on_to(Asked::Follow, services);
        } else {
            services.ask(Effect::Reveal(Place::Result));
        }
    }

    fn take_offer(&mut self, offer: &Offer, services: &mut Services) {
        let edit = match offer.is_from_zero {
            true => Edit::Answer(vec![Meaning::FromZero]),
            false => Edit::Goal(offer.problem.goal()),
        };
        self.edit(edit, services);
        self.press_solve(services);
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
                let was_answered = self.following().is_some();
                self.chooser = None;
                self.edit(Edit::Goal(goal.goal()), services);
                if was_answered && self.solving().is_none() {
                    self.solve_and_follow(services);
                }
                services.ask(Effect::Focus(Place::Goal));
            }
        }
    }

    fn correct_place(&mut self, services: &mut Services) {
        let Some((board, rest)) = self.solving().and_then(Solving::place) else { return };
        self.edit(Edit::Board(board, Some(Remark::LostPlace)), services);
        self.entry.choose_mode(Mode::Swap);
        // If the board was right after all, the answer is no worse than what was left.
        if let Some(problem) = self.problem() {
            let mut progress = Progress::new(&problem);
            progress.best = Moves::of(&rest);
            services.storage().save_progress(progress);
        }
        self.go_back(services);
    }

    /// The checker needs the shortest length.
    fn solve_for_checker(&mut self, services: &mut Services) {
        if self.solving().is_none() {
            self.solve(services);
        }
    }
}
