//! Chooses the end from which a large board's proof sets out.
//!
//! The way back from the goal is as long, but its tree is often several times smaller or larger. A
//! short deepening from each end, with tables of the same strength, says which.

use super::{Forecast, Plan, Weighing, WorkerProfile};
use crate::puzzle::GoalClass;
use crate::search::Strength;
use crate::solver::proof::End;
use crate::solver::tuning::*;
use crate::worker::{DeepeningLimits, Report, Task};

impl Plan {
    /// Of the goal that the proof is heading for.
    pub fn class(&self) -> GoalClass {
        self.class
    }

    /// A beam tries both ends by itself, so it can go on while the proof turns round.
    pub fn end_for(&self, task: Task) -> End {
        match task {
            Task::Beam(_) => End::Board,
            Task::Weigh { .. } => self.proof.end().other(),
            _ => self.proof.end(),
        }
    }

    /// 3. The other end, if the proof is long enough to pay for its tables.
    pub(super) fn weigh_other_end(&mut self, worker: WorkerProfile) -> Option<Task> {
        let strength = self.forecast?.tables;
        let least_cost = match strength {
            Strength::Strong => STRONG_NODES_WORTH_WEIGHING,
            _ => NODES_WORTH_WEIGHING,
        };
        let is_due = self.is_full()
            && self.is_large()
            && !self.counts_taps()
            && !self.is_resumed
            && !self.weighing.is_under_way
            && self.weighing.done < strength
            && strength <= worker.may_have
            && self.proof_cost() > least_cost;
        is_due.then(|| {
            self.weighing.is_under_way = true;
            // From its own estimate, so that it ends by the same rule as this end's did.
            let limits = DeepeningLimits { at_least: 0, ..self.limits(strength) };
            let may_build =
                strength == Strength::Quick || self.proof_cost() > NODES_WORTH_ANOTHER_COLLECTION;
            Task::Weigh { strength, limits, may_build }
        })
    }

    pub(super) fn finish_weighing(&mut self, tables: Strength, report: Report) {
        self.weighing = Weighing { done: tables, is_under_way: false };
        let Report::Deepened(result) = report else { return };
        let forecast = Forecast::after(&result, tables);
        self.proof.deepened(self.proof.end().other(), result);
        let bound = self.last_bound().min(self.proof.at_least() + MOVES_FORESEEN);
        if forecast.at(bound, self.class) < self.iteration_cost(bound) {
            self.proof.turn_round();
            self.class = self.proof.seen_from(self.proof.end()).class();
            self.forecast = Some(forecast);
            (self.deepened, self.is_deepening) = (Some(tables), false);
        }
    }
}
