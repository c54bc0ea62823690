//! The game page: the session, and what the address, a win and the sheets add to it.

use super::effect::{Effect, Place};
use super::own_game::{choose_size, follow_with_address, keep_size, replace_old_win};
use super::route::{self, LinkProblem};
use super::services::Services;
use super::session::{self, Choice, Session};
use super::shelf::ShelfSheet;
use super::thread::Thread;
use super::ways::{Browse, Part, Ways};
use super::win::Win;
use crate::game::journey::Chapter;
use crate::game::levels::Level;
use crate::game::play::Origin;
use crate::game::relay::Relay;
use crate::game::speed::attempts::Event;
use crate::game::variant::{Category, Variant};
use crate::puzzle::Size;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Game(session::Action),
    /// Each with its event's own steady time. They are for the board that is on the screen.
    Stamped(Vec<(session::Action, u64)>),
    /// Shuffle, by the space bar.
    Deal,
    ChooseRelay(bool),
    ChooseSize(Size),
    ChooseVariant(Variant),
    /// From its start if it is won, and otherwise from where it was left.
    PlayLevel(Level),
    /// A new classic game, for a picture that has just been chosen.
    PlayAfresh,
    /// Warns first, if that would cost the game anything.
    SolveThisPosition,
    /// From the cover over a paused board.
    Resume,
    /// Shows or hides the whole picture.
    Peek(bool),
    ShowMenu,
    ShowShelf,
    ShowMoreOfShelf,
    /// With the size that is being put together.
    ShowSizes(Size),
    ShowWays,
    Browse(Browse),
    /// By a button inside it.
    CloseSheet,
    /// By the browser, which has put the focus back.
    SheetClosed,
}

pub enum Sheet {
    /// What else can be done with this game, and the way to the others.
    Menu,
    Shelf(ShelfSheet),
    Sizes(Size),
    Ways(Box<Ways>),
    SolverWarning(Cost),
}

/// What a game loses once the solver has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Best,
    Stars,
    /// It becomes a DNF.
    Race,
}

pub struct PlayPage {
    pub link_problem: Option<LinkProblem>,
    pub win: Option<Win>,
    pub sheet: Option<Sheet>,
    pub thread: Thread,
    /// Nothing has been played since the player came, or came back.
    pub has_just_arrived: bool,
    /// The chapter that the win on the screen has just finished.
    pub finished_chapter: Option<Chapter>,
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
                services.rewrite_address(route::daily(date, size))
            }
            Some(Ok(Choice::Own(Category { size, variant: Variant::Classic }))) => *own_size = size,
            _ => {}
        }
        let link_problem = asked.clone().and_then(Result::err);
        let choice = asked.and_then(Result::ok).unwrap_or(Choice::Own((*own_size).into()));
        services.play(session::Action::Open(choice));
        replace_old_win(services);
        Self {
            link_problem,
            win: None,
            sheet: None,
            thread: Thread::read(services),
            has_just_arrived: true,
            finished_chapter: None,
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
            Action::ChooseVariant(variant) => {
                self.close_sheet(services);
                let game = services.session.game();
                let size = if game.variant == Variant::Classic { *own_size } else { game.size() };
                services.ask(Effect::GoTo(route::own(Category { size, variant })));
            }
            Action::PlayLevel(level) => {
                self.sheet = None;
                services.play(session::Action::Open(Choice::Level(level)));
                services.play(session::Action::Restart);
                services.ask(Effect::GoTo(route::level(level)));
                services.ask(Effect::Focus(Place::Tiles));
            }
            Action::PlayAfresh => {
                (self.sheet, self.has_just_arrived) = (None, false);
                services.play(session::Action::Open(Choice::Own((*own_size).into())));
                services.play(session::Action::Shuffle);
                services.rewrite_address(route::PLAY.into());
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
            Action::ShowMenu => self.sheet = Some(Sheet::Menu),
            Action::ShowShelf => self.sheet = Some(Sheet::Shelf(ShelfSheet::open())),
            Action::ShowMoreOfShelf => {
                if let Some(Sheet::Shelf(shelf)) = &mut self.sheet {
                    shelf.show_more();
                }
            }
            Action::ShowSizes(size) => self.sheet = Some(Sheet::Sizes(size)),
            Action::ShowWays => {
                self.sheet = Some(Sheet::Ways(Ways::open(services).into()));
                services.ask(Effect::Reveal(Place::Chapter));
                // The calendar and the pictures come with the other pages.
                services.ask(Effect::FetchPages);
            }
            Action::Browse(action) => {
                if let Some(Sheet::Ways(ways)) = &mut self.sheet {
                    ways.apply(action);
                }
            }
            Action::SheetClosed => {
                // What opened these went with the menu.
                if let Some(Sheet::Shelf(_) | Sheet::SolverWarning(_)) = self.sheet.take() {
                    services.ask(Effect::Focus(Place::Menu));
                }
            }
            Action::CloseSheet => self.close_sheet(services),
        }
    }

    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let was_speed = std::mem::replace(&mut self.was_speed, services.session.is_speed());
        if services.session.game().is_won() {
            self.is_newcomer = false;
            // Its button has gone, and will report no release.
            self.is_peeking = false;
        } else {
            self.finished_chapter = None;
        }
        if services.session.is_speed() {
            // A win's search for the shortest would compete with the next solve.
            return self.win.take().is_some();
        }
        if was_speed && services.session.game().origin.is_for_speed() {
            services.rewrite_address(route::PLAY.into());
            let size = services.storage().settings().size;
            services.play(session::Action::Open(Choice::Own(size.into())));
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
        self.thread = Thread::read(services);
    }

    /// The player is back after being away.
    pub(super) fn welcome_back(&mut self, services: &mut Services) {
        replace_old_win(services);
        self.has_just_arrived = true;
        self.refresh(services);
    }

    pub(super) fn shows_pictures(&self) -> bool {
        matches!(&self.sheet, Some(Sheet::Ways(ways)) if ways.part == Part::Pictures)
    }

    fn play(&mut self, action: session::Action, own_size: &mut Size, services: &mut Services) {
        use session::Action::{BringBack, Restart, Shuffle, StartOver, TogglePause, Undo};

        let was_won = services.session.game().is_won();
        let key = services.session.key();
        // What was pressed is about to go, and would take the focus with it.
        if matches!(action, BringBack(_) | StartOver | TogglePause)
            || was_won && matches!(action, Shuffle | Restart)
        {
            self.sheet = None;
            services.ask(Effect::Focus(Place::Tiles));
        }
        if let Some(Sheet::Shelf(shelf)) = &mut self.sheet {
            services.effects.extend(shelf.note(&action, &services.session).map(Effect::Focus));
        }
        let may_leave_game = matches!(action, Restart | Undo);
        let leaves_game = matches!(action, Shuffle | BringBack(_));
        services.play(action);
        self.has_just_arrived &= services.session.slid().is_none();
        let has_moved = services.session.key() != key;
        let keeps_address = !has_moved && services.session.game().origin.is_for_speed();
        if leaves_game && !keeps_address || may_leave_game && has_moved {
            follow_with_address(own_size, services);
        } else if !was_won && services.session.game().is_won() {
            self.note_win(services);
        }
    }

    fn note_win(&mut self, services: &mut Services) {
        services.has_something_to_protect = services.session.bests_held().contains(&true);
        services.ask(Effect::Focus(Place::Win));
        let before = self.thread.journey;
        self.refresh(services);
        let is_new =
            |&it: &Chapter| self.thread.journey.has_finished(it) && !before.has_finished(it);
        self.finished_chapter = Chapter::all().find(is_new);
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
        let is_warned = matches!(self.sheet, Some(Sheet::SolverWarning(_)));
        if let Some(cost) = cost_of_help(&services.session).filter(|_| !is_warned) {
            self.sheet = Some(Sheet::SolverWarning(cost));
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

fn cost_of_help(session: &Session) -> Option<Cost> {
    let game = session.game();
    match game.origin {
        _ if game.helped || game.is_won() => None,
        Origin::Relay(..) => Some(Cost::Race),
        Origin::Shuffle if session.is_racing() => Some(Cost::Race),
        Origin::Shuffle | Origin::Daily(_) => Some(Cost::Best),
        Origin::Level(_) | Origin::OtherDay(_) => Some(Cost::Stars),
        Origin::Link | Origin::Retry | Origin::Drill(_) => None,
    }
}
