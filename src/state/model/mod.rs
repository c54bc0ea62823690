//! The one owner of the app's state. This file takes each action to whoever it is for.

mod held;
#[cfg(test)]
mod held_tests;
mod navigation;
mod preferences;
mod stray_start;
mod view;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::preferences::Preferences;
use super::action::{Action, Address};
use super::effect::Effect;
use super::feedback::Before;
use super::later_pages::{LaterPages, PageAction};
use super::left_pages::LeftPages;
use super::route::{Page, Route};
use super::screen::Screen;
use super::services::Services;
use super::session::{self, Moment, Session};
use super::solve::picture::Job;
use super::speed::training::{Attention, Training};
use crate::game::play::GameId;
use crate::puzzle::Board;
use crate::save::{Change, Storage, migration};
use crate::solver::{Command, Device, Pool};

/// An import in another tab sends thousands of events, which are answered together.
const STORAGE_SETTLES_MS: u64 = 30;

/// What the browser provides at the start.
pub struct Environment {
    pub storage: Storage,
    pub device: Device,
    pub random: Xoshiro256PlusPlus,
    /// The browser's language tags, the favourite first.
    pub languages: Vec<String>,
    pub address: Address,
    pub is_visible: bool,
    /// Whether protecting the saves makes the browser ask the player, which needs a word first.
    pub prompts_to_protect: bool,
}

pub struct Model {
    services: Services,
    screen: Screen,
    held: Option<Held>,
    stray_start: Option<StrayStart>,
    later_pages: Option<LaterPages>,
    has_looked_ahead: bool,
    /// While Speed is on, once the later pages have arrived.
    training: Option<Box<Training>>,
    left_pages: LeftPages,
    preferences: Preferences,
    shows_settings: bool,
    is_visible: bool,
    is_update_postponed: bool,
    storage_settles_at: Option<u64>,
    has_history_changed: bool,
}

/// Moves that wait for a frame.
pub struct Held {
    /// As it will be.
    pub board: Board,
    /// Of single tiles.
    pub moves: usize,
    actions: Vec<(Action, Moment)>,
    /// Whether one has come since the last frame.
    has_grown: bool,
}

/// A game as it stood when the pointer left it.
#[derive(Clone, Copy, PartialEq)]
struct StrayStart {
    game: GameId,
    gestures: usize,
}

impl Model {
    pub fn new(mut environment: Environment, now: Moment) -> Self {
        let shuffles = Xoshiro256PlusPlus::from_rng(&mut environment.random);
        let route = Route::read(&environment.address.hash);
        let storage = if route.is_embedded() { Storage::in_memory() } else { environment.storage };
        let mut session = Session::new(storage, shuffles, now);
        let preferences = Preferences::new(
            session.storage.settings(),
            &environment.languages,
            environment.prompts_to_protect,
        );
        session.set_speed(preferences.settings.speed);
        let mut model = Self {
            preferences,
            shows_settings: false,
            later_pages: None,
            has_looked_ahead: false,
            training: None,
            left_pages: LeftPages::default(),
            services: Services {
                session,
                pool: Pool::new(environment.device),
                findings: Default::default(),
                left_steps: None,
                standings: Default::default(),
                random: environment.random,
                route,
                is_return: false,
                now,
                visit_began: if environment.address.is_revisited { 0 } else { now.calendar },
                effects: Vec::new(),
                has_something_to_protect: false,
            },
            screen: Screen::Waiting,
            held: None,
            stray_start: None,
            is_visible: environment.is_visible,
            is_update_postponed: false,
            storage_settles_at: None,
            has_history_changed: false,
        };
        model.apply(Action::Navigated(environment.address), now);
        model
    }

    /// Says whether there is anything new to draw.
    pub fn apply(&mut self, action: Action, now: Moment) -> bool {
        let has_played = self.play_held();
        self.services.now = now;
        let troubles = self.troubles().to_vec();
        self.take_back_stray_start(&action);
        let has_changed = self.take(action) || has_played;
        self.note_cover();
        if std::mem::take(&mut self.services.has_something_to_protect) {
            self.preferences.protect_saves(&mut self.services);
        }
        self.services.pool.keep_time(now.steady);
        let has_news = self.catch_up() || self.troubles() != troubles;
        self.preferences.seek_photo(self.shows_pictures(), &mut self.services);
        self.look_ahead(self.settings().speed);
        // Effects are carried out after a drawing.
        has_changed || has_news || !self.services.effects.is_empty()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.services
            .effects
            .drain(..)
            .map(|effect| self.preferences.linked_speed.carried(effect))
            .collect()
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        self.services.pool.take_commands()
    }

    pub fn take_picture_job(&mut self) -> Option<Job> {
        let Screen::Solve(page) = &mut self.screen else { return None };
        page.take_picture_job()
    }

    pub fn needs_picture_worker(&self) -> bool {
        matches!(&self.screen, Screen::Solve(page) if page.needs_picture_worker())
    }

    /// The steady time at which [`Action::Wake`] is due.
    pub fn next_wake(&self) -> Option<u64> {
        let page = match &self.screen {
            Screen::Play(page) => page.next_wake(),
            Screen::Solve(page) => page.next_wake(),
            Screen::Class(page) => page.next_wake(),
            Screen::Review(page) => page.next_wake(),
            Screen::Embed(page) => page.next_wake(),
            _ => None,
        };
        let coach = self.training().and_then(Training::next_wake);
        [page, coach, self.services.pool.next_wake(), self.storage_settles_at]
            .into_iter()
            .flatten()
            .min()
    }
}

impl Model {
    fn take(&mut self, action: Action) -> bool {
        let Self { services, preferences, .. } = self;
        match (action, &mut self.screen) {
            (Action::Play(action), Screen::Play(page)) => {
                let before = Before::of(&services.session);
                page.apply(action, &mut preferences.own_size, services);
                before.answer(preferences.settings, services);
                self.look_ahead(self.session().game().move_count() > 0);
            }
            // Its page has been left.
            (Action::Play(_), _) => {}
            (Action::PointerLeft(clicked_at), _) => {
                self.note_pointer_left(clicked_at);
                return false;
            }
            (Action::Solve(action), _) => self.pass_on(PageAction::Solve(action)),
            (Action::Class(action), _) => self.pass_on(PageAction::Class(action)),
            (Action::Stored(news), _) => self.pass_on(PageAction::Stored(news)),
            (Action::Review(action), _) => self.pass_on(PageAction::Review(action)),
            (Action::Embed(action), _) => self.pass_on(PageAction::Embed(action)),
            (Action::Stats(action), _) => {
                let before = services.storage().settings();
                self.pass_on(PageAction::Stats(action));
                self.preferences.take_in_backup(before, &mut self.services);
            }
            (Action::Train(action), _) => {
                if let Some((pages, training)) = self.later_pages.zip(self.training.as_mut()) {
                    (pages.train)(training, action, services);
                }
            }

            (Action::Photo(action), _) => preferences.apply_to_photo(action, services),
            (Action::ShowSettings(is_shown), _) => self.shows_settings = is_shown,
            (Action::Prefer(preference), _) => preferences.prefer(preference, services),
            (Action::Toggle(setting), _) => preferences.toggle(setting, services),
            (Action::SwitchLanguage, _) => preferences.speak(preferences.lang().other(), services),
            (Action::Protect(is_wanted), _) => preferences.answer_protection(is_wanted, services),
            (Action::Dismiss(trouble), _) => services.storage().dismiss(trouble),
            (Action::PostponeUpdate, _) => self.is_update_postponed = true,

            (Action::Navigated(address), Screen::Waiting) => self.follow(address),
            (Action::Navigated(address), _) => {
                self.migrate();
                self.follow(address);
            }
            (Action::PagesArrived(pages), screen) => {
                self.later_pages = Some(pages);
                if matches!(screen, Screen::Waiting) {
                    self.open_page(false);
                }
            }
            (Action::Shown(is_visible), _) => {
                let was_visible = std::mem::replace(&mut self.is_visible, is_visible);
                if is_visible && !was_visible {
                    self.migrate();
                }
                self.watch();
                if let (true, Screen::Play(page)) = (is_visible, &mut self.screen) {
                    page.welcome_back(&mut self.services);
                }
            }
            (Action::StorageChanged(change), _) => {
                self.has_history_changed |= change == Change::History;
                self.storage_settles_at.get_or_insert(services.now.steady + STORAGE_SETTLES_MS);
                return false;
            }
            (Action::WorkerReplied(slot, reply), _) => {
                services.pool.receive(slot, reply);
                return false;
            }
            (Action::WorkerLost(slot), _) => {
                services.pool.lose(slot);
                return false;
            }
            (Action::Wake, _) => return false,
        }
        true
    }

    /// Takes in what time, the workers and other tabs have brought. Says whether it shows.
    fn catch_up(&mut self) -> bool {
        let now = self.services.now.steady;
        let has_settled = self.storage_settles_at.take_if(|due| *due <= now).is_some();
        let has_history_changed = has_settled && std::mem::take(&mut self.has_history_changed);
        if has_settled {
            self.services.play(session::Action::Refresh);
            self.preferences.take_in(&mut self.services);
        }
        let services = &mut self.services;
        let has_news = match &mut self.screen {
            Screen::Play(page) => {
                if has_history_changed {
                    page.refresh(services);
                }
                page.catch_up(services)
            }
            screen => self
                .later_pages
                .is_some_and(|pages| (pages.catch_up)(screen, has_history_changed, services)),
        };
        let is_shown = self.is_visible && self.page() == Page::Play;
        let attention = Attention { is_shown, has_history_changed };
        let has_trained = self.later_pages.is_some_and(|pages| {
            (pages.keep_training)(&mut self.training, attention, &mut self.services)
        });
        has_news || has_trained || has_settled
    }

    /// To any page but the game's.
    fn pass_on(&mut self, action: PageAction) {
        if let Some(pages) = self.later_pages {
            (pages.apply)(&mut self.screen, action, &mut self.services);
        }
    }

    /// For old records that have appeared since the start. Not at each storage event, or a tab
    /// that writes them back would be answered for ever.
    fn migrate(&mut self) {
        let now = self.services.now;
        if migration::run(self.services.storage(), now.calendar) {
            self.has_history_changed = true;
            self.storage_settles_at = Some(now.steady);
        }
    }
}
