//! How much of a device the solver may use.

use crate::puzzle::{GoalClass, Metric, Size};
use crate::search::Strength;

/// The figures below keep all workers together under 400 MB on a roomy device and 150 MB on any
/// other. A worker with strong tables peaks at about 70 MB on 4×4, and 115 MB on others or in taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub cores: usize,
    /// Not a phone, and known to have memory to spare.
    pub roomy: bool,
}

impl Device {
    pub const MOST_WORKERS: usize = 5;

    pub(super) fn workers(self, class: GoalClass) -> usize {
        let most = match (self.roomy, has_largest_tables(class)) {
            (true, true) => 3,
            (true, false) => Self::MOST_WORKERS,
            (false, _) => 2,
        };
        self.cores.clamp(1, most)
    }

    /// The strongest tables that the worker in `slot` may build.
    pub(super) fn ceiling(self, class: GoalClass, slot: usize) -> Strength {
        let is_cramped = has_largest_tables(class) && slot > 0 && !self.roomy;
        if is_cramped { Strength::Quick } else { Strength::greatest(class) }
    }

    /// What one worker's beam may take. Beside strong tables, it first reuses what their build has
    /// freed.
    pub(super) fn beam_bytes(self, class: GoalClass) -> usize {
        match class.size() {
            Size::FOUR => 10_000_000,
            _ if has_largest_tables(class) && !self.roomy => 10_000_000,
            _ if has_largest_tables(class) => 24_000_000,
            _ => 58_000_000,
        }
    }
}

fn has_largest_tables(class: GoalClass) -> bool {
    match (class.size(), class.metric()) {
        (size, Metric::Taps) => size == Size::FOUR,
        (size, Metric::Moves) => {
            size != Size::FOUR && Strength::greatest(class) == Strength::Strong
        }
    }
}
