//! What a beam does differently in each metric: which steps a position has, and how they are ranked.
//!
//! A step takes the gap along a straight line. In moves, its choice is a direction; in taps, the
//! place in the line where the gap ends.

use fearless_simd::Simd;

use super::children::Children;
use super::grid::Place;
use super::network::Network;
use super::permutation::Permutation;
use super::ranking::{NO_DIRECTION, Ranking};
use super::tap_ranking::TapRanking;
use crate::puzzle::{Cell, Direction, Metric, Size};

#[derive(Clone, Copy)]
pub struct Node {
    pub hash: u64,
    pub rank: i32,
    pub manhattan: i16,
    pub gap: u8,
    /// The direction that would undo the last move.
    pub back: u8,
}

enum Rankings<'n> {
    Moves(Box<Ranking<'n>>),
    Taps(Box<TapRanking<'n>>),
}

pub struct Steps<'n> {
    rankings: Rankings<'n>,
    /// For each cell of the gap, whether the step is vertical (in taps), and each choice: the cell
    /// where the gap ends. If there is no such step, its own.
    ends: Vec<[[u8; Size::MAX_SIDE]; 2]>,
}

impl<'n> Steps<'n> {
    pub fn new(network: &'n Network, metric: Metric, start: &Permutation) -> Self {
        let size = start.size;
        let end = |gap: Cell, is_vertical: bool, choice: usize| match (metric, is_vertical) {
            (Metric::Moves, _) => size.neighbour(gap, Direction::ALL.get(choice)?.opposite()),
            (Metric::Taps, true) => Some(size.cell(choice, size.column(gap))),
            (Metric::Taps, false) => Some(size.cell(size.row(gap), choice)),
        };
        let ends = |gap| {
            [false, true].map(|is_vertical| {
                std::array::from_fn(|choice| end(gap, is_vertical, choice).unwrap_or(gap) as u8)
            })
        };
        let rankings = match metric {
            Metric::Moves => Rankings::Moves(Ranking::new(network, size, start.gap_home())),
            Metric::Taps => Rankings::Taps(TapRanking::new(network, size)),
        };
        Self { rankings, ends: (0..size.cells()).map(ends).collect() }
    }

    /// Each choice is below this.
    pub fn choices(size: Size, metric: Metric) -> usize {
        match metric {
            Metric::Moves => Direction::ALL.len(),
            Metric::Taps => size.width().max(size.height()),
        }
    }

    /// The most by which a step changes the Manhattan distance.
    pub fn reach(size: Size, metric: Metric) -> usize {
        match metric {
            Metric::Moves => 1,
            Metric::Taps => Self::choices(size, metric) - 1,
        }
    }

    /// The start's `back`. Taps take turns, so there it stands twice: as if after each kind.
    pub fn first_backs(metric: Metric) -> &'static [u8] {
        match metric {
            Metric::Moves => &[NO_DIRECTION],
            Metric::Taps => &[Direction::Up as u8, Direction::Left as u8],
        }
    }

    #[inline(always)]
    pub fn end(&self, gap: u8, back: u8, choice: u8) -> u8 {
        self.ends[usize::from(gap)][usize::from(is_next_vertical(back))][usize::from(choice)]
    }

    /// `homes` is as [`Ranking::look_at`] takes it.
    #[inline(always)]
    pub fn list<S: Simd>(&mut self, simd: S, node: Node, homes: &[Place], children: &mut Children) {
        match &mut self.rankings {
            Rankings::Moves(ranking) => {
                let ends = &self.ends[usize::from(node.gap)][0];
                ranking.look_at(simd, homes, node.gap.into(), node.back);
                list_slide::<0, S>(simd, ranking, ends, node, homes, children);
                list_slide::<1, S>(simd, ranking, ends, node, homes, children);
                list_slide::<2, S>(simd, ranking, ends, node, homes, children);
                list_slide::<3, S>(simd, ranking, ends, node, homes, children);
            }
            Rankings::Taps(ranking) => {
                ranking.list(homes, node.gap.into(), is_next_vertical(node.back), children);
            }
        }
    }
}

#[inline(always)]
fn is_next_vertical(back: u8) -> bool {
    back == Direction::Left as u8 || back == Direction::Right as u8
}

#[inline(always)]
fn list_slide<const DIRECTION: usize, S: Simd>(
    simd: S,
    ranking: &Ranking,
    ends: &[u8; Size::MAX_SIDE],
    node: Node,
    homes: &[Place],
    children: &mut Children,
) {
    let (gap, from) = (Cell::from(node.gap), Cell::from(ends[DIRECTION]));
    if from != gap && usize::from(node.back) != DIRECTION {
        let change = ranking.slide::<DIRECTION, S>(simd, homes[from], from, gap);
        children.push(DIRECTION as u8, node.rank + change.rank, node.manhattan + change.manhattan);
    }
}
