//! A placement, as the batches hold it.

use crate::search::patterns::Placement;

/// A placement in one word: its class in the low `CLASS_BITS`, then its order, and in the top two
/// bits its value's lowest two.
#[derive(Clone, Copy, Default)]
pub struct Packed<const CLASS_BITS: u32>(u32);

impl<const CLASS_BITS: u32> Packed<CLASS_BITS> {
    const VALUE_SHIFT: u32 = 30;

    pub fn new((class, Placement { order, value, .. }): (usize, Placement)) -> Self {
        let value = u32::from(value) << Self::VALUE_SHIFT;
        Self(value | u32::from(order) << CLASS_BITS | class as u32)
    }

    pub fn class(self) -> u32 {
        self.0 % (1 << CLASS_BITS)
    }

    pub fn order(self) -> u32 {
        (self.0 % (1 << Self::VALUE_SHIFT)) >> CLASS_BITS
    }

    /// The order's column in a row of turns.
    pub fn column(self) -> u32 {
        self.order() >> 3
    }

    /// Of the table's byte for it.
    pub fn offset(self, row_bytes: u32) -> usize {
        debug_assert!(self.class() / 8 < row_bytes);
        (self.order() * row_bytes + self.class() / 8) as usize
    }

    /// Moves to column 0 of another class, from where [`Self::turn`] goes on.
    pub fn enter(&mut self, class: u32) {
        self.0 = self.0 & (7 << CLASS_BITS | 3 << Self::VALUE_SHIFT) | class;
    }

    pub fn turn(&mut self, turned: u32) {
        self.0 ^= turned << CLASS_BITS;
    }

    /// Replaces the value from before a slide, given the table's byte. Gives 1 if it fell.
    pub fn revalue(&mut self, byte: u32) -> u32 {
        let if_it_rose = self.0.wrapping_add(1 << Self::VALUE_SHIFT);
        let fell = if_it_rose >> 31 ^ u32::from(byte & one_bit(self.class() % 8) != 0);
        self.0 = if_it_rose ^ fell << 31;
        fell
    }
}

/// `1 << bit` in the low byte. Wasm cannot shift each lane of a vector by its own amount, but a
/// power of two that is added to 2²³ lands in the lowest bits of the sum.
#[inline(always)]
fn one_bit(bit: u32) -> u32 {
    let power = f32::from_bits(1.0_f32.to_bits() + (bit << 23));
    (power + (1 << 23) as f32).to_bits()
}
