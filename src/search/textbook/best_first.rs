//! Breadth-first search, greedy search and A*: one graph search, with three orders for its queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::heuristic::Heuristic;
use super::log::{Entry, Log};
use super::method::Algorithm;
use super::trial::{Ending, MOST_HELD, Space, Tally, Trial};
use crate::puzzle::{Cell, GAP, Tile};
use crate::search::estimate::{Estimator, Tiles};

struct Node<Memo> {
    position: Arc<[Tile]>,
    gap: u8,
    /// The gap's cell before the last move.
    came_from: Option<u8>,
    depth: u32,
    memo: Memo,
    /// Its index in the log.
    noted: u32,
}

/// The least is expanded first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    priority: u32,
    estimate: u16,
    /// In `nodes`, which are in the order of their generation.
    index: u32,
}

pub struct BestFirst<H: Heuristic> {
    space: Space,
    heuristic: H,
    algorithm: Algorithm,
    nodes: Vec<Node<H::Memo>>,
    frontier: BinaryHeap<Reverse<Rank>>,
    /// The fewest moves by which each position has been reached.
    reached: FxHashMap<Arc<[Tile]>, u32>,
    tally: Tally,
    log: Log,
}

impl<H: Heuristic> BestFirst<H> {
    pub fn new(space: Space, heuristic: H, algorithm: Algorithm, mut log: Log) -> Self {
        let memo = heuristic.at_start(&Estimator::tiles(&space.start));
        let (gap, estimate) = (space.start.gap(), H::value(&memo));
        let entry = Entry { parent: None, gap, estimate, bound: None, is_repeat: false };
        let root = Node {
            position: space.start.tiles().into(),
            gap: gap as u8,
            came_from: None,
            depth: 0,
            memo,
            noted: log.note(entry) as u32,
        };
        let mut search = Self {
            space,
            heuristic,
            algorithm,
            nodes: Vec::new(),
            frontier: BinaryHeap::new(),
            reached: FxHashMap::default(),
            tally: Tally::default(),
            log,
        };
        search.queue(root);
        search
    }

    fn queue(&mut self, node: Node<H::Memo>) {
        let estimate = H::value(&node.memo) as u16;
        let depth = if self.algorithm == Algorithm::Greedy { 0 } else { node.depth };
        let index = self.nodes.len() as u32;
        self.frontier.push(Reverse(Rank {
            priority: depth + u32::from(estimate),
            estimate,
            index,
        }));
        self.reached.insert(Arc::clone(&node.position), node.depth);
        self.nodes.push(node);
        self.tally.most_held = self.reached.len();
    }

    fn expand(&mut self, index: usize, mut tiles: Tiles) {
        let Node { gap, came_from, depth, memo, noted, .. } = self.nodes[index];
        let gap = Cell::from(gap);
        self.tally.expanded += 1;
        self.log.note_expansion(noted as usize);
        for nth in 0..self.space.neighbours(gap).len() {
            let from = self.space.neighbours(gap)[nth];
            if came_from == Some(from as u8) {
                continue;
            }
            self.tally.generated += 1;
            let memo = self.heuristic.after(memo, &tiles, from, gap);
            tiles.swap(from, gap);
            let position = &tiles[..self.space.cells()];
            let is_news = self
                .reached
                .get(position)
                .is_none_or(|&known| self.algorithm == Algorithm::AStar && depth + 1 < known);
            let noted = self.log.note(Entry {
                parent: Some(noted as usize),
                gap: from,
                estimate: H::value(&memo),
                bound: None,
                is_repeat: !is_news,
            }) as u32;
            if is_news {
                let came_from = Some(gap as u8);
                let (position, depth) = (position.into(), depth + 1);
                self.queue(Node { position, gap: from as u8, came_from, depth, memo, noted });
            }
            tiles.swap(from, gap);
        }
    }
}

impl<H: Heuristic> Trial for BestFirst<H> {
    fn advance(&mut self, budget: u64) -> Option<Ending> {
        let limit = self.tally.generated + budget;
        while self.tally.generated < limit {
            // The goal can be reached, so the frontier holds it before it empties.
            let Reverse(Rank { index, .. }) = self.frontier.pop()?;
            let node = &self.nodes[index as usize];
            if self.reached[&node.position] < node.depth {
                continue;
            }
            let mut tiles = [GAP; _];
            tiles[..node.position.len()].copy_from_slice(&node.position);
            if self.space.is_goal(&tiles, node.gap.into()) {
                self.log.goal = Some(node.noted as usize);
                return Some(Ending::Solved(node.depth as usize));
            }
            if self.nodes.len() >= MOST_HELD {
                return Some(Ending::OutOfMemory);
            }
            self.expand(index as usize, tiles);
        }
        None
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn log(&self) -> &Log {
        &self.log
    }
}
