//! What counts as solved.

use std::fmt;

use super::board::{Board, GAP, Tile};
use super::direction::Direction::{Down, Left, Right, Up};
use super::size::Size;

/// What counts as solved: an order that every size has, or any one board.
///
/// ```text
/// GapLast    GapFirst   Snail
/// 1 2 3      _ 1 2      1 2 3
/// 4 5 6      3 4 5      8 _ 4
/// 7 8 _      6 7 8      7 6 5
/// ```
///
/// ```
/// use fifteen::{Board, Goal, Size};
///
/// let size = Size::new(3, 3).unwrap();
/// assert_eq!(Board::solved(size, Goal::Snail).to_string(), "1 2 3/8 0 4/7 6 5");
/// assert_eq!("gap first".parse(), Ok(Goal::GapFirst));
///
/// let by_columns: Board = "1 4 7/2 5 8/3 6 _".parse()?;
/// assert!(by_columns.is_solved(Goal::from(&by_columns)));
/// # Ok::<(), fifteen::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// In order, with the gap at the bottom right, as on the toy.
    #[default]
    GapLast,
    /// In order, with the gap at the top left, as in textbooks.
    GapFirst,
    /// Clockwise from the top left and inwards, with the gap at the end.
    Snail,
    /// One board, from `Goal::from(&board)`. Only boards of its size can reach it.
    Custom(Arrangement),
}

/// The board of a [`Goal::Custom`], in a form that can be copied. [`Board::solved`] gives it back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arrangement {
    size: Size,
    tiles: [Tile; Size::MAX_SIDE * Size::MAX_SIDE],
}

impl Goal {
    pub(crate) const NAMED: [Self; 3] = [Self::GapLast, Self::GapFirst, Self::Snail];

    pub(crate) fn is_named(self) -> bool {
        !matches!(self, Self::Custom(_))
    }

    /// Whether the tiles are in reading order, before or after the gap.
    pub(crate) fn is_usual(self) -> bool {
        matches!(self, Self::GapLast | Self::GapFirst)
    }
}

impl From<&Board> for Goal {
    fn from(board: &Board) -> Self {
        let mut tiles = [GAP; _];
        tiles[..board.tiles().len()].copy_from_slice(board.tiles());
        Self::Custom(Arrangement { size: board.size(), tiles })
    }
}

/// `gap-last`, `gap-first`, `snail`, or a board. `parse` reads it back.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GapLast => f.write_str("gap-last"),
            Self::GapFirst => f.write_str("gap-first"),
            Self::Snail => f.write_str("snail"),
            Self::Custom(arrangement) => arrangement.board().fmt(f),
        }
    }
}

impl Arrangement {
    fn board(&self) -> Board {
        Board::of_valid_tiles(self.size, self.tiles[..self.size.cells()].to_vec())
    }
}

impl fmt::Debug for Arrangement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.board())
    }
}

impl Board {
    /// The goal as a board. A [`Goal::Custom`] keeps its own size.
    pub fn solved(size: Size, goal: Goal) -> Self {
        match goal {
            Goal::GapLast => Self::in_order(size, size.cells() - 1),
            Goal::GapFirst => Self::in_order(size, 0),
            Goal::Snail => snail(size),
            Goal::Custom(arrangement) => arrangement.board(),
        }
    }

    /// Whether every tile is where `goal` has it.
    pub fn is_solved(&self, goal: Goal) -> bool {
        *self == Self::solved(self.size(), goal)
    }
}

fn snail(size: Size) -> Board {
    let mut tiles = vec![GAP; size.cells()];
    let mut ways = [Right, Down, Left, Up];
    let mut cell = 0;
    for tile in 1..size.cells() as Tile {
        tiles[cell] = tile;
        let free = |way| size.neighbour(cell, way).filter(|&next| tiles[next] == GAP);
        if free(ways[0]).is_none() {
            ways.rotate_left(1);
        }
        cell = free(ways[0]).unwrap_or(cell);
    }
    Board::of_valid_tiles(size, tiles)
}
