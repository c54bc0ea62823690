//! The sheet behind "Ways to play": variants, levels, past dailies and pictures.

use std::collections::HashSet;

use super::services::Services;
use crate::game::daily::Date;
use crate::game::play::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Levels,
    Calendar,
    Pictures,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Levels, Self::Calendar, Self::Pictures];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    Part(Part),
    /// The month that holds this date.
    Month(Date),
}

pub struct Ways {
    pub part: Part,
    pub month: Date,
    /// The dailies that count for the streak, of any size.
    pub won_on_the_day: HashSet<Date>,
    pub won_later: HashSet<Date>,
}

impl Ways {
    pub(super) fn open(services: &mut Services) -> Self {
        let mut ways = Self {
            part: Part::Levels,
            month: services.now.today,
            won_on_the_day: HashSet::new(),
            won_later: HashSet::new(),
        };
        for result in services.storage().history().0 {
            match result.origin {
                Origin::Daily(date) => drop(ways.won_on_the_day.insert(date)),
                Origin::OtherDay(date) => drop(ways.won_later.insert(date)),
                _ => {}
            }
        }
        ways
    }

    pub(super) fn apply(&mut self, action: Browse) {
        match action {
            Browse::Part(part) => self.part = part,
            Browse::Month(month) => self.month = month,
        }
    }
}
