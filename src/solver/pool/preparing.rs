//! What the page has the workers do outside a search.

use super::Pool;
use super::spare::{Loan, SpareWorker};
use crate::puzzle::{GoalClass, Solvable, Target};
use crate::search::Strength;
use crate::solver::command::Command;
use crate::worker::Task;

impl Pool {
    /// The workers' and the spare one's.
    pub const SLOTS: usize = SpareWorker::SLOT + 1;

    /// Loads the first worker before it is needed.
    pub fn warm_up(&mut self) {
        self.commands.push(Command::Load(0));
    }

    /// Has the first worker build the quick tables for a board that is being entered, unless a
    /// search needs the workers. A search that starts meanwhile takes the build over.
    pub fn prepare(&mut self, class: GoalClass) {
        let is_free = self.is_free();
        let first = &self.workers[0];
        let is_needless = Strength::greatest(class) == Strength::Plain
            || first.strength(class) > Strength::Plain
            || first.preparing.is_some_and(|(_, under_way)| under_way == class);
        if is_needless || !is_free {
            return;
        }
        self.turn_to(class);
        let board =
            Solvable::solved(&Target::new(class.goal())).with_metric(class.metric()).standard();
        let id = self.send(0, &board, Task::Build(Strength::Quick));
        self.workers[0].begin_build();
        self.workers[0].preparing = Some((id, class));
    }

    /// Whether no search holds the workers.
    pub fn is_free(&mut self) -> bool {
        self.cancel_if_dropped();
        self.plan.is_none()
    }

    pub fn has_tables(&self, class: GoalClass) -> bool {
        self.workers.iter().any(|worker| worker.strength(class) > Strength::Plain)
    }

    /// The others give their memory back first, so any search must have been stopped.
    pub(in crate::solver) fn lend_spare(&mut self) -> Loan {
        self.rest();
        self.spare.lend()
    }
}
