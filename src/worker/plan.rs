//! Chooses each worker's next task for one board. A poor choice costs time, never correctness.
//!
//! One worker opens with plain IDA*, which settles ordinary boards. If that grows costly, beam searches
//! bring the upper bound down while shared iterations push the lower bound up, with stronger tables
//! once a forecast says that they will pay for themselves.

use super::message::{Deepening, News, Task};
use super::proof::Proof;
use crate::puzzle::Size;
use crate::puzzle::solver::{BeamPlan, Outcome, Strength};

/// About how many times more nodes each iteration takes than the one before.
pub const GROWTH: u64 = 6;
/// Strong tables take as long to build as a search of this many nodes.
const WORTH_STRONG: u64 = 70_000_000;
/// A last iteration this small is begun at once, without those before it.
const IN_REACH: u64 = 700_000_000;
const SHARE_NODES: u64 = 1_000_000;
const MOST_SHARES: u64 = 400;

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
        if size.cells() <= 16 { Self::Full } else { Self::Brief }
    }
}

/// A worker, as the plan sees it.
#[derive(Clone, Copy)]
pub struct Ability {
    pub has: Strength,
    pub may_have: Strength,
    pub is_lead: bool,
    pub widest_beam: usize,
}

/// What a search has cost, for the details panel and the benchmark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub nodes: u64,
    /// The strongest tables used, and their estimate for the start board.
    pub tables: Option<(Strength, usize)>,
}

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
    pub work: Work,
    effort: Effort,
    size: Size,
    /// The strongest estimate with which a deepening has been begun.
    deepened: Option<Strength>,
    forecast: Option<Forecast>,
    /// Whether the board has shown itself hard enough for more than one worker.
    is_hard: bool,
    wants_strong: bool,
    /// For each strength, the beams begun.
    beams: [usize; 3],
    beam_nodes: u64,
    iteration_nodes: u64,
}

impl Plan {
    pub fn new(proof: Proof, effort: Effort) -> Self {
        Self {
            size: proof.problem().size(),
            proof,
            work: Work::default(),
            effort,
            deepened: None,
            forecast: None,
            is_hard: false,
            wants_strong: false,
            beams: [0; 3],
            beam_nodes: 0,
            iteration_nodes: 0,
        }
    }

    pub fn next_task(&mut self, worker: Ability) -> Option<Task> {
        let is_full = self.effort == Effort::Full;
        if self.proof.is_proved() || !(worker.is_lead || self.is_hard && is_full) {
            return None;
        }
        if self.deepened < Some(worker.has) {
            self.deepened = Some(worker.has);
            return Some(self.deepening(worker.has));
        }
        let quick = worker.may_have.min(Strength::Quick);
        let may_escalate = is_full && self.wants_strong && worker.has < worker.may_have;
        let wanted = if may_escalate { worker.may_have } else { quick };
        // On 4×4 the lead's beams are enough, so the others go straight to the strong tables.
        if worker.has < quick {
            let early_beams_left = self.beams[1] < self.ladder(Strength::Quick).0.len();
            return Some(Task::Build(if self.size != Size::FOUR && early_beams_left {
                quick
            } else {
                wanted
            }));
        }
        if let Some(beam) = self.next_beam(worker, may_escalate || !is_full) {
            return Some(beam);
        }
        if worker.has < wanted {
            return Some(Task::Build(wanted));
        }
        if is_full { self.next_share() } else { None }
    }

    pub fn count(&mut self, task: Task, nodes: u64) {
        self.work.nodes += nodes;
        match task {
            Task::Beam(_) => self.beam_nodes += nodes,
            Task::Sweep { .. } => self.iteration_nodes += nodes,
            Task::Build(_) | Task::Deepen(_) => {}
        }
    }

    /// Enters the result of a task that was done with tables of this `strength`.
    pub fn finish(&mut self, task: Task, strength: Strength, news: News) {
        match (task, news) {
            (Task::Deepen(_), News::Deepened(result)) => {
                self.forecast = Some(Forecast { bound: result.at_least, nodes: result.next_cost });
                if strength > Strength::Plain {
                    self.work.tables = self.work.tables.max(Some((strength, result.estimate)));
                }
                // Beyond 4×4, a board that needs tables at all is nearly always hard.
                self.is_hard |= self.size.cells() > 16;
                self.proof.deepened(result);
            }
            (Task::Sweep { bound, share }, News::Searched(Outcome::Exhausted)) => {
                if self.proof.exhausted(bound, share) {
                    self.forecast = Some(Forecast { bound, nodes: self.iteration_nodes });
                }
            }
            (Task::Sweep { .. } | Task::Beam(_), news) => {
                if let News::Searched(Outcome::Found(moves)) = news {
                    self.proof.offer_gap_last(moves);
                }
                self.is_hard = true;
                self.wants_strong |= self.proof_cost() > WORTH_STRONG;
                if let Task::Sweep { .. } = task {
                    self.abandon(task);
                }
            }
            _ => {}
        }
    }

    /// Makes a task that will never finish available again.
    pub fn abandon(&mut self, task: Task) {
        match task {
            Task::Sweep { bound, share } => self.proof.give_back(bound, share),
            Task::Deepen(_) => self.deepened = None,
            Task::Beam(_) | Task::Build(_) => {}
        }
    }

    fn shorter_than(&self) -> usize {
        self.proof.at_most().unwrap_or(u16::MAX.into())
    }

    fn deepening(&self, strength: Strength) -> Task {
        let costly = match (strength, self.size.cells()) {
            (_, ..=10) => 1_000_000,
            (Strength::Plain, _) => 10_000,
            (_, ..=16) => 700_000,
            _ if self.effort == Effort::Glance => 20_000,
            _ => 60_000,
        };
        Task::Deepen(Deepening { at_least: self.proof.at_least(), shorter_than: self.shorter_than(), costly })
    }

    /// The nodes that it would take to prove the best solution so far.
    fn proof_cost(&self) -> u64 {
        self.forecast.map_or(u64::MAX, |forecast| forecast.at(self.shorter_than().saturating_sub(2)))
    }

    /// Beam widths: those tried before any stronger tables are built, and the widest.
    fn ladder(&self, strength: Strength) -> (&'static [usize], usize) {
        match (strength, self.size.cells()) {
            _ if self.effort == Effort::Glance => (&[300], 0),
            (Strength::Plain, cells) => (&[100, 600, 2_500], 800_000 / cells.max(25)),
            (Strength::Quick, ..=16) => (&[2_000, 30_000], 100_000),
            (Strength::Quick, _) => (&[1_500, 26_000, 7_000], 100_000),
            (Strength::Strong, _) => (&[20_000], 120_000),
        }
    }

    fn next_beam(&mut self, worker: Ability, only_early: bool) -> Option<Task> {
        let (early, widest) = self.ladder(worker.has);
        let begun = self.beams[worker.has as usize];
        let width = early.get(begun).copied().or((!only_early).then_some(widest))?.min(worker.widest_beam);
        let cost = 3 * width as u64 * self.shorter_than() as u64;
        let is_worth_it = if begun <= early.len() {
            self.beams == [0; 3] || 8 * cost < self.proof_cost()
        } else {
            // With a proof far off, repeats with other tie-breaks get most of the time.
            self.proof_cost() > 4 * IN_REACH && self.beam_nodes < 4 * (cost + self.iteration_nodes)
        };
        is_worth_it.then(|| {
            self.beams[worker.has as usize] += 1;
            Task::Beam(BeamPlan { width, shorter_than: self.shorter_than(), salt: begun as u32 })
        })
    }

    fn next_share(&mut self) -> Option<Task> {
        if !self.proof.has_iteration() {
            let in_reach = self.proof_cost() <= IN_REACH;
            let bound = if in_reach { self.shorter_than().saturating_sub(2) } else { self.proof.at_least() };
            let cost = self.forecast.map_or(0, |forecast| forecast.at(bound));
            self.proof.begin_iteration(bound, (cost / SHARE_NODES).clamp(4, MOST_SHARES) as usize);
            self.iteration_nodes = 0;
        }
        self.proof.take_share().map(|(bound, share)| Task::Sweep { bound, share })
    }
}
