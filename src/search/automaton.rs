//! Prunes duplicate paths (Taylor and Korf, 1993).
//!
//! A run of moves is forbidden when a shorter run, or an equally long one that comes earlier in
//! [`Direction::ALL`]'s order, has the same effect from the same cell. The earliest of a board's
//! shortest solutions holds no forbidden run, since replacing the run would give an earlier one.

use rustc_hash::FxHashSet;

use super::memory::{Refused, filled, with_room};
use crate::puzzle::{Cell, Direction, Size};

/// A move that the automaton allows, and the state that follows it.
#[derive(Clone, Copy, Default)]
pub struct Edge(u32);

impl Edge {
    /// Every slide's number is below this.
    pub const SLIDES: usize = 128;

    pub fn new(state: u32, from: Cell, direction: Direction) -> Self {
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

    /// Numbers the cell and the direction together.
    #[inline(always)]
    pub fn slide(self) -> usize {
        (self.0 >> 1) as usize % Self::SLIDES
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

/// States 0, 1, 2… are the starts for the gap in each cell. A state's edges come first, then
/// blanks.
pub struct Automaton {
    pub edges: Vec<[Edge; 4]>,
}

impl Automaton {
    pub fn to_bytes(&self) -> Vec<u8> {
        self.edges.as_flattened().iter().flat_map(|edge| edge.0.to_le_bytes()).collect()
    }

    /// Only for what [`Self::to_bytes`] made.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let states = bytes.as_chunks().0.as_chunks::<4>().0.iter();
        Self { edges: states.map(|edges| edges.map(u32::from_le_bytes).map(Edge)).collect() }
    }
}

/// A run of moves that is the earliest with its effect. The runs one move longer are numbered
/// together.
#[derive(Clone, Copy)]
struct Run {
    first_longer: u32,
    /// A bit for each direction in which it goes on.
    ways: u8,
    gap: u8,
    /// Whether it needs a state of its own.
    is_needed: bool,
}

impl Run {
    fn ending_in(gap: Cell) -> Self {
        Self { first_longer: 0, ways: 0, gap: gap as u8, is_needed: true }
    }

    fn longer(self, direction: Direction) -> Option<usize> {
        let bit = 1 << direction as u8;
        (self.ways & bit != 0)
            .then(|| (self.first_longer + (self.ways & (bit - 1)).count_ones()) as usize)
    }
}

pub struct AutomatonBuild {
    pub size: Size,
    pub depth: usize,
    runs: Vec<Run>,
    /// Each run without its first move.
    tails: Vec<u32>,
    steps_done: usize,
}

impl AutomatonBuild {
    /// Looks at runs of up to `depth` moves.
    pub fn new(size: Size, depth: usize) -> Self {
        Self {
            size,
            depth,
            runs: (0..size.cells()).map(Run::ending_in).collect(),
            tails: Vec::new(),
            steps_done: 0,
        }
    }

    /// Does a few milliseconds' work, and returns the automaton once it is complete.
    pub fn advance(&mut self) -> Result<Option<Automaton>, Refused> {
        match self.steps_done.checked_sub(self.size.cells()) {
            None => self.list_runs_from(self.steps_done)?,
            Some(0) => self.find_tails()?,
            Some(1) => self.find_needed(),
            Some(_) => return Ok(Some(self.states())),
        }
        self.steps_done += 1;
        Ok(None)
    }

    // Browsers optimise a function once it is hot, and a small one sooner.
    #[inline(never)]
    fn list_runs_from(&mut self, start: Cell) -> Result<(), Refused> {
        // An effect is five bits a cell: where its content started, or 0 for the gap.
        let others = (0..self.size.cells()).filter(|&cell| cell != start);
        let unmoved: u128 = others.map(|cell| (cell as u128 + 1) << (5 * cell)).sum();
        let mut seen = FxHashSet::from_iter([unmoved]);
        let mut level = vec![(start, unmoved)];
        for _ in 0..self.depth {
            self.runs.try_reserve_exact(level.len() * 4).map_err(|_| Refused)?;
            seen.try_reserve(level.len() * 2).map_err(|_| Refused)?;
            let next = with_room(level.len() * 3)?;
            for (run, effect) in std::mem::replace(&mut level, next) {
                let gap = Cell::from(self.runs[run].gap);
                self.runs[run].first_longer = self.runs.len() as u32;
                for direction in Direction::ALL {
                    let Some(from) = self.size.neighbour(gap, direction.opposite()) else {
                        continue;
                    };
                    let content = effect >> (5 * from) & 31;
                    let effect = effect ^ content << (5 * from) ^ content << (5 * gap);
                    if seen.insert(effect) {
                        self.runs[run].ways |= 1 << direction as u8;
                        level.push((self.runs.len(), effect));
                        self.runs.push(Run::ending_in(from));
                    }
                }
            }
        }
        Ok(())
    }

    fn find_tails(&mut self) -> Result<(), Refused> {
        self.tails = filled(0, self.runs.len())?;
        for (index, run) in self.runs.iter().enumerate().filter(|(_, run)| run.ways != 0) {
            let tail = (index >= self.size.cells()).then(|| self.runs[self.tails[index] as usize]);
            for direction in Direction::ALL {
                if let Some(longer) = run.longer(direction) {
                    // Any part of an earliest run is earliest too, so the tail goes on wherever the
                    // run does.
                    let from_gap = self.runs[longer].gap.into();
                    self.tails[longer] =
                        tail.and_then(|tail| tail.longer(direction)).unwrap_or(from_gap) as u32;
                }
            }
        }
        Ok(())
    }

    /// A run needs a state of its own only if it leads to a ban that its tail does not.
    fn find_needed(&mut self) {
        for index in (self.size.cells()..self.runs.len()).rev() {
            let run = self.runs[index];
            let longer = &self.runs[run.first_longer as usize..][..run.ways.count_ones() as usize];
            let bans_more = || run.ways != self.runs[self.tails[index] as usize].ways;
            self.runs[index].is_needed =
                run.ways != 0 && (bans_more() || longer.iter().any(|run| run.is_needed));
        }
    }

    fn states(&self) -> Automaton {
        let kept: Vec<usize> =
            (0..self.runs.len()).filter(|&index| self.runs[index].is_needed).collect();
        let edges = |&index: &usize| {
            let mut edges = [Edge::default(); 4];
            let allowed = Direction::ALL
                .into_iter()
                .filter_map(|way| Some((way, self.runs[index].longer(way)?)));
            for (edge, (direction, mut run)) in edges.iter_mut().zip(allowed) {
                while !self.runs[run].is_needed {
                    run = self.tails[run] as usize;
                }
                *edge = Edge::new(
                    kept.partition_point(|&other| other < run) as u32,
                    self.runs[run].gap.into(),
                    direction,
                );
            }
            edges
        };
        Automaton { edges: kept.iter().map(edges).collect() }
    }
}
