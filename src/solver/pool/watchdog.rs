//! Gives up silent workers, and ends idle ones.

use super::Pool;
use super::ticket::Activity;

impl Pool {
    /// To be called by [`Self::next_wake`] at the latest.
    pub fn keep_time(&mut self, now: u64) {
        if self.watch.next_tick.take_if(|due| *due <= now).is_some() {
            self.tick();
        }
        self.watch.wind(now);
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.watch.next_tick
    }

    fn tick(&mut self) {
        for slot in 0..self.workers.len() {
            let worker = &self.workers[slot];
            let should_speak = worker.task.is_some() && !self.is_paused;
            if should_speak && self.watch.miss(slot, worker.memory > 0) {
                self.lose(slot);
            }
        }
        let is_idle = !matches!(self.activity(), Activity::Building(..) | Activity::Searching);
        if self.watch.count_idleness(is_idle) {
            self.rest();
        }
    }
}
