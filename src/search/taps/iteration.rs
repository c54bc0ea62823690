//! IDA* from line to line, with tables. It expands many lines at a time, so that their reads from
//! memory overlap.

use fearless_simd::Simd;

use super::ending::{Entries, Numbers};
use super::lines::{Axis, Vector};
use super::tables::{Side, TapTables};
use crate::puzzle::{Direction, StandardBoard};
use crate::search::resumable::{Outcome, Resumable};
use crate::search::share::Share;
use crate::search::vectors::with_vectors;

const BATCH: usize = 256;
/// The top bit of each view's byte of slack. It falls when the slack is overdrawn.
const SOLVENT: u64 = 0x8080_8080_8080_8080;

/// A line that is within the bound.
#[derive(Clone, Copy, Default)]
struct Node {
    /// For each view, how many more steps may lead away from the goal.
    slack: u64,
    trail: u32,
    /// Its place in the batch above.
    parent: u8,
    gap: u8,
}

/// The children of one batch.
struct Level {
    axis: Axis,
    /// Only the first `count` are real: the rest is room to write before judging.
    nodes: Vec<Node>,
    count: usize,
    /// Where the batch that was last taken from `nodes` begins and ends.
    batch: std::ops::Range<usize>,
    /// That batch's.
    tiles: Box<[Vector; BATCH]>,
}

impl Level {
    fn new(axis: Axis, most_children: usize) -> Self {
        let nodes = vec![Node::default(); BATCH * most_children + 1];
        Self { axis, nodes, count: 0, batch: 0..0, tiles: Box::new([Vector::default(); BATCH]) }
    }
}

/// One iteration: tries every path that the tables allow within a bound.
pub struct LineIteration {
    /// The last one is being searched.
    sides: Vec<Side>,
    bound: usize,
    share: Share,
    share_depth: usize,
    /// The first stands above the root. Those beyond `depth` are kept for their memory.
    levels: Vec<Level>,
    depth: usize,
    /// Of the batch in hand.
    numbers: Box<[Numbers; BATCH]>,
    entries: Box<[Entries; BATCH]>,
    nodes: u64,
}

impl LineIteration {
    /// The board must be of the tables' class.
    pub fn new(board: &StandardBoard, tables: &TapTables, bound: usize, share: Share) -> Self {
        let mut iteration = Self {
            sides: tables.sides(board),
            bound,
            share,
            share_depth: Share::depth_in_taps(board.class().size()),
            levels: Vec::new(),
            depth: 0,
            numbers: Box::new([Numbers::default(); BATCH]),
            entries: Box::new([Entries::default(); BATCH]),
            nodes: 0,
        };
        iteration.begin_side();
        iteration
    }

    /// A solution with a tap less is found too: on the other side, as a path with one more step,
    /// from the goal's column to its row.
    fn begin_side(&mut self) {
        let Some(Side { start, ending, .. }) = self.sides.last() else { return };
        // A path cannot leave a line by the position that it came in at, so the goal needs no step.
        let steps = if start.manhattan() == 0 { Some(0) } else { self.bound.checked_sub(1) };
        let axis = Axis::BOTH[steps.unwrap_or(0) % 2];
        // A step away has to be made up for by a step back.
        let slack = |distance| Some(0x80 | (steps?.checked_sub(distance)? / 2).min(0x7f) as u8);
        let distances = ending.distances(ending.line_of(start, axis), axis);
        let slack = u64::from_le_bytes(distances.map(|distance| slack(distance).unwrap_or(0)));
        let (mut above, mut first) = (Level::new(axis.other(), 0), Level::new(axis, 0));
        above.tiles[0] = ending.line_of(start, above.axis).tiles;
        first.nodes[0] = Node { slack, trail: 0, parent: 0, gap: start.gap as u8 };
        first.count = usize::from(slack & SOLVENT == SOLVENT);
        self.levels = vec![above, first];
        self.depth = 1;
    }

    /// Takes the level's next batch, and makes its children the level below. Returns the place in
    /// the batch of a line that is the goal's.
    #[inline(always)]
    fn expand<S: Simd>(&mut self, simd: S) -> Option<usize> {
        let ending = &*self.sides.last()?.ending;
        let axis = self.levels[self.depth].axis;
        let (length, spacing) = ending.lines.length_and_spacing(axis);
        if self.levels.len() == self.depth + 1 {
            self.levels.push(Level::new(axis.other(), length - 1));
        }
        let [above, level, below, ..] = &mut self.levels[self.depth - 1..] else { return None };
        level.batch = level.batch.end..level.count.min(level.batch.end + BATCH);
        let batch = &level.nodes[level.batch.clone()];

        for (nth, node) in batch.iter().enumerate().take(BATCH) {
            let line = ending.turned(
                simd,
                above.tiles[usize::from(node.parent)],
                above.axis,
                node.gap.into(),
            );
            if ending.is_goal(simd, line, axis) {
                return Some(nth);
            }
            level.tiles[nth] = line.tiles;
            self.numbers[nth] = ending.numbers(simd, line, axis);
        }
        ending.read(axis, &self.numbers[..batch.len()], &mut *self.entries);

        let mut count = 0;
        for (nth, (node, &entries)) in batch.iter().zip(&*self.entries).enumerate() {
            let first = usize::from(ending.lines.site(axis, node.gap.into()).first);
            for choice in 0..length - 1 {
                let place = choice + usize::from(first + choice * spacing >= node.gap.into());
                let gap = first + place * spacing;
                let slack = node.slack - ending.rises(entries, gap);
                let trail = Share::after_tap(node.trail, place as u8);
                below.nodes[count] = Node { slack, trail, parent: nth as u8, gap: gap as u8 };
                count += usize::from(slack & SOLVENT == SOLVENT);
            }
        }
        self.nodes += (batch.len() * (length - 1)) as u64;
        (below.count, below.batch) = (count, 0..0);
        if self.depth == self.share_depth {
            below.keep(self.share);
        }
        self.depth += 1;
        None
    }

    /// To the goal, through the line at this place in the batch.
    fn moves_through(&self, mut place: usize, side: &Side) -> Vec<Direction> {
        let mut gaps = vec![side.start.gap_home()];
        for level in self.levels[1..=self.depth].iter().rev() {
            let node = level.nodes[level.batch.start + place];
            gaps.push(node.gap.into());
            place = node.parent.into();
        }
        gaps.reverse();
        let moves = side.start.size.moves_through(&gaps);
        moves.into_iter().map(|direction| side.symmetry.original(direction)).collect()
    }
}

impl Level {
    fn keep(&mut self, share: Share) {
        let mut kept = 0;
        for nth in 0..self.count {
            self.nodes[kept] = self.nodes[nth];
            kept += usize::from(share.holds_in_taps(self.nodes[kept].trail));
        }
        self.count = kept;
    }
}

impl Resumable for LineIteration {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        let limit = self.nodes.saturating_add(budget);
        while self.nodes < limit {
            let level = &self.levels[self.depth];
            if level.batch.end < level.count {
                let goal = with_vectors!(simd => self.expand(simd));
                if let (Some(place), Some(side)) = (goal, self.sides.last()) {
                    return Some(Outcome::Found(self.moves_through(place, side)));
                }
            } else if self.depth > 1 {
                self.depth -= 1;
            } else if self.sides.pop().is_some() {
                self.begin_side();
            } else {
                return Some(Outcome::Exhausted);
            }
        }
        None
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
