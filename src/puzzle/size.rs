use std::fmt;
use std::iter::repeat_n;

use super::Direction;

/// A place on the board, counted row by row from 0 at the top left.
pub(crate) type Cell = usize;

/// A board's width and height, each from 2 to 10.
///
/// ```text
/// 1 2 3     is 3×2
/// 4 5 _
/// ```
///
/// ```
/// use fifteen::{Board, Size};
///
/// let size = "1 2 3/4 5 _".parse::<Board>()?.size();
/// assert_eq!(Some(size), Size::new(3, 2));
/// assert_eq!((size.to_string(), size.cells()), ("3×2".into(), 6));
/// # Ok::<(), fifteen::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The shortest side.
    pub const MIN_SIDE: usize = 2;
    /// The longest side.
    pub const MAX_SIDE: usize = 10;

    pub(crate) const THREE: Self = Self { width: 3, height: 3 };
    pub(crate) const FOUR: Self = Self { width: 4, height: 4 };
    pub(crate) const FIVE: Self = Self { width: 5, height: 5 };

    /// `None` if a side is out of range.
    pub fn new(width: usize, height: usize) -> Option<Self> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        (sides.contains(&width) && sides.contains(&height))
            .then_some(Self { width: width as u8, height: height as u8 })
    }

    /// Every size with so many cells, the widest first.
    pub(crate) fn with_cells(cells: usize) -> Vec<Self> {
        let widths = (Self::MIN_SIDE..=Self::MAX_SIDE).rev();
        let sizes = widths.filter_map(|width| Self::new(width, cells / width));
        sizes.filter(|size| size.cells() == cells).collect()
    }

    /// The cells in a row.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// The tiles and the gap.
    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn row(self, cell: Cell) -> usize {
        cell / self.width()
    }

    pub(crate) fn column(self, cell: Cell) -> usize {
        cell % self.width()
    }

    pub(crate) fn cell(self, row: usize, column: usize) -> Cell {
        row * self.width() + column
    }

    /// The next cell that way, unless `cell` is on that edge.
    pub(crate) fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        match direction {
            Direction::Up => cell.checked_sub(self.width()),
            Direction::Left => (self.column(cell) > 0).then(|| cell - 1),
            Direction::Right => (self.column(cell) + 1 < self.width()).then_some(cell + 1),
            Direction::Down => Some(cell + self.width()).filter(|&below| below < self.cells()),
        }
    }

    /// The way that tiles slide when the gap goes straight from one cell to another.
    #[inline]
    pub(crate) fn slides_between(self, gap: Cell, end: Cell) -> Direction {
        match (gap.abs_diff(end) < self.width(), gap < end) {
            (false, true) => Direction::Up,
            (true, true) => Direction::Left,
            (true, false) => Direction::Right,
            (false, false) => Direction::Down,
        }
    }

    /// The moves that take the gap through these cells, each in line with the one before.
    pub(crate) fn moves_through(self, gaps: &[Cell]) -> Vec<Direction> {
        let tap = |(&gap, &end)| repeat_n(self.slides_between(gap, end), self.distance(gap, end));
        gaps.iter().zip(gaps.iter().skip(1)).flat_map(tap).collect()
    }

    /// Rows apart plus columns apart.
    pub(crate) fn distance(self, a: Cell, b: Cell) -> usize {
        self.row(a).abs_diff(self.row(b)) + self.column(a).abs_diff(self.column(b))
    }
}

/// Width first: `4×3`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
