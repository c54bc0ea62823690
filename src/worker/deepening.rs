//! Iterative deepening: whole iterations of IDA*, one after another, for as long as they are cheap.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::growth::Growth;
use crate::puzzle::{Direction, GoalClass};
use crate::search::{Instance, Outcome, Resumable, Share};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeepeningLimits {
    pub at_least: usize,
    pub shorter_than: usize,
    /// The nodes in an iteration after which no other is begun.
    pub costly: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deepened {
    /// The start board's own estimate.
    pub estimate: usize,
    pub at_least: usize,
    pub found: Option<Vec<Direction>>,
    /// The nodes that an iteration with the bound `at_least` is likely to take.
    pub next_cost: u64,
    pub growth: Growth,
}

pub struct Deepening {
    instance: Instance,
    class: GoalClass,
    limits: DeepeningLimits,
    iteration: Option<Box<dyn Resumable>>,
    result: Deepened,
    nodes: u64,
    /// Of the last whole iteration.
    last_cost: u64,
}

impl Deepening {
    pub fn new(instance: Instance, class: GoalClass, limits: DeepeningLimits) -> Self {
        let estimate = instance.estimate();
        let at_least = estimate.max(limits.at_least);
        let result = Deepened { estimate, at_least, ..Deepened::default() };
        Self { instance, class, limits, iteration: None, result, nodes: 0, last_cost: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Generates about `budget` more nodes. `None` while there is more to do.
    pub fn advance(&mut self, budget: u64) -> Option<Deepened> {
        self.iterate(budget).is_break().then(|| self.result.clone())
    }

    fn iterate(&mut self, budget: u64) -> ControlFlow<()> {
        let result = &mut self.result;
        if result.at_least >= self.limits.shorter_than {
            return ControlFlow::Break(());
        }
        let begin = || self.instance.iteration(result.at_least, Share::WHOLE);
        let iteration = self.iteration.get_or_insert_with(begin);
        let before = iteration.nodes();
        let outcome = iteration.advance(budget);
        let cost = iteration.nodes();
        self.nodes += cost - before;

        let goes_on = match outcome {
            None => {
                result.next_cost = result.next_cost.max(2 * cost);
                // Twice what the iteration after a costly one should take.
                cost < 2 * Growth::usual(self.class) * self.limits.costly
            }
            Some(Outcome::Exhausted) => {
                result.at_least += self.class.metric().stride();
                result.growth = Growth::seen(self.class, self.last_cost, cost);
                result.next_cost = result.growth.grown(self.class, cost, 1);
                self.last_cost = cost;
                self.iteration = None;
                cost < self.limits.costly
            }
            Some(Outcome::Found(moves)) => {
                result.found = Some(moves);
                false
            }
            Some(Outcome::GaveUp) => false,
        };
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
