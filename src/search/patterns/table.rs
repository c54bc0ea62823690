//! One pattern's table: the fewest slides of its own tiles that bring each placement home.
//!
//! It keeps only bit 1 of each value, as the [worked example](super) shows.

use std::sync::Arc;

use super::classes::{Cells, each_cell};
use super::gather::LANES;
use super::space::Space;
use crate::puzzle::{Board, Cell, GAP, GoalClass, Tile};
use crate::search::memory::Pages;

/// Where a pattern's tiles are, and its table's value there.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub filled: Cells,
    pub order: u16,
    pub value: u16,
}

impl Placement {
    /// Replaces the value from before a slide, given the table's byte for the new placement.
    /// Returns the change: 1 or -1.
    #[inline(always)]
    pub fn revalue(&mut self, byte: u8) -> i16 {
        let bit = u16::from(byte) >> (self.order & 7);
        let bit_if_it_rose = (self.value + 1) >> 1;
        let fell = (bit ^ bit_if_it_rose) & 1;
        let change = 1 - 2 * fell as i16;
        self.value = self.value.wrapping_add_signed(change);
        change
    }
}

#[derive(Clone)]
pub struct Table {
    pub space: Arc<Space>,
    pub home_class: usize,
    pub bits: Arc<Pages>,
}

impl Table {
    /// The bits are filled a whole vector at a time, so there is one to spare.
    pub fn bytes(space: &Space) -> usize {
        space.classes.count() * space.orders.row_bytes() + LANES
    }

    /// The placement after a slide, still with its old value, and the index of the byte that revalues it.
    #[inline(always)]
    pub fn slide(&self, placement: Placement, from: Cell, to: Cell) -> (Placement, usize) {
        let (filled, turn) = self.space.slide(placement.filled, from, to);
        let order = self.space.orders.after(placement.order, turn);
        (
            Placement { filled, order, value: placement.value },
            self.byte_index(self.space.classes.number(filled, from), order),
        )
    }

    #[inline(always)]
    fn byte_index(&self, class: usize, order: u16) -> usize {
        class * self.space.orders.row_bytes() + usize::from(order >> 3)
    }

    /// Finds a placement's whole value by walking downhill to the goal.
    pub fn placement(&self, filled: Cells, order: u16, gap: Cell) -> Placement {
        let classes = &self.space.classes;
        let mut class = classes.number(filled, gap);
        let odd = self.space.is_odd(filled) != self.space.is_odd(classes.member(self.home_class).0);
        let bit = self.bits[self.byte_index(class, order)] >> (order & 7) & 1;
        // Only the value's low two bits matter on the way, so start high enough never to pass zero.
        let mut placement =
            Placement { filled, order, value: 1024 + u16::from(bit) * 2 + u16::from(odd) };
        let mut steps = 0;
        while let Some((lower, gap)) = self.space.slides(class).find_map(|(from, to)| {
            let (mut next, index) = self.slide(placement, from, to);
            (next.revalue(self.bits[index]) < 0).then_some((next, from))
        }) {
            placement = lower;
            class = classes.number(lower.filled, gap);
            steps += 1;
        }
        debug_assert_eq!((class, placement.order), (self.home_class, 0));
        Placement { filled, order, value: steps }
    }
}

/// For each cell of the board, the cell of a table that stands for it.
pub type CellMap = [u8; 32];

/// A partition of the tiles, as its patterns' indices. Its sum is a lower bound.
pub type View = Vec<usize>;

/// Some of the tiles, with the table for their shape, which may be flipped or transposed.
pub struct Pattern {
    pub table: Table,
    pub map: CellMap,
    pub homes: Cells,
    pub class: GoalClass,
}

impl Pattern {
    pub fn holds(&self, tile: Tile) -> bool {
        let is_tile = tile != GAP && usize::from(tile) < self.class.size().cells();
        is_tile && self.homes >> self.class.home_of(tile) & 1 == 1
    }

    pub fn placement(&self, board: &Board) -> Placement {
        let mapped = |cell: Cell| Cell::from(self.map[cell]);
        // In the table, the tiles are labelled 0, 1, 2… in the order of their homes.
        let mut labels = [None; 32];
        let mut filled: Cells = 0;
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|(_, tile)| self.holds(**tile))
        {
            let home = mapped(self.class.home_of(tile));
            let earlier_homes = each_cell(self.homes).filter(|&other| mapped(other) < home);
            labels[mapped(cell)] = Some(earlier_homes.count() as u8);
            filled |= 1 << mapped(cell);
        }
        let labels: Vec<_> = labels.into_iter().flatten().collect();
        self.table.placement(filled, self.table.space.orders.number(&labels), mapped(board.gap()))
    }
}
