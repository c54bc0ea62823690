//! Which arrangements can be solved.

use super::{Board, Direction, GAP, Goal, Size, Target};

/// A board together with a goal that it can reach. Only [`Board::check`] makes one from outside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solvable {
    board: Board,
    target: Target,
}

/// The figures that show a board cannot reach its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolvable {
    pub size: Size,
    pub inversions: usize,
    /// Counted from the bottom, which is 1. It matters only when the width is even.
    pub gap_row: usize,
}

impl Board {
    /// Pairs of tiles in which the larger comes first, reading row by row. The gap is not a tile.
    pub fn inversions(&self) -> usize {
        let (mut earlier, mut inversions) = (0_u128, 0);
        for &tile in self.tiles().iter().filter(|&&tile| tile != GAP) {
            inversions += (earlier >> tile).count_ones() as usize;
            earlier |= 1 << tile;
        }
        inversions
    }

    /// The gap's row, counted from the bottom, which is 1.
    pub(crate) fn gap_row(&self) -> usize {
        self.size().height() - self.size().row(self.gap())
    }

    /// Applies the parity rule.
    pub fn check(&self, goal: Goal) -> Result<Solvable, Unsolvable> {
        self.check_for(&Target::of(self.size(), goal)).ok_or_else(|| self.parity_figures())
    }

    /// `None` also if the goal has another size or other tiles.
    pub(crate) fn check_for(&self, target: &Target) -> Option<Solvable> {
        let can_reach =
            target.fits(self) && self.has_odd_invariant() == target.board().has_odd_invariant();
        can_reach.then(|| Solvable { board: self.clone(), target: target.clone() })
    }

    pub(crate) fn parity_figures(&self) -> Unsolvable {
        Unsolvable { size: self.size(), inversions: self.inversions(), gap_row: self.gap_row() }
    }

    /// Whether the sum that no slide changes is odd: inversions, plus the gap's row if the width is
    /// even.
    fn has_odd_invariant(&self) -> bool {
        let row = if self.size().width() % 2 == 1 { 0 } else { self.gap_row() };
        (self.inversions() + row) % 2 == 1
    }
}

impl Solvable {
    /// `board` if it is solvable, else `board` with its first two tiles exchanged.
    pub(super) fn mended(mut board: Board, target: &Target) -> Self {
        if board.check_for(target).is_none() {
            let gap = board.gap();
            let skip_gap = |index| index + usize::from(index >= gap);
            board.swap(skip_gap(0), skip_gap(1));
        }
        Self { board, target: target.clone() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goal(&self) -> Goal {
        // Only the page makes problems with any other goal, and it asks for `target`.
        self.target.as_goal().unwrap_or_default()
    }

    pub(crate) fn target(&self) -> &Target {
        &self.target
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.board == *self.target.board()
    }

    /// The position after these moves, or `None` if one is impossible.
    pub(crate) fn after(&self, moves: &[Direction]) -> Option<Self> {
        Some(Self { board: self.board.after(moves)?, target: self.target.clone() })
    }

    pub(crate) fn solved(target: &Target) -> Self {
        Self { board: target.board().clone(), target: target.clone() }
    }

    pub(crate) fn is_solved_by(&self, moves: &[Direction]) -> bool {
        self.after(moves).is_some_and(|end| end.is_solved())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{arrangements, board, distances_to};

    #[test]
    fn the_rule_picks_exactly_the_boards_that_a_search_reaches() {
        for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
            let size = Size::new(width, height).unwrap();
            for target in [
                Target::of(size, Goal::GapLast),
                Target::of(size, Goal::GapFirst),
                Target::snail(size),
            ] {
                let reached = distances_to(&target);
                for board in arrangements(size) {
                    assert_eq!(
                        board.check_for(&target).is_some(),
                        reached.contains_key(&board),
                        "{board}"
                    );
                }
                assert_eq!(reached.len() * 2, (1..=size.cells()).product::<usize>());
            }
        }
    }

    #[test]
    fn fourteen_and_fifteen_swapped_is_refused_with_its_figures() {
        let refusal = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0").check(Goal::GapLast);
        assert_eq!(refusal, Err(Unsolvable { size: Size::FOUR, inversions: 1, gap_row: 1 }));
    }
}
