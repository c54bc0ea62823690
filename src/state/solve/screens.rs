//! The page's screens. Each has an address, so that Back leads from steps to what was entered.

use super::asked::Asked;
use super::page::SolvePage;
use super::solving::Solving;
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
            services.go_to(asked.address(&services.route));
        }
        self.turn_to(asked, services);
    }

    /// To Enter, through the history if that is where it leads.
    pub(super) fn go_back(&mut self, services: &mut Services) {
        if self.asked == Asked::Enter {
            return services.ask(Effect::ShowTop);
        }
        let address = Asked::Enter.address(&services.route);
        match std::mem::take(&mut self.has_enter_behind) {
            true => services.go_back_to(&address),
            false => services.rewrite_address(address),
        }
        self.turn_to(Asked::Enter, services);
    }

    /// Goes back to the board whose steps were left, be it a link's. Says whether there is one.
    pub(super) fn return_to_steps(&self, services: &mut Services) -> bool {
        let is_plain_visit = services.route.query.is_empty() && !services.is_return;
        let address = services.left_steps.take().filter(|_| is_plain_visit);
        address.map(|address| services.rewrite_address(address)).is_some()
    }

    /// For a link's board that has been edited, and so has become the user's own.
    pub(super) fn leave_link(&mut self, services: &mut Services) {
        (self.asked, self.link) = (Asked::Enter, None);
        services.route = Route::read(route::SOLVE);
        let address = self.address_with_metric(services);
        services.go_to(address);
    }

    pub(super) fn turn_to(&mut self, asked: Asked, services: &mut Services) {
        let has_left = std::mem::replace(&mut self.asked, asked) != asked;
        if asked == Asked::Follow && self.solving().is_some() {
            services.ask(Effect::OpenScreenAt(Place::Result));
        } else if has_left {
            self.work.solving.iter_mut().for_each(Solving::put_down);
            self.fold = None;
            services.ask(Effect::ShowTop);
        }
    }
}
