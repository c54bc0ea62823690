//! The handle for one board's search: start, progress, stop, time limit and result.
//!
//! Times are milliseconds on any clock that only runs forward.

use super::plan::{Cost, Effort};
use super::pool::Pool;
use super::pool::ticket::{Activity, Ticket};
use super::proof::Proof;
use crate::search::Strength;

/// A search with a time limit always ends with a solution: if need be, the layer method's.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    /// Until an answer is shown without its proof: the layer method's, if there is no better.
    pub first_answer_ms: u64,
    /// Until the search stops. Each resumption has as long again.
    pub total_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// With the progress in percent.
    Building(Strength, u8),
    Searching,
    /// By [`Search::stop`], or by a later search that took the workers.
    Stopped,
    OutOfTime,
    /// The bounds have met, or the effort is spent.
    Finished,
    /// No worker is left.
    Failed,
}

/// Making the first answer and drawing it are kept apart, so that neither holds up Stop for long.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FirstAnswer {
    Awaited,
    Made,
    Shown,
}

/// Dropping it ends the search. It never shows anything but its own board's proof.
pub struct Search {
    ticket: Ticket,
    #[cfg(feature = "page")]
    effort: Effort,
    limit: Option<TimeLimit>,
    proof: Proof,
    status: Status,
    cost: Cost,
    peak_memory: usize,
    has_lost_a_worker: bool,
    first_answer: FirstAnswer,
    resumed_at: u64,
    counted_to: u64,
    spent_ms: u64,
}

impl Search {
    /// Takes the workers over from any other search, and goes on from what `proof` knows.
    pub fn start(
        pool: &mut Pool,
        proof: Proof,
        effort: Effort,
        limit: Option<TimeLimit>,
        now: u64,
    ) -> Self {
        let mut search = Self {
            ticket: pool.start(proof.clone(), effort),
            #[cfg(feature = "page")]
            effort,
            limit,
            proof,
            status: Status::Searching,
            cost: Cost::default(),
            peak_memory: 0,
            has_lost_a_worker: false,
            first_answer: FirstAnswer::Awaited,
            resumed_at: now,
            counted_to: now,
            spent_ms: 0,
        };
        search.look(pool, now);
        search
    }

    /// Takes in what the workers have done, and keeps the time limit. Says whether there is
    /// anything new to show. A search that has stopped stays as it was.
    pub fn update(&mut self, pool: &mut Pool, now: u64) -> bool {
        if !self.is_running() {
            return false;
        }
        let shown =
            |search: &Self| (search.proof.bounds(), search.status, search.has_lost_a_worker);
        let before = shown(self);
        let is_due = |search: &Self| search.next_wake().is_some_and(|due| due <= now);
        if self.first_answer == FirstAnswer::Awaited && is_due(self) {
            self.first_answer = FirstAnswer::Made;
            pool.offer_quick_solution(&self.ticket);
        }
        if self.first_answer == FirstAnswer::Made && is_due(self) {
            self.first_answer = FirstAnswer::Shown;
        }
        if is_due(self) {
            self.stop(pool, now);
            if self.status == Status::Stopped {
                self.status = Status::OutOfTime;
            }
        } else {
            self.look(pool, now);
        }
        shown(self) != before
    }

    /// When [`Self::update`] is due, even if no worker has spoken.
    pub fn next_wake(&self) -> Option<u64> {
        let limit = self.limit.filter(|_| self.is_running())?;
        let wait = match self.first_answer {
            FirstAnswer::Awaited => limit.first_answer_ms / 2,
            FirstAnswer::Made => limit.first_answer_ms,
            FirstAnswer::Shown => limit.total_ms,
        };
        Some(self.resumed_at + wait)
    }

    pub fn stop(&mut self, pool: &mut Pool, now: u64) {
        if self.is_running() {
            pool.pause(&self.ticket);
            self.look(pool, now);
        }
    }

    /// Goes on after a stop, or tries again after a failure.
    #[cfg(feature = "page")]
    pub fn resume(&mut self, pool: &mut Pool, now: u64) {
        if self.is_running() {
            return;
        }
        if pool.snapshot(&self.ticket).is_some() {
            pool.set_ms_left(&self.ticket, self.limit.map(|limit| limit.total_ms));
            pool.resume(&self.ticket);
        } else {
            self.ticket = pool.start(self.proof.clone(), self.effort);
        }
        self.resumed_at = now;
        self.counted_to = now;
        self.look(pool, now);
    }

    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Building(..) | Status::Searching)
    }

    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The most that the workers have held together, in bytes.
    #[cfg(feature = "page")]
    pub fn peak_memory(&self) -> usize {
        self.peak_memory
    }

    #[cfg(feature = "page")]
    pub fn spent_ms(&self) -> u64 {
        self.spent_ms
    }

    #[cfg(feature = "page")]
    pub fn has_lost_a_worker(&self) -> bool {
        self.has_lost_a_worker
    }

    fn look(&mut self, pool: &mut Pool, now: u64) {
        self.spent_ms += now.saturating_sub(self.counted_to);
        self.counted_to = now;
        let ms_left = |limit: TimeLimit| (self.resumed_at + limit.total_ms).saturating_sub(now);
        pool.set_ms_left(&self.ticket, self.limit.map(ms_left));
        self.status = Status::Stopped;
        if let Some(snapshot) = pool.snapshot(&self.ticket) {
            // Drawing an answer holds up the workers' messages, and it may soon be outdone.
            let is_under_way =
                matches!(snapshot.activity, Activity::Building(..) | Activity::Searching);
            if !is_under_way || self.limit.is_none() || self.first_answer == FirstAnswer::Shown {
                self.proof.clone_from(snapshot.proof);
            }
            self.cost = snapshot.cost;
            self.peak_memory = self.peak_memory.max(snapshot.memory);
            self.has_lost_a_worker = snapshot.has_lost_a_worker;
            self.status = match snapshot.activity {
                Activity::Building(strength, percent) => Status::Building(strength, percent),
                Activity::Searching => Status::Searching,
                Activity::Paused => Status::Stopped,
                Activity::Finished => Status::Finished,
                Activity::Failed => Status::Failed,
            };
        }
        if !self.is_running() && self.limit.is_some() && self.first_answer != FirstAnswer::Shown {
            if self.first_answer == FirstAnswer::Awaited {
                pool.offer_quick_solution(&self.ticket);
            }
            self.first_answer = FirstAnswer::Shown;
            self.proof.offer_quick_solution();
        }
        if !self.proof.bounds().is_open() {
            self.status = Status::Finished;
        }
    }
}
