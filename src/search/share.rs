//! Splitting one iteration of IDA* among workers.

use serde::{Deserialize, Serialize};

use crate::puzzle::Size;

/// One of the parts into which an iteration is split.
///
/// A path's share depends only on its first moves, not on the tables in use, so workers with
/// different tables still cover every path between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub index: u32,
    pub of: u32,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
    /// An iteration in moves can have no more.
    pub const MOST: u32 = 1 << (Self::LAST_FORK + 1 - Self::FIRST_FORK);
    /// By then there are hundreds of paths, so that two halves are about equal.
    const FIRST_FORK: usize = 8;
    /// The last move that a trail holds.
    pub(super) const LAST_FORK: usize = 16;

    /// Whether a path that was this share's a move earlier still is. `trail` has its `depth` moves,
    /// two bits each.
    ///
    /// Each move from the first fork on halves the shares that a path may still belong to, by one
    /// more bit of their indices. So a share never follows many more paths than at the first.
    #[inline(always)]
    pub(super) fn admits(self, depth: usize, trail: u32) -> bool {
        if !(Self::FIRST_FORK..=Self::LAST_FORK).contains(&depth) {
            return true;
        }
        let bit = 1 << (depth - Self::FIRST_FORK);
        let has_other_half = (self.index % bit) + bit < self.of;
        let mixed = (trail ^ trail >> 15).wrapping_add(bit).wrapping_mul(0x9e37_79b9);
        let half = (mixed ^ mixed >> 16).wrapping_mul(0x85eb_ca6b) >> 31;
        !has_other_half || (half == 1) == (self.index & bit != 0)
    }

    /// In taps a path's share is settled at one depth, deep enough for thousands of paths.
    pub(super) fn depth_in_taps(size: Size) -> usize {
        const PATHS: usize = 4_000;
        let pairs_of_taps = (size.width() - 1) * (size.height() - 1);
        (PATHS * PATHS).ilog(pairs_of_taps.max(4)) as usize
    }

    /// A path's trail after one more tap, which leaves the gap at this place of its line. The axis
    /// is no part of it, so a path and its transposed twin have the same share.
    #[inline(always)]
    pub(super) fn after_tap(trail: u32, place: u8) -> u32 {
        trail.wrapping_mul(17).wrapping_add(place.into())
    }

    /// `trail` is that of a path at [`Self::depth_in_taps`].
    pub(super) fn holds_in_taps(self, trail: u32) -> bool {
        (trail.wrapping_mul(0x9e37_79b9) >> 12) % self.of == self.index
    }
}
