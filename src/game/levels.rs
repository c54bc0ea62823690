//! The levels: fixed boards, in chapters of ten.
//!
//! Results and links name a level by its number, so a board must never change.

use std::fmt;

use crate::puzzle::{Board, Goal, Solvable};

/// Each with its par: the fewest moves that solve it.
const BOARDS: [(&str, usize); 60] = [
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
    ("2 1 4 7/6 5 3 0", 16),
    ("7 1/2 3/5 6/4 0", 20),
    ("6 1 2 4/7 3 5 0", 26),
    ("6 1 3 5 4/8 2 9 7 0", 28),
    ("9 7 5 1/6 2 8 3/10 4 11 0", 30),
    ("11 2 7/5 1 3/9 4 8/10 6 0", 32),
    ("6 3/9 5/1 7/8 2/4 0", 34),
    ("3 7 11 5/6 4 2 9/10 1 8 0", 36),
    ("2 10 7/4 8 11/5 6 1/9 3 0", 40),
    ("8 5 10 9/7 2 4 6/3 11 1 0", 44),
    ("7 8 10 3 4/2 6 1 13 5/11 12 9 14 0", 32),
    ("1 5 4/8 7 3/13 2 10/9 12 6/11 14 0", 36),
    ("1 13 10 2 3 16/8 9 17 11 5 4/7 14 15 12 6 0", 40),
    ("3 2 15 8 5/11 6 4 14 9/16 13 18 10 19/7 1 12 17 0", 42),
    ("11 6 12 9 8/4 10 3 14 13/7 2 1 5 0", 46),
    ("1 12 7 3/6 16 2 4/9 19 8 15/11 14 17 18/5 13 10 0", 48),
    ("2 13 4 1 11 10/16 14 5 17 12 15/9 8 7 3 6 0", 52),
    ("3 4 19 12 14/1 18 16 5 9/17 6 10 8 15/7 11 2 13 0", 54),
    ("7 1 10 17 16 5/14 13 4 8 6 23/19 2 21 3 12 22/15 11 20 9 18 0", 58),
    ("5 4 10 12/8 1 15 19/16 3 13 18/7 2 17 14/9 11 6 0", 62),
    ("3 8 4 9 5/6 12 1 10 15/16 2 13 14 24/7 11 17 20 19/21 22 18 23 0", 36),
    ("6 1 2 3 5/12 11 7 4 10/18 17 8 13 14/24 21 15 9 19/16 22 23 20 0", 40),
    ("6 1 2 5 9/11 12 4 8 3/16 17 7 14 20/21 23 18 13 15/22 24 19 10 0", 44),
    ("6 12 3 9 4/7 15 11 1 5/8 18 2 14 10/16 21 24 19 20/17 22 13 23 0", 48),
    ("2 7 12 14 4/8 10 16 6 5/1 3 13 15 9/11 21 18 24 19/22 23 17 20 0", 52),
    ("2 11 1 5 10/12 6 3 7 4/8 22 23 18 14/16 20 21 9 24/17 19 13 15 0", 56),
    ("7 3 18 4 5/2 1 22 13 9/6 24 8 23 14/12 20 19 16 17/11 21 15 10 0", 60),
    ("17 16 11 6 19/12 1 2 3 4/21 13 5 7 8/18 15 24 9 14/22 23 10 20 0", 66),
    ("10 9 15 3 14/2 4 5 13 19/1 6 17 23 24/7 11 21 20 18/22 8 12 16 0", 70),
    ("7 8 4 5 15/3 17 10 22 24/2 11 1 16 13/21 20 6 19 18/23 14 9 12 0", 74),
];
/// The first levels each teach one idea, in words that name tiles.
const TEACHING_LEVELS: usize = 8;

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

    pub fn teaches(self) -> bool {
        self.index < TEACHING_LEVELS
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
            // The plain search shares no code with the solver, but is too slow for the hard 4×4s.
            if level.par() <= 44 || level.start().size() != Size::FOUR {
                assert_eq!(fewest_moves(&level.start()), level.par(), "level {level}");
            }
        }
    }

    #[test]
    fn the_levels_rise_on_squares_narrow_boards_wide_ones_and_5x5() {
        let levels: Vec<_> = Level::all().map(|it| (it.start().size(), it.par())).collect();
        for run in [&levels[..30], &levels[30..40], &levels[40..50], &levels[50..]] {
            assert!(run.windows(2).all(|pair| pair[0].1 < pair[1].1));
        }
        assert_eq!([levels[0], levels[29]], [(Size::THREE, 3), (Size::FOUR, 60)]);
        assert!(levels[30..50].iter().all(|(size, _)| size.width() != size.height()));
        assert!(levels[50..].iter().all(|&(size, _)| size == Size::FIVE));
    }
}
