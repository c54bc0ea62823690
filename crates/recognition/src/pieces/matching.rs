//! What a finished picture says of where each piece belongs, if it is this puzzle's.

use super::assembly::Assembly;
use super::evidence::Evidence;
use super::fit::{COST_WEIGHT, Fit, cost};
use crate::Arrangement;
use crate::statistics::{mean, median};

/// A piece gains what it costs less at its home than at the usual other one. With the right picture,
/// the usual gain is at least this, after any loss.
const LEAST_MERIT: f32 = 1.3;
/// A match with less than this may be by chance, so the pieces that gain least are doubtful.
const SURE_MERIT: f32 = 2.3;
/// With this much, the pieces are certainly from that picture.
const CERTAIN_MERIT: f32 = 6.0;
/// A match loses some of the odds that the pieces' joins can have. For each cell, what it may lose,
const MOST_LOSS: f32 = 2.5;
/// and what it may lose unquestioned. A picture of the board as it is now loses more, and moves nothing.
const HARMLESS_LOSS: f32 = 0.3;
/// The gain that a loss cancels.
const LOSS_WEIGHT: f32 = 0.6;
/// A piece is doubtful if it costs this much more than the usual piece.
const MISFIT: f32 = 4.5;

pub struct Matching {
    /// For each cell and each home, above the cost of the usual piece at its own.
    costs: Vec<Vec<f32>>,
    /// The pieces' own likeliest layout, if it joins so much better that they may be right.
    rival: Option<Vec<u8>>,
    /// Cells that are doubtful because the whole match is.
    faint: Vec<usize>,
    /// It grows with the gain and falls with the loss.
    pub merit: f32,
}

impl Matching {
    /// `None` if the pieces are not from that picture.
    pub fn new(fit: &Fit, alone: &Assembly) -> Option<Self> {
        let of_piece = |piece| fit.expected.iter().map(|home| cost(piece, home)).collect();
        let mut costs: Vec<Vec<f32>> = fit.pieces.iter().map(of_piece).collect();
        let usual = median(fit.placed.iter().map(|&(cell, home)| costs[cell][home]))?;
        costs.iter_mut().flatten().for_each(|cost| *cost -= usual);
        let gain = |&(cell, home): &(usize, usize)| mean(costs[cell].clone()) - costs[cell][home];
        let at_best = alone.jigsaw().odds_of_joins(alone.likeliest());
        let loss = (at_best - fit.joined) / costs.len() as f32;
        let moves_nothing = fit.placed.iter().all(|(cell, home)| cell == home);
        let most_loss = if moves_nothing { HARMLESS_LOSS } else { MOST_LOSS };
        let merit_of = |placed: &(usize, usize)| gain(placed) - LOSS_WEIGHT * loss;
        let merit = mean(fit.placed.iter().map(merit_of));
        let faint = fit.placed.iter().filter(|placed| merit.max(merit_of(placed)) < SURE_MERIT);
        let faint = faint.map(|&(cell, _)| cell).collect();
        let rival = (loss > HARMLESS_LOSS).then(|| alone.likeliest().to_vec());
        (merit > LEAST_MERIT && loss < most_loss).then_some(Self { costs, rival, faint, merit })
    }

    /// For a picture that the user has confirmed, and so is right however its pieces join.
    pub fn of_confirmed(self) -> Self {
        Self { rival: self.rival.filter(|_| self.merit < CERTAIN_MERIT), ..self }
    }

    pub fn arrangements(&self, mut evidence: Evidence) -> Vec<Arrangement> {
        let odds = |costs: &Vec<f32>| costs.iter().map(|cost| -COST_WEIGHT * cost).collect();
        evidence.at_home = self.costs.iter().map(odds).collect();
        Assembly::new(evidence).arrangements(|jigsaw, layout| {
            let placed = layout.iter().map(|&cell| usize::from(cell)).enumerate();
            let misfits = placed
                .filter(|&(home, cell)| cell != jigsaw.gap && self.costs[cell][home] > MISFIT);
            let disputed = self.rival.iter().flat_map(|rival| jigsaw.moved(layout, rival));
            misfits
                .map(|(_, cell)| cell)
                .chain(disputed)
                .chain(self.faint.iter().copied())
                .collect()
        })
    }
}
