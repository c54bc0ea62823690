//! Speed as a link switches it on: for this tab, and without touching the stored settings.

use super::effect::Effect;
use super::route::{self, Page, Route};
use super::session::Choice;
use crate::game::daily::Date;
use crate::save::Settings;

const PARAMETER: &str = "speed";

/// The settings that are on only because of a link.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct LinkedSpeed {
    speed: bool,
    hover: bool,
    /// Whether `speed=1` would give just what the tab now has.
    fits_address: bool,
}

impl LinkedSpeed {
    /// Says whether the route has switched anything on. A relay or a drill needs Speed too.
    pub fn follow(&mut self, route: &Route, today: Date, settings: Settings) -> bool {
        let before = *self;
        let is_needed = matches!(route.game(today), Some(Ok(Choice::Relay(_) | Choice::Drill(..))));
        self.speed |= (is_asked(route) || is_needed) && !settings.speed;
        self.hover |= is_asked(route) && !settings.hover;
        self.fits_address = self.speed && (self.hover || settings.hover);
        *self != before
    }

    pub fn over(self, stored: Settings) -> Settings {
        Settings { speed: stored.speed || self.speed, hover: stored.hover || self.hover, ..stored }
    }

    /// The player's own choice overrules the link, which then leaves the address.
    pub fn yield_to(&mut self, chosen: Settings, route: &Route) -> Option<Effect> {
        self.speed &= chosen.speed;
        self.hover &= chosen.hover && chosen.speed;
        self.fits_address = self.speed && chosen.hover;
        let is_overruled =
            route.page == Page::Play && is_asked(route) && !(chosen.speed && chosen.hover);
        let hash = format!("{}?{}", route::PLAY, route.query);
        is_overruled.then(|| Effect::Rewrite(route::without(PARAMETER, &hash)))
    }

    /// A game that is dealt meanwhile has Speed in its address too, so that a reload keeps it.
    pub fn carried(self, effect: Effect) -> Effect {
        match effect {
            Effect::GoTo(hash) => Effect::GoTo(self.added_to(hash)),
            Effect::Rewrite(hash) => Effect::Rewrite(self.added_to(hash)),
            effect => effect,
        }
    }

    fn added_to(self, hash: String) -> String {
        let route = Route::read(&hash);
        if !self.fits_address || route.page != Page::Play || is_asked(&route) {
            return hash;
        }
        format!("{hash}{}{PARAMETER}=1", if route.query.is_empty() { '?' } else { '&' })
    }
}

fn is_asked(route: &Route) -> bool {
    route.get(PARAMETER).is_some_and(|value| value == "1")
}
