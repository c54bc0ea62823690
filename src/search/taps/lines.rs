//! The lines of one size, and the byte shuffles that lead from each to the next.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::puzzle::{Cell, Size};

/// A line's tiles fill one vector, and a set of cells 16 bits.
pub const MOST_CELLS: usize = 16;

/// A byte for each tile.
pub type Vector = [u8; MOST_CELLS];

/// Cells, a bit each.
pub type Cells = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The cells that hold tiles, in reading order.
    pub fn reading(self, size: Size, gap: Cell) -> impl Iterator<Item = Cell> {
        let nth_cell = move |nth| match self {
            Self::Rows => nth,
            Self::Columns => size.cell(nth % size.height(), nth / size.height()),
        };
        (0..size.cells()).map(nth_cell).filter(move |&cell| cell != gap)
    }
}

/// What depends on an axis and the gap's cell.
#[derive(Clone, Copy, Default)]
pub struct Site {
    /// Turns the tiles as read along this axis into the tiles as read along the other.
    pub turn: Vector,
    /// Turns them into the tiles as read when the columns are reversed.
    pub mirror: Vector,
    /// The cells of the gap's line.
    pub line: Cells,
    /// The line's first cell.
    pub first: u8,
    /// The gap's cell when the columns are reversed.
    pub mirrored: u8,
}

#[derive(Clone)]
pub struct Lines {
    pub size: Size,
    sites: [[Site; MOST_CELLS]; 2],
}

impl Lines {
    pub fn new(size: Size) -> Self {
        let sites = |axis| {
            std::array::from_fn(|gap| {
                if gap < size.cells() { site(size, axis, gap) } else { Site::default() }
            })
        };
        Self { size, sites: Axis::BOTH.map(sites) }
    }

    #[inline(always)]
    pub fn site(&self, axis: Axis, gap: Cell) -> &Site {
        &self.sites[axis as usize][gap % MOST_CELLS]
    }

    /// How many cells a line has, and how far apart their numbers are.
    pub fn length_and_spacing(&self, axis: Axis) -> (usize, usize) {
        match axis {
            Axis::Rows => (self.size.width(), 1),
            Axis::Columns => (self.size.height(), self.size.width()),
        }
    }
}

/// One byte for each tile. The lanes that are left over hold their own numbers.
pub fn vector(bytes: impl Iterator<Item = usize>) -> Vector {
    let mut lanes: Vector = std::array::from_fn(|lane| lane as u8);
    lanes.iter_mut().zip(bytes).for_each(|(lane, byte)| *lane = byte as u8);
    lanes
}

/// For each of the lanes, the byte that it names.
#[inline(always)]
pub fn shuffle<S: Simd>(simd: S, bytes: Vector, lanes: Vector) -> Vector {
    u8x16::load_array(simd, bytes).swizzle_dyn(lanes).to_array()
}

fn site(size: Size, axis: Axis, gap: Cell) -> Site {
    let mirrored = |cell| size.cell(size.row(cell), size.width() - 1 - size.column(cell));
    let lane_of = |cell| axis.reading(size, gap).take_while(|&other| other != cell).count();
    let is_in_line = |&cell: &Cell| match axis {
        Axis::Rows => size.row(cell) == size.row(gap),
        Axis::Columns => size.column(cell) == size.column(gap),
    };
    let line: Cells = (0..size.cells()).filter(is_in_line).map(|cell| 1 << cell).sum();
    Site {
        turn: vector(axis.other().reading(size, gap).map(lane_of)),
        mirror: vector(axis.reading(size, mirrored(gap)).map(mirrored).map(lane_of)),
        line,
        first: line.trailing_zeros() as u8,
        mirrored: mirrored(gap) as u8,
    }
}
