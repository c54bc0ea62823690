//! How each action changes the solver page.

use super::action::{Action, Figure};
use super::asked::Asked;
use super::checker::Checker;
use super::entry::{Edit, Entry, Mode};
use super::goal::{Choose, GoalChooser};
use super::page::{Refusal, SolvePage};
use super::picture::{Memories, Scan, Unfinished};
use super::solving::{Solving, Steer};
use super::work::Work;
use crate::game::draft::{Draft, Remark};
use crate::notation::{Meaning, ReadError, check_is_text};
use crate::puzzle::{Metric, Size};
use crate::save::{Moves, Progress};
use crate::solver::{Comparison, Offer};
use crate::state::effect::{Effect, FileError, Place};
use crate::state::services::Services;

/// For the model.
impl SolvePage {
    pub(in crate::state) fn open(services: &mut Services) -> Self {
        services.pool.warm_up();
        let mut page = Self {
            entry: Entry::new(Draft::empty(Size::FOUR)),
            metric: Metric::default(),
            work: Work::none(),
            offers: Vec::new(),
            can_undo: false,
            chooser: None,
            refusal: None,
            checker: Checker::default(),
            fold: None,
            look_ahead: services.storage().settings().look_ahead,
            charted: Figure::Generated,
            scan: None,
            unfinished: Unfinished::default(),
            memories: Memories::seek(services),
            unread: None,
            stored_picture: None,
            asked: Asked::Enter,
            has_enter_behind: false,
            link: None,
        };
        page.return_to_link(services);
        page.show_address(services);
        // Somebody who comes from another page in the middle of the steps goes on with them.
        if !services.is_return && page.follower().is_some_and(|steps| steps.at > 0) {
            page.go_on_to(Asked::Follow, services);
        }
        page
    }

    pub(in crate::state) fn apply(&mut self, action: Action, services: &mut Services) {
        if !matches!(action, Action::Type(_) | Action::Stored(_)) {
            self.read_typed_text(services);
        }
        self.act(action, services);
        self.remember(services);
        self.keep_pictures(services);
    }

    pub(in crate::state) fn catch_up(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        let is_due = self.unread.as_ref().is_some_and(|(_, due)| *due <= now);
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
        let typed = self.unread.as_ref().map(|(_, due)| *due);
        let scan = self.scan.as_ref().and_then(Scan::next_wake);
        [self.work.next_wake(), typed, scan].into_iter().flatten().min()
    }
}

impl SolvePage {
    fn act(&mut self, action: Action, services: &mut Services) {
        match (action, &mut self.work) {
            // The button that was pressed has gone.
            (Action::Answer(meanings), _) => {
                self.edit(Edit::Answer(meanings), services);
                services.ask(Effect::Focus(Place::Solve));
            }
            (Action::Edit(edit), _) => self.edit(edit, services),
            (Action::Type(text), _) => self.type_in_box(text, services),
            // The text has been read on the way here.
            (Action::LeaveBox, _) => {}
            (Action::Undo, _) => self.undo(services),
            (Action::Stored(news), _) => self.hear_from_storage(news, services),
            (Action::Mode(mode), _) => self.entry.choose_mode(mode),
            (Action::Focus(cell), _) => self.entry.focus(cell),
            (Action::Tap(cell), _) => self.entry.tap(cell),
            (Action::FileRead(text), _) => self.open_file(text, services),
            (Action::Picture(action), _) => self.apply_to_picture(action, services),
            (Action::Choose(action), _) => self.choose(action, services),
            (Action::Metric(metric), _) => self.choose_metric(metric, services),
            (Action::Solve, _) => self.press_solve(services),
            (Action::Take(offer), _) => self.take_offer(&offer, services),
            (Action::Back, _) => self.go_back(services),
            (Action::OpenRow(index), _) => self.go_on_to(Asked::Row(index), services),
            (Action::StartAfresh, _) => {
                self.edit(Edit::Clear, services);
                self.go_back(services);
            }

            (Action::Manage(action), Work::List(batch)) => batch.apply(action, services),
            (Action::Steer(Steer::Stop), Work::List(batch)) => batch.stop(services),
            (Action::Steer(Steer::Follow(step)), Work::List(batch)) => batch.follow(step, services),
            (Action::Manage(_), _) | (Action::Steer(_) | Action::StopComparing, Work::List(_)) => {}

            // Keys reach the page while its steps are not on the screen.
            (Action::Steer(Steer::Follow(_)), _) if self.asked != Asked::Follow => {}
            (Action::Steer(action), Work::Board(work)) => {
                work.solving.iter_mut().for_each(|solving| solving.apply(action, services));
            }
            (Action::StopComparing, Work::Board(work)) => {
                work.comparison.iter_mut().for_each(Comparison::stop)
            }
            (Action::Compare, _) => self.compare(services),
            (Action::Chart(figure), _) => self.charted = figure,
            (Action::LostPlace, _) => self.correct_place(services),
            (Action::CheckMoves(text), _) => {
                if let Some(problem) = self.problem() {
                    self.checker.write(problem.board(), text);
                }
                self.solve_for_checker(services);
            }
            (Action::CheckAs(form), _) => {
                self.checker.form = form;
                self.solve_for_checker(services);
            }
            (Action::Unfold(fold), _) => {
                self.fold = fold;
                services.effects.extend([Place::Fold, Place::CurrentStep].map(Effect::Reveal));
            }
            (Action::LookAhead(steps), _) => {
                self.look_ahead = steps;
                services.storage().change_settings(|settings| settings.look_ahead = steps);
            }
        }
    }

    fn open_file(&mut self, text: Result<String, FileError>, services: &mut Services) {
        let refusal = match text.map(|text| check_is_text(&text).map(|()| text)) {
            Ok(Ok(text)) if text.trim().is_empty() => Refusal::Unread(ReadError::NoBoard),
            Ok(Ok(text)) => return self.edit(Edit::Paste(text), services),
            Ok(Err(error)) => Refusal::Unread(error),
            Err(FileError::TooLarge) => Refusal::Unread(ReadError::ListTooLong),
            Err(FileError::Unreadable) => Refusal::FileUnreadable,
        };
        self.scan.take_if(|scan| scan.tool().is_none());
        self.work.stop(services);
        self.refusal = Some(refusal);
    }

    pub(super) fn press_solve(&mut self, services: &mut Services) {
        if !self.accept_reading(services) {
            return;
        }
        self.use_up_goal(services);
        self.solve_and_follow(services);
    }

    pub(super) fn solve_and_follow(&mut self, services: &mut Services) {
        self.solve(services);
        if self.solving().is_some() {
            self.go_on_to(Asked::Follow, services);
        } else if self.batch().is_none() {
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

    /// Any search stops, so that it takes neither time nor memory from the comparison.
    fn compare(&mut self, services: &mut Services) {
        let Some(problem) = self.followed_problem() else { return };
        let Work::Board(work) = &mut self.work else { return };
        work.solving.iter_mut().for_each(|solving| solving.apply(Steer::Stop, services));
        work.comparison = Some(Comparison::start(&mut services.pool, problem, services.now.steady));
    }

    /// The checker needs the shortest length.
    fn solve_for_checker(&mut self, services: &mut Services) {
        if self.solving().is_none() && self.batch().is_none() {
            self.solve(services);
        }
    }
}
