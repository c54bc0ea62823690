//! Counts how long each worker has been silent, and how long all have been idle.

use std::collections::BTreeMap;

/// Silence is counted in ticks, not by the clock, which runs on while a page is suspended.
const TICK_MS: u64 = 250;
/// Four seconds. A worker that the system kills sends no word of it.
const DEAD_AFTER_TICKS: u32 = 16;
/// Twenty-five seconds, for a worker that may still be downloading.
const NEVER_LOADED_AFTER_TICKS: u32 = 100;
/// Twenty seconds: long enough to enter the next board without losing the tables.
const REST_AFTER_TICKS: u32 = 80;

#[derive(Default)]
pub struct Watch {
    pub next_tick: Option<u64>,
    /// By slot.
    silent_ticks: BTreeMap<usize, u32>,
    ticks_until_rest: u32,
}

impl Watch {
    pub fn hear(&mut self, slot: usize) {
        self.silent_ticks.remove(&slot);
    }

    pub fn expect_reply(&mut self, slot: usize) {
        self.hear(slot);
        self.ticks_until_rest = REST_AFTER_TICKS;
    }

    /// Sets the next tick, unless the workers are at rest.
    pub fn wind(&mut self, now: u64) {
        if self.ticks_until_rest > 0 {
            self.next_tick.get_or_insert(now + TICK_MS);
        }
    }

    /// For a tick in which the worker should have spoken. Says whether it counts as dead.
    pub fn miss(&mut self, slot: usize, has_ever_spoken: bool) -> bool {
        let ticks = self.silent_ticks.entry(slot).or_default();
        *ticks += 1;
        *ticks > if has_ever_spoken { DEAD_AFTER_TICKS } else { NEVER_LOADED_AFTER_TICKS }
    }

    /// For each tick. Says whether the workers have been idle for long enough to rest.
    pub fn count_idleness(&mut self, is_idle: bool) -> bool {
        self.ticks_until_rest =
            if is_idle { self.ticks_until_rest.saturating_sub(1) } else { REST_AFTER_TICKS };
        self.ticks_until_rest == 0
    }
}
