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
    /// Deep enough for thousands of paths, so that the shares are about equal.
    pub(super) const DEPTH: usize = 11;

    /// The same in taps, of which a large board has many more to choose from.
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

    /// In moves, `trail` is the path's first [`Self::DEPTH`], two bits each.
    pub(super) fn holds(self, trail: u32) -> bool {
        (trail.wrapping_mul(0x9e37_79b9) >> 12) % self.of == self.index
    }
}
