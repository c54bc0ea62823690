//! One pattern's table: the fewest slides of its own tiles that bring each placement home.
//!
//! A slide changes that value by exactly one, so the table keeps only bit 1 of it. Given the value
//! before a slide, that bit tells whether it rose or fell.

use std::rc::Rc;

use super::classes::Cells;
use super::space::Space;
use crate::puzzle::Cell;

/// Where a pattern's tiles are, and its table's value there.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub filled: Cells,
    pub order: u16,
    pub value: u16,
}

impl Part {
    /// Replaces the value from before a slide, given the table's byte for the new placement.
    /// Returns the change: 1 or -1.
    #[inline(always)]
    pub fn revalue(&mut self, byte: u8) -> i16 {
        let fell = (u16::from(byte) >> (self.order & 7) ^ (self.value + 1) >> 1) & 1;
        let change = 1 - 2 * fell as i16;
        self.value = self.value.wrapping_add_signed(change);
        change
    }
}

#[derive(Clone)]
pub struct Table {
    pub space: Rc<Space>,
    pub home_class: usize,
    pub bits: Rc<Vec<u8>>,
}

impl Table {
    /// The part after a slide, still with its old value, and the index of the byte that revalues it.
    #[inline(always)]
    pub fn slide(&self, part: Part, from: Cell, to: Cell) -> (Part, usize) {
        let (filled, turn) = self.space.slide(part.filled, from, to);
        let order = self.space.orders.after(part.order, turn);
        (
            Part { filled, order, value: part.value },
            self.byte_index(self.space.classes.number(filled, from), order),
        )
    }

    #[inline(always)]
    fn byte_index(&self, class: usize, order: u16) -> usize {
        class * self.space.orders.row_bytes() + usize::from(order >> 3)
    }

    /// Finds a placement's whole value by walking downhill to the goal.
    pub fn part(&self, filled: Cells, order: u16, gap: Cell) -> Part {
        let classes = &self.space.classes;
        let mut class = classes.number(filled, gap);
        let odd = self.space.is_odd(filled) != self.space.is_odd(classes.member(self.home_class).0);
        let bit = self.bits[self.byte_index(class, order)] >> (order & 7) & 1;
        // Only the value's low two bits matter on the way, so start high enough never to pass zero.
        let mut part = Part { filled, order, value: 1024 + u16::from(bit) * 2 + u16::from(odd) };
        let mut steps = 0;
        while let Some((lower, gap)) = self.space.slides(class).find_map(|(from, to)| {
            let (mut next, index) = self.slide(part, from, to);
            (next.revalue(self.bits[index]) < 0).then_some((next, from))
        }) {
            (part, class, steps) = (lower, classes.number(lower.filled, gap), steps + 1);
        }
        debug_assert_eq!((class, part.order), (self.home_class, 0));
        Part { filled, order, value: steps }
    }
}
