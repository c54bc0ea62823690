//! The plan's steps, numbered as in `docs/solver.md`. A worker takes the first that has a task.

use super::{Effort, Plan, WorkerProfile};
use crate::puzzle::Metric;
use crate::search::{Share, Strength};
use crate::solver::beams::Allowance;
use crate::solver::tuning::*;
use crate::worker::{DeepeningLimits, Task};

type Step = fn(&mut Plan, WorkerProfile) -> Option<Task>;

const STEPS: [Step; 8] = [
    Plan::deepen,
    Plan::first_beams,
    Plan::weigh_other_end,
    Plan::quick_tables,
    Plan::beam_pairs,
    Plan::strong_tables,
    Plan::widest_beams,
    Plan::shared_iterations,
];

/// These need no forecast.
const FIRST_STEPS: usize = 2;

impl Plan {
    pub fn next_task(&mut self, worker: WorkerProfile) -> Option<Task> {
        let may_help = match self.effort {
            Effort::Glance | Effort::Full => true,
            #[cfg(feature = "page")]
            Effort::Brief => false,
            #[cfg(feature = "page")]
            Effort::HeadStart => worker.has > Strength::Plain,
        };
        let is_needed = worker.is_lead || self.is_hard && may_help;
        if !is_needed || self.proof.at_least() >= self.shorter_than() {
            return None;
        }
        // On a large board the later steps take seconds, and a better forecast only a moment.
        let awaits_forecast = self.is_large() && self.is_deepening;
        let steps = if awaits_forecast { &STEPS[..FIRST_STEPS] } else { &STEPS };
        steps.iter().find_map(|step| step(self, worker))
    }

    /// 1. Deepen: IDA* on one worker, once with each better estimate, until it grows costly.
    fn deepen(&mut self, worker: WorkerProfile) -> Option<Task> {
        (self.deepened < Some(worker.has)).then(|| {
            (self.deepened, self.is_deepening) = (Some(worker.has), true);
            Task::Deepen(self.limits(worker.has))
        })
    }

    /// 2. First beams: tables for a large board, or for taps, take a while. A good answer does not wait.
    fn first_beams(&mut self, _: WorkerProfile) -> Option<Task> {
        match (self.is_large(), self.counts_taps()) {
            (true, _) => self.early_beam(NODES_BEFORE_TABLES),
            (false, true) => self.early_beam(SMALL_BOARD_TAP_BEAMS[0]),
            (false, false) => None,
        }
    }

    /// 4. Quick tables, but for a worker that will have the strong ones. On 4×4 the lead's beams
    ///    are enough, so it builds those now; on a larger board, once there is a forecast.
    fn quick_tables(&mut self, worker: WorkerProfile) -> Option<Task> {
        let (quick, wanted) = (worker.may_have.min(Strength::Quick), self.tables_wanted(worker));
        let has_forecast = self.deepened > Some(Strength::Plain);
        let strength = match self.is_large() {
            true if has_forecast && wanted > quick => return None,
            true => quick,
            false => wanted,
        };
        (worker.has < quick).then_some(Task::Build(strength))
    }

    /// 5. Beam pairs, each wider than the last.
    fn beam_pairs(&mut self, worker: WorkerProfile) -> Option<Task> {
        // On 4×4 the strong tables come soon, and their forecast says if a wider beam would pay.
        // Those for taps take seconds.
        let awaits_forecast =
            worker.has < self.tables_wanted(worker) && !self.is_large() && !self.counts_taps();
        let stays_narrow = awaits_forecast || self.is_head_start();
        self.early_beam(if stays_narrow { NODES_BEFORE_TABLES } else { u64::MAX })
    }

    /// 6. Strong tables, once the forecast says that they will pay for themselves.
    fn strong_tables(&mut self, worker: WorkerProfile) -> Option<Task> {
        let wanted = self.tables_wanted(worker);
        (worker.has < wanted && !self.weighing.is_under_way).then_some(Task::Build(wanted))
    }

    /// 7. Widest beams: a few before a long proof, and many if there is no time for it.
    fn widest_beams(&mut self, _: WorkerProfile) -> Option<Task> {
        let (cost, beam_nodes) = (self.proof_cost(), self.cost.beam_nodes);
        let allowed = if cost / FORECAST_ERROR > self.nodes_in_time() {
            BEAMS_LEAD_IN_NODES + (self.cost.nodes - beam_nodes)
        } else {
            BEAMS_LEAD_IN_NODES.min(cost / PROOF_NODES_PER_WIDE_BEAM_NODE)
        };
        // On a small board the pairs have nearly always found the fewest taps.
        let is_worth_it = cost > NODES_WORTH_WIDEST_BEAMS
            && (self.is_large() || !self.counts_taps())
            && beam_nodes < allowed;
        if self.is_full() && is_worth_it { self.begin_beam() } else { None }
    }

    /// 8. Shared iterations push the lower bound up.
    fn shared_iterations(&mut self, worker: WorkerProfile) -> Option<Task> {
        let is_within_head_start =
            self.is_head_start() && self.proof_cost().max(self.cost.nodes) <= NODES_IN_A_HEAD_START;
        let awaits_tables = worker.has < self.tables_wanted(worker);
        if !self.is_full() && !is_within_head_start || awaits_tables {
            return None;
        }
        if !self.proof.has_iteration() {
            let bound = if self.is_time_for_last_iteration() {
                self.last_bound()
            } else {
                self.proof.at_least()
            };
            let cost = self.forecast.map_or(0, |forecast| forecast.at(bound, self.class));
            let shares = (cost / NODES_BETWEEN_SHARES).isqrt();
            let shares = shares.clamp(FEWEST_SHARES, Share::MOST.into());
            // In moves the shares are halves of halves.
            let shares = if self.counts_taps() { shares } else { 1 << shares.ilog2() };
            self.proof.begin_iteration(bound, shares as usize);
            self.iteration_nodes = 0;
        }
        self.proof.take_share().map(|(bound, share)| Task::Iteration { bound, share })
    }
}

impl Plan {
    /// The iterations before the last are no part of a proof. They only sharpen the forecast, and
    /// give a lower bound if the time runs out.
    fn is_time_for_last_iteration(&self) -> bool {
        let cost = self.proof_cost();
        let is_forecast_sharp =
            self.iteration_cost(self.proof.at_least()) > cost / PROOF_NODES_PER_TRIAL_NODE;
        // In taps the iterations before the last cost only half as much again, and a beam is
        // often too long.
        !self.counts_taps()
            && (cost <= NODES_IN_REACH || is_forecast_sharp && cost <= self.nodes_in_time())
    }

    pub(super) fn is_full(&self) -> bool {
        self.effort == Effort::Full
    }

    pub(super) fn counts_taps(&self) -> bool {
        self.class.metric() == Metric::Taps
    }

    fn tables_wanted(&self, worker: WorkerProfile) -> Strength {
        if self.is_full() && self.wants_strong {
            worker.may_have
        } else {
            worker.may_have.min(Strength::Quick)
        }
    }

    pub(super) fn limits(&self, strength: Strength) -> DeepeningLimits {
        let costly = match (strength, self.class.size().cells()) {
            (_, ..=CELLS_WITHOUT_TABLES) if !self.counts_taps() => NODES_FOR_A_TINY_BOARD,
            (Strength::Plain, _) => NODES_WORTH_TABLES,
            _ if self.effort == Effort::Glance => NODES_IN_A_GLANCE,
            _ if self.counts_taps() => TAP_NODES_WORTH_SHARING,
            _ => NODES_WORTH_SHARING,
        };
        let at_least = self.proof.at_least();
        DeepeningLimits { at_least, shorter_than: self.shorter_than(), costly }
    }

    /// The next of the pairs, if it has at most so many nodes and the proof would cost far more.
    fn early_beam(&mut self, most_nodes: u64) -> Option<Task> {
        let nodes = self.beams.next_cost().filter(|&nodes| nodes <= most_nodes)?;
        let proof_cost = match (self.is_large(), self.class.metric()) {
            (true, _) => self.proof_cost(),
            // A small board's proof takes half as long for each node.
            (false, Metric::Moves) => self.proof_cost() / 2,
            (false, Metric::Taps) if self.wants_strong => self.proof_cost(),
            // Every iteration is run, and a beam can spare only the last, which may be the next.
            (false, Metric::Taps) => self.iteration_cost(self.proof.at_least()),
        };
        let is_worth_it =
            !self.beams.have_begun() || PROOF_NODES_PER_BEAM_NODE * nodes < proof_cost;
        if is_worth_it { self.begin_beam() } else { None }
    }

    fn begin_beam(&mut self) -> Option<Task> {
        let allowance = Allowance { bytes: self.means.beam_bytes, ms: self.ms_left };
        self.beams.begin(&self.proof, allowance).map(Task::Beam)
    }
}
