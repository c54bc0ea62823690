//! Breadth-first search from the board and from the finished picture, until the two meet.
//!
//! It tells positions apart only by how they look. The more tiles are alike, the fewer positions
//! there are, so it settles just those boards whose goals are too many to search one by one.

use rustc_hash::FxHashSet;

use super::kinds::{Kinds, longest_step};
use crate::puzzle::{Board, Cell, Direction, Size, Solvable};

/// About 20 MB, which the page does not get back.
const MOST_POSITIONS: usize = 700_000;

/// A few bits for each cell: 0 for the gap, and otherwise the same number for the same look.
type Look = u128;
/// A direction, and how many tiles slide.
type Step = (Direction, usize);

/// The positions that are no step from one end, one step, and so on.
type Layers = Vec<FxHashSet<Look>>;

pub enum Advance {
    GoesOn,
    /// With a shortest solution.
    Met(Vec<Direction>),
    OutOfRoom,
}

pub struct Meeting {
    rules: Rules,
    /// The board's, and the finished picture's. No position is in both.
    ends: [Layers; 2],
    /// Which of them the layer in the making is for.
    growing: usize,
    layer: FxHashSet<Look>,
    unexpanded: Vec<Look>,
}

struct Rules {
    size: Size,
    bits: usize,
    longest_step: usize,
}

impl Meeting {
    /// `None` if the board looks finished, or has too many different tiles for a [`Look`].
    pub fn begin(problem: &Solvable, kinds: &Kinds) -> Option<Self> {
        let size = problem.size();
        let own_look = kinds.look_of(problem.board());
        let different = Vec::from_iter((0..=u8::MAX).filter(|tile| own_look.contains(tile)));
        let bits = different.len().next_power_of_two().ilog2() as usize;
        if bits * size.cells() > Look::BITS as usize {
            return None;
        }
        let packed = |board: &Board| {
            let number = |tile| different.partition_point(|&lower| lower < tile) as Look;
            kinds.look_of(board).into_iter().rev().fold(0, |look, tile| look << bits | number(tile))
        };
        let [start, end] = [problem.board(), problem.target().board()].map(packed);
        (start != end).then(|| Self {
            rules: Rules { size, bits, longest_step: longest_step(problem) },
            ends: [start, end].map(|look| vec![FxHashSet::from_iter([look])]),
            growing: 0,
            layer: FxHashSet::default(),
            unexpanded: vec![start],
        })
    }

    /// A shorter solution would pass through a whole layer of each end.
    pub fn at_least(&self) -> usize {
        self.ends[0].len() + self.ends[1].len() - 1
    }

    /// Expands up to `budget` positions.
    pub fn advance(&mut self, budget: usize) -> Advance {
        for _ in 0..budget {
            let Some(look) = self.unexpanded.pop() else {
                self.begin_layer();
                continue;
            };
            let (own, others) = (&self.ends[self.growing], &self.ends[1 - self.growing]);
            for (_, next) in self.rules.steps_from(look) {
                if others.last().is_some_and(|layer| layer.contains(&next)) {
                    return Advance::Met(self.solution_through(next));
                }
                // Every step can be taken back, so none leads further back than this.
                if !own.iter().rev().take(2).any(|layer| layer.contains(&next)) {
                    self.layer.insert(next);
                }
            }
        }
        if self.room() > 0 { Advance::GoesOn } else { Advance::OutOfRoom }
    }

    fn room(&self) -> usize {
        let layers = self.ends.iter().flatten().chain([&self.layer]);
        MOST_POSITIONS.saturating_sub(layers.map(FxHashSet::len).sum())
    }

    /// At the end whose last layer is the smaller.
    fn begin_layer(&mut self) {
        self.ends[self.growing].push(std::mem::take(&mut self.layer));
        let [own, other] = self.ends.each_ref().map(|layers| layers.last().map(FxHashSet::len));
        self.growing = usize::from(other < own);
        self.unexpanded.extend(self.ends[self.growing].last().into_iter().flatten());
        // A large set that outgrows its room holds the page up. Layers grow by about the same factor.
        if let [.., before, last] = &self.ends[self.growing][..] {
            let expected = last.len().saturating_mul(last.len().div_ceil(before.len().max(1)));
            self.layer.reserve(expected.min(self.room()));
        }
    }

    fn solution_through(&self, middle: Look) -> Vec<Direction> {
        let [to_start, to_end] = self.ends.each_ref().map(|layers| self.way_down(middle, layers));
        to_start.into_iter().rev().map(Direction::opposite).chain(to_end).collect()
    }

    /// From a position in the last layer or just beyond it, to the first.
    fn way_down(&self, mut look: Look, layers: &Layers) -> Vec<Direction> {
        let mut moves = Vec::new();
        let mut layers = layers.iter().rev().peekable();
        layers.next_if(|last| last.contains(&look));
        for layer in layers {
            let step = self.rules.steps_from(look).find(|(_, next)| layer.contains(next));
            if let Some(((direction, tiles), next)) = step {
                moves.extend(std::iter::repeat_n(direction, tiles));
                look = next;
            }
        }
        moves
    }
}

impl Rules {
    fn steps_from(&self, look: Look) -> impl Iterator<Item = (Step, Look)> {
        let gap = (0..self.size.cells()).find(|&cell| self.number_in(look, cell) == 0);
        Direction::ALL.into_iter().flat_map(move |direction| {
            let start = (look, gap.unwrap_or_default());
            (1..=self.longest_step).scan(start, move |(look, gap), tiles| {
                let from = self.size.neighbour(*gap, direction.opposite())?;
                let number = self.number_in(*look, from);
                *look ^= number << (self.bits * from) | number << (self.bits * *gap);
                *gap = from;
                Some(((direction, tiles), *look))
            })
        })
    }

    fn number_in(&self, look: Look, cell: Cell) -> Look {
        look >> (self.bits * cell) & ((1 << self.bits) - 1)
    }
}
