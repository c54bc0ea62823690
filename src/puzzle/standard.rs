//! Every problem in one standard form, so that the searches need to know only a few goals.
//!
//! Reflecting the board brings the gap's home into the bottom right quarter and, on a square, on or
//! below the diagonal. Renumbering then puts tile `t` at home in cell `t - 1`. That leaves over the
//! number of the gap's home, which goes to the tile of the last cell.

use super::board::{Board, GAP, Tile};
use super::direction::Direction;
use super::goal::Goal;
use super::metric::Metric;
use super::parity::Solvable;
use super::size::{Cell, Size};
use super::target::Target;

/// All the goals that one set of tables serves, in one metric: three classes on 4×4, and six on 5×5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalClass {
    size: Size,
    home: Cell,
    metric: Metric,
}

impl GoalClass {
    pub fn of(target: &Target, metric: Metric) -> Self {
        let home = Reflection::to_standard(target).cell(target.board().gap());
        Self { size: target.size(), home, metric }
    }

    pub fn metric(self) -> Metric {
        self.metric
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The gap's.
    pub fn home(self) -> Cell {
        self.home
    }

    pub fn home_of(self, tile: Tile) -> Cell {
        match usize::from(tile).checked_sub(1) {
            None => self.home,
            Some(cell) if cell == self.home => self.size.cells() - 1,
            Some(cell) => cell,
        }
    }

    pub fn goal(self) -> Board {
        let mut goal = Board::solved(self.size, Goal::GapLast);
        goal.swap(self.home, self.size.cells() - 1);
        goal
    }
}

/// A symmetry of the tray: its rows and columns reversed, and then perhaps exchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reflection {
    size: Size,
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Reflection {
    /// Brings the gap's home towards the bottom right, and leaves rows as rows.
    pub fn to_bottom_right(target: &Target) -> Self {
        let size = target.size();
        let home = target.board().gap();
        Self {
            size,
            flips_rows: 2 * size.row(home) + 1 < size.height(),
            flips_columns: 2 * size.column(home) + 1 < size.width(),
            transposes: false,
        }
    }

    fn to_standard(target: &Target) -> Self {
        let flips = Self::to_bottom_right(target);
        let size = target.size();
        let home = flips.cell(target.board().gap());
        let transposes = size.width() == size.height() && size.row(home) < size.column(home);
        Self { transposes, ..flips }
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let size = self.size;
        let flipped = |line, lines: usize, flips| if flips { lines - 1 - line } else { line };
        let row = flipped(size.row(cell), size.height(), self.flips_rows);
        let column = flipped(size.column(cell), size.width(), self.flips_columns);
        if self.transposes { size.cell(column, row) } else { size.cell(row, column) }
    }

    pub fn board(self, board: &Board) -> Board {
        board.rearranged(|cell| self.cell(cell), |tile| tile)
    }

    /// Turns a move on the reflected board into one on the original.
    pub fn undo(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};

        let direction = match direction {
            _ if !self.transposes => direction,
            Up => Left,
            Left => Up,
            Right => Down,
            Down => Right,
        };
        let flips =
            if matches!(direction, Up | Down) { self.flips_rows } else { self.flips_columns };
        if flips { direction.opposite() } else { direction }
    }
}

/// A board that can reach the goal of its class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandardBoard {
    board: Board,
    class: GoalClass,
}

impl Solvable {
    pub(crate) fn class(&self) -> GoalClass {
        GoalClass::of(self.target(), self.metric())
    }

    pub(crate) fn standard(&self) -> StandardBoard {
        let reflection = Reflection::to_standard(self.target());
        let class = self.class();
        let homes = self.target().homes();
        let goal = class.goal();
        let renumbered = |tile| goal.tiles()[reflection.cell(homes[usize::from(tile)])];
        let board = self.board().rearranged(|cell| reflection.cell(cell), renumbered);
        StandardBoard { board, class }
    }

    /// Turns moves on [`Self::standard`] into moves on this board.
    pub(crate) fn own_moves(&self, moves: Vec<Direction>) -> Vec<Direction> {
        let reflection = Reflection::to_standard(self.target());
        moves.into_iter().map(|direction| reflection.undo(direction)).collect()
    }
}

impl StandardBoard {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn class(&self) -> GoalClass {
        self.class
    }

    /// `None` if a move is impossible.
    pub fn after(&self, moves: &[Direction]) -> Option<Self> {
        Some(Self { board: self.board.after(moves)?, class: self.class })
    }

    /// Whether reflecting both the board and its goal in the main diagonal gives them back.
    pub fn is_own_mirror(&self) -> bool {
        let size = self.board.size();
        let mirror = |cell: Cell| size.cell(size.column(cell), size.row(cell));
        let home = |cell: Cell| self.class.home_of(self.board.tiles()[cell]);
        // Off the diagonal, the mirror would take the gap for a tile, and prove falsely.
        size.width() == size.height()
            && mirror(self.class.home_of(GAP)) == self.class.home_of(GAP)
            && (0..size.cells()).all(|cell| home(mirror(cell)) == mirror(home(cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::classes;

    #[test]
    fn a_few_classes_stand_for_every_home() {
        assert_eq!(
            [Size::THREE, Size::FOUR, Size::FIVE].map(|size| classes(size).len()),
            [3, 3, 6]
        );
        assert_eq!(classes(Size::new(4, 3).unwrap()).len(), 4);
        for class in classes(Size::FIVE) {
            assert_eq!(GoalClass::of(&Target::new(class.goal()), Metric::Moves), class);
        }
    }

    #[test]
    fn no_board_is_its_own_mirror_when_the_gaps_home_is_off_the_diagonal() {
        let target = Target::in_order(Size::FOUR, 14);
        assert!(!target.board().check_for(&target).unwrap().standard().is_own_mirror());
    }
}
