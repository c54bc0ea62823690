//! Trace: from the form to a search's first expansions.

use std::rc::Rc;

use super::action::Field;
use crate::notation::{self, Note, ReadError};
use crate::puzzle::{Board, Goal, Target};
use crate::save::TraceForm;
use crate::search::textbook::{Method, Trace};

/// On 5×5, a tree of two hundred expansions is as much as a phone draws quickly.
const MOST_CELLS: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub enum TraceFault {
    Unread(ReadError),
    Unsolvable(Board, Target),
    TooLarge,
}

/// Its steps are the expansions, and then the goal if that was found.
pub struct Traced {
    pub trace: Rc<Trace>,
    pub target: Target,
    /// What reading the board assumed.
    pub notes: Vec<Note>,
}

impl Traced {
    pub fn last_step(&self) -> usize {
        (self.trace.expanded.len() + usize::from(self.trace.goal.is_some())).saturating_sub(1)
    }

    /// The index of a step's node.
    pub fn node_at(&self, step: usize) -> usize {
        let Trace { expanded, goal, .. } = &*self.trace;
        expanded.get(step).or(goal.as_ref()).or(expanded.last()).copied().unwrap_or(0)
    }

    pub(super) fn of(form: &TraceForm) -> Result<Self, TraceFault> {
        if form.board.chars().count() > Field::LIMIT {
            return Err(TraceFault::TooLarge);
        }
        let mut reading = notation::read(&form.board).map_err(TraceFault::Unread)?;
        let goal: Goal = form.goal.parse().map_err(TraceFault::Unread)?;
        if reading.goal.is_none() && goal != Goal::GapLast {
            let target = Target::of(reading.board.size(), goal);
            reading = reading.aimed_at(target).map_err(TraceFault::Unread)?;
        }
        if reading.board.size().cells() > MOST_CELLS {
            return Err(TraceFault::TooLarge);
        }
        let (target, method) = (reading.target(), Method::new(form.algorithm, form.estimate));
        let trace = reading.board.check_for(&target).and_then(|it| Trace::of(&it, method));
        match trace {
            Some(trace) => Ok(Self { trace: trace.into(), target, notes: reading.notes }),
            None => Err(TraceFault::Unsolvable(reading.board, target)),
        }
    }
}
