//! The page's screens. Each has an address, so that Back leads from steps to what was entered.

use super::asked::Asked;
use super::page::SolvePage;
use super::solving::Solving;
use super::work::Work;
use crate::state::effect::{Effect, Place};
use crate::state::route::{self, Route};
use crate::state::services::Services;

impl SolvePage {
    /// The search whose steps are on the screen.
    pub fn following(&self) -> Option<&Solving> {
        self.solving().filter(|_| self.asked == Asked::Follow)
    }

    /// Adds a screen to the browser's history.
    pub(super) fn go_on_to(&mut self, asked: Asked, services: &mut Services) {
        if asked != self.asked {
            self.has_enter_behind = self.asked == Asked::Enter;
            change_address(asked.address(&services.route), Effect::GoTo, services);
        }
        self.turn_to(asked, services);
    }

    /// To Enter, through the history if that is where it leads.
    pub(super) fn go_back(&mut self, services: &mut Services) {
        if self.asked == Asked::Enter {
            return services.ask(Effect::ShowTop);
        }
        let back = |_| Effect::Back;
        let effect =
            if std::mem::take(&mut self.has_enter_behind) { back } else { Effect::Rewrite };
        change_address(Asked::Enter.address(&services.route), effect, services);
        self.turn_to(Asked::Enter, services);
    }

    /// A link's board is no draft, but somebody who was following it expects to find it again.
    pub(super) fn return_to_link(&self, services: &mut Services) {
        let is_plain_visit = services.route.query.is_empty() && !services.is_return;
        if let Some(address) = services.followed_link.take().filter(|_| is_plain_visit) {
            services.rewrite_address(address);
        }
    }

    /// For a link's board that has been edited, and so has become the user's own.
    pub(super) fn leave_link(&mut self, services: &mut Services) {
        (self.asked, self.link) = (Asked::Enter, None);
        services.route = Route::read(route::SOLVE);
        change_address(self.address_with_metric(services), Effect::GoTo, services);
    }

    pub(super) fn turn_to(&mut self, asked: Asked, services: &mut Services) {
        let has_left = std::mem::replace(&mut self.asked, asked) != asked;
        match (&mut self.work, asked) {
            (Work::List(batch), Asked::Row(index)) => batch.open(index, services),
            (Work::List(batch), _) => batch.opened = None,
            (Work::Board(work), _) => {
                if asked == Asked::Follow && work.solving.is_some() {
                    services.ask(Effect::OpenScreenAt(Place::Result));
                } else if has_left {
                    work.solving.iter_mut().for_each(Solving::put_down);
                    self.fold = None;
                    services.ask(Effect::ShowTop);
                }
            }
        }
    }
}

/// The browser tells of the change later, and the page may need the address before that.
fn change_address(hash: String, effect: fn(String) -> Effect, services: &mut Services) {
    services.route = Route::read(&hash);
    services.ask(effect(hash));
}
