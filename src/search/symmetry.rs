//! The ways to flip and transpose a board. None changes how many moves it needs.

use crate::puzzle::{Cell, Direction, Size};

/// Flips come first, then the transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    transposes: bool,
}

impl Symmetry {
    pub const COUNT: u32 = 8;
    /// So many of the first leave rows as rows.
    pub const FLIPS: u32 = 4;
    pub const NONE: Self = Self::nth(0);
    pub const TRANSPOSED: Self = Self::nth(Self::FLIPS);

    /// The first changes nothing. After the last, they repeat.
    pub const fn nth(index: u32) -> Self {
        Self {
            flips_rows: index & 1 != 0,
            flips_columns: index & 2 != 0,
            transposes: index & 4 != 0,
        }
    }

    pub fn size(self, size: Size) -> Size {
        Size::new(size.height(), size.width()).filter(|_| self.transposes).unwrap_or(size)
    }

    /// For each cell of a board of this size, the cell that it becomes.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        let flipped = |index, length, flips| if flips { length - 1 - index } else { index };
        let mut cells = Vec::with_capacity(size.cells());
        for row in (0..size.height()).map(|row| flipped(row, size.height(), self.flips_rows)) {
            for column in 0..size.width() {
                let column = flipped(column, size.width(), self.flips_columns);
                let transposed = column * size.height() + row;
                cells.push(if self.transposes { transposed } else { size.cell(row, column) });
            }
        }
        cells
    }

    /// Turns a move on the image into a move on the original.
    pub fn original(self, direction: Direction) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let untransposed =
            if self.transposes { [Left, Up, Down, Right][direction as usize] } else { direction };
        let is_flipped = match untransposed {
            Up | Down => self.flips_rows,
            Left | Right => self.flips_columns,
        };
        if is_flipped { untransposed.opposite() } else { untransposed }
    }
}
