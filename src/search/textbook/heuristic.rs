//! The estimates, each carried from a position to the next, so that their times compare fairly.

use crate::puzzle::{Cell, GAP, GoalClass};
use crate::search::estimate::{Estimator, Tiles};
use crate::search::patterns::{BoardWithTables, Placements, Tables};

pub trait Heuristic {
    /// What a position must remember for its children's estimates.
    type Memo: Copy;

    fn at_start(&self, tiles: &Tiles) -> Self::Memo;
    /// For when the tile in `from` has slid into the gap. `tiles` are from before.
    fn after(&self, memo: Self::Memo, tiles: &Tiles, from: Cell, gap: Cell) -> Self::Memo;
    fn value(memo: &Self::Memo) -> usize;
}

#[cfg(feature = "page")]
pub fn misplaced_tiles(problem: &crate::puzzle::Solvable) -> usize {
    problem.size().cells() - 1 - problem.target().tiles_in_place(problem.board())
}

pub struct Uninformed;

impl Heuristic for Uninformed {
    type Memo = ();

    fn at_start(&self, _: &Tiles) {}

    fn after(&self, (): (), _: &Tiles, _: Cell, _: Cell) {}

    fn value((): &()) -> usize {
        0
    }
}

pub struct Misplaced(Tiles);

impl Misplaced {
    pub fn new(class: GoalClass) -> Self {
        Self(Estimator::tiles(&class.goal()))
    }
}

impl Heuristic for Misplaced {
    type Memo = i16;

    fn at_start(&self, tiles: &Tiles) -> i16 {
        tiles.iter().zip(self.0).filter(|&(&tile, home)| tile != GAP && tile != home).count() as i16
    }

    fn after(&self, memo: i16, tiles: &Tiles, from: Cell, gap: Cell) -> i16 {
        let is_home = |cell: Cell| i16::from(self.0[cell] == tiles[from]);
        memo + is_home(from) - is_home(gap)
    }

    fn value(memo: &i16) -> usize {
        *memo as usize
    }
}

pub struct Manhattan(Estimator);

impl Manhattan {
    pub fn new(class: GoalClass) -> Self {
        Self(Estimator::new(class))
    }
}

impl Heuristic for Manhattan {
    type Memo = i16;

    fn at_start(&self, tiles: &Tiles) -> i16 {
        self.0.manhattan(tiles)
    }

    fn after(&self, memo: i16, tiles: &Tiles, from: Cell, gap: Cell) -> i16 {
        memo - self.0.distance(tiles[from], from) + self.0.distance(tiles[from], gap)
    }

    fn value(memo: &i16) -> usize {
        *memo as usize
    }
}

pub struct Conflicts(Estimator);

impl Conflicts {
    pub fn new(class: GoalClass) -> Self {
        Self(Estimator::new(class))
    }
}

impl Heuristic for Conflicts {
    type Memo = i16;

    fn at_start(&self, tiles: &Tiles) -> i16 {
        self.0.estimate(tiles)
    }

    fn after(&self, memo: i16, tiles: &Tiles, from: Cell, gap: Cell) -> i16 {
        memo + self.0.change(tiles, from, gap)
    }

    fn value(memo: &i16) -> usize {
        *memo as usize
    }
}

/// With the start board.
pub struct Patterns(pub BoardWithTables);

impl Heuristic for Patterns {
    type Memo = Placements;

    fn at_start(&self, _: &Tiles) -> Self::Memo {
        self.0.placements()
    }

    fn after(&self, mut memo: Self::Memo, tiles: &Tiles, from: Cell, gap: Cell) -> Self::Memo {
        self.0.tables().slide(&mut memo, tiles[from], from, gap);
        memo
    }

    fn value(memo: &Self::Memo) -> usize {
        Tables::estimate(memo)
    }
}
