//! One try at a short way from one board to another.
//!
//! A beam may run from either end, on the boards flipped or transposed in eight ways. The ranking
//! errs differently each time, so the best of several is shorter than any one is likely to be.

use serde::{Deserialize, Serialize};

use super::network::Network;
use super::permutation::Permutation;
use super::search::{Beam, End};
use crate::puzzle::{Board, Direction, Goal, Metric, Size, Tile};
use crate::search::layers;
use crate::search::memory::Refused;
use crate::search::resumable::{Outcome, Resumable};
use crate::search::symmetry::Symmetry;

/// A budget counts nodes of IDA*, and a beam's take so many times as long.
const COST_OF_A_NODE: u64 = 8;
/// Until then, the clock says little about the speed.
const MS_TO_MEASURE_SPEED: f64 = 50.0;
/// A beam that is behind time stays wide enough not to stall.
const NARROWEST_WHEN_LATE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BeamPlan {
    pub width: usize,
    /// Only a solution shorter than this is of use.
    pub shorter_than: usize,
    /// Odd ones run from the goal to the start, and each pair has the next symmetry.
    pub variant: u32,
    /// The beam narrows so as to end after about this long, if it is told the time.
    pub within_ms: Option<u64>,
}

impl BeamPlan {
    /// After so many, the variants repeat.
    pub const VARIANTS: u32 = 2 * Symmetry::COUNT;

    /// The width at which a beam finds a solution of this length in so many nodes.
    pub fn width_for_nodes(nodes: u64, size: Size, metric: Metric, length: usize) -> usize {
        (nodes as f64 / (children_per_position(size, metric) * length.max(1) as f64)) as usize
    }

    /// The width at which it takes so many bytes.
    pub fn width_for_memory(bytes: usize, size: Size, metric: Metric, length: usize) -> usize {
        bytes / Beam::bytes_per_width(size, metric, length)
    }
}

pub struct Attempt {
    plan: BeamPlan,
    metric: Metric,
    is_backwards: bool,
    symmetry: Symmetry,
    /// As the beam sees it.
    start: Permutation,
    beam: Beam<'static>,
}

impl Attempt {
    /// The boards may be any two that can reach one another.
    pub fn new(
        start: &Board,
        goal: &Board,
        metric: Metric,
        plan: BeamPlan,
    ) -> Result<Self, Refused> {
        let is_backwards = plan.variant % 2 == 1;
        let symmetry = Symmetry::nth(plan.variant / 2);
        let forwards = Permutation::between(start, goal).image(symmetry);
        let start = if is_backwards { forwards.inverse() } else { forwards };
        let beam =
            Beam::new(Network::trained(metric), metric, &start, plan.width, plan.shorter_than)?;
        Ok(Self { plan, metric, is_backwards, symmetry, start, beam })
    }

    fn solution(&self, end: End) -> Option<Vec<Direction>> {
        let mut moves = match end {
            End::Solved(moves) => moves,
            End::Stalled(moves) => finished_by_layers(&self.start, moves)?,
            End::Emptied => return None,
        };
        if self.is_backwards {
            moves = Direction::undoing(&moves);
        }
        let is_of_use = self.metric.count(&moves) < self.plan.shorter_than;
        is_of_use.then(|| moves.into_iter().map(|way| self.symmetry.original(way)).collect())
    }
}

impl Resumable for Attempt {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        if self.start.manhattan() == 0 {
            return Some(Outcome::Found(Vec::new()));
        }
        let limit = self.nodes().saturating_add(budget / COST_OF_A_NODE);
        loop {
            let positions =
                (limit - self.nodes()) as f64 / children_per_position(self.start.size, self.metric);
            match self.beam.step(positions as usize + 1) {
                Ok(None) if self.nodes() < limit => {}
                Ok(None) => return None,
                Ok(Some(end)) => {
                    return Some(self.solution(end).map_or(Outcome::GaveUp, Outcome::Found));
                }
                Err(Refused) => return Some(Outcome::GaveUp),
            }
        }
    }

    fn nodes(&self) -> u64 {
        self.beam.nodes()
    }

    fn keep_time(&mut self, spent_ms: f64) {
        if let Some(within_ms) = self.plan.within_ms.filter(|_| spent_ms >= MS_TO_MEASURE_SPEED) {
            let nodes_left = (within_ms as f64 - spent_ms) * self.nodes() as f64 / spent_ms;
            let steps_left = self.plan.shorter_than.saturating_sub(self.beam.depth());
            let width = BeamPlan::width_for_nodes(
                nodes_left as u64,
                self.start.size,
                self.metric,
                steps_left,
            );
            self.beam.set_width(width.max(NARROWEST_WHEN_LATE).min(self.plan.width));
        }
    }
}

/// On average. A step is never taken straight back, and the edges allow fewer moves.
fn children_per_position(size: Size, metric: Metric) -> f64 {
    match metric {
        Metric::Moves => 2.2,
        Metric::Taps => (size.width() + size.height()) as f64 / 2.0 - 1.0,
    }
}

/// Goes on from where `moves` lead. The layer method ends with the gap in the last cell, so it is
/// given the goal with the gap moved there, and the gap walks back afterwards.
fn finished_by_layers(start: &Permutation, mut moves: Vec<Direction>) -> Option<Vec<Direction>> {
    let size = start.size;
    let mut position = start.clone();
    moves.iter().for_each(|&way| position.slide(way));

    let mut from_goal = position.inverse();
    let mut to_corner = vec![Direction::Up; size.height() - 1 - size.row(from_goal.gap)];
    to_corner.extend(vec![Direction::Left; size.width() - 1 - size.column(from_goal.gap)]);
    to_corner.iter().for_each(|&way| from_goal.slide(way));

    let homes = from_goal.inverse().homes;
    let tiles = homes.into_iter().map(|home| ((home + 1) % size.cells()) as Tile).collect();
    let rest = Board::new(size, tiles).ok()?.check(Goal::GapLast).ok()?;
    moves.extend(layers::quick_solution(&rest));
    moves.extend(Direction::undoing(&to_corner));
    Some(moves)
}
