//! The tables for one class of goal, whichever its metric, and the work of building them.

use std::rc::Rc;

use super::memory::Refused;
use super::patterns::{Strength, Tables, TablesBuild};
use super::taps::{TapTables, TapTablesBuild, greatest_strength};
use crate::puzzle::{GoalClass, Metric};

impl Strength {
    /// The most that this class has, or needs.
    pub fn greatest(class: GoalClass) -> Self {
        match class.metric() {
            Metric::Moves => Self::greatest_in_moves(class.size()),
            Metric::Taps => greatest_strength(class),
        }
    }
}

#[derive(Clone)]
pub enum Built {
    Moves(Rc<Tables>),
    Taps(Rc<TapTables>),
}

impl Built {
    /// What they are worth for this class.
    pub fn strength(&self, class: GoalClass) -> Strength {
        match self {
            Self::Moves(tables) if tables.class == class => tables.strength,
            Self::Taps(tables) if tables.class == class => tables.strength,
            _ => Strength::Plain,
        }
    }

    pub fn for_moves(&self) -> Option<&Rc<Tables>> {
        if let Self::Moves(tables) = self { Some(tables) } else { None }
    }
}

pub enum Build {
    Moves(Box<TablesBuild>),
    Taps(Box<TapTablesBuild>),
}

impl Build {
    pub fn new(class: GoalClass, strength: Strength) -> Self {
        match class.metric() {
            Metric::Moves => Self::Moves(Box::new(TablesBuild::new(class, strength))),
            Metric::Taps => Self::Taps(Box::new(TapTablesBuild::new(class, strength))),
        }
    }

    pub fn makes(&self, class: GoalClass, strength: Strength) -> bool {
        match self {
            Self::Moves(build) => build.makes(class, strength),
            Self::Taps(build) => (build.class, build.strength) == (class, strength),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Moves(build) => build.progress(),
            Self::Taps(build) => build.progress(),
        }
    }

    /// Does a few milliseconds' work, and returns the tables once they are complete.
    pub fn advance(&mut self) -> Result<Option<Built>, Refused> {
        Ok(match self {
            Self::Moves(build) => build.advance()?.map(Rc::new).map(Built::Moves),
            Self::Taps(build) => build.advance()?.map(Rc::new).map(Built::Taps),
        })
    }
}
