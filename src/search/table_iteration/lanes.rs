//! Many look-ups, made side by side.
//!
//! Each pass does one thing for every lane. It is either arithmetic, which the compiler does on
//! whole vectors, or one read from a table and no more, so that many overlap.

use super::packed::Packed;
use crate::search::automaton::Edge;
use crate::search::patterns::collection::{self, Collection, Holder, LABELS, ORDERS};
use crate::search::patterns::steps::{STEPS_PER_CLASS, Step, Steps};

/// Each lane holds one slide of one pattern.
pub struct Lanes<const CLASS_BITS: u32, const COUNT: usize> {
    pub placements: [Packed<CLASS_BITS>; COUNT],
    /// The moves left less the view's sum.
    pub slack: [i32; COUNT],
    /// The slide's step from the first class. Then an index into each table in turn, and what was
    /// read there.
    pub reads: [u32; COUNT],
    pub row_bytes: [u32; COUNT],
    /// Of the pattern's table, and then of a byte in it.
    pub addresses: [*const u8; COUNT],
}

impl<const CLASS_BITS: u32, const COUNT: usize> Default for Lanes<CLASS_BITS, COUNT> {
    fn default() -> Self {
        Self {
            placements: [Packed::default(); _],
            slack: [0; _],
            reads: [0; _],
            row_bytes: [0; _],
            addresses: [std::ptr::null(); _],
        }
    }
}

impl<const CLASS_BITS: u32, const COUNT: usize> Lanes<CLASS_BITS, COUNT> {
    /// Brings the first `count` lanes' placements and slack from before their slides to after.
    ///
    /// # Safety
    /// Each must hold a placement of the table at its address, and a slide that is open to it. The
    /// steps must be that table's. Then every class and column that they lead to is in the table.
    #[inline(always)]
    pub unsafe fn look_up(&mut self, count: usize, steps: &Steps<CLASS_BITS>) {
        let placements = &mut self.placements[..count];
        let reads = &mut self.reads[..count];
        for (placement, read) in placements.iter().zip(&mut *reads) {
            *read += placement.class() * STEPS_PER_CLASS as u32;
        }
        // SAFETY: the caller sees to it.
        unsafe { gather(reads, steps.words(), u32::from_le_bytes) };
        for (placement, read) in placements.iter_mut().zip(&mut *reads) {
            let step = Step::<CLASS_BITS>::from_word(*read);
            *read = step.first_turned + placement.column();
            placement.enter(step.class);
        }
        // SAFETY: the same.
        unsafe { gather(reads, steps.turned(), u32::from) };
        for (placement, &turned) in placements.iter_mut().zip(&*reads) {
            placement.turn(turned);
        }

        let addresses = &mut self.addresses[..count];
        let rows = placements.iter().zip(&self.row_bytes);
        for (address, (placement, row_bytes)) in addresses.iter_mut().zip(rows) {
            *address = address.wrapping_add(placement.offset(*row_bytes));
        }
        for (byte, &address) in reads.iter_mut().zip(&*addresses) {
            // SAFETY: the same.
            *byte = unsafe { *address }.into();
        }
        for ((placement, &byte), slack) in placements.iter_mut().zip(&*reads).zip(&mut self.slack) {
            *slack += 2 * placement.revalue(byte) as i32 - 2;
        }
    }
}

impl<const COUNT: usize> Lanes<{ collection::CLASS_BITS }, COUNT> {
    /// Puts a slide of the holder's tile into a lane, but for its slack.
    #[inline(always)]
    pub fn load(
        &mut self,
        lane: usize,
        collection: &Collection,
        holder: &Holder,
        placement: Packed<{ collection::CLASS_BITS }>,
        edge: Edge,
    ) {
        let slots = &collection.slots[usize::from(holder.label) % LABELS];
        let slot = slots[placement.order() as usize % ORDERS];
        self.placements[lane] = placement;
        self.reads[lane] = holder.first_steps[edge.direction() as usize] + u32::from(slot);
        self.row_bytes[lane] = holder.row_bytes;
        self.addresses[lane] = holder.table;
    }
}

/// Replaces each index by the table's entry there.
///
/// # Safety
/// Every index must be within the table.
#[inline(always)]
unsafe fn gather<T: Copy>(indices: &mut [u32], table: &[T], widen: impl Fn(T) -> u32) {
    for index in indices {
        debug_assert!((*index as usize) < table.len());
        // SAFETY: the caller sees to it.
        *index = widen(unsafe { *table.get_unchecked(*index as usize) });
    }
}
