//! Following the address: leaving one page, and opening or returning to another.

use super::Model;
use crate::language::Lang;
use crate::notation::link;
use crate::state::action::Address;
use crate::state::effect::Effect;
use crate::state::left_pages::Left;
use crate::state::play::PlayPage;
use crate::state::route::{self, Page, Route};
use crate::state::screen::Screen;
use crate::state::session;

impl Model {
    pub(super) fn follow(&mut self, address: Address) {
        let route = Route::read(&address.hash);
        // The store was chosen at the start, and is wrong for the other kind of visit.
        if route.is_embedded() != self.services.route.is_embedded() {
            return self.services.ask(Effect::Reload);
        }
        let asked = route.get("lang").or_else(|| link::parameter(&address.search, "lang")?.ok());
        let lang = asked.as_deref().and_then(Lang::from_tag);
        if let Some(lang) = lang {
            self.preferences.speak(lang, &mut self.services);
        }
        // Left in the address, it would undo a later choice when the user goes Back. An embedded
        // board offers no choice, and has nowhere else to keep it.
        if lang.is_some() && !route.is_embedded() {
            self.services.ask(Effect::Rewrite(route::without("lang", &address.hash)));
        }
        self.preferences.follow(&route, &mut self.services);
        self.shows_settings = false;
        if let Some(pages) = self.later_pages.filter(|_| route.page != self.page()) {
            (pages.leave)(&mut self.screen, &mut self.services);
        }
        self.services.is_return = address.is_revisited;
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

    pub(super) fn open_page(&mut self, is_another_page: bool) {
        let services = &mut self.services;
        let section = services.route.get("at").map(Effect::ShowSection);
        services.effects.extend(section.or(is_another_page.then_some(Effect::ShowTop)));
        match (services.route.page, self.later_pages) {
            (Page::Play, _) => {
                let page = PlayPage::open(&mut self.preferences.own_size, services);
                self.screen = Screen::Play(page.into());
            }
            (_, Some(pages)) => (pages.open)(&mut self.screen, services),
            (_, None) => services.ask(Effect::FetchPages),
        }
    }

    /// Once play has begun, the other pages are fetched, so that they open at once. Speed needs
    /// them from the start.
    pub(super) fn look_ahead(&mut self, is_due: bool) {
        if is_due && !std::mem::replace(&mut self.has_looked_ahead, true) {
            self.services.effects.extend(self.later_pages.is_none().then_some(Effect::FetchPages));
        }
    }

    /// The clock stands still under any sheet.
    pub(super) fn note_cover(&mut self) {
        let has_sheet = matches!(&self.screen, Screen::Play(page) if page.sheet.is_some());
        let is_covered = self.shows_settings || has_sheet;
        if is_covered != self.services.session.is_covered() {
            self.services.play(session::Action::Cover(is_covered));
        }
    }

    pub(super) fn watch(&mut self) {
        let is_watched = self.is_visible && self.page() == Page::Play;
        self.services.play(session::Action::Watch(is_watched));
    }
}
