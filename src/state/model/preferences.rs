//! The settings as this tab has them, and their exchange with storage, links and backups.

use crate::game::look::Picture;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::Settings;
use crate::state::action::Preference;
use crate::state::effect::Effect;
use crate::state::linked_speed::LinkedSpeed;
use crate::state::photo::{self, Photo};
use crate::state::route::Route;
use crate::state::services::Services;

pub(super) struct Preferences {
    /// Its language stays when another tab changes its own.
    pub settings: Settings,
    pub linked_speed: LinkedSpeed,
    pub own_size: Size,
    pub photo: Photo,
    pub offers_protection: bool,
    browser_lang: Lang,
    prompts_to_protect: bool,
}

impl Preferences {
    /// `languages` are the browser's tags, the favourite first.
    pub fn new(settings: Settings, languages: &[String], prompts_to_protect: bool) -> Self {
        Self {
            settings,
            linked_speed: LinkedSpeed::default(),
            own_size: settings.size,
            photo: Photo::default(),
            offers_protection: false,
            browser_lang: languages.iter().find_map(|tag| Lang::from_tag(tag)).unwrap_or(Lang::En),
            prompts_to_protect,
        }
    }

    pub fn lang(&self) -> Lang {
        self.settings.lang.unwrap_or(self.browser_lang)
    }

    pub fn speak(&mut self, lang: Lang, services: &mut Services) {
        self.change(|settings| settings.lang = Some(lang), services);
    }

    pub fn toggle(&mut self, setting: fn(&mut Settings) -> &mut bool, services: &mut Services) {
        let is_on = !*setting(&mut self.settings);
        self.change(|settings| *setting(settings) = is_on, services);
    }

    pub fn prefer(&mut self, preference: Preference, services: &mut Services) {
        self.photo.trouble = None;
        let change = |settings: &mut Settings| match preference {
            Preference::Theme(theme) => settings.theme = theme,
            Preference::Colours(colours) => settings.colours = colours,
            Preference::Picture(picture) => settings.picture = picture,
        };
        self.change(change, services);
    }

    pub fn apply_to_photo(&mut self, action: photo::Action, services: &mut Services) {
        let mut picture = self.settings.picture;
        services.effects.extend(self.photo.apply(action, &mut picture));
        self.change(|settings| settings.picture = picture, services);
    }

    pub fn seek_photo(&mut self, is_on_offer: bool, services: &mut Services) {
        if is_on_offer || self.settings.picture == Some(Picture::Photo) {
            services.effects.extend(self.photo.seek());
        }
    }

    pub fn protect_saves(&mut self, services: &mut Services) {
        if self.prompts_to_protect {
            self.offers_protection = self.settings.offers_protection;
        } else {
            services.ask(Effect::ProtectSaves);
        }
    }

    pub fn answer_protection(&mut self, is_wanted: bool, services: &mut Services) {
        services.effects.extend(is_wanted.then_some(Effect::ProtectSaves));
        self.offers_protection = false;
        self.change(|settings| settings.offers_protection = false, services);
    }

    /// For what a link switches on.
    pub fn follow(&mut self, route: &Route, services: &mut Services) {
        if self.linked_speed.follow(route, services.now.today, self.settings) {
            self.take_in(services);
        }
    }

    /// `before` is what was stored before a backup may have come.
    pub fn take_in_backup(&mut self, before: Settings, services: &mut Services) {
        let stored = services.storage().settings();
        if stored != before {
            self.settings.lang = stored.lang;
            self.own_size = stored.size;
            self.take_in(services);
        }
        if services.effects.iter().any(|effect| matches!(effect, Effect::AddAttachments(_))) {
            self.photo.expect_news();
        }
    }

    /// The settings that another tab, a link or a backup has brought.
    pub fn take_in(&mut self, services: &mut Services) {
        let mut stored = self.linked_speed.over(services.storage().settings());
        stored.lang = self.settings.lang;
        if stored.picture != self.settings.picture {
            self.photo.doubt_absence();
        }
        self.settings = stored;
        services.session.set_speed(stored.speed);
    }

    fn change(&mut self, change: impl Fn(&mut Settings), services: &mut Services) {
        change(&mut self.settings);
        services.storage().change_settings(change);
        let rewrite = self.linked_speed.yield_to(self.settings, &services.route);
        services.effects.extend(rewrite);
        services.session.set_speed(self.settings.speed);
    }
}
