//! IDA* without tables, for small boards, easy boards and very large ones.

use super::estimate::{Estimator, Tiles, estimate_in_moves};
use super::resumable::{Outcome, Resumable};
use super::share::Share;
use crate::puzzle::{Cell, Direction, GAP, Solvable, StandardBoard};

struct Frame {
    gap: u8,
    /// The directions not yet tried from here, a bit each.
    untried: u8,
    /// The direction last tried from here.
    tried: u8,
    estimate: i16,
}

/// One iteration: tries every path that the estimate allows within a bound.
pub struct PlainIteration {
    estimator: Estimator,
    /// For each cell of the gap, the directions that a tile can go, a bit each.
    open: [u8; 128],
    /// For each direction, the tile's cell less the gap's.
    offsets: [isize; 4],
    tiles: Tiles,
    bound: usize,
    share: Share,
    path: Vec<Frame>,
    nodes: u64,
}

impl PlainIteration {
    pub fn new(board: &StandardBoard, bound: usize, share: Share) -> Self {
        let estimator = Estimator::new(board.class());
        let board = board.board();
        let size = board.size();
        let tiles = Estimator::tiles(board);
        let mut open = [0; 128];
        for (gap, open) in open.iter_mut().enumerate().take(size.cells()) {
            let possible = Direction::ALL
                .into_iter()
                .filter(|way| size.neighbour(gap, way.opposite()).is_some());
            *open = possible.map(|way| 1 << way as u8).sum();
        }
        let estimate = estimator.estimate(&tiles);
        let root = Frame { gap: board.gap() as u8, untried: open[board.gap()], tried: 0, estimate };
        let path = if estimate as usize <= bound { vec![root] } else { Vec::new() };
        let width = size.width() as isize;
        Self {
            estimator,
            open,
            offsets: [width, 1, -1, -width],
            tiles,
            bound,
            share,
            path,
            nodes: 0,
        }
    }

    /// With the move last tried.
    #[inline(always)]
    fn is_in_share(&self) -> bool {
        let depth = self.path.len();
        let trail = || self.path.iter().rev().fold(0, |trail, it| trail << 2 | u32::from(it.tried));
        self.share == Share::WHOLE || depth > Share::LAST_FORK || self.share.admits(depth, trail())
    }
}

impl Resumable for PlainIteration {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        let limit = self.nodes.saturating_add(budget);
        while self.nodes < limit {
            let depth = self.path.len();
            let Some(frame) = self.path.last_mut() else { return Some(Outcome::Exhausted) };
            let gap = Cell::from(frame.gap);
            if frame.estimate == 0 {
                let moves = self.path[..depth - 1]
                    .iter()
                    .map(|frame| Direction::ALL[usize::from(frame.tried)]);
                return Some(Outcome::Found(moves.collect()));
            }
            if frame.untried == 0 {
                self.path.pop();
                if let Some(parent) = self.path.last() {
                    self.tiles.swap(gap % 128, usize::from(parent.gap) % 128);
                }
                continue;
            }
            let direction = frame.untried.trailing_zeros() as u8;
            frame.tried = direction;
            frame.untried &= frame.untried - 1;
            self.nodes += 1;
            let from = gap.wrapping_add_signed(self.offsets[usize::from(direction) % 4]) % 128;
            let estimate = frame.estimate + self.estimator.change(&self.tiles, from, gap);
            if depth + estimate as usize <= self.bound && self.is_in_share() {
                self.tiles[gap % 128] = self.tiles[from];
                self.tiles[from] = GAP;
                let untried = self.open[from] & !(8 >> direction);
                self.path.push(Frame { gap: from as u8, untried, tried: 0, estimate });
            }
        }
        None
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// The fewest moves, without a budget: only for boards of up to nine cells or so.
pub fn shortest_small(problem: &Solvable) -> Vec<Direction> {
    shortest_within(problem, u64::MAX).unwrap_or_default()
}

/// A solution with the fewest moves, unless finding one takes more than about this many nodes.
pub fn shortest_within(problem: &Solvable, mut nodes: u64) -> Option<Vec<Direction>> {
    let standard = problem.standard();
    let mut bound = estimate_in_moves(&standard);
    loop {
        let mut iteration = PlainIteration::new(&standard, bound, Share::WHOLE);
        if let Outcome::Found(moves) = iteration.advance(nodes)? {
            return Some(problem.own_moves(moves));
        }
        nodes = nodes.saturating_sub(iteration.nodes);
        // A slide changes the distance by exactly one, so only every second bound can be met.
        bound += 2;
    }
}
