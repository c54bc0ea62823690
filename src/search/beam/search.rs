//! Beam search: breadth first, keeping only the best-ranked positions at each depth.

use super::children::Children;
use super::grid::{self, Place, STRIDE};
use super::network::Network;
use super::permutation::Permutation;
use super::steps::{Node, Steps};
use crate::puzzle::{Cell, Direction, Metric, Size};
use crate::search::memory::{Refused, filled, with_room};
use crate::search::vectors::with_vectors;

/// Depths without a better rank after which a beam counts as stalled.
const PATIENCE: usize = 80;
/// Slots for recent positions, for each unit of width. Fewer let duplicates crowd the beam.
const SEEN_PER_WIDTH: usize = 4;

/// How a beam ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Solved(Vec<Direction>),
    /// With the moves to the best-ranked position that it met.
    Stalled(Vec<Direction>),
    /// No position was left that could lead to a short enough solution.
    Emptied,
}

/// The positions at one depth.
struct Layer {
    nodes: Vec<Node>,
    /// For each node and each of its cells, the home of what is there. Rows are read
    /// a whole vector at a time, so there is one to spare at the end.
    homes: Vec<Place>,
}

impl Layer {
    fn with_room(width: usize, size: Size) -> Result<Self, Refused> {
        Ok(Self { nodes: with_room(width)?, homes: filled(0, width * size.cells() + STRIDE)? })
    }
}

/// A position in the beam's past.
#[derive(Clone, Copy, Default)]
struct Mark {
    depth: usize,
    index: usize,
}

pub struct Beam<'n> {
    steps: Steps<'n>,
    size: Size,
    metric: Metric,
    start_gap: u8,
    width: usize,
    shorter_than: usize,
    layer: Layer,
    next: Layer,
    /// How many of the layer's nodes have their children listed.
    expanded: usize,
    children: Children,
    /// For each node of each past layer, the choices by which it has a child, a bit each.
    /// Children keep their parents' order, so counting bits leads back to the start.
    history: Vec<Vec<u8>>,
    /// Part of the hash of recent positions. Forgetting one only lets a duplicate in.
    seen: Vec<u32>,
    best_rank: i32,
    best: Mark,
}

impl<'n> Beam<'n> {
    /// Looks for a solution of an unsolved `start` that is shorter than `shorter_than`.
    pub fn new(
        network: &'n Network,
        metric: Metric,
        start: &Permutation,
        width: usize,
        shorter_than: usize,
    ) -> Result<Self, Refused> {
        let (size, gap) = (start.size, start.gap as u8);
        let backs = Steps::first_backs(metric);
        let room = width.max(backs.len());
        let mut layer = Layer::with_room(room, size)?;
        let homes = start.homes.iter().cycle().take(backs.len() * size.cells());
        for (place, &home) in layer.homes.iter_mut().zip(homes) {
            *place = grid::place(size, home);
        }
        let manhattan = start.manhattan() as i16;
        let root = |&back| Node { hash: scatter(1), rank: 0, manhattan, gap, back };
        layer.nodes.extend(backs.iter().map(root));
        Ok(Self {
            steps: Steps::new(network, metric, start),
            size,
            metric,
            start_gap: gap,
            width,
            shorter_than,
            layer,
            next: Layer::with_room(room, size)?,
            expanded: 0,
            children: Children::with_room((Steps::choices(size, metric) - 1) * room + 1)?,
            history: Vec::new(),
            seen: filled(0, (width * SEEN_PER_WIDTH).next_power_of_two())?,
            best_rank: i32::MAX,
            best: Mark::default(),
        })
    }

    /// At most, for each unit of width, in a beam that goes this deep.
    pub fn bytes_per_width(size: Size, metric: Metric, depth: usize) -> usize {
        let choices = Steps::choices(size, metric);
        let layers = 2 * (size_of::<Node>() + size.cells());
        let seen = 2 * SEEN_PER_WIDTH * size_of::<u32>();
        layers + (choices - 1) * Children::BYTES_EACH + seen + depth * choices.div_ceil(8)
    }

    /// For the layers to come. It must be no more than the width that the beam began with.
    pub fn set_width(&mut self, width: usize) {
        self.width = width;
    }

    pub fn depth(&self) -> usize {
        self.history.len()
    }

    /// Children generated.
    pub fn nodes(&self) -> u64 {
        self.children.generated
    }

    /// Expands up to `count` more positions of the layer, and goes on to the next if that was all.
    pub fn step(&mut self, count: usize) -> Result<Option<End>, Refused> {
        let (depth, first_child) = (self.depth(), self.children.listed.len());
        self.expand(count);
        if let Some(goal) =
            self.children.listed[first_child..].iter().find(|child| child.manhattan == 0)
        {
            let parent = Mark { depth, index: goal.parent as usize };
            return Ok(Some(End::Solved(self.moves_to(parent, Some(goal.choice)))));
        }
        if self.expanded < self.layer.nodes.len() {
            return Ok(None);
        }
        self.descend()?;
        Ok(if self.layer.nodes.is_empty() {
            Some(End::Emptied)
        } else {
            (depth > self.best.depth + PATIENCE)
                .then(|| End::Stalled(self.moves_to(self.best, None)))
        })
    }

    /// One of the layer's positions, and its last move. `pick` chooses it, given how many there are.
    #[cfg(feature = "training")]
    pub fn sample(&self, pick: impl FnOnce(usize) -> usize) -> (Permutation, Direction) {
        let (size, index) = (self.size, pick(self.layer.nodes.len()));
        let Node { gap, back, .. } = self.layer.nodes[index];
        let homes = &self.layer.homes[index * size.cells()..][..size.cells()];
        let homes = homes.iter().map(|&home| grid::cell(size, home)).collect();
        (Permutation { size, homes, gap: gap.into() }, Direction::ALL[usize::from(back)].opposite())
    }

    fn expand(&mut self, count: usize) {
        let reach = Steps::reach(self.size, self.metric);
        let steps_after_child = self.shorter_than.checked_sub(self.depth() + 2);
        self.children.most_manhattan = steps_after_child
            .map_or(-1, |steps| steps.saturating_mul(reach).try_into().unwrap_or(i16::MAX));
        let end = self.expanded.saturating_add(count).min(self.layer.nodes.len());
        with_vectors!(simd => for parent in self.expanded..end {
            self.children.parent = parent as u32;
            let homes = &self.layer.homes[parent * self.size.cells()..];
            self.steps.list(simd, self.layer.nodes[parent], homes, &mut self.children);
        });
        self.expanded = end;
    }

    /// Makes the best of the children the new layer.
    fn descend(&mut self) -> Result<(), Refused> {
        let (cutoff, cells) = (self.children.cutoff(self.width), self.size.cells());
        let choices = Steps::choices(self.size, self.metric);
        let mut kept = filled(0, (self.layer.nodes.len() * choices).div_ceil(8))?;
        for child in self.children.listed.drain(..).filter(|child| child.rank <= cutoff) {
            let (index, count) = (child.parent as usize, self.next.nodes.len());
            if count == self.width {
                break;
            }
            let homes = &mut self.next.homes[count * cells..][..cells];
            homes.copy_from_slice(&self.layer.homes[index * cells..][..cells]);
            let parent = self.layer.nodes[index];
            let gap = self.steps.end(parent.gap, parent.back, child.choice);
            let direction = self.size.slides_between(parent.gap.into(), gap.into());
            let hash = parent.hash
                ^ slide_line(homes, self.size, direction, parent.gap.into(), gap.into());
            let (slot, tag) = (hash as usize & (self.seen.len() - 1), (hash >> 32) as u32);
            if std::mem::replace(&mut self.seen[slot], tag) == tag {
                continue;
            }
            if child.rank < self.best_rank {
                self.best_rank = child.rank;
                self.best = Mark { depth: self.history.len() + 1, index: count };
            }
            let back = direction.opposite() as u8;
            self.next.nodes.push(Node {
                hash,
                rank: child.rank,
                manhattan: child.manhattan,
                gap,
                back,
            });
            let bit = index * choices + usize::from(child.choice);
            kept[bit / 8] |= 1 << (bit % 8);
        }
        self.history.push(kept);
        std::mem::swap(&mut self.layer, &mut self.next);
        self.next.nodes.clear();
        self.expanded = 0;
        Ok(())
    }

    /// To a position in the past, and then perhaps one step on.
    fn moves_to(&self, Mark { depth, mut index }: Mark, last_choice: Option<u8>) -> Vec<Direction> {
        let choices_each = Steps::choices(self.size, self.metric);
        let mut choices = Vec::from_iter(last_choice);
        for layer in self.history[..depth].iter().rev() {
            let bit = nth_set_bit(layer, index);
            choices.push((bit % choices_each) as u8);
            index = bit / choices_each;
        }
        let (mut gap, mut back) = (self.start_gap, Steps::first_backs(self.metric)[index]);
        let mut gaps = vec![gap.into()];
        for choice in choices.into_iter().rev() {
            let end = self.steps.end(gap, back, choice);
            back = self.size.slides_between(end.into(), gap.into()) as u8;
            gap = end;
            gaps.push(end.into());
        }
        self.size.moves_through(&gaps)
    }
}

/// Slides the tiles from `end` up to the gap, and returns the change in the position's hash.
#[inline(always)]
fn slide_line(
    homes: &mut [Place],
    size: Size,
    direction: Direction,
    mut gap: Cell,
    end: Cell,
) -> u64 {
    let spacing = if direction.is_vertical() { size.width() } else { 1 };
    let mut change = 0;
    while gap != end {
        let from = if gap < end { gap + spacing } else { gap - spacing };
        let standing_in = |cell: Cell| scatter(u64::from(homes[from]) << 8 | cell as u64);
        change ^= standing_in(from) ^ standing_in(gap);
        homes.swap(from, gap);
        gap = from;
    }
    change
}

/// Counted from 0. There must be so many.
fn nth_set_bit(bytes: &[u8], mut nth: usize) -> usize {
    let mut index = 0;
    while nth >= bytes[index].count_ones() as usize {
        nth -= bytes[index].count_ones() as usize;
        index += 1;
    }
    let rest = (0..nth).fold(bytes[index], |bits, _| bits & (bits - 1));
    8 * index + rest.trailing_zeros() as usize
}

fn scatter(value: u64) -> u64 {
    let mixed = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(20)
}
