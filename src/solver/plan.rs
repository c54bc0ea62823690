//! Chooses each worker's next task for one board. A poor choice costs time, never correctness.
//!
//! One worker opens with plain IDA*, which settles ordinary boards. If that grows costly, beam
//! searches bring the upper bound down while shared iterations push the lower bound up, with
//! stronger tables once a forecast says that they will pay for themselves.

use super::beams::{Allowance, Beams};
use super::device::Device;
use super::proof::Proof;
use super::tuning::*;
use crate::puzzle::Size;
use crate::search::{Outcome, Strength};
use crate::worker::{DeepeningLimits, GROWTH, Report, Task};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A few milliseconds.
    Glance,
    /// A second or two, on one worker.
    Brief,
    /// Until it is proved.
    Full,
}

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
}

impl Forecast {
    fn at(self, bound: usize) -> u64 {
        let iterations = bound.saturating_sub(self.bound) / 2;
        self.nodes.max(1).saturating_mul(GROWTH.saturating_pow(iterations as u32))
    }
}

pub struct Plan {
    pub proof: Proof,
    pub cost: Cost,
    /// Until the time limit, if there is one.
    pub ms_left: Option<u64>,
    effort: Effort,
    size: Size,
    /// The strongest estimate with which a deepening has been begun.
    deepened: Option<Strength>,
    forecast: Option<Forecast>,
    /// Whether the board has shown itself hard enough for more than one worker.
    is_hard: bool,
    wants_strong: bool,
    beams: Beams,
    /// In the iteration under way.
    iteration_nodes: u64,
}

impl Plan {
    pub fn new(proof: Proof, effort: Effort) -> Self {
        let size = proof.problem().size();
        let beams = match effort {
            Effort::Glance => GLANCE_BEAMS,
            Effort::Brief => BRIEF_BEAMS,
            Effort::Full if size.cells() <= CELLS_QUICKLY_PROVED => SMALL_BOARD_BEAMS,
            Effort::Full => LARGE_BOARD_BEAMS,
        };
        Self {
            size,
            ms_left: None,
            proof,
            cost: Cost::default(),
            effort,
            deepened: None,
            forecast: None,
            is_hard: false,
            wants_strong: false,
            beams: Beams::new(beams),
            iteration_nodes: 0,
        }
    }

    pub fn next_task(&mut self, worker: WorkerProfile) -> Option<Task> {
        let is_full = self.effort == Effort::Full;
        let is_needed = worker.is_lead || self.is_hard && is_full;
        if !is_needed || !self.proof.bounds().is_open() {
            return None;
        }
        if self.deepened < Some(worker.has) {
            self.deepened = Some(worker.has);
            return Some(self.deepening(worker.has));
        }
        if self.is_large()
            && let Some(beam) = self.early_beam(NODES_BEFORE_TABLES)
        {
            return Some(beam);
        }
        let quick = worker.may_have.min(Strength::Quick);
        let wanted = if is_full && self.wants_strong { worker.may_have } else { quick };
        if worker.has < quick {
            // On 4×4 the lead's beams are enough, so the others go straight to the strong tables.
            return Some(Task::Build(if self.is_large() { quick } else { wanted }));
        }
        // On 4×4 the strong tables come soon, and their forecast says if a wider beam would pay.
        let awaits_forecast = worker.has < wanted && !self.is_large();
        let most_nodes = if awaits_forecast { NODES_BEFORE_TABLES } else { u64::MAX };
        if let Some(beam) = self.early_beam(most_nodes) {
            return Some(beam);
        }
        if worker.has < wanted {
            return Some(Task::Build(wanted));
        }
        if is_full { self.wide_beam().or_else(|| self.next_share()) } else { None }
    }

    pub fn count(&mut self, task: Task, nodes: u64) {
        self.cost.nodes += nodes;
        match task {
            Task::Beam(_) => self.cost.beam_nodes += nodes,
            Task::Iteration { .. } => self.iteration_nodes += nodes,
            Task::Build(_) | Task::Deepen(_) | Task::Try(_) => {}
        }
    }

    /// Enters the result of a task that was done with tables of this `strength`.
    pub fn finish(&mut self, task: Task, strength: Strength, report: Report) {
        match (task, report) {
            (Task::Deepen(_), Report::Deepened(result)) => {
                self.forecast = Some(Forecast { bound: result.at_least, nodes: result.next_cost });
                if strength > Strength::Plain {
                    self.cost.tables = self.cost.tables.max(Some((strength, result.estimate)));
                }
                // Beyond 4×4, a board that needs tables at all is nearly always hard.
                self.is_hard |= self.is_large();
                self.proof.deepened(result);
            }
            (Task::Iteration { bound, share }, Report::Searched(Outcome::Exhausted)) => {
                if self.proof.exhausted(bound, share) {
                    self.forecast = Some(Forecast { bound, nodes: self.iteration_nodes });
                }
            }
            (Task::Iteration { .. } | Task::Beam(_), report) => {
                match report {
                    Report::Searched(Outcome::Found(moves)) => self.proof.offer_standard(moves),
                    Report::Refused => self.beams.note_refusal(),
                    _ => {}
                }
                self.is_hard = true;
                self.wants_strong = self.proof_cost() > NODES_WORTH_STRONG_TABLES;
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
            Task::Deepen(_) => self.deepened = None,
            Task::Beam(_) | Task::Build(_) | Task::Try(_) => {}
        }
    }

    fn is_large(&self) -> bool {
        self.size.cells() > CELLS_QUICKLY_PROVED
    }

    fn shorter_than(&self) -> usize {
        self.proof.at_most().unwrap_or(LONGER_THAN_ANY_SOLUTION)
    }

    /// The bound of the iteration that would prove the best solution so far.
    fn last_bound(&self) -> usize {
        self.shorter_than().saturating_sub(2)
    }

    fn proof_cost(&self) -> u64 {
        self.forecast.map_or(u64::MAX, |forecast| forecast.at(self.last_bound()))
    }

    fn deepening(&self, strength: Strength) -> Task {
        let costly = match (strength, self.size.cells()) {
            (_, ..=CELLS_WITHOUT_TABLES) => NODES_FOR_A_TINY_BOARD,
            (Strength::Plain, _) => NODES_WORTH_TABLES,
            _ if self.effort == Effort::Glance => NODES_IN_A_GLANCE,
            _ => NODES_WORTH_SHARING,
        };
        let at_least = self.proof.at_least();
        Task::Deepen(DeepeningLimits { at_least, shorter_than: self.shorter_than(), costly })
    }

    /// The next of the pairs, if it has at most so many nodes and the proof would cost far more.
    fn early_beam(&mut self, most_nodes: u64) -> Option<Task> {
        let nodes = self.beams.next_cost().filter(|&nodes| nodes <= most_nodes)?;
        // A small board's proof takes half as long for each node.
        let proof_cost = self.proof_cost() / if self.is_large() { 1 } else { 2 };
        let is_worth_it =
            !self.beams.have_begun() || PROOF_NODES_PER_BEAM_NODE * nodes < proof_cost;
        if is_worth_it { self.begin_beam() } else { None }
    }

    fn wide_beam(&mut self) -> Option<Task> {
        let other_nodes = self.cost.nodes - self.cost.beam_nodes;
        let is_worth_it = self.proof_cost() > NODES_OUT_OF_REACH
            && self.cost.beam_nodes < BEAMS_LEAD_IN_NODES + other_nodes;
        if is_worth_it { self.begin_beam() } else { None }
    }

    fn begin_beam(&mut self) -> Option<Task> {
        let allowance = Allowance { bytes: Device::beam_bytes(self.size), ms: self.ms_left };
        self.beams.begin(&self.proof, allowance).map(Task::Beam)
    }

    fn next_share(&mut self) -> Option<Task> {
        if !self.proof.has_iteration() {
            let is_in_reach = self.proof_cost() <= NODES_IN_REACH;
            let bound = if is_in_reach { self.last_bound() } else { self.proof.at_least() };
            let cost = self.forecast.map_or(0, |forecast| forecast.at(bound));
            let shares = (cost / NODES_BETWEEN_SHARES).isqrt().clamp(FEWEST_SHARES, MOST_SHARES);
            self.proof.begin_iteration(bound, shares as usize);
            self.iteration_nodes = 0;
        }
        self.proof.take_share().map(|(bound, share)| Task::Iteration { bound, share })
    }
}
