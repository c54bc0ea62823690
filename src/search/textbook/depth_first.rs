//! Iterative deepening and IDA*: depth-first searches within a bound that rises.

use super::heuristic::Heuristic;
use super::log::{Entry, Log};
use super::method::Algorithm;
use super::trial::{Ending, MOST_GENERATED, Space, Tally, Trial};
use crate::puzzle::Cell;
use crate::search::estimate::{Estimator, Tiles};

struct Frame<Memo> {
    gap: Cell,
    memo: Memo,
    /// How many of the gap's neighbours.
    tried: usize,
    /// Its index in the log.
    noted: usize,
}

pub struct DepthFirst<H: Heuristic> {
    space: Space,
    heuristic: H,
    algorithm: Algorithm,
    tiles: Tiles,
    /// The nodes that are being expanded.
    path: Vec<Frame<H::Memo>>,
    bound: usize,
    /// The least cost that has exceeded the bound.
    next_bound: usize,
    tally: Tally,
    log: Log,
}

impl<H: Heuristic> DepthFirst<H> {
    pub fn new(space: Space, heuristic: H, algorithm: Algorithm, log: Log) -> Self {
        let tiles = Estimator::tiles(&space.start);
        let next_bound = H::value(&heuristic.at_start(&tiles));
        let tally = Tally::default();
        Self {
            space,
            heuristic,
            algorithm,
            tiles,
            path: Vec::new(),
            bound: 0,
            next_bound,
            tally,
            log,
        }
    }

    /// Looks at the node whose position `tiles` has, and begins to expand it if the bound allows.
    fn visit(&mut self, gap: Cell, memo: H::Memo) -> Option<Ending> {
        let depth = self.path.len();
        let cost = depth + H::value(&memo);
        self.tally.most_held = self.tally.most_held.max(depth + 1);
        let noted = self.log.note(Entry {
            parent: self.path.last().map(|parent| parent.noted),
            gap,
            estimate: cost - depth,
            bound: Some(self.bound),
            is_repeat: false,
        });
        if cost <= self.bound && self.space.is_goal(&self.tiles, gap) {
            self.log.goal = Some(noted);
            return Some(Ending::Solved(depth));
        }
        // Iterative deepening knows its children's cost without generating them.
        let cost = cost + usize::from(self.algorithm == Algorithm::IterativeDeepening);
        if cost <= self.bound {
            self.tally.expanded += 1;
            self.log.note_expansion(noted);
            self.path.push(Frame { gap, memo, tried: 0, noted });
        } else {
            self.next_bound = self.next_bound.min(cost);
            self.take_back(gap);
        }
        None
    }

    fn take_back(&mut self, gap: Cell) {
        if let Some(parent) = self.path.last() {
            self.tiles.swap(gap, parent.gap);
        }
    }

    fn step(&mut self) -> Option<Ending> {
        let came_from = self.path.iter().nth_back(1).map(|parent| parent.gap);
        let Some(frame) = self.path.last_mut() else {
            self.bound = std::mem::replace(&mut self.next_bound, usize::MAX);
            return self.visit(self.space.start.gap(), self.heuristic.at_start(&self.tiles));
        };
        let gap = frame.gap;
        let Some(&from) = self.space.neighbours(gap).get(frame.tried) else {
            self.path.pop();
            self.take_back(gap);
            return None;
        };
        frame.tried += 1;
        if came_from == Some(from) {
            return None;
        }
        if self.tally.generated == MOST_GENERATED {
            return Some(Ending::OutOfNodes);
        }
        self.tally.generated += 1;
        let memo = self.heuristic.after(frame.memo, &self.tiles, from, gap);
        self.tiles.swap(from, gap);
        self.visit(from, memo)
    }
}

impl<H: Heuristic> Trial for DepthFirst<H> {
    fn advance(&mut self, budget: u64) -> Option<Ending> {
        (0..budget).find_map(|_| self.step())
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn log(&self) -> &Log {
        &self.log
    }
}
