//! What can be done on the classroom page.

use std::rc::Rc;

use super::list::Edit;
use crate::language::Lang;
use crate::puzzle::Metric;
use crate::save::{Classwork, Figure};
use crate::search::textbook::{Algorithm, Estimate};
use crate::solver::Offer;
use crate::state::effect::FileError;
use crate::state::follower::Follow;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The list's text, as it now is.
    Type(Rc<str>),
    LeaveBox,
    FileRead(Result<String, FileError>),
    Edit(Edit),
    /// Changes the list's goal or reading, and starts.
    Take(Offer),
    Change(Change),
    NewSeed,
    /// In seconds, for each board of the list.
    TimeLimit(u64),
    /// Whichever job is open.
    Start,
    Stop,
    /// The language is for the marks' comments.
    Download(Lang),
    DownloadKey,
    Print,
    /// Makes the set the list, and goes to the comparison.
    CompareOnSet,
    OpenRow(usize),
    CloseRow,
    /// Through a row's steps, or the trace.
    Follow(Follow),
}

/// Of a setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Write(Field, String),
    Metric(Metric),
    GapMoves(Option<bool>),
    Filter(bool),
    /// Puts it into the comparison, or takes it out.
    ToggleAlgorithm(Algorithm),
    ToggleEstimate(Estimate),
    Chart(Figure),
    TraceAlgorithm(Algorithm),
    TraceEstimate(Estimate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Goal,
    Depths,
    Count,
    Unsolvable,
    Seed,
    TracedBoard,
    TracedGoal,
}

impl Field {
    /// In characters: a drawn 10×10 board with its goal.
    pub const LIMIT: usize = 2000;

    fn of(self, work: &mut Classwork) -> &mut String {
        match self {
            Self::Size => &mut work.order.size,
            Self::Goal => &mut work.order.goal,
            Self::Depths => &mut work.order.depths,
            Self::Count => &mut work.order.count,
            Self::Unsolvable => &mut work.order.unsolvable,
            Self::Seed => &mut work.order.seed,
            Self::TracedBoard => &mut work.trace.board,
            Self::TracedGoal => &mut work.trace.goal,
        }
    }
}

impl Change {
    pub(super) fn make(self, work: &mut Classwork) {
        let (order, trace) = (work.order.clone(), work.trace.clone());
        match self {
            // One more than the limit, so that a text which was cut is known by its length.
            Self::Write(field, text) => {
                *field.of(work) = text.chars().take(Field::LIMIT + 1).collect();
            }
            Self::Metric(metric) => work.metric = metric,
            Self::GapMoves(gap_moves) => work.gap_moves = gap_moves,
            Self::Filter(is_on) => work.is_filtered = is_on,
            Self::ToggleAlgorithm(algorithm) => toggle(&mut work.algorithms, algorithm),
            Self::ToggleEstimate(estimate) => toggle(&mut work.estimates, estimate),
            Self::Chart(figure) => work.charted = figure,
            Self::TraceAlgorithm(algorithm) => work.trace.algorithm = algorithm,
            Self::TraceEstimate(estimate) => work.trace.estimate = estimate,
        }
        work.is_set_made &= work.order == order;
        if work.trace != trace {
            work.trace.step = 0;
        }
    }
}

fn toggle<T: PartialEq>(chosen: &mut Vec<T>, item: T) {
    if chosen.contains(&item) { chosen.retain(|other| *other != item) } else { chosen.push(item) }
}
