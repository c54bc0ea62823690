//! What the holder of a [`Ticket`] may do with the pool, and learn from it.

use std::rc::Rc;

use super::Pool;
use super::record::WorkerRecord;
use crate::search::Strength;
use crate::solver::plan::{Cost, Effort, Means, Plan};
use crate::solver::proof::Proof;
use crate::worker::{Request, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// With the progress in percent.
    Building(Strength, u8),
    Searching,
    Paused,
    /// The bounds have met, or the effort is spent.
    Finished,
    /// No worker is left.
    Failed,
}

/// The right to one search. The pool tells nothing without it, and ends the search when it is
/// dropped. A later search makes it void.
pub struct Ticket(Rc<()>);

/// How a search stands.
pub struct Snapshot<'pool> {
    pub proof: &'pool Proof,
    pub activity: Activity,
    pub cost: Cost,
    /// All workers' wasm memory, in bytes.
    pub memory: usize,
    pub has_lost_a_worker: bool,
}

impl Pool {
    /// Goes on from what `proof` knows, and drops whatever was in hand but a head start on it.
    pub(in crate::solver) fn start(&mut self, proof: Proof, effort: Effort) -> Ticket {
        if !self.plan.as_mut().is_some_and(|plan| plan.go_on_as(&proof, effort)) {
            self.replace_plan(proof, effort);
        }
        let ticket = Ticket(Rc::new(()));
        self.holder = Rc::downgrade(&ticket.0);
        self.resume(&ticket);
        ticket
    }

    fn replace_plan(&mut self, proof: Proof, effort: Effort) {
        self.cancel();
        let class = proof.seen_from(proof.end()).class();
        self.turn_to(class);
        self.workers.iter_mut().for_each(|worker| worker.refused = None);
        let means = Means {
            workers: self.worker_count(class),
            beam_bytes: self.beam_bytes.min(self.device.beam_bytes(class)),
        };
        self.plan = Some(Plan::new(proof, effort, means));
    }

    pub(in crate::solver) fn pause(&mut self, ticket: &Ticket) {
        if self.honours(ticket) {
            self.is_paused = true;
            self.tell_busy(&Request::Pause);
        }
    }

    /// Goes on after a pause, or tries again after a failure.
    pub(in crate::solver) fn resume(&mut self, ticket: &Ticket) {
        if !self.honours(ticket) {
            return;
        }
        self.is_paused = false;
        self.workers.iter_mut().for_each(|worker| worker.is_lost = false);
        self.tell_busy(&Request::Resume);
        self.assign();
    }

    /// Lets the plan fit its last beams into the time that is left.
    pub(in crate::solver) fn set_ms_left(&mut self, ticket: &Ticket, ms_left: Option<u64>) {
        if self.honours(ticket)
            && let Some(plan) = &mut self.plan
        {
            plan.ms_left = ms_left;
        }
    }

    pub(in crate::solver) fn offer_quick_solution(&mut self, ticket: &Ticket) {
        if self.honours(ticket)
            && let Some(plan) = &mut self.plan
        {
            plan.proof.offer_quick_solution();
            self.assign();
        }
    }

    /// `None` if the ticket is void.
    pub(in crate::solver) fn snapshot(&self, ticket: &Ticket) -> Option<Snapshot<'_>> {
        let plan = self.plan.as_ref().filter(|_| self.honours(ticket))?;
        Some(Snapshot {
            proof: &plan.proof,
            activity: self.activity(),
            cost: plan.cost,
            memory: self.workers.iter().map(|worker| worker.memory).sum(),
            has_lost_a_worker: self.workers.iter().any(|worker| worker.is_lost),
        })
    }

    fn honours(&self, ticket: &Ticket) -> bool {
        self.holder.as_ptr() == Rc::as_ptr(&ticket.0)
    }

    pub(super) fn activity(&self) -> Activity {
        let building = |worker: &WorkerRecord| match worker.task {
            Some((_, Task::Build(strength))) => Some(Activity::Building(strength, worker.progress)),
            _ => None,
        };
        if !self.plan.as_ref().is_some_and(|plan| plan.proof.bounds().is_open()) {
            Activity::Finished
        } else if self.workers.iter().all(|worker| worker.is_lost) {
            Activity::Failed
        } else if self.is_paused {
            Activity::Paused
        } else if self.workers.iter().all(|worker| worker.task.is_none()) {
            Activity::Finished
        } else {
            self.workers.iter().find_map(building).unwrap_or(Activity::Searching)
        }
    }
}
