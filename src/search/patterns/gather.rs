//! Unites rows of a table that is being filled, each as a slide reorders it, 16 bytes at a time.
//!
//! A turn takes each byte of a row to another, and may flip the bits in it (see [`super::orders`]).
//! Bytes that end up together mostly come from a few short stretches, so a turn is a list of
//! shuffles. Bytes that need the same flip are gathered apart, and flipped once at the end.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8};

use super::orders::Orders;

pub const LANES: usize = 16;
/// No row is longer than this. Offsets are reduced by it, so that they need no bounds check.
const LONGEST_ROW: usize = 1024;
/// A tile passes at most its own partner, so at most one of an order's three low bits flips.
const FLIPS: [u16; 4] = [0, 1, 2, 4];

/// A row of bits, and whatever follows it.
pub type Source = [u8; LONGEST_ROW + LANES];

type Vector = [u8; LANES];

/// What has been gathered for one vector of a row: a part for each of [`FLIPS`].
pub type Parts = [Vector; FLIPS.len()];

struct Shuffle {
    lanes: Vector,
    /// All ones in the lanes that it fills.
    mask: Vector,
    /// Where its 16 bytes begin in the source.
    offset: u16,
    /// The index in `Gather::parts`.
    target: u8,
}

pub struct Gather {
    /// For each turn.
    shuffles: Vec<Vec<Shuffle>>,
    /// The [`Parts`] of each vector of the row.
    parts: Box<[Vector; 256]>,
    vectors: usize,
}

impl Gather {
    pub fn new(orders: &Orders) -> Self {
        Self {
            shuffles: (0..orders.turns()).map(|turn| shuffles(orders.row_after(turn))).collect(),
            parts: Box::new([[0; LANES]; 256]),
            vectors: orders.row_bytes().div_ceil(LANES),
        }
    }

    /// Adds the orders that `turn` takes into the source's.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, source: &Source, turn: usize) {
        // Most slides keep the order.
        if turn == 0 {
            for ([kept, ..], &bytes) in self.parts().iter_mut().zip(source.as_chunks().0) {
                *kept =
                    (u8x16::load_array(simd, *kept) | u8x16::load_array(simd, bytes)).to_array();
            }
            return;
        }
        for shuffle in &self.shuffles[turn] {
            let offset = usize::from(shuffle.offset) % LONGEST_ROW;
            let bytes = u8x16::from_slice(simd, &source[offset..][..LANES]);
            let moved = bytes.swizzle_dyn(shuffle.lanes) & u8x16::load_array(simd, shuffle.mask);
            let part = &mut self.parts[usize::from(shuffle.target)];
            *part = (u8x16::load_array(simd, *part) | moved).to_array();
        }
    }

    /// All that was added, for each vector of the row.
    #[inline(always)]
    pub fn parts(&mut self) -> &mut [Parts] {
        &mut self.parts.as_chunks_mut().0[..self.vectors]
    }
}

/// Clears the parts too.
#[inline(always)]
pub fn take_union<S: Simd>(simd: S, parts: &mut Parts) -> u8x16<S> {
    let [kept, bits, pairs, halves] = std::mem::take(parts);
    u8x16::load_array(simd, kept)
        | swapped(simd, bits, 1, 0x55)
        | swapped(simd, pairs, 2, 0x33)
        | swapped(simd, halves, 4, 0x0f)
}

/// Exchanges the bits of each byte that are in `low` with those `distance` above them.
#[inline(always)]
fn swapped<S: Simd>(simd: S, bytes: Vector, distance: u32, low: u8) -> u8x16<S> {
    // Processors have no shift for bytes, and the mask keeps the bits within theirs anyway.
    let words: u16x8<S> = u8x16::load_array(simd, bytes).bitcast();
    let low = u16x8::splat(simd, u16::from_le_bytes([low; 2]));
    ((words & low) << distance | (words >> distance) & low).bitcast()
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
                    near.map(|byte| (byte - offset) as u8)
                });
                let target = (vector * FLIPS.len() + part) as u8;
                let mask = lanes.map(|lane| lane.map_or(0, |_| u8::MAX));
                let lanes = lanes.map(Option::unwrap_or_default);
                shuffles.push(Shuffle { lanes, mask, offset, target });
            }
        }
    }
    shuffles
}
