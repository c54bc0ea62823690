//! Prunes duplicate paths (Taylor and Korf, 1993).
//!
//! A run of moves is forbidden when a shorter run, or an equally long one that comes earlier in
//! [`Direction::ALL`]'s order, has the same effect from the same cell. The earliest of a board's
//! shortest solutions holds no forbidden run, since replacing the run would give an earlier one.

use std::collections::HashSet;

use super::memory::Refused;
use crate::puzzle::{Cell, Direction, Size};

/// A move that the automaton allows, and the state that follows it.
#[derive(Clone, Copy, Default)]
pub struct Edge(u32);

impl Edge {
    fn new(state: u32, from: Cell, direction: Direction) -> Self {
        Self(state << 8 | (from as u32) << 3 | (direction as u32) << 1 | 1)
    }

    #[inline(always)]
    pub fn exists(self) -> bool {
        self.0 & 1 == 1
    }

    /// The index in [`Direction::ALL`].
    #[inline(always)]
    pub fn direction(self) -> u32 {
        self.0 >> 1 & 3
    }

    /// The cell that the tile leaves.
    #[inline(always)]
    pub fn from(self) -> u8 {
        (self.0 >> 3 & 31) as u8
    }

    #[inline(always)]
    pub fn state(self) -> u32 {
        self.0 >> 8
    }
}

/// States 0, 1, 2… are the starts for the gap in each cell. A state's edges come first, then blanks.
pub struct Automaton {
    pub edges: Vec<[Edge; 4]>,
}

const NONE: u32 = u32::MAX;

/// A run of moves that is the earliest with its effect.
#[derive(Clone, Copy)]
struct Run {
    longer: [u32; 4],
    gap: u8,
}

pub struct AutomatonBuild {
    size: Size,
    depth: usize,
    runs: Vec<Run>,
    explored: Cell,
}

impl AutomatonBuild {
    /// Looks at runs of up to `depth` moves.
    pub fn new(size: Size, depth: usize) -> Self {
        let runs = (0..size.cells()).map(|gap| Run { longer: [NONE; 4], gap: gap as u8 }).collect();
        Self { size, depth, runs, explored: 0 }
    }

    /// Lists the runs from one more cell, or says that all are listed.
    pub fn advance(&mut self) -> Result<bool, Refused> {
        if self.explored == self.size.cells() {
            return Ok(true);
        }
        // An effect is five bits a cell: where its content started, or 0 for the gap.
        let others = (0..self.size.cells()).filter(|&cell| cell != self.explored);
        let unmoved: u128 = others.map(|cell| (cell as u128 + 1) << (5 * cell)).sum();
        let mut seen = HashSet::from([unmoved]);
        let mut level = vec![(self.explored, unmoved)];
        for _ in 0..self.depth {
            self.runs.try_reserve(level.len() * 4).map_err(|_| Refused)?;
            seen.try_reserve(level.len() * 2).map_err(|_| Refused)?;
            for (run, effect) in std::mem::take(&mut level) {
                let gap = Cell::from(self.runs[run].gap);
                for direction in Direction::ALL {
                    let Some(from) = self.size.neighbour(gap, direction.opposite()) else { continue };
                    let content = effect >> (5 * from) & 31;
                    let effect = effect ^ content << (5 * from) ^ content << (5 * gap);
                    if seen.insert(effect) {
                        self.runs[run].longer[direction as usize] = self.runs.len() as u32;
                        level.push((self.runs.len(), effect));
                        self.runs.push(Run { longer: [NONE; 4], gap: from as u8 });
                    }
                }
            }
        }
        self.explored += 1;
        Ok(false)
    }

    pub fn finish(&mut self) -> Automaton {
        let runs = std::mem::take(&mut self.runs);
        let cells = self.size.cells();
        // Each run without its first move.
        let mut tail = vec![NONE; runs.len()];
        for (index, run) in runs.iter().enumerate() {
            for (direction, &longer) in run.longer.iter().enumerate().filter(|&(_, &longer)| longer != NONE) {
                tail[longer as usize] = match index < cells {
                    true => runs[longer as usize].gap.into(),
                    false => runs[tail[index] as usize].longer[direction],
                };
            }
        }
        // A run needs a state of its own only if it leads to a ban that its tail does not.
        let mut needed = vec![true; runs.len()];
        for index in (cells..runs.len()).rev() {
            let (own, tails) = (runs[index].longer, runs[tail[index] as usize].longer);
            let unexplored = own == [NONE; 4];
            let differs =
                |(&own, tails): (&u32, u32)| if own == NONE { tails != NONE } else { needed[own as usize] };
            needed[index] = !unexplored && own.iter().zip(tails).any(differs);
        }
        let kept = || (0..runs.len()).filter(|&index| needed[index]);
        let mut state = vec![NONE; runs.len()];
        kept().zip(0..).for_each(|(index, number)| state[index] = number);
        let edges = |index: usize| {
            let mut edges = [Edge::default(); 4];
            let allowed =
                Direction::ALL.into_iter().zip(runs[index].longer).filter(|&(_, longer)| longer != NONE);
            for (edge, (direction, mut run)) in edges.iter_mut().zip(allowed) {
                while !needed[run as usize] {
                    run = tail[run as usize];
                }
                *edge = Edge::new(state[run as usize], runs[run as usize].gap.into(), direction);
            }
            edges
        };
        Automaton { edges: kept().map(edges).collect() }
    }
}
