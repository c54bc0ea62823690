//! The game's clock.

use super::on_screen::{Moment, Session};

impl Session {
    /// The steady time at which a running clock read zero.
    pub fn clock_zero(&self) -> Option<i64> {
        let is_in_view = self.is_watched && !self.is_covered;
        let is_running = is_in_view && self.game().is_timed() && !self.is_paused();
        is_running.then(|| self.now.steady as i64 - i64::from(self.game().elapsed()))
    }

    pub(in crate::state) fn is_covered(&self) -> bool {
        self.is_covered
    }

    /// An action that is timed by its event's stamp may be older than the one before it.
    pub(super) fn keep_time(&mut self, mut now: Moment) {
        if self.clock_zero().is_some() {
            let before = self.now.steady;
            let apart = now.steady.abs_diff(before).try_into().unwrap_or(u32::MAX);
            if now.steady >= before {
                self.shelved.game.pass_time(apart);
            } else {
                now.steady = before - u64::from(self.shelved.game.take_back_time(apart));
            }
        }
        self.now = now;
    }
}
