//! The levels: fixed boards, each further from solved than the one before.
//!
//! Results and links name a level by its number, so a board must never change.

use std::fmt;

use crate::puzzle::{Board, Goal, Solvable};

/// Each with its par: the fewest moves that solve it.
const BOARDS: [(&str, usize); 30] = [
    ("1 2 3/0 4 6/7 5 8", 3),
    ("0 2 3/1 5 6/4 7 8", 4),
    ("1 2 3/4 8 0/7 6 5", 5),
    ("1 0 2/5 6 3/4 7 8", 7),
    ("1 2 3/7 4 8/0 6 5", 8),
    ("4 0 1/2 5 3/7 8 6", 9),
    ("1 2 5/0 6 3/4 7 8", 11),
    ("1 3 2/0 5 4/7 8 6", 15),
    ("7 1 5/3 6 4/8 2 0", 18),
    ("6 5 4/7 1 2/8 3 0", 20),
    ("8 4 1/6 2 5/3 7 0", 22),
    ("8 4 7/2 3 1/6 5 0", 24),
    ("5 3 7/6 4 8/2 1 0", 26),
    ("4 8 7/2 1 5/3 6 0", 28),
    ("2 11 4 8/1 5 3 12/13 14 10 7/6 9 15 0", 30),
    ("1 7 3 2/5 9 4 8/10 12 6 11/13 14 15 0", 32),
    ("10 1 4 2/8 13 7 3/5 6 11 12/14 9 15 0", 34),
    ("6 2 8 4/3 11 7 9/1 13 10 12/5 14 15 0", 36),
    ("5 1 4 2/15 6 7 3/9 11 14 10/12 13 8 0", 38),
    ("9 5 4 3/11 15 6 2/13 1 12 14/10 7 8 0", 40),
    ("2 14 3 4/1 8 6 13/10 7 12 9/11 5 15 0", 42),
    ("6 9 4 5/1 2 7 12/15 8 3 11/13 10 14 0", 44),
    ("14 15 4 3/5 2 1 8/9 12 6 7/11 13 10 0", 46),
    ("12 6 1 2/3 10 9 5/13 15 11 7/14 8 4 0", 48),
    ("4 11 13 8/6 3 9 7/5 15 10 12/1 2 14 0", 50),
    ("7 3 8 1/15 4 2 10/11 5 6 14/13 12 9 0", 52),
    ("15 7 14 10/12 3 13 4/2 6 1 5/9 11 8 0", 54),
    ("1 4 6 3/8 7 14 5/15 11 9 10/2 12 13 0", 56),
    ("11 14 10 3/5 12 6 13/4 8 9 2/1 15 7 0", 58),
    ("2 13 5 14/3 9 1 10/15 11 6 7/4 12 8 0", 60),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    index: usize,
}

impl Level {
    pub const FIRST: Self = Self { index: 0 };
    pub const COUNT: usize = BOARDS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|index| Self { index })
    }

    /// Reads exactly what `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        Self::all().find(|level| level.to_string() == text)
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.index + 1)
    }

    pub fn par(self) -> usize {
        BOARDS[self.index].1
    }

    pub fn start(self) -> Solvable {
        let board = Board::from_canonical(BOARDS[self.index].0);
        board.and_then(|board| board.check(Goal::GapLast).ok()).expect("a test solves each level")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;
    use crate::puzzle::Size;
    use crate::puzzle::testing::fewest_moves;

    #[test]
    fn each_par_is_proved_shortest() {
        let mut solver = Solver::new();
        for level in Level::all() {
            let solution = solver.solve(&level.start(), |_| true);
            assert!(solution.is_proved_optimal(), "level {level}");
            assert_eq!(solution.moves.len(), level.par(), "level {level}");
            // The plain search shares no code with the solver, but is too slow for the rest.
            if level.par() <= 44 {
                assert_eq!(fewest_moves(&level.start()), level.par(), "level {level}");
            }
        }
    }

    #[test]
    fn the_levels_rise_from_three_moves_to_a_hard_4x4() {
        let levels: Vec<_> = Level::all().map(|it| (it.start().size(), it.par())).collect();
        assert!(levels.windows(2).all(|pair| pair[0].1 < pair[1].1));
        assert_eq!([levels[0], levels[29]], [(Size::THREE, 3), (Size::FOUR, 60)]);
    }
}
