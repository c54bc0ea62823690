//! The one owner of the app's state.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::action::{Action, Address, Preference};
use super::effect::{Effect, PhotoError};
use super::feedback::Before;
use super::later_pages::{LaterPages, PageAction};
use super::left_pages::{Left, LeftPages};
use super::linked_speed::LinkedSpeed;
use super::photo::Photo;
use super::play::PlayPage;
use super::route::{self, Page, Route};
use super::screen::Screen;
use super::services::Services;
use super::session::{self, Moment, Session};
use super::solve::picture::Job;
use super::speed::training::{Attention, Training};
use crate::game::daily::Date;
use crate::game::look::{Look, Picture};
use crate::language::Lang;
use crate::notation::link;
use crate::puzzle::Size;
use crate::save::{Change, Settings, Storage, Trouble, migration};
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
    later_pages: Option<LaterPages>,
    has_looked_ahead: bool,
    /// While Speed is on, once the later pages have arrived.
    training: Option<Box<Training>>,
    left_pages: LeftPages,
    /// As this tab has them: its language stays when another tab changes its own.
    settings: Settings,
    linked_speed: LinkedSpeed,
    own_size: Size,
    shows_settings: bool,
    photo: Photo,
    browser_lang: Lang,
    is_visible: bool,
    is_update_postponed: bool,
    prompts_to_protect: bool,
    offers_protection: bool,
    storage_settles_at: Option<u64>,
    has_history_changed: bool,
}

/// For the interface.
impl Model {
    pub fn new(mut environment: Environment, now: Moment) -> Self {
        let shuffles = Xoshiro256PlusPlus::from_rng(&mut environment.random);
        let mut session = Session::new(environment.storage, shuffles, now);
        let spoken = environment.languages.iter().find_map(|tag| Lang::from_tag(tag));
        let settings = session.storage.settings();
        session.set_speed(settings.speed);
        let mut model = Self {
            settings,
            linked_speed: LinkedSpeed::default(),
            own_size: settings.size,
            shows_settings: false,
            photo: Photo::default(),
            later_pages: None,
            has_looked_ahead: false,
            training: None,
            left_pages: LeftPages::default(),
            services: Services {
                session,
                pool: Pool::new(environment.device),
                answers: Default::default(),
                random: environment.random,
                route: Route::read(&environment.address.hash),
                now,
                visit_began: if environment.address.is_revisited { 0 } else { now.calendar },
                effects: Vec::new(),
                has_something_to_protect: false,
            },
            screen: Screen::Waiting,
            browser_lang: spoken.unwrap_or(Lang::En),
            is_visible: environment.is_visible,
            is_update_postponed: false,
            prompts_to_protect: environment.prompts_to_protect,
            offers_protection: false,
            storage_settles_at: None,
            has_history_changed: false,
        };
        model.apply(Action::Navigated(environment.address), now);
        model
    }

    /// Says whether there is anything new to draw.
    pub fn apply(&mut self, action: Action, now: Moment) -> bool {
        self.services.now = now;
        let troubles = self.troubles().to_vec();
        let has_changed = self.take(action);
        if std::mem::take(&mut self.services.has_something_to_protect) {
            self.protect_saves();
        }
        self.services.pool.keep_time(now.steady);
        let has_news = self.catch_up() || self.troubles() != troubles;
        self.seek_photo();
        self.look_ahead(self.settings.speed);
        // Effects are carried out after a drawing.
        has_changed || has_news || !self.services.effects.is_empty()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.services.effects.drain(..).map(|effect| self.linked_speed.carried(effect)).collect()
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        self.services.pool.take_commands()
    }

    pub fn take_reader_job(&mut self) -> Option<Job> {
        let Screen::Solve(page) = &mut self.screen else { return None };
        page.take_reader_job()
    }

    pub fn needs_reader(&self) -> bool {
        matches!(&self.screen, Screen::Solve(page) if page.needs_reader())
    }

    /// The steady time at which [`Action::Wake`] is due.
    pub fn next_wake(&self) -> Option<u64> {
        let page = match &self.screen {
            Screen::Play(page) => page.next_wake(),
            Screen::Solve(page) => page.next_wake(),
            Screen::Review(page) => page.next_wake(),
            _ => None,
        };
        let coach = self.training().and_then(Training::next_wake);
        [page, coach, self.services.pool.next_wake(), self.storage_settles_at]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn page(&self) -> Page {
        self.services.route.page
    }

    pub fn session(&self) -> &Session {
        &self.services.session
    }

    pub fn training(&self) -> Option<&Training> {
        self.training.as_deref()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn shows_settings(&self) -> bool {
        self.shows_settings
    }

    pub fn photo(&self) -> Photo {
        self.photo
    }

    /// For a notice. The sheet in which a photo is chosen tells of it itself.
    pub fn photo_trouble(&self) -> Option<PhotoError> {
        self.photo.trouble.filter(|_| !self.shows_pictures())
    }

    /// The tiles keep their numbers until the photo is there.
    pub fn look(&self) -> Look {
        let Settings { colours, picture, corner_numbers, .. } = self.settings;
        let picture = picture.filter(|&it| it != Picture::Photo || self.photo.is_present());
        Look { colours, picture, corner_numbers }
    }

    pub fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or(self.browser_lang)
    }

    pub fn today(&self) -> Date {
        self.services.now.today
    }

    /// Whatever has gone wrong with storage, on any page.
    pub fn troubles(&self) -> &[Trouble] {
        self.services.session.storage.troubles()
    }

    pub fn offers_protection(&self) -> bool {
        self.offers_protection
    }

    pub fn is_update_postponed(&self) -> bool {
        self.is_update_postponed
    }

    /// Whether somebody is following steps, with their hands on a real puzzle.
    pub fn keeps_screen_awake(&self) -> bool {
        let follower = match &self.screen {
            Screen::Solve(page) => page.follower(),
            Screen::Review(page) => page.better_line(),
            _ => None,
        };
        follower.is_some_and(|follower| follower.is_under_way())
    }
}

impl Model {
    fn take(&mut self, action: Action) -> bool {
        let services = &mut self.services;
        match (action, &mut self.screen) {
            (Action::Play(action), Screen::Play(page)) => {
                let before = Before::of(&services.session);
                page.apply(action, &mut self.own_size, services);
                services.effects.extend(before.feedback(&services.session, self.settings));
                self.look_ahead(self.session().game().move_count() > 0);
            }
            // Its page has been left.
            (Action::Play(_), _) => {}
            (Action::Solve(action), _) => self.pass_on(PageAction::Solve(action)),
            (Action::Review(action), _) => self.pass_on(PageAction::Review(action)),
            (Action::Stats(action), _) => {
                let before = services.storage().settings();
                self.pass_on(PageAction::Stats(action));
                self.take_in_backup(before);
            }
            (Action::Train(action), _) => {
                if let Some((pages, training)) = self.later_pages.zip(self.training.as_mut()) {
                    (pages.train)(training, action, services);
                }
            }

            (Action::Photo(action), _) => {
                let mut picture = self.settings.picture;
                services.effects.extend(self.photo.apply(action, &mut picture));
                self.change_settings(|settings| settings.picture = picture);
            }

            (Action::ShowSettings(is_shown), _) => self.shows_settings = is_shown,
            (Action::Prefer(preference), _) => self.prefer(preference),
            (Action::Toggle(setting), _) => {
                let is_on = !*setting(&mut self.settings);
                self.change_settings(|settings| *setting(settings) = is_on);
            }
            (Action::SwitchLanguage, _) => self.speak(self.lang().other()),
            (Action::Dismiss(trouble), _) => services.storage().dismiss(trouble),
            (Action::PostponeUpdate, _) => self.is_update_postponed = true,
            (Action::Protect(is_wanted), _) => {
                services.effects.extend(is_wanted.then_some(Effect::ProtectSaves));
                self.offers_protection = false;
                self.change_settings(|settings| settings.offers_protection = false);
            }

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
            self.take_in_settings();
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

    fn follow(&mut self, address: Address) {
        let route = Route::read(&address.hash);
        let asked = route.get("lang").or_else(|| link::parameter(&address.search, "lang")?.ok());
        let lang = asked.as_deref().and_then(Lang::from_tag);
        if let Some(lang) = lang {
            self.speak(lang);
            // Left in the address, it would undo a later choice when the user goes Back.
            self.services.ask(Effect::Rewrite(route::without("lang", &address.hash)));
        }
        if self.linked_speed.follow(&route, self.today(), self.settings) {
            self.take_in_settings();
        }
        self.shows_settings = false;
        if let Some(pages) = self.later_pages.filter(|_| route.page != self.page()) {
            (pages.leave)(&mut self.screen, &mut self.services);
        }
        let before = std::mem::replace(&mut self.services.route, route);
        let is_another_page = before.page != self.page();
        if is_another_page {
            let left = std::mem::replace(&mut self.screen, Screen::Waiting);
            self.left_pages.keep(before, left, address.scrolled);
        }
        let is_return = is_another_page && address.is_revisited;
        let left = is_return.then(|| self.left_pages.take(&self.services.route)).flatten();
        match (left, self.later_pages) {
            (Some(Left { screen, scrolled, .. }), Some(pages)) => {
                self.screen = screen;
                (pages.reopen)(&mut self.screen, &mut self.services);
                self.services.ask(Effect::ScrollTo(scrolled));
            }
            _ => self.open_page(is_another_page),
        }
        self.watch();
    }

    fn open_page(&mut self, is_another_page: bool) {
        let services = &mut self.services;
        let section = services.route.get("at").map(Effect::ShowSection);
        services.effects.extend(section.or(is_another_page.then_some(Effect::ShowTop)));
        match (services.route.page, self.later_pages) {
            (Page::Play, _) => {
                self.screen = Screen::Play(PlayPage::open(&mut self.own_size, services).into());
            }
            (_, Some(pages)) => (pages.open)(&mut self.screen, services),
            (_, None) => services.ask(Effect::FetchPages),
        }
    }

    /// To any page but the game's.
    fn pass_on(&mut self, action: PageAction) {
        if let Some(pages) = self.later_pages {
            (pages.apply)(&mut self.screen, action, &mut self.services);
        }
    }

    /// Once play has begun, the other pages are fetched, so that they open at once. Speed needs
    /// them from the start.
    fn look_ahead(&mut self, is_due: bool) {
        if is_due && !std::mem::replace(&mut self.has_looked_ahead, true) {
            self.services.effects.extend(self.later_pages.is_none().then_some(Effect::FetchPages));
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

    fn watch(&mut self) {
        let is_watched = self.is_visible && self.page() == Page::Play;
        self.services.play(session::Action::Watch(is_watched));
    }

    fn protect_saves(&mut self) {
        if self.prompts_to_protect {
            self.offers_protection = self.settings.offers_protection;
        } else {
            self.services.ask(Effect::ProtectSaves);
        }
    }

    fn prefer(&mut self, preference: Preference) {
        self.photo.trouble = None;
        self.change_settings(|settings| match preference {
            Preference::Theme(theme) => settings.theme = theme,
            Preference::Colours(colours) => settings.colours = colours,
            Preference::Picture(picture) => settings.picture = picture,
        });
    }

    /// `before` is what was stored before a backup may have come.
    fn take_in_backup(&mut self, before: Settings) {
        let stored = self.services.storage().settings();
        if stored != before {
            self.settings.lang = stored.lang;
            self.own_size = stored.size;
            self.take_in_settings();
        }
        if self.services.effects.iter().any(|effect| matches!(effect, Effect::AddAttachments(_))) {
            self.photo.expect_news();
        }
    }

    /// Those that another tab, a link or a backup has brought.
    fn take_in_settings(&mut self) {
        let mut stored = self.linked_speed.over(self.services.storage().settings());
        stored.lang = self.settings.lang;
        if stored.picture != self.settings.picture {
            self.photo.doubt_absence();
        }
        self.settings = stored;
        self.services.session.set_speed(stored.speed);
    }

    fn shows_pictures(&self) -> bool {
        matches!(&self.screen, Screen::Play(page) if page.shows_pictures())
    }

    fn seek_photo(&mut self) {
        if self.shows_pictures() || self.settings.picture == Some(Picture::Photo) {
            self.services.effects.extend(self.photo.seek());
        }
    }

    fn speak(&mut self, lang: Lang) {
        self.change_settings(|settings| settings.lang = Some(lang));
    }

    fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.services.storage().change_settings(change);
        self.services
            .effects
            .extend(self.linked_speed.yield_to(self.settings, &self.services.route));
        self.services.session.set_speed(self.settings.speed);
    }
}
