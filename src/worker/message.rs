//! What the page and a worker say to each other, as JSON.

use serde::{Deserialize, Serialize};

use super::deepening::{Deepened, DeepeningLimits};
use crate::puzzle::{Board, GoalClass, Metric, Target};
use crate::search::textbook::{Ending, Method, Tally};
use crate::search::{BeamPlan, Outcome, Share, Strength};

/// A worker's first message. Anything sent to it earlier is lost.
#[cfg(feature = "web")]
pub const READY: &str = "ready";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replaces the task in hand. Moves come back for the board's standard form.
    Start {
        id: u32,
        board: String,
        goal: String,
        metric: Metric,
        task: Task,
    },
    Pause,
    Resume,
}

/// A search uses the best tables that its worker has for the board's size, metric and class of goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// At least these: the strong ones if they are stored.
    Build(Strength),
    Deepen(DeepeningLimits),
    /// Gets those tables, and then deepens with them. It is refused if strong ones would take the
    /// place of those that the worker has.
    Weigh {
        strength: Strength,
        limits: DeepeningLimits,
        /// If not, it is also refused unless they are stored.
        may_build: bool,
    },
    Iteration {
        bound: usize,
        share: Share,
    },
    Beam(BeamPlan),
    /// For the comparison of algorithms.
    Try(Method),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The request's, so that a late reply cannot act on a newer board.
    pub id: u32,
    /// Since the last reply.
    pub nodes: u64,
    /// The worker's wasm memory, in bytes.
    pub memory: usize,
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// Still at it. The figure is a table build's progress, in percent.
    Working(u8),
    /// With all the tables that the worker now has. A build may have taken the place of others.
    Built(Vec<Held>),
    /// The task needed more memory than the worker could get.
    Refused,
    Deepened(Deepened),
    Searched(Outcome),
    Tried(Tried),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tried {
    pub ending: Ending,
    pub tally: Tally,
    pub ms: u64,
}

/// One set of a worker's tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    goal: String,
    metric: Metric,
    strength: Strength,
}

impl Held {
    pub fn new(class: GoalClass, strength: Strength) -> Self {
        Self { goal: class.goal().to_string(), metric: class.metric(), strength }
    }

    pub fn class_and_strength(&self) -> Option<(GoalClass, Strength)> {
        let target = Target::new(Board::from_canonical(&self.goal)?);
        Some((GoalClass::of(&target, self.metric), self.strength))
    }
}
