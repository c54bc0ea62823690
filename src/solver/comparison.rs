//! Runs of the textbook algorithms on the page, in a worker of their own.

use super::pool::Pool;
use super::pool::spare::Loan;
use super::runs::{Results, Runs};
use crate::worker::Report;

/// Long enough for a worker that is still downloading.
const PATIENCE_MS: u64 = 25_000;

pub struct Comparison {
    runs: Runs,
    pub has_failed: bool,
    /// `None` once it has ended.
    loan: Option<Loan>,
    heard_at: u64,
}

impl Comparison {
    pub fn start(pool: &mut Pool, runs: Runs, now: u64) -> Self {
        let loan = Some(pool.lend_spare());
        let mut comparison = Self { runs, has_failed: false, loan, heard_at: now };
        comparison.send_next(pool);
        comparison
    }

    /// The runs that have ended, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        self.runs.progress()
    }

    pub fn is_running(&self) -> bool {
        self.loan.is_some()
    }

    fn stop(&mut self) {
        self.loan = None;
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.is_running().then_some(self.heard_at + PATIENCE_MS)
    }

    /// Says whether there is anything new to show.
    pub fn update(&mut self, pool: &mut Pool, results: &mut Results, now: u64) -> bool {
        let Some(reports) = self.loan.as_ref().map(Loan::take_reports) else { return false };
        let done = self.progress();
        for report in reports {
            self.heard_at = now;
            match report {
                Some(Report::Working(_)) => {}
                Some(report) if self.runs.hear(&report, results) => self.send_next(pool),
                _ => self.has_failed = true,
            }
        }
        self.has_failed |= now >= self.heard_at + PATIENCE_MS;
        if self.has_failed {
            self.stop();
        }
        self.progress() != done || self.has_failed
    }

    fn send_next(&mut self, pool: &mut Pool) {
        match self.runs.request() {
            Some(request) => pool.spare.send(request),
            None => self.stop(),
        }
    }
}
