//! What leads from one game to the next, and from one visit to the next: levels and the streak.

use super::services::Services;
use super::session::Session;
use crate::game::daily::{Date, Streak};
use crate::game::journey::Journey;
use crate::game::levels::Level;
use crate::game::play::Origin;
use crate::save::{Head, History};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thread {
    pub streak: Streak,
    pub journey: Journey,
}

/// What a win leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Level(Level),
    TodaysDaily,
    NewGame,
}

impl Thread {
    pub(super) fn read(services: &mut Services) -> Self {
        let today = services.now.today;
        let (streak, journey) = services.storage().summary(today);
        Self { streak, journey }
    }

    pub(super) fn of(history: &History, today: Date) -> Self {
        Self { streak: history.streak(today), journey: Journey::of(&history.0) }
    }

    /// `None` for somebody who has not begun the levels, or has finished them.
    pub fn next_level(&self, session: &Session) -> Option<Level> {
        let visit = |head: &Head| match head.origin {
            Origin::Level(level) => Some((level, head.played_at)),
            _ => None,
        };
        self.journey.next(session.unfinished().iter().filter_map(visit))
    }

    /// Whether a streak ends unless today's board is won.
    pub fn is_daily_open(&self) -> bool {
        self.streak.days > 0 && !self.streak.is_done
    }

    pub fn after_win(&self, session: &Session) -> Next {
        let level = match session.game().origin {
            Origin::Level(level) => self.journey.next([]).or(level.next()),
            origin if origin.day().is_none() => None,
            _ if !self.streak.is_done => return Next::TodaysDaily,
            _ => self.next_level(session),
        };
        level.map_or(Next::NewGame, Next::Level)
    }
}
