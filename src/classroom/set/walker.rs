//! Proposes boards of a depth that cannot be listed: the ends of random walks from the goal.
//!
//! A long walk nearly always has a shortcut, unless few of its moves lower the estimate. The fewer
//! do, the easier its board is for a search. So the walker allows as many as it can, while about one
//! walk in four still proves shortest.

use super::dice::Dice;
use crate::puzzle::{Direction, Size, Solvable, Target};
use crate::search::walk_away;

/// A hit allows so many parts of a fall more, and a miss one part fewer.
const PARTS_FOR_A_HIT: usize = 3;
const PARTS_IN_A_FALL: usize = 4;
/// After so many misses in a row, boards of this depth are too rare to find.
const MOST_MISSES: usize = 400;

pub struct Walker {
    depth: usize,
    /// How many of a walk's moves may lower the estimate, in parts.
    allowance: usize,
    most_allowance: usize,
    misses: usize,
    dice: Dice,
}

impl Walker {
    pub fn new(size: Size, depth: usize, dice: Dice) -> Self {
        let most_allowance = PARTS_IN_A_FALL * most_falls(size);
        let allowance = (PARTS_IN_A_FALL * depth / 12).min(most_allowance);
        Self { depth, allowance, most_allowance, misses: 0, dice }
    }

    /// A board with a solution of the depth's length. `None` if this walk came to a dead end.
    pub fn propose(&mut self, target: &Target) -> Option<(Solvable, Vec<Direction>)> {
        let solved = Solvable::solved(target);
        let falls = self.allowance / PARTS_IN_A_FALL;
        let Some(walk) = walk_away(&solved, self.depth, falls, |count| self.dice.below(count))
        else {
            self.misses += 1;
            self.allow_more(1);
            return None;
        };
        Some((solved.after(&walk)?, Direction::undoing(&walk)))
    }

    pub fn note_hit(&mut self) {
        self.misses = 0;
        self.allow_more(PARTS_FOR_A_HIT);
    }

    pub fn note_shortcut(&mut self) {
        self.misses += 1;
        self.allowance = self.allowance.saturating_sub(1);
    }

    /// More freedom leads to more boards.
    pub fn note_repeat(&mut self) {
        self.misses += 1;
        self.allow_more(1);
    }

    pub fn has_given_up(&self) -> bool {
        self.misses >= MOST_MISSES
    }

    fn allow_more(&mut self, parts: usize) {
        self.allowance = (self.allowance + parts).min(self.most_allowance);
    }
}

/// Each fall makes a proof several times as long, and larger sizes have weaker tables, or none.
fn most_falls(size: Size) -> usize {
    match size.cells() {
        ..=16 => 20,
        17..=25 => 7,
        _ => 4,
    }
}
