//! Gives each idle worker the task that the plan chooses for it.

use super::Pool;
use crate::puzzle::{GoalClass, StandardBoard};
use crate::search::Strength;
use crate::solver::command::Command;
use crate::solver::plan::WorkerProfile;
use crate::worker::{Request, Task};

impl Pool {
    pub(super) fn assign(&mut self) {
        let Some(plan) = self.plan.as_ref().filter(|_| !self.is_paused) else { return };
        if !plan.proof.bounds().is_open() {
            return self.drop_tasks();
        }
        for (slot, worker) in self.workers.iter_mut().enumerate() {
            if worker.task.take_if(|(_, task)| plan.is_overtaken(*task)).is_some() {
                self.commands.push(Command::Send(slot, Request::Pause));
            }
        }
        let board = plan.proof.problem().standard();
        let class = board.class();
        let slots = self.usable_slots(class);
        let lead =
            slots.iter().copied().rev().max_by_key(|&slot| self.workers[slot].strength(class));
        // The lead chooses first, since it has the best tables.
        for slot in lead.into_iter().chain(slots) {
            if self.workers[slot].task.is_none() {
                self.assign_to(slot, Some(slot) == lead, &board);
            }
        }
    }

    pub(super) fn worker_count(&self, class: GoalClass) -> usize {
        if self.uses_every_worker { self.workers.len() } else { self.device.workers(class) }
    }

    fn usable_slots(&self, class: GoalClass) -> Vec<usize> {
        (0..self.worker_count(class)).filter(|&slot| !self.workers[slot].is_lost).collect()
    }

    fn assign_to(&mut self, slot: usize, is_lead: bool, board: &StandardBoard) {
        let class = board.class();
        let worker = &mut self.workers[slot];
        let ceiling = self.device.ceiling(class, slot);
        let profile = WorkerProfile {
            has: worker.strength(class),
            may_have: worker.refused.map_or(ceiling, Strength::weaker),
            is_lead,
        };
        let Some(task) = self.plan.as_mut().and_then(|plan| plan.next_task(profile)) else {
            return;
        };
        if let Task::Build(_) = task {
            worker.begin_build(class);
        }
        let id = self.send(slot, board, task);
        self.workers[slot].task = Some((id, task));
    }
}
