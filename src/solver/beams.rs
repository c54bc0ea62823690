//! The beam searches for one board, in order: pairs from both ends, each wider than the last, and
//! then the widest that memory and time allow, again and again.

use super::proof::Proof;
use super::tuning::*;
use crate::puzzle::Metric;
use crate::search::{BeamPlan, plain_estimate};

/// What the next beam may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub bytes: usize,
    /// Until the search's time limit, if it has one.
    pub ms: Option<u64>,
}

pub struct Beams {
    /// The nodes for each beam of each pair that comes before the widest.
    pairs: &'static [u64],
    begun: u32,
    refusals: u32,
}

impl Beams {
    pub fn new(pairs: &'static [u64]) -> Self {
        Self { pairs, begun: 0, refusals: 0 }
    }

    pub fn have_begun(&self) -> bool {
        self.begun > 0
    }

    /// The nodes that the next beam takes. `None` once only the widest are left.
    pub fn next_cost(&self) -> Option<u64> {
        self.pairs.get(self.begun as usize / 2).copied()
    }

    /// `None` if there is too little time or memory for a beam that could do better.
    pub fn begin(&mut self, proof: &Proof, allowance: Allowance) -> Option<BeamPlan> {
        let nodes = self.next_cost();
        let is_too_late = nodes.is_none() && allowance.ms.is_some_and(|ms| ms < MS_FOR_A_WIDE_BEAM);
        if is_too_late || self.refusals > MOST_REFUSED_BEAMS {
            return None;
        }
        // The first solution, the layer method's, is no guide to a beam's.
        let shorter_than = proof.at_most().unwrap_or(LONGER_THAN_ANY_SOLUTION);
        let likely = if self.begun < 2 { likely_length(proof) } else { shorter_than };
        let likely = likely.min(shorter_than);
        let bytes = allowance.bytes >> self.refusals;
        let (size, metric) = (proof.problem().size(), proof.metric());
        let widest = BeamPlan::width_for_memory(bytes, size, metric, likely);
        let width_for = |nodes| BeamPlan::width_for_nodes(nodes, size, metric, likely);
        let width = width_for(nodes.unwrap_or(NODES_IN_THE_WIDEST_BEAM)).min(widest);
        // A variant that comes round again takes other paths if its width is not the same.
        let round = (self.begun / BeamPlan::VARIANTS) as usize;
        let width = width - width * (round % WIDTHS_IN_TURN) / (2 * WIDTHS_IN_TURN);
        let [narrower, wider] = NARROWEST_BEAMS;
        let width = width.max(width_for(NODES_IN_A_NARROW_BEAM).clamp(narrower, wider));

        let variant = self.begun;
        self.begun += 1;
        let within_ms = allowance.ms.filter(|_| nodes.is_none()).map(|ms| ms - MS_TO_SPARE);
        Some(BeamPlan { width, shorter_than, variant, within_ms })
    }

    /// Later beams ask for half as much memory.
    pub fn note_refusal(&mut self) {
        self.refusals += 1;
    }
}

/// Of a beam's solution, before there is one.
fn likely_length(proof: &Proof) -> usize {
    match proof.metric() {
        Metric::Moves => proof.at_least() * 3 / 2,
        // The lower bound in taps is too loose to go by.
        Metric::Taps => {
            plain_estimate(&proof.problem().clone().with_metric(Metric::Moves).standard())
        }
    }
}
