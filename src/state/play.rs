//! The game page: the session, and what the address, a win and the sheets add to it.

use super::effect::{Effect, Place};
use super::more::{Browse, More, Part};
use super::route::{self, LinkProblem};
use super::services::Services;
use super::session::{self, Choice};
use super::shelf::ShelfSheet;
use super::win::Win;
use crate::game::SIZES;
use crate::game::daily::Streak;
use crate::game::levels::Level;
use crate::game::relay::Relay;
use crate::game::speed::attempts::Event;
use crate::puzzle::Size;

/// Half an hour. Whoever comes back to their own game after this long wants a new one.
const WIN_SHOWN_MS: u64 = 1_800_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Game(session::Action),
    /// Each with its event's own steady time. They are for the board that is on the screen.
    Stamped(Vec<(session::Action, u64)>),
    /// Shuffle, by the space bar.
    Deal,
    ChooseRelay(bool),
    ChooseSize(Size),
    /// From its start if it is won, and otherwise from where it was left.
    PlayLevel(Level),
    /// Warns first, if that would cost a game its chance of a best.
    SolveThisPosition,
    /// From the cover over a paused board.
    Resume,
    /// Shows or hides the whole picture.
    Peek(bool),
    ShowShelf,
    ShowMoreOfShelf,
    ShowMore(Part),
    Browse(Browse),
    /// By a button inside it.
    CloseSheet,
    /// By the browser, which has put the focus back.
    SheetClosed,
}

pub enum Sheet {
    Shelf(ShelfSheet),
    More(Box<More>),
    SolverWarning,
}

pub struct PlayPage {
    pub link_problem: Option<LinkProblem>,
    pub win: Option<Win>,
    pub sheet: Option<Sheet>,
    pub streak: Streak,
    /// No game has been finished here yet.
    pub is_newcomer: bool,
    pub is_peeking: bool,
    was_speed: bool,
}

impl PlayPage {
    /// `own_size` is the size of this tab's own game.
    pub(super) fn open(own_size: &mut Size, services: &mut Services) -> Self {
        let asked = match services.route.game(services.now.today) {
            Some(Ok(Choice::Shelved(key))) if services.storage().head(key).is_none() => {
                Some(Err(LinkProblem::NotOnShelf))
            }
            asked => asked,
        };
        match asked {
            // "Today" is settled now, so that a reload after midnight finds the same board.
            Some(Ok(Choice::Daily(size, date))) => {
                services.ask(Effect::Rewrite(route::daily(date, size)));
                services.route = route::Route::read(&route::daily(date, size));
            }
            Some(Ok(Choice::Own(size))) => *own_size = size,
            _ => {}
        }
        let link_problem = asked.clone().and_then(Result::err);
        let choice = asked.and_then(Result::ok).unwrap_or(Choice::Own(*own_size));
        services.play(session::Action::Open(choice));
        replace_old_win(services);
        let today = services.now.today;
        Self {
            link_problem,
            win: None,
            sheet: None,
            streak: services.storage().streak(today),
            is_newcomer: !services.storage().has_results(),
            is_peeking: false,
            was_speed: services.session.is_speed(),
        }
    }

    pub(super) fn apply(&mut self, action: Action, own_size: &mut Size, services: &mut Services) {
        match action {
            Action::Game(action) => self.play(action, own_size, services),
            Action::Stamped(actions) => self.play_stamped(actions, own_size, services),
            Action::Deal => {
                self.play(session::Action::Shuffle, own_size, services);
                // A button that kept the focus might take the space bar's release for a press.
                services.ask(Effect::Focus(Place::Tiles));
            }
            Action::ChooseRelay(is_relay) => {
                keep_size(Event::of(services.session.game()).size(), own_size, services);
                let relay = route::relay(Relay::nearest_to(*own_size));
                services.ask(Effect::GoTo(if is_relay { relay } else { route::PLAY.into() }));
                services.ask(Effect::Focus(Place::Tiles));
            }
            Action::ChooseSize(size) => {
                self.close_sheet(services);
                choose_size(size, own_size, services);
            }
            Action::PlayLevel(level) => {
                self.sheet = None;
                services.play(session::Action::Open(Choice::Level(level)));
                services.play(session::Action::Restart);
                services.ask(Effect::GoTo(route::level(level)));
                services.ask(Effect::Focus(Place::Tiles));
            }
            Action::SolveThisPosition => self.ask_solver(services),
            Action::Resume => {
                if services.session.is_paused() {
                    services.play(session::Action::TogglePause);
                }
                services.ask(Effect::Focus(Place::Tiles));
            }
            Action::Peek(is_peeking) => self.is_peeking = is_peeking,
            Action::ShowShelf => self.sheet = Some(Sheet::Shelf(ShelfSheet::open())),
            Action::ShowMoreOfShelf => {
                if let Some(Sheet::Shelf(shelf)) = &mut self.sheet {
                    shelf.show_more();
                }
            }
            Action::ShowMore(part) => {
                self.sheet = Some(Sheet::More(More::open(part, services).into()))
            }
            Action::Browse(action) => {
                if let Some(Sheet::More(more)) = &mut self.sheet {
                    more.apply(action);
                }
            }
            Action::SheetClosed => self.sheet = None,
            Action::CloseSheet => self.close_sheet(services),
        }
    }

    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let was_speed = std::mem::replace(&mut self.was_speed, services.session.is_speed());
        if services.session.game().is_won() {
            self.is_newcomer = false;
            // Its button has gone, and will report no release.
            self.is_peeking = false;
        }
        if services.session.is_speed() {
            // A win's search for the shortest would compete with the next solve.
            return self.win.take().is_some();
        }
        if was_speed && services.session.game().origin.is_for_speed() {
            services.ask(Effect::Rewrite(route::PLAY.into()));
            services.route = route::Route::read(route::PLAY);
            let size = services.storage().settings().size;
            services.play(session::Action::Open(Choice::Own(size)));
        }
        let Some(result) = services.session.result() else { return self.win.take().is_some() };
        match &mut self.win {
            Some(win) if win.result == result => win.catch_up(services),
            _ => {
                self.win = Some(Win::begin(result, services));
                self.refresh(services);
                true
            }
        }
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        self.win.as_ref()?.next_wake()
    }

    /// For when the date or the history may have changed.
    pub(super) fn refresh(&mut self, services: &mut Services) {
        let today = services.now.today;
        self.streak = services.storage().streak(today);
    }

    /// The player is back after being away.
    pub(super) fn welcome_back(&mut self, services: &mut Services) {
        replace_old_win(services);
        self.refresh(services);
    }

    pub(super) fn shows_pictures(&self) -> bool {
        matches!(&self.sheet, Some(Sheet::More(more)) if more.part == Part::Pictures)
    }

    fn play(&mut self, action: session::Action, own_size: &mut Size, services: &mut Services) {
        use session::Action::{BringBack, Restart, Shuffle, Undo};

        let was_won = services.session.game().is_won();
        let key = services.session.key();
        // What was pressed is about to go, and would take the focus with it.
        if matches!(action, BringBack(_)) || was_won && matches!(action, Shuffle | Restart) {
            self.sheet = None;
            services.ask(Effect::Focus(Place::Tiles));
        }
        if let Some(Sheet::Shelf(shelf)) = &mut self.sheet {
            services.effects.extend(shelf.note(&action, &services.session).map(Effect::Focus));
        }
        let may_leave_game = matches!(action, Restart | Undo);
        let leaves_game = matches!(action, Shuffle | BringBack(_));
        services.play(action);
        let has_moved = services.session.key() != key;
        let keeps_address = !has_moved && services.session.game().origin.is_for_speed();
        if leaves_game && !keeps_address || may_leave_game && has_moved {
            follow_with_address(own_size, services);
        } else if !was_won && services.session.game().is_won() {
            services.has_something_to_protect = services.session.bests_held().contains(&true);
            services.ask(Effect::Focus(Place::Win));
            let today = services.now.today;
            self.streak = services.storage().streak(today);
        }
    }

    fn play_stamped(
        &mut self,
        actions: Vec<(session::Action, u64)>,
        own_size: &mut Size,
        services: &mut Services,
    ) {
        let game = services.session.game().id;
        let now = services.now;
        for (action, stamp) in actions {
            // The rest of a sweep that finishes a relay's board is not for the next one.
            if services.session.game().id == game {
                services.now.steady = stamp;
                self.play(action, own_size, services);
            }
        }
        services.now = now;
    }

    fn ask_solver(&mut self, services: &mut Services) {
        let game = services.session.game();
        let has_something_to_lose = game.is_in_progress() && game.can_set_a_best();
        if has_something_to_lose && self.sheet.is_none() {
            self.sheet = Some(Sheet::SolverWarning);
            return;
        }
        services.play(session::Action::AskSolver);
        let position = services.session.game().position();
        services.ask(Effect::GoTo(route::solve_at_once(position)));
    }

    fn close_sheet(&mut self, services: &mut Services) {
        if self.sheet.take().is_some() {
            services.ask(Effect::Focus(Place::Tiles));
        }
    }
}

fn choose_size(size: Size, own_size: &mut Size, services: &mut Services) {
    keep_size(size, own_size, services);
    match services.route.game(services.now.today) {
        Some(Ok(Choice::Daily(_, date))) if SIZES.contains(&size) => {
            services.ask(Effect::GoTo(route::daily(date, size)));
        }
        Some(Ok(Choice::Relay(_))) if size == Relay::nearest_to(size).first() => {
            services.ask(Effect::GoTo(route::relay(Relay::nearest_to(size))));
        }
        Some(_) => services.ask(Effect::GoTo(route::PLAY.into())),
        None => {
            services.play(session::Action::Open(Choice::Own(size)));
            replace_old_win(services);
        }
    }
}

/// Deals a new game in place of the player's own, if that was won long ago or on an earlier visit.
fn replace_old_win(services: &mut Services) {
    let session = &services.session;
    let recent = services.now.calendar.saturating_sub(WIN_SHOWN_MS).max(services.visit_began);
    if session.shows_own() && session.game().is_won() && session.played_at() < recent {
        services.play(session::Action::Shuffle);
    }
}

/// Makes the address name the game that is now on the screen.
fn follow_with_address(own_size: &mut Size, services: &mut Services) {
    let session = &services.session;
    if !session.shows_own() {
        return services.ask(Effect::GoTo(route::shelved(session.key())));
    }
    let size = session.game().size();
    let named = services.route.game(services.now.today);
    if named != Some(Ok(Choice::Own(size))) {
        keep_size(size, own_size, services);
        services.effects.extend(named.map(|_| Effect::GoTo(route::PLAY.into())));
    }
}

/// For a size that the player has chosen. One that an address names is for this tab alone.
fn keep_size(size: Size, own_size: &mut Size, services: &mut Services) {
    *own_size = size;
    services.storage().change_settings(|settings| settings.size = size);
}
