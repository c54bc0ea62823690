//! What the page and a worker say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::puzzle::Direction;
use crate::puzzle::solver::{BeamPlan, Outcome, Share, Strength};

/// A worker's first message. Anything sent to it earlier is lost.
pub const READY: &str = "ready";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replaces the task in hand. The board's goal is gap-last.
    Start {
        id: u32,
        board: String,
        task: Task,
    },
    Pause,
    Resume,
}

/// A search uses the best tables that its worker has for the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Build(Strength),
    Deepen(Deepening),
    Sweep { bound: usize, share: Share },
    Beam(BeamPlan),
}

/// Whole iterations, one after another, for as long as they are cheap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deepening {
    pub at_least: usize,
    pub shorter_than: usize,
    /// The nodes in an iteration after which no other is begun.
    pub costly: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// The request's, so that a late reply cannot act on a newer board.
    pub id: u32,
    /// Since the last reply.
    pub nodes: u64,
    /// The worker's wasm memory, in bytes.
    pub memory: usize,
    pub news: News,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// Still at it. The figure is a table build's progress, in percent.
    Working(u8),
    Built,
    /// The task needed more memory than the worker could get.
    Refused,
    Deepened(Deepened),
    Searched(Outcome),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deepened {
    /// The start board's own estimate.
    pub estimate: usize,
    pub at_least: usize,
    pub found: Option<Vec<Direction>>,
    /// The nodes that an iteration with the bound `at_least` is likely to take.
    pub next_cost: u64,
}
