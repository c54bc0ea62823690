//! Unites rows of a table that is being filled, each as a slide reorders it, 16 bytes at a time.
//!
//! A turn takes each byte of a row to another, and may flip the bits in it (see [`super::orders`]).
//! Bytes that end up together mostly come from a few short stretches, so a turn is a list of
//! shuffles. Bytes that need the same flip are gathered apart, and flipped once at the end.

use wide::{u8x16, u16x8};

use super::orders::Orders;

pub const LANES: usize = 16;
/// No row is longer than this. Offsets are reduced by it, so that they need no bounds check.
const LONGEST_ROW: usize = 1024;
/// A tile passes at most its own partner, so at most one of an order's three low bits flips.
const FLIPS: [u16; 4] = [0, 1, 2, 4];
const NO_LANE: u8 = 0x80;

/// A row of bits, and whatever follows it.
pub type Source = [u8; LONGEST_ROW + LANES];

struct Shuffle {
    lanes: u8x16,
    /// Where its 16 bytes begin in the source.
    offset: u16,
    /// The index in `Gather::parts`.
    target: u8,
}

pub struct Gather {
    /// For each turn.
    shuffles: Vec<Vec<Shuffle>>,
    /// For each vector of the row, a part for each of [`FLIPS`].
    parts: Box<[u8x16; 256]>,
    vectors: usize,
}

impl Gather {
    pub fn new(orders: &Orders) -> Self {
        Self {
            shuffles: (0..orders.turns()).map(|turn| shuffles(orders.row_after(turn))).collect(),
            parts: Box::new([u8x16::ZERO; 256]),
            vectors: orders.row_bytes().div_ceil(LANES),
        }
    }

    /// Adds the orders that `turn` takes into the source's.
    #[inline(always)]
    pub fn add(&mut self, source: &Source, turn: usize) {
        // Most slides keep the order.
        if turn == 0 {
            let parts = &mut self.parts.as_chunks_mut::<{ FLIPS.len() }>().0[..self.vectors];
            for ([kept, ..], &bytes) in parts.iter_mut().zip(source.as_chunks().0) {
                *kept |= u8x16::from_array(bytes);
            }
            return;
        }
        for shuffle in &self.shuffles[turn] {
            let offset = usize::from(shuffle.offset) % LONGEST_ROW;
            let bytes =
                u8x16::from_array(*source[offset..].first_chunk().expect("a row is shorter"));
            self.parts[usize::from(shuffle.target)] |= bytes.shuffle_zeroing(shuffle.lanes);
        }
    }

    /// The union of all that was added, a vector at a time. Reading it clears it.
    #[inline(always)]
    pub fn take(&mut self) -> impl Iterator<Item = u8x16> {
        self.parts.as_chunks_mut().0[..self.vectors].iter_mut().map(|parts| {
            let [kept, bits, pairs, halves] = std::mem::take(parts);
            kept | swapped(bits, 1, 0x55) | swapped(pairs, 2, 0x33) | swapped(halves, 4, 0x0f)
        })
    }
}

/// Exchanges the bits of each byte that are in `low` with those `distance` above them.
#[inline(always)]
fn swapped(bytes: u8x16, distance: u32, low: u8) -> u8x16 {
    // Processors have no shift for bytes, and the mask keeps the bits within theirs anyway.
    let words = u16x8::from_ne_bytes(bytes.to_array());
    let low = u16x8::splat(u16::from_le_bytes([low; 2]));
    u8x16::from_array(((words & low) << distance | (words >> distance) & low).to_ne_bytes())
}

/// `orders` has, for each byte of the result, the byte to take and the flip, as one order.
fn shuffles(orders: &[u16]) -> Vec<Shuffle> {
    let mut shuffles = Vec::new();
    for (vector, orders) in orders.chunks(LANES).enumerate() {
        for (part, flip) in FLIPS.into_iter().enumerate() {
            let byte =
                |lane: usize| Some(orders.get(lane).filter(|&order| order & 7 == flip)? >> 3);
            let mut wanted: [Option<u16>; LANES] = std::array::from_fn(byte);
            while let Some(offset) = wanted.into_iter().flatten().min() {
                let lanes = wanted.each_mut().map(|byte| {
                    let near = byte.take_if(|byte| *byte - offset < LANES as u16);
                    near.map_or(NO_LANE, |byte| (byte - offset) as u8)
                });
                let target = (vector * FLIPS.len() + part) as u8;
                shuffles.push(Shuffle { lanes: u8x16::from_array(lanes), offset, target });
            }
        }
    }
    shuffles
}
