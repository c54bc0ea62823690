//! What a finished picture says of where each piece belongs, if it is this puzzle's.

use super::assembly::{Assembly, LOOSE};
use super::evidence::Evidence;
use super::fit::{COST_WEIGHT, Fit, cost};
use super::jigsaw::{Jigsaw, homes};
use crate::Arrangement;
use crate::statistics::{mean, median};

/// A piece gains what it costs less at its home than at the usual other one. With the right picture,
/// the usual gain is at least this, after any loss.
const LEAST_MERIT: f32 = 1.3;
/// A match with less than this may be by chance, so the pieces that gain least are doubtful.
const SURE_MERIT: f32 = 2.3;
/// Other pictures seldom give this gain,
const CLOSE_GAIN: f32 = 3.0;
/// and with this the pieces are certainly from that picture, however they join.
const CERTAIN_GAIN: f32 = 5.0;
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
    /// For each piece, with its cell.
    gains: Vec<(usize, f32)>,
    /// What the match loses of the odds of the joins, for each cell, as far as that speaks against it.
    loss: f32,
    /// The pieces' own likeliest layout, if it joins so much better that they may be right.
    rival: Option<Vec<u8>>,
    /// The picture is right even where its pieces do not join, as in a collage.
    overrules_joins: bool,
}

impl Matching {
    /// By the pieces' looks alone.
    pub fn of(fit: &Fit) -> Option<Self> {
        let of_piece = |piece| fit.expected.iter().map(|home| cost(piece, home)).collect();
        let mut costs: Vec<Vec<f32>> = fit.pieces.iter().map(of_piece).collect();
        let usual = median(fit.placed.iter().map(|&(cell, home)| costs[cell][home]))?;
        costs.iter_mut().flatten().for_each(|cost| *cost -= usual);
        let gain =
            |&(cell, home): &(usize, usize)| (cell, mean(costs[cell].clone()) - costs[cell][home]);
        let gains = fit.placed.iter().map(gain).collect();
        Some(Self { costs, gains, loss: 0.0, rival: None, overrules_joins: false })
    }

    /// `None` if the pieces are not from that picture. One that `is_confirmed` is known to be a goal.
    /// Any other may show a shuffled board, whose pieces alone make a better picture.
    pub fn judged(fit: &Fit, alone: &Assembly, is_confirmed: bool) -> Option<Self> {
        let mut matching = Self::of(fit)?;
        let at_best = alone.jigsaw().odds_of_joins(alone.likeliest());
        let loss = (at_best - fit.joined) / matching.costs.len() as f32;
        if loss > HARMLESS_LOSS {
            let moves_nothing = fit.placed.iter().all(|(cell, home)| cell == home);
            let is_goal = is_confirmed || !(moves_nothing || alone.makes_a_picture());
            if is_goal && matching.is_certain() {
                matching.overrules_joins = true;
            } else if moves_nothing || loss >= MOST_LOSS {
                return None;
            } else {
                matching.rival = Some(alone.likeliest().to_vec());
            }
        }
        matching.loss = if matching.overrules_joins { HARMLESS_LOSS } else { loss };
        (matching.merit() > LEAST_MERIT).then_some(matching)
    }

    pub fn is_certain(&self) -> bool {
        self.gain() > CERTAIN_GAIN
    }

    /// It grows with the gain and falls with the loss.
    pub fn merit(&self) -> f32 {
        self.gain() - LOSS_WEIGHT * self.loss
    }

    pub fn arrangements(&self, evidence: Evidence) -> Vec<Arrangement> {
        let mut evidence =
            if self.overrules_joins { evidence.with_muted_joins() } else { evidence };
        let odds = |costs: &Vec<f32>| costs.iter().map(|cost| -COST_WEIGHT * cost).collect();
        evidence.at_home = self.costs.iter().map(odds).collect();
        Assembly::new(evidence).arrangements(|jigsaw, layout| {
            let placed = layout.iter().map(|&cell| usize::from(cell)).enumerate();
            let misfits = placed
                .filter(|&(home, cell)| cell != jigsaw.gap && self.costs[cell][home] > MISFIT);
            let misfits = misfits.map(|(_, cell)| cell);
            misfits.chain(self.disputed(jigsaw, layout)).chain(self.faint()).collect()
        })
    }

    fn gain(&self) -> f32 {
        mean(self.gains.iter().map(|(_, gain)| *gain))
    }

    /// Cells that are doubtful because the whole match is.
    fn faint(&self) -> impl Iterator<Item = usize> {
        let is_faint = |gain: f32| self.merit().max(gain - LOSS_WEIGHT * self.loss) < SURE_MERIT;
        self.gains.iter().filter(move |(_, gain)| is_faint(*gain)).map(|(cell, _)| *cell)
    }

    /// The cells whose pieces the rival moves. Against a close match, only those that join badly.
    fn disputed(&self, jigsaw: &Jigsaw, layout: &[u8]) -> Vec<usize> {
        let homes = homes(layout);
        let is_weak = |&cell: &usize| {
            self.gain() < CLOSE_GAIN || mean(jigsaw.joins_at(layout, homes[cell])) < LOOSE
        };
        self.rival.iter().flat_map(|rival| jigsaw.moved(layout, rival)).filter(is_weak).collect()
    }
}
