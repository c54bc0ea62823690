//! Which arrangements can be solved.

use super::{Board, Direction, GAP, Goal, Metric, Size, Target, Tile};

/// A board together with a goal that it can reach, and what its solutions are counted in. Only
/// [`Board::check`] makes one from outside.
///
/// Half of all boards can reach a goal. Exchanging two tiles leads to the other half.
///
/// ```text
/// can      cannot
/// 1 2 3    1 2 3
/// 4 5 6    4 5 6
/// 7 _ 8    8 _ 7
/// ```
///
/// ```
/// use fifteen::{Board, Goal};
///
/// let problem = "1 2 3/4 5 6/7 _ 8".parse::<Board>()?.check(Goal::GapLast)?;
/// assert_eq!(problem.goal(), Goal::GapLast);
///
/// let why = "1 2 3/4 5 6/8 _ 7".parse::<Board>()?.check(Goal::GapLast).unwrap_err();
/// assert_eq!(why.inversions, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solvable {
    board: Board,
    target: Target,
    metric: Metric,
}

/// The figures that show a board cannot reach its goal. It is shown as the page's sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unsolvable {
    /// The board's.
    pub size: Size,
    /// As [`Board::inversions`] counts them.
    pub inversions: usize,
    /// Counted from the bottom, which is 1. It matters only when the width is even.
    pub gap_row: usize,
    pub(crate) obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Parity,
    /// The pairs of tiles that the goal has in the other order, and the rows between the two gaps.
    ParityAgainstGoal {
        pairs: usize,
        rows: usize,
    },
    OtherSize(Size),
    OtherTiles {
        only_on_board: Tile,
        only_in_goal: Tile,
    },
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

    /// Applies the parity rule. A goal of another size, or with other tiles, cannot be reached.
    pub fn check(&self, goal: Goal) -> Result<Solvable, Unsolvable> {
        let target = Target::of(self.size(), goal);
        self.check_for(&target).ok_or_else(|| self.figures_against(&target))
    }

    /// `None` also if the goal has another size or other tiles.
    pub(crate) fn check_for(&self, target: &Target) -> Option<Solvable> {
        let can_reach =
            target.fits(self) && self.has_odd_invariant() == target.board().has_odd_invariant();
        can_reach.then(|| Solvable::new(self.clone(), target))
    }

    /// For a goal that cannot be reached.
    pub(crate) fn figures_against(&self, target: &Target) -> Unsolvable {
        let (size, goal) = (self.size(), target.board());
        let obstacle = if goal.size() != size {
            Obstacle::OtherSize(goal.size())
        } else if !target.fits(self) {
            let (only_on_board, only_in_goal) = (goal.absent_number(), self.absent_number());
            Obstacle::OtherTiles { only_on_board, only_in_goal }
        } else if target.goal().is_usual() {
            Obstacle::Parity
        } else {
            let rows = size.row(self.gap()).abs_diff(size.row(goal.gap()));
            Obstacle::ParityAgainstGoal { pairs: target.inversions_in(self), rows }
        };
        Unsolvable { size, inversions: self.inversions(), gap_row: self.gap_row(), obstacle }
    }

    /// Whether the sum that no slide changes is odd: inversions, plus the gap's row if the width is
    /// even.
    fn has_odd_invariant(&self) -> bool {
        let row = if self.size().width() % 2 == 1 { 0 } else { self.gap_row() };
        (self.inversions() + row) % 2 == 1
    }
}

impl Solvable {
    fn new(board: Board, target: &Target) -> Self {
        Self { board, target: target.clone(), metric: Metric::default() }
    }

    /// `board` if it is solvable, else `board` with its first two tiles exchanged.
    pub(super) fn mended(mut board: Board, target: &Target) -> Self {
        if board.check_for(target).is_none() {
            let gap = board.gap();
            let skip_gap = |index| index + usize::from(index >= gap);
            board.swap(skip_gap(0), skip_gap(1));
        }
        Self::new(board, target)
    }

    /// Where the moves start.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The goal, by its name if it has one.
    pub fn goal(&self) -> Goal {
        self.target.goal()
    }

    /// The same board and goal, for the solution that is shortest in this metric.
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Moves, unless another was asked for.
    pub fn metric(&self) -> Metric {
        self.metric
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
        Some(Self::new(self.board.after(moves)?, &self.target).with_metric(self.metric))
    }

    /// From the goal to the board, which is as far.
    pub(crate) fn reversed(&self) -> Self {
        let target = Target::new(self.board.clone());
        Self::new(self.target.board().clone(), &target).with_metric(self.metric)
    }

    pub(crate) fn solved(target: &Target) -> Self {
        Self::new(target.board().clone(), target)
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
                Target::of(size, Goal::Snail),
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
        let (size, obstacle) = (Size::FOUR, Obstacle::Parity);
        assert_eq!(refusal, Err(Unsolvable { size, inversions: 1, gap_row: 1, obstacle }));
    }
}
