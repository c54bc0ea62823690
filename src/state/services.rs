//! What a page may use while it takes an action.

use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;

use super::class::{Findings, KnownAnswers};
use super::effect::Effect;
use super::route::Route;
use super::session::{self, Moment, Session};
use super::solve::Standings;
use crate::game::draft::TextKey;
use crate::save::Storage;
use crate::solver::Pool;

pub(super) struct Services {
    pub session: Session,
    pub pool: Pool,
    pub findings: Findings,
    /// The address of the board whose steps were under way when the solver was left.
    pub left_steps: Option<String>,
    pub standings: Standings,
    pub random: Xoshiro256PlusPlus,
    pub route: Route,
    /// Whether that address was reached by Back, Forward or Reload.
    pub is_return: bool,
    pub now: Moment,
    /// Milliseconds since 1970 began; 0 if the page was reloaded, which begins no new visit.
    pub visit_began: u64,
    pub effects: Vec<Effect>,
    /// A best or a backup has just come in.
    pub has_something_to_protect: bool,
}

impl Services {
    pub fn storage(&mut self) -> &mut Storage {
        &mut self.session.storage
    }

    pub fn play(&mut self, action: session::Action) {
        self.session.apply(action, self.now);
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The browser tells of the change later, and the page may need the address before that.
    pub fn go_to(&mut self, hash: String) {
        self.route = Route::read(&hash);
        self.ask(Effect::GoTo(hash));
    }

    /// To an address that is known to be the one behind.
    pub fn go_back_to(&mut self, hash: &str) {
        self.route = Route::read(hash);
        self.ask(Effect::Back);
    }

    /// In place of the present one, and without opening the page again.
    pub fn rewrite_address(&mut self, hash: String) {
        self.route = Route::read(&hash);
        self.ask(Effect::Rewrite(hash));
    }

    pub fn store_text(&mut self, key: TextKey, text: Rc<str>) {
        let mut needed = self.storage().text_keys();
        needed.push(KnownAnswers::KEY);
        if needed.contains(&key) {
            self.ask(Effect::StoreText { key, text, needed });
        }
    }
}
