//! One pattern's table: the fewest slides of its own tiles that bring each placement home.
//!
//! It keeps only bit 1 of each value, as the [worked example](super) shows.

use std::sync::Arc;

use super::classes::{Cells, each_cell};
use super::gather::LANES;
use super::space::Space;
use super::transposition::SIDE;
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
    /// Replaces the value from before a slide, given the table's bit for the new placement.
    /// Returns the change: 1 or -1.
    #[inline(always)]
    fn revalue(&mut self, bit: u16) -> i16 {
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
        Self::row_bytes(space) * space.orders.row_bytes() * 8 + LANES
    }

    /// An order's row has a bit for each class.
    pub fn row_bytes(space: &Space) -> usize {
        space.classes.count().next_multiple_of(SIDE) / 8
    }

    /// The placement after a slide, and by how much its value has changed.
    #[inline(always)]
    pub fn slide(&self, placement: Placement, from: Cell, to: Cell) -> (Placement, i16) {
        let (filled, turn) = self.space.slide(placement.filled, from, to);
        let order = self.space.orders.after(placement.order, turn);
        let mut moved = Placement { filled, order, value: placement.value };
        let change = moved.revalue(self.bit(self.space.classes.number(filled, from), order));
        (moved, change)
    }

    #[inline(always)]
    fn bit(&self, class: usize, order: u16) -> u16 {
        let byte = self.bits[usize::from(order) * Self::row_bytes(&self.space) + class / 8];
        u16::from(byte >> (class % 8) & 1)
    }

    /// Finds a placement's whole value by walking downhill to the goal.
    pub fn placement(&self, filled: Cells, order: u16, gap: Cell) -> Placement {
        let classes = &self.space.classes;
        let mut class = classes.number(filled, gap);
        let odd = self.space.is_odd(filled) != self.space.is_odd(classes.member(self.home_class).0);
        let bit = self.bit(class, order);
        // Only the value's low two bits matter on the way, so start high enough never to pass zero.
        let mut placement = Placement { filled, order, value: 1024 + bit * 2 + u16::from(odd) };
        let mut steps = 0;
        while let Some((lower, gap)) = self.space.slides(class).find_map(|(from, to)| {
            let (next, change) = self.slide(placement, from, to);
            (change < 0).then_some((next, from))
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

/// Of the pattern that holds the tile. A number that is no tile gets the first place.
pub fn place_in(view: &View, patterns: &[Pattern], tile: usize) -> usize {
    view.iter().position(|&index| patterns[index].holds(tile as Tile)).unwrap_or(0)
}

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

    /// In the table, the tiles are labelled 0, 1, 2… in the order of their homes.
    pub fn label(&self, tile: Tile) -> Option<usize> {
        self.holds(tile).then(|| {
            let home = self.map[self.class.home_of(tile)];
            each_cell(self.homes).filter(|&other| self.map[other] < home).count()
        })
    }

    /// Those that the patterns' tables have between them, the smallest first.
    pub fn spaces(patterns: &[Self]) -> Vec<&Space> {
        let mut spaces: Vec<_> = patterns.iter().map(|it| &*it.table.space).collect();
        spaces.sort_by_key(|space| space.tiles);
        spaces.dedup_by_key(|space| space.tiles);
        spaces
    }

    pub fn placement(&self, board: &Board) -> Placement {
        let mapped = |cell: Cell| Cell::from(self.map[cell]);
        let mut labels = [None; 32];
        let mut filled: Cells = 0;
        for (cell, &tile) in board.tiles().iter().enumerate() {
            if let Some(label) = self.label(tile) {
                labels[mapped(cell)] = Some(label as u8);
                filled |= 1 << mapped(cell);
            }
        }
        let labels: Vec<_> = labels.into_iter().flatten().collect();
        self.table.placement(filled, self.table.space.orders.number(&labels), mapped(board.gap()))
    }
}
