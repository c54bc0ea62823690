//! The inner loop's look-up on a board too large for [steps](super::steps), with everything that it
//! needs side by side.
//!
//! This repeats [`Table::slide`] without its bounds checks and its chains of pointers. Every index
//! is in range because a placement always holds exactly its pattern's number of cells, all on the
//! board, and slides only by one of its own tiles into a free cell. Tests check each look-up
//! against the safe one.

use std::sync::Arc;

use super::classes::{Cells, Filling, LOW_CELLS};
use super::table::{CellMap, Placement, Table};
use crate::puzzle::{Direction, Size};
use crate::search::automaton::Edge;

/// A slide on the board, in the cells of one pattern's table.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    /// The cells left and entered.
    ends: Cells,
    /// The other cells that are read before the one left, and before the one entered.
    before: [Cells; 2],
    /// The gap's [`Filling::field`] afterwards.
    gap: [u8; 2],
}

/// By [`Edge::slide`].
pub type Slides = [Slide; Edge::SLIDES];

/// One pattern.
#[repr(C, align(64))]
pub struct Lookup {
    tiles: usize,
    row_bytes: usize,
    slides: Arc<Slides>,
    turned: *const u16,
    low_rank: *const u32,
    high_rank: *const u32,
    fillings: *const Filling,
    bits: *const u8,
    /// Keeps what those point to alive; nothing changes it once it is shared.
    table: Table,
}

// SAFETY: its pointers are only read through, and lead into `table`.
unsafe impl Send for Lookup {}
// SAFETY: the same.
unsafe impl Sync for Lookup {}

impl Lookup {
    pub fn new(table: &Table, slides: Arc<Slides>) -> Self {
        let classes = &table.space.classes;
        let orders = &table.space.orders;
        Self {
            tiles: table.space.tiles,
            row_bytes: orders.row_bytes(),
            slides,
            turned: orders.turned.as_ptr(),
            low_rank: classes.low_rank.as_ptr(),
            high_rank: classes.high_rank.as_ptr(),
            fillings: classes.fillings.as_ptr(),
            bits: table.bits.as_ptr(),
            table: table.clone(),
        }
    }

    /// Moves the placement, which keeps its old value, and begins the look-up of the new one.
    ///
    /// # Safety
    /// `placement` must be this pattern's placement of a board on which `edge` slides one of its
    /// tiles.
    #[inline(always)]
    pub unsafe fn slide(&self, placement: &mut Placement, edge: Edge) -> Probe<'_> {
        let slide = &self.slides[edge.slide()];
        let filled = placement.filled ^ slide.ends;
        let [from, to] = slide.before.map(|cells| (filled & cells).count_ones() as usize);
        let turn = from * self.tiles + to;
        let low = filled as usize % (1 << LOW_CELLS);
        let high = filled as usize >> LOW_CELLS;
        // SAFETY: see the top of this file.
        let (turned, filling) = unsafe {
            let rank = *self.low_rank.add(low) + *self.high_rank.add(high);
            let turned = self.turned.add(turn * self.row_bytes + usize::from(placement.order >> 3));
            (*turned, &*self.fillings.add(rank as usize))
        };
        let probe = Probe { lookup: self, filling, gap: slide.gap, column: turned >> 3 };
        debug_assert!(std::ptr::eq(probe.byte(), self.checked_byte(*placement, slide)));
        placement.filled = filled;
        placement.order = turned ^ (placement.order & 7);
        probe
    }

    fn checked_byte(&self, placement: Placement, slide: &Slide) -> &u8 {
        let from = (slide.ends & placement.filled).trailing_zeros() as usize;
        let to = (slide.ends & !placement.filled).trailing_zeros() as usize;
        &self.table.bits[self.table.slide(placement, from, to).1]
    }

    /// A probe of the table's first byte, to fill an array with.
    pub fn first_probe(&self) -> Probe<'_> {
        let filling = &self.table.space.classes.fillings[0];
        Probe { lookup: self, filling, gap: Filling::field(0), column: 0 }
    }
}

/// A look-up that is half done.
#[derive(Clone, Copy)]
pub struct Probe<'t> {
    lookup: &'t Lookup,
    filling: &'t Filling,
    gap: [u8; 2],
    /// The byte within the class's row.
    column: u16,
}

impl<'t> Probe<'t> {
    /// The byte that revalues the placement. It is not yet read, so that many reads can overlap.
    #[inline(always)]
    pub fn byte(self) -> &'t u8 {
        let index = self.filling.class(self.gap) * self.lookup.row_bytes + usize::from(self.column);
        // SAFETY: a probe names a class and a column of its own table.
        unsafe { &*self.lookup.bits.add(index) }
    }
}

pub fn slides(size: Size, map: &CellMap) -> Slides {
    let mut slides = [Slide::default(); Edge::SLIDES];
    for from in 0..size.cells() {
        for direction in Direction::ALL {
            let Some(to) = size.neighbour(from, direction) else { continue };
            let cells = [from, to].map(|cell| map[cell]);
            let ends = 1 << cells[0] | 1 << cells[1];
            slides[Edge::new(0, from, direction).slide()] = Slide {
                ends,
                before: cells.map(|cell| ((1 << cell) - 1) & !ends),
                gap: Filling::field(cells[0].into()),
            };
        }
    }
    slides
}
