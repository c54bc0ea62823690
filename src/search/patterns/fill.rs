//! Fills one table, breadth first from the goal, a class (a row of bits) at a time.
//!
//! Every slide goes between an odd class and an even one, so a level only writes rows of one kind
//! and reads the other. One array therefore holds both the last level and the one before it, and
//! "next to the last level, but not in the one before" is all it takes to know a placement is new.
//!
//! The full table is then [transposed](super::transposition).

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::gather::{Gather, LANES, Source, take_union};
use super::space::{Links, Space};
use super::table::Table;
use super::transposition::transpose;
use crate::search::memory::{Pages, Refused, filled, pages};
use crate::search::vectors::with_vectors;

pub struct Fill {
    space: Arc<Space>,
    home_class: usize,
    bits: Pages,
    /// Its rows are padded with zeros to `stride` bytes, a whole number of vectors.
    frontier: Pages,
    stride: usize,
    /// For each class: whether its frontier row holds anything.
    active: Vec<bool>,
    /// For each class: how many of its orders no level has reached.
    unreached: Vec<u16>,
    unreached_in_all: usize,
    level: usize,
    next_class: usize,
    gather: Gather,
}

impl Fill {
    pub fn new(space: Arc<Space>, home_class: usize) -> Result<Self, Refused> {
        let classes = space.classes.count();
        let row_bytes = space.orders.row_bytes();
        let stride = row_bytes.next_multiple_of(LANES);
        let mut fill = Self {
            home_class,
            bits: pages(Table::bytes(&space))?,
            frontier: pages(classes * stride + size_of::<Source>())?,
            stride,
            active: filled(false, classes)?,
            unreached: filled(space.orders.count() as u16, classes)?,
            unreached_in_all: classes * space.orders.count() - 1,
            level: 1,
            next_class: 0,
            gather: Gather::new(&space.orders),
            space,
        };
        fill.frontier[home_class * stride] = 1;
        fill.active[home_class] = true;
        fill.unreached[home_class] -= 1;
        Ok(fill)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.unreached_in_all as f32
            / (self.space.classes.count() * self.space.orders.count()) as f32
    }

    /// Handles about `budget` bytes, and says whether the table is full.
    pub fn advance(&mut self, links: &Links, budget: usize) -> bool {
        let space = Arc::clone(&self.space);
        let home_is_odd = space.is_odd(space.classes.member(self.home_class).0);
        let mut spent = 0;
        while spent < budget && self.unreached_in_all > 0 {
            let class = self.next_class;
            if (space.is_odd(space.classes.member(class).0) != home_is_odd) == (self.level % 2 == 1)
            {
                spent += 16 + self.renew(class, links) * self.stride;
            }
            self.next_class += 1;
            if self.next_class == space.classes.count() {
                self.next_class = 0;
                self.level += 1;
            }
        }
        self.unreached_in_all == 0
    }

    pub fn into_table(mut self) -> Table {
        let (classes, row_bytes) = (self.space.classes.count(), self.space.orders.row_bytes());
        // The frontier's memory is free now, and large enough.
        let length = classes * row_bytes;
        self.frontier[..length].copy_from_slice(&self.bits[..length]);
        transpose(&self.frontier, classes, row_bytes, &mut self.bits);
        Table { space: self.space, home_class: self.home_class, bits: Arc::new(self.bits) }
    }

    /// Brings a class's frontier row up to this level, and returns how many rows it read.
    // Browsers optimise a function once it is hot, and a small one sooner.
    #[inline(never)]
    fn renew(&mut self, class: usize, links: &Links) -> usize {
        with_vectors!(simd => self.renew_with(simd, class, links))
    }

    #[inline(always)]
    fn renew_with<S: Simd>(&mut self, simd: S, class: usize, links: &Links) -> usize {
        let mut rows_read = 0;
        if self.unreached[class] > 0 {
            let sources = || links.of(class).filter(|&(neighbour, _)| self.active[neighbour]);
            let row = |class: usize| &self.frontier[class * self.stride..];
            prefetch(sources().map(|(neighbour, _)| &row(neighbour)[..self.stride]));
            for (neighbour, turn) in sources() {
                let source = row(neighbour).first_chunk().expect("there are bytes to spare");
                self.gather.add(simd, source, turn);
                rows_read += 1;
            }
        }
        if rows_read == 0 && !self.active[class] {
            return 0;
        }
        let frontier = self.frontier[class * self.stride..][..self.stride].as_chunks_mut().0;
        // The padding's zeros run on into the next row of `bits`, and change nothing there.
        let bits = &mut self.bits[class * self.space.orders.row_bytes()..][..self.stride];
        let sets_bits = self.level & 2 != 0;
        let mut reached = 0;
        for ((frontier, bits), parts) in
            frontier.iter_mut().zip(bits.as_chunks_mut().0).zip(self.gather.parts())
        {
            let new = take_union(simd, parts) & !u8x16::load_array(simd, *frontier);
            *frontier = new.to_array();
            if sets_bits {
                *bits = (u8x16::load_array(simd, *bits) | new).to_array();
            }
            reached += u128::from_le_bytes(*frontier).count_ones();
        }
        self.active[class] = reached > 0;
        self.unreached[class] -= reached as u16;
        self.unreached_in_all -= reached as usize;
        rows_read
    }
}

/// Reads a byte of each cache line, so that the waits for memory overlap. Wasm has no instruction
/// for it.
#[inline(always)]
fn prefetch<'r>(rows: impl Iterator<Item = &'r [u8]>) {
    const CACHE_LINE: usize = 64;
    let mut any = 0;
    for row in rows {
        any |= row.iter().step_by(CACHE_LINE).fold(0, |any, byte| any | byte);
    }
    std::hint::black_box(any);
}
