//! Numbers a pattern's classes. A class is the set of cells that the pattern's tiles fill, together
//! with the connected region of the other cells that holds the gap (Clausecker and Reinefeld,
//! 2019).

use crate::puzzle::{Cell, Size};
use crate::search::memory::{Refused, with_room};

/// One bit for each cell.
pub type Cells = u32;

pub const MAX_CELLS: usize = 25;

/// The classes that share one set of filled cells: four bits for each cell's region, eight cells
/// a word, and above them the first class.
#[derive(Clone, Copy)]
struct Filling([u32; 4]);

impl Filling {
    const REGION_BITS: usize = 4;
    const CELLS_PER_WORD: usize = 8;

    fn new(first_class: usize) -> Self {
        Self([0, 0, 0, (first_class << Self::REGION_BITS) as u32])
    }

    /// Which word holds a cell's region, and at which bit.
    fn field(cell: Cell) -> (usize, usize) {
        (cell / Self::CELLS_PER_WORD, cell % Self::CELLS_PER_WORD * Self::REGION_BITS)
    }

    fn set_region(&mut self, cell: Cell, region: u32) {
        let (word, shift) = Self::field(cell);
        self.0[word] |= region << shift;
    }

    #[inline(always)]
    fn class(&self, gap: Cell) -> usize {
        let (word, shift) = Self::field(gap);
        let region = self.0[word] >> shift & 15;
        ((self.0[3] >> Self::REGION_BITS) + region) as usize
    }
}

/// A set's rank among the sets of its size is the sum of a part for so many low cells, and one for
/// the rest.
const LOW_CELLS: usize = 13;

pub struct Classes {
    size: Size,
    low_rank: Vec<u32>,
    high_rank: Vec<u32>,
    fillings: Vec<Filling>,
    /// Each class's filled cells and gap region.
    members: Vec<(Cells, Cells)>,
    unlisted: Cells,
}

pub fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

pub fn each_cell(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as Cell)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// The connected part of `free` that holds `seed`.
pub fn region(size: Size, free: Cells, seed: Cell) -> Cells {
    let first_column =
        (0..size.height()).fold(0, |column: Cells, row| column | 1 << size.cell(row, 0));
    let mut region = 1 << seed;
    loop {
        let sideways = (region << 1 & !first_column) | (region & !first_column) >> 1;
        let grown = (region | sideways | region << size.width() | region >> size.width()) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

impl Classes {
    /// Starts the numbering; [`Self::list_more`] completes it.
    pub fn new(size: Size, tiles: usize) -> Result<Self, Refused> {
        let rank = |cells: Cells, below: usize| -> u32 {
            each_cell(cells)
                .zip(below + 1..=tiles)
                .map(|(cell, nth)| choose(cell, nth) as u32)
                .sum()
        };
        let high_rank =
            |high: Cells| rank(high << LOW_CELLS, tiles.saturating_sub(high.count_ones() as usize));
        let fillings = choose(size.cells(), tiles);
        Ok(Self {
            size,
            low_rank: (0..1 << LOW_CELLS).map(|low| rank(low, 0)).collect(),
            high_rank: (0..1 << size.cells().saturating_sub(LOW_CELLS)).map(high_rank).collect(),
            fillings: with_room(fillings)?,
            members: with_room(fillings * 3 / 2)?,
            unlisted: (1 << tiles) - 1,
        })
    }

    /// Lists up to `count` more sets of cells, and says whether that was the last of them.
    pub fn list_more(&mut self, count: usize) -> bool {
        let all: Cells = (1 << self.size.cells()) - 1;
        for _ in 0..count {
            let filled = self.unlisted;
            if filled > all {
                return true;
            }
            let mut filling = Filling::new(self.count());
            let mut free = all & !filled;
            let mut regions = 0;
            while let Some(seed) = each_cell(free).next() {
                let region = region(self.size, free, seed);
                each_cell(region).for_each(|cell| filling.set_region(cell, regions));
                self.members.push((filled, region));
                free &= !region;
                regions += 1;
            }
            self.fillings.push(filling);
            // The next larger number with as many bits set, which has the next rank.
            let carried = filled + (1 << filled.trailing_zeros());
            self.unlisted = carried | (filled ^ carried) >> (filled.trailing_zeros() + 2);
        }
        false
    }

    pub fn count(&self) -> usize {
        self.members.len()
    }

    /// The filled cells, and the region that holds the gap.
    pub fn member(&self, class: usize) -> (Cells, Cells) {
        self.members[class]
    }

    #[inline(always)]
    pub fn number(&self, filled: Cells, gap: Cell) -> usize {
        let low = filled & ((1 << LOW_CELLS) - 1);
        let high = filled >> LOW_CELLS;
        let filling =
            &self.fillings[(self.low_rank[low as usize] + self.high_rank[high as usize]) as usize];
        filling.class(gap)
    }
}
