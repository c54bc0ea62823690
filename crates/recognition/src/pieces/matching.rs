//! What a finished picture says of where each piece belongs, if it is this puzzle's.

use super::assembly::Assembly;
use super::evidence::Evidence;
use super::fit::{COST_WEIGHT, Fit, cost};
use crate::Arrangement;
use crate::statistics::{mean, median};

/// With the right picture, a piece costs at least this much less at its home than at the usual other one,
const LEAST_GAIN: f32 = 2.8;
/// and the pieces' joins have odds that are at most this much less, for each cell, than they can have.
/// A picture of the board as it is now fails here.
const MOST_LOSS: f32 = 2.5;
/// A piece is doubtful if it costs this much more than the usual piece.
const MISFIT: f32 = 4.5;

pub struct Matching {
    /// For each cell and each home, above the cost of the usual piece at its own.
    costs: Vec<Vec<f32>>,
    /// How much less the usual piece costs at its home than elsewhere.
    pub gain: f32,
}

impl Matching {
    /// `None` if the pieces are not from that picture.
    pub fn new(fit: &Fit, alone: &Assembly) -> Option<Self> {
        let of_piece = |piece| fit.expected.iter().map(|home| cost(piece, home)).collect();
        let mut costs: Vec<Vec<f32>> = fit.pieces.iter().map(of_piece).collect();
        let usual = median(fit.placed.iter().map(|&(cell, home)| costs[cell][home]))?;
        costs.iter_mut().flatten().for_each(|cost| *cost -= usual);
        let gain = |&(cell, home): &(usize, usize)| mean(costs[cell].clone()) - costs[cell][home];
        let gain = mean(fit.placed.iter().map(gain));

        let loss =
            (alone.jigsaw().odds_of_joins(alone.likeliest()) - fit.joined) / costs.len() as f32;
        (gain > LEAST_GAIN && loss < MOST_LOSS).then_some(Self { costs, gain })
    }

    pub fn arrangements(&self, mut evidence: Evidence) -> Vec<Arrangement> {
        let odds = |costs: &Vec<f32>| costs.iter().map(|cost| -COST_WEIGHT * cost).collect();
        evidence.at_home = self.costs.iter().map(odds).collect();
        Assembly::new(evidence).arrangements(|jigsaw, layout, home| {
            let cell = usize::from(layout[home]);
            cell != jigsaw.gap && self.costs[cell][home] > MISFIT
        })
    }
}
