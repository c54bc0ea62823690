//! The ranked children of a beam's layer.

use crate::search::memory::{Refused, with_room};

#[derive(Clone, Copy)]
pub struct Child {
    pub rank: i32,
    pub parent: u32,
    pub manhattan: i16,
    /// Which of the parent's steps leads to it.
    pub choice: u8,
}

pub struct Children {
    pub listed: Vec<Child>,
    /// Whose children are being listed.
    pub parent: u32,
    /// From any further, no solution would be short enough.
    pub most_manhattan: i16,
    /// In all layers, and listed or not.
    pub generated: u64,
    /// A copy of the ranks, for finding the cutoff.
    ranks: Vec<i32>,
}

impl Children {
    pub const BYTES_EACH: usize = size_of::<Child>() + size_of::<i32>();

    pub fn with_room(count: usize) -> Result<Self, Refused> {
        let (listed, ranks) = (with_room(count)?, with_room(count)?);
        Ok(Self { listed, parent: 0, most_manhattan: i16::MAX, generated: 0, ranks })
    }

    #[inline(always)]
    pub fn push(&mut self, choice: u8, rank: i32, manhattan: i16) {
        self.generated += 1;
        if manhattan <= self.most_manhattan {
            self.listed.push(Child { rank, parent: self.parent, manhattan, choice });
        }
    }

    /// The worst rank among the best `width`.
    pub fn cutoff(&mut self, width: usize) -> i32 {
        if self.listed.len() <= width {
            return i32::MAX;
        }
        self.ranks.clear();
        self.ranks.extend(self.listed.iter().map(|child| child.rank));
        *self.ranks.select_nth_unstable(width - 1).1
    }
}
