//! Gives each idle worker the task that the plan chooses for it.

use super::Pool;
use crate::puzzle::GoalClass;
use crate::search::Strength;
use crate::solver::plan::{Plan, WorkerProfile};
use crate::worker::Task;

impl Pool {
    pub(super) fn assign(&mut self) {
        let Some(plan) = self.plan.as_ref().filter(|_| !self.is_paused) else { return };
        if !plan.proof.bounds().is_open() {
            return self.drop_tasks_if(|_, _| true);
        }
        let class = plan.class();
        self.drop_tasks_if(Plan::is_overtaken);
        let slots = self.usable_slots(class);
        let lead =
            slots.iter().copied().rev().max_by_key(|&slot| self.workers[slot].strength(class));
        // The lead chooses first, since it has the best tables.
        for slot in lead.into_iter().chain(slots) {
            if self.workers[slot].task.is_none() {
                self.assign_to(slot, Some(slot) == lead, class);
            }
        }
    }

    /// Whatever was being done from the other end is dropped, so that no reply is taken for this
    /// end's.
    pub(super) fn turn_round(&mut self, class: GoalClass) {
        self.drop_tasks_if(|_, task| !matches!(task, Task::Beam(_)));
        self.turn_to(class);
    }

    pub(super) fn worker_count(&self, class: GoalClass) -> usize {
        if self.uses_every_worker { self.workers.len() } else { self.device.workers(class) }
    }

    fn usable_slots(&self, class: GoalClass) -> Vec<usize> {
        (0..self.worker_count(class)).filter(|&slot| !self.workers[slot].is_lost).collect()
    }

    fn assign_to(&mut self, slot: usize, is_lead: bool, class: GoalClass) {
        let worker = &mut self.workers[slot];
        let ceiling = self.device.ceiling(class, slot);
        let profile = WorkerProfile {
            has: worker.strength(class),
            may_have: worker.refused.map_or(ceiling, Strength::weaker),
            is_lead,
        };
        let Some(plan) = &mut self.plan else { return };
        let Some(task) = plan.next_task(profile) else { return };
        let board = plan.proof.seen_from(plan.end_for(task)).standard();
        if let Task::Build(_) | Task::Weigh { .. } = task {
            worker.begin_build();
        }
        let id = self.send(slot, &board, task);
        self.workers[slot].task = Some((id, task));
    }
}
