//! Where each piece belongs in the finished picture, and how sure that is.

use super::fit::{Fit, best_fit, cost};
use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::statistics::{mean, median, top};

/// With the right picture, a piece costs at least this much less at its home than at the usual other one.
const LEAST_GAIN: f32 = 2.8;
/// A piece is doubtful if exchanging it with another costs less than this,
const SAFE_MARGIN: f32 = 1.5;
/// or if it costs this much more than the usual piece.
const MISFIT: f32 = 4.5;
/// The eye hardly sees this mean square difference, in levels of 255.
const ALIKE: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Matching {
    /// For each cell, the cell where its piece belongs. For the gap, that of the missing piece.
    pub homes: Vec<usize>,
    pub gap: usize,
    /// The cells that the user should check.
    pub doubtful: Vec<usize>,
    /// Cells whose pieces could be exchanged unnoticed, the most alike first.
    pub alike: Vec<[usize; 2]>,
}

pub fn matching(puzzle: &Pyramid, board: &Outline, finished: &Pyramid) -> Option<Matching> {
    let fit = best_fit(puzzle, board, finished).filter(explains_pieces)?;
    let is_free = |home: &usize| fit.placed.iter().all(|(_, taken)| taken != home);
    let mut homes = vec![(0..board.cells()).find(is_free)?; board.cells()];
    for &(cell, home) in &fit.placed {
        homes[cell] = home;
    }
    Some(Matching { doubtful: doubtful(&fit, &homes), alike: alike(&fit), homes, gap: fit.gap })
}

fn explains_pieces(fit: &Fit) -> bool {
    let gain = |&(cell, home): &(usize, usize)| {
        let elsewhere = mean(fit.expected.iter().map(|other| cost(&fit.pieces[cell], other)));
        elsewhere - cost(&fit.pieces[cell], &fit.expected[home])
    };
    mean(fit.placed.iter().map(gain)) > LEAST_GAIN
}

fn doubtful(fit: &Fit, homes: &[usize]) -> Vec<usize> {
    // The gap fits any home equally.
    let cost_at = |cell: usize, home: usize| {
        if cell == fit.gap { 0.0 } else { cost(&fit.pieces[cell], &fit.expected[home]) }
    };
    let margin = |one: usize, other: usize| {
        cost_at(one, homes[other]) + cost_at(other, homes[one])
            - cost_at(one, homes[one])
            - cost_at(other, homes[other])
    };
    let usual = median(fit.placed.iter().map(|&(cell, home)| cost_at(cell, home))).unwrap_or(0.0);
    let gap_is_a_piece =
        cost(&fit.pieces[fit.gap], &fit.expected[homes[fit.gap]]) < usual + SAFE_MARGIN;
    let is_doubtful = |&cell: &usize| {
        cost_at(cell, homes[cell]) > usual + MISFIT
            || (cell == fit.gap && gap_is_a_piece)
            || (0..homes.len()).any(|other| other != cell && margin(cell, other) < SAFE_MARGIN)
    };
    (0..homes.len()).filter(is_doubtful).collect()
}

fn alike(fit: &Fit) -> Vec<[usize; 2]> {
    let cells = || fit.placed.iter().map(|&(cell, _)| cell);
    let pairs = cells().flat_map(|one| cells().map(move |other| [one, other]));
    let difference = |&[one, other]: &[usize; 2]| {
        let colours = fit.pieces[one].beside(&fit.pieces[other]);
        mean(colours.map(|(one, other)| one.distance_squared(other) / 3.0))
    };
    let alike = pairs.filter(|pair| pair[0] < pair[1] && difference(pair) < ALIKE);
    top(fit.placed.len(), alike, |pair| -difference(pair))
}
