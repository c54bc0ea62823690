//! The one place that decides whether a length is proved shortest.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounds {
    /// A solution is this long, and none is shorter.
    Proved(usize),
    Open {
        at_least: usize,
        found: Option<usize>,
    },
    /// A solution is shorter than the lower bound, which is therefore wrong. It takes a fault in
    /// the solver or the machine, and is shown as an error.
    Crossed {
        at_least: usize,
        found: usize,
    },
}

impl Bounds {
    /// `found` is the length of a solution that has been replayed.
    pub(super) fn new(at_least: usize, found: Option<usize>) -> Self {
        match found.map(|found| (found.cmp(&at_least), found)) {
            Some((Ordering::Equal, found)) => Self::Proved(found),
            Some((Ordering::Less, found)) => Self::Crossed { at_least, found },
            Some((Ordering::Greater, _)) | None => Self::Open { at_least, found },
        }
    }

    pub fn shortest(self) -> Option<usize> {
        match self {
            Self::Proved(length) => Some(length),
            Self::Open { .. } | Self::Crossed { .. } => None,
        }
    }

    /// Whether more searching could tell more.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open { .. })
    }
}
