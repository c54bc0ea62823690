//! Chooses each worker's next task for one board. A poor choice costs time, never correctness.
//!
//! `steps` and `ends` do the choosing. This file keeps what the choice goes by.

mod ends;
mod steps;

use super::beams::Beams;
use super::proof::Proof;
use super::tuning::*;
#[cfg(feature = "page")]
use crate::puzzle::Size;
use crate::puzzle::{GoalClass, Metric};
use crate::search::{Outcome, Strength};
use crate::worker::{Deepened, Growth, Report, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A short deepening, and a pair of the narrowest beams.
    Glance,
    /// A second or two, on one worker.
    #[cfg(feature = "page")]
    Brief,
    /// The first second of a full effort, before anybody has asked for it.
    #[cfg(feature = "page")]
    HeadStart,
    /// Until it is proved.
    Full,
}

#[cfg(feature = "page")]
impl Effort {
    /// For a board that was played: exact where that is quick, and otherwise a good bound.
    pub fn for_a_game(size: Size) -> Self {
        if size.cells() <= CELLS_QUICKLY_PROVED { Self::Full } else { Self::Brief }
    }
}

/// A worker, as the plan sees it.
#[derive(Clone, Copy)]
pub struct WorkerProfile {
    pub has: Strength,
    pub may_have: Strength,
    pub is_lead: bool,
}

/// What the plan has to work with.
#[derive(Clone, Copy)]
pub struct Means {
    pub workers: usize,
    /// For each worker's beam.
    pub beam_bytes: usize,
}

/// What a search has cost, for the details panel and the benchmark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub nodes: u64,
    /// Of those, the beams'.
    pub beam_nodes: u64,
    /// The strongest tables used, and their estimate for the start board.
    pub tables: Option<(Strength, usize)>,
}

/// The nodes that the iteration with one bound takes, from which the later ones' follow.
#[derive(Clone, Copy)]
struct Forecast {
    bound: usize,
    nodes: u64,
    growth: Growth,
    tables: Strength,
}

impl Forecast {
    fn after(deepened: &Deepened, tables: Strength) -> Self {
        Self {
            bound: deepened.at_least,
            nodes: deepened.next_cost,
            growth: deepened.growth,
            tables,
        }
    }

    fn at(self, bound: usize, class: GoalClass) -> u64 {
        let iterations = bound.saturating_sub(self.bound) / class.metric().stride();
        self.growth.grown(class, self.nodes.max(1), iterations)
    }
}

/// How far the two ends have been compared.
#[derive(Clone, Copy)]
struct Weighing {
    /// The strongest tables with which it has been done, or has failed.
    done: Strength,
    is_under_way: bool,
}

pub struct Plan {
    pub proof: Proof,
    pub cost: Cost,
    /// Until the time limit, if there is one.
    pub ms_left: Option<u64>,
    effort: Effort,
    means: Means,
    class: GoalClass,
    /// The strongest estimate with which a deepening has been begun.
    deepened: Option<Strength>,
    is_deepening: bool,
    forecast: Option<Forecast>,
    weighing: Weighing,
    /// Whether the board has shown itself hard enough for more than one worker.
    is_hard: bool,
    wants_strong: bool,
    /// It began in the middle of an iteration, whose cost no forecast of this plan's reaches.
    is_resumed: bool,
    beams: Beams,
    /// In the iteration under way.
    iteration_nodes: u64,
}

impl Plan {
    pub fn new(mut proof: Proof, effort: Effort, means: Means) -> Self {
        proof.give_all_back();
        let is_resumed = proof.has_iteration();
        let class = proof.seen_from(proof.end()).class();
        let beams = match effort {
            Effort::Glance => GLANCE_BEAMS,
            #[cfg(feature = "page")]
            Effort::Brief => BRIEF_BEAMS,
            _ if class.size().cells() > CELLS_QUICKLY_PROVED => LARGE_BOARD_BEAMS,
            _ if class.metric() == Metric::Taps => SMALL_BOARD_TAP_BEAMS,
            _ => SMALL_BOARD_BEAMS,
        };
        Self {
            class,
            ms_left: None,
            proof,
            cost: Cost::default(),
            effort,
            means,
            deepened: None,
            is_deepening: false,
            forecast: None,
            weighing: Weighing { done: Strength::Plain, is_under_way: false },
            is_hard: is_resumed,
            wants_strong: is_resumed,
            is_resumed,
            beams: Beams::new(beams),
            iteration_nodes: 0,
        }
    }

    /// Turns a head start into the full search that is asked for, if it is of that. Says whether.
    pub fn go_on_as(&mut self, proof: &Proof, effort: Effort) -> bool {
        let is_asked_for = self.is_head_start()
            && effort == Effort::Full
            && *proof == Proof::new(self.proof.problem().clone());
        if is_asked_for {
            self.effort = effort;
        }
        is_asked_for
    }

    fn is_head_start(&self) -> bool {
        match self.effort {
            #[cfg(feature = "page")]
            Effort::HeadStart => true,
            _ => false,
        }
    }

    pub fn count(&mut self, task: Task, nodes: u64) {
        self.cost.nodes += nodes;
        match task {
            Task::Beam(_) => self.cost.beam_nodes += nodes,
            Task::Iteration { .. } => self.iteration_nodes += nodes,
            Task::Build(_) | Task::Deepen(_) | Task::Weigh { .. } | Task::Try(_) => {}
        }
    }

    /// Enters the result of a task that was done with tables of this `strength`.
    pub fn finish(&mut self, task: Task, strength: Strength, report: Report) {
        let end = self.end_for(task);
        self.is_deepening &= !matches!(task, Task::Deepen(_));
        match (task, report) {
            (Task::Weigh { strength, .. }, report) => self.finish_weighing(strength, report),
            (Task::Deepen(_), Report::Deepened(result)) => {
                self.forecast = Some(Forecast::after(&result, strength));
                if strength > Strength::Plain {
                    self.cost.tables = self.cost.tables.max(Some((strength, result.estimate)));
                }
                // Beyond 4×4, a board that needs tables at all is nearly always hard.
                self.is_hard |= self.is_large();
                self.proof.deepened(end, result);
            }
            (Task::Iteration { bound, share }, Report::Searched(Outcome::Exhausted)) => {
                if self.proof.exhausted(bound, share) {
                    let (nodes, tables) = (self.iteration_nodes, strength);
                    let growth = self.forecast.map(|it| it.growth).unwrap_or_default();
                    self.forecast = Some(Forecast { bound, nodes, growth, tables });
                    self.wants_strong |= self.would_strong_tables_pay();
                }
            }
            (Task::Iteration { .. } | Task::Beam(_), report) => {
                match report {
                    Report::Searched(Outcome::Found(moves)) => {
                        self.proof.offer_standard(end, moves)
                    }
                    Report::Refused => self.beams.note_refusal(),
                    _ => {}
                }
                self.is_hard = true;
                self.wants_strong = self.would_strong_tables_pay();
                self.abandon(task);
            }
            _ => {}
        }
    }

    /// Whether the task can only find a solution as long as the best, or prove what is known.
    pub fn is_overtaken(&self, task: Task) -> bool {
        let is_useful = |bound| (self.proof.at_least()..self.shorter_than()).contains(&bound);
        matches!(task, Task::Iteration { bound, .. } if !is_useful(bound))
    }

    /// Makes a task that will never finish available again.
    pub fn abandon(&mut self, task: Task) {
        match task {
            Task::Iteration { bound, share } => self.proof.give_back(bound, share),
            Task::Deepen(_) => (self.deepened, self.is_deepening) = (None, false),
            Task::Weigh { .. } => self.weighing.is_under_way = false,
            Task::Beam(_) | Task::Build(_) | Task::Try(_) => {}
        }
    }

    fn would_strong_tables_pay(&self) -> bool {
        match self.class.metric() {
            _ if self.is_resumed => true,
            // With any others it would take many times as many nodes.
            _ if self.is_large() && self.deepened == Some(Strength::Strong) => true,
            Metric::Moves => self.proof_cost() > NODES_WORTH_STRONG_TABLES,
            // Without tables every board looks hard, and a narrow beam's solution makes it look so.
            Metric::Taps => {
                self.cost.nodes > NODES_WORTH_STRONG_TABLES
                    && self.proof_cost() > NODES_WORTH_STRONG_TAP_TABLES
            }
        }
    }

    /// What the workers can generate before the time limit.
    fn nodes_in_time(&self) -> u64 {
        let in_time = |ms: u64| ms.saturating_mul(NODES_PER_MS * self.means.workers as u64);
        self.ms_left.map_or(u64::MAX, in_time).min(NODES_IN_WEEKS)
    }

    fn is_large(&self) -> bool {
        self.class.size().cells() > CELLS_QUICKLY_PROVED
    }

    fn shorter_than(&self) -> usize {
        self.proof.length_to_beat().unwrap_or(LONGER_THAN_ANY_SOLUTION)
    }

    /// The bound of the iteration that would prove the best solution so far.
    fn last_bound(&self) -> usize {
        self.shorter_than().saturating_sub(self.class.metric().stride())
    }

    fn proof_cost(&self) -> u64 {
        self.iteration_cost(self.last_bound())
    }

    fn iteration_cost(&self, bound: usize) -> u64 {
        self.forecast.map_or(u64::MAX, |forecast| forecast.at(bound, self.class))
    }
}
