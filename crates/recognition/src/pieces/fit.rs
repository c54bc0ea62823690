//! The search for the framing, the lighting and the homes that best explain a board's pieces.

use super::difference::Difference;
use super::faces::Faces;
use super::framing::{CROPPING, Framing, SKEWING};
use super::goal::Goal;
use super::jigsaw::{Jigsaw, layout};
use super::lighting::Lighting;
use super::scan::scan;
use super::shading::Shading;
use super::swatch::Swatch;
use crate::assignment::cheapest;
use crate::outline::Outline;
use crate::statistics::{best, top};

/// How many fits enter each round, and its step in cells. The pieces are assigned afresh after each.
const ROUGH_ROUNDS: [(usize, f32); 2] = [(16, 0.07), (6, 0.035)];
/// These rounds correct the board's own outline too.
const FINE_ROUNDS: [(usize, f32); 3] = [(2, 0.03), (1, 0.015), (1, 0.007)];
/// A remembered picture needs no more than these.
const KNOWN_ROUNDS: [(usize, f32); 2] = [(1, 0.02), (1, 0.01)];
/// The odds, as a logarithm, that one unit of cost stands for.
pub const COST_WEIGHT: f32 = 1.6;
/// Shading is fitted in rounds with a smaller step. Before them, too many pieces are misplaced.
const SHADING_STEP: f32 = 0.05;

pub struct Fit {
    in_puzzle: Framing,
    in_finished: Framing,
    pub pieces: Vec<Swatch>,
    /// What each home looks like in the board's light.
    pub expected: Vec<Swatch>,
    /// Each piece's cell with its home.
    pub placed: Vec<(usize, usize)>,
    /// The odds of the joins that this makes.
    pub joined: f32,
    cost: f32,
}

pub struct Search<'a> {
    faces: &'a Faces<'a>,
    board: &'a Outline,
    goal: &'a Goal<'a>,
    /// One for each cell that may be the gap, the likeliest first. There is always one.
    jigsaws: &'a [&'a Jigsaw],
}

pub fn cost(piece: &Swatch, home: &Swatch) -> f32 {
    Difference::between(piece, home).cost()
}

impl<'a> Search<'a> {
    pub fn new(faces: &'a Faces, jigsaws: &'a [&'a Jigsaw], goal: &'a Goal) -> Self {
        Self { faces, board: &faces.board, goal, jigsaws }
    }

    /// The best fit to any part of the picture.
    pub fn anywhere(&self) -> Option<Fit> {
        let scanned = scan(self.faces, &self.goal.picture).into_iter();
        let mut fits = self.rough_fits(scanned.map(|corners| Framing::new(corners, 1.0)));
        // Most pieces fit as well in a crop that is a whole cell out, and small steps never leave it.
        let shifted = best(&fits, |fit| -fit.cost)?.in_finished.shifted(self.board);
        fits.extend(self.rough_fits(shifted.into_iter()));
        self.after_rounds(fits, &FINE_ROUNDS, true).pop()
    }

    /// The best fit to a part that is known.
    pub fn near(&self, part: Framing) -> Option<Fit> {
        self.after_rounds(self.first_fits([part].into_iter()), &KNOWN_ROUNDS, false).pop()
    }

    fn rough_fits(&self, crops: impl Iterator<Item = Framing>) -> Vec<Fit> {
        self.after_rounds(self.first_fits(crops), &ROUGH_ROUNDS, false)
    }

    fn first_fits(&self, crops: impl Iterator<Item = Framing>) -> Vec<Fit> {
        let in_puzzle = Framing::new(self.faces.corners(), 1.0);
        let cells = in_puzzle.swatches(self.faces.picture, self.board);
        let fit = |in_finished: Framing| {
            let homes = self.goal.homes(&in_finished, self.board);
            let pieces = cells.iter().enumerate().filter(|(cell, _)| *cell != self.jigsaws[0].gap);
            let lighting = Lighting::guessed(&homes, pieces.map(|(_, piece)| piece));
            self.assigned(
                in_puzzle,
                in_finished,
                lighting.limited(cells.clone()),
                lighting.on(homes),
            )
        };
        crops.filter_map(fit).collect()
    }

    fn after_rounds(
        &self,
        mut fits: Vec<Fit>,
        rounds: &[(usize, f32)],
        corrects_outline: bool,
    ) -> Vec<Fit> {
        for &(count, step) in rounds {
            let survivors = top(count, fits, |fit| -fit.cost).into_iter();
            fits = survivors.filter_map(|fit| self.refined(&fit, step, corrects_outline)).collect();
        }
        fits
    }

    fn assigned(
        &self,
        in_puzzle: Framing,
        in_finished: Framing,
        pieces: Vec<Swatch>,
        expected: Vec<Swatch>,
    ) -> Option<Fit> {
        let of_piece = |piece| expected.iter().map(|home| cost(piece, home)).collect();
        let costs: Vec<Vec<f32>> = pieces.iter().map(of_piece).collect();
        let choices = self.jigsaws.iter().map(|jigsaw| {
            let gap = jigsaw.gap;
            let cost = |cell: usize, home: usize| {
                if cell == gap {
                    -jigsaw.at_home[gap][home] / COST_WEIGHT
                } else {
                    costs[cell][home]
                }
            };
            let homes = cheapest(costs.len(), costs.len(), cost);
            let joined = jigsaw.odds_of_joins(&layout(&homes));
            let total: f32 = homes.iter().enumerate().map(|(cell, &home)| cost(cell, home)).sum();
            (gap, homes, joined, total - joined / COST_WEIGHT)
        });
        let (gap, homes, joined, cost) = best(choices, |(.., cost)| -cost)?;
        let placed = homes.into_iter().enumerate().filter(|&(cell, _)| cell != gap).collect();
        Some(Fit { in_puzzle, in_finished, pieces, expected, placed, joined, cost })
    }

    fn shading(&self, fit: &Fit) -> Option<Shading> {
        let cells = fit.in_puzzle.swatches(self.faces.picture, self.board);
        let pieces =
            fit.placed.iter().map(|&(cell, home)| (cell, &cells[cell], &fit.expected[home]));
        Shading::fitted(self.board, pieces)
    }

    fn refined(&self, fit: &Fit, step: f32, corrects_outline: bool) -> Option<Fit> {
        let shading = if step < SHADING_STEP { self.shading(fit) } else { None };
        let pieces = |framing: &Framing| {
            let cells = framing.swatches(self.faces.picture, self.board);
            match &shading {
                Some(shading) => shading.removed(cells),
                None => cells,
            }
        };
        let homes = |framing: &Framing| self.goal.homes(framing, self.board);
        let lighting = |pieces: &[Swatch], homes: &[Swatch]| {
            Lighting::fitted(
                fit.placed.iter().flat_map(|&(cell, home)| homes[home].beside(&pieces[cell])),
            )
        };
        let total = |pieces: &[Swatch], homes: &[Swatch]| -> f32 {
            fit.placed.iter().map(|&(cell, home)| cost(&pieces[cell], &homes[home])).sum()
        };

        let so_far = pieces(&fit.in_puzzle);
        let light = lighting(&so_far, &homes(&fit.in_finished));
        let so_far = light.limited(so_far);
        let in_finished = fit.in_finished.improved(self.board, &CROPPING, step, |framing| {
            total(&so_far, &light.on(homes(framing)))
        });
        let homes = homes(&in_finished);
        let mut in_puzzle = fit.in_puzzle;
        if corrects_outline {
            let expected = light.on(homes.clone());
            in_puzzle = in_puzzle.improved(self.board, &SKEWING, step, |framing| {
                total(&light.limited(pieces(framing)), &expected)
            });
        }
        let pieces = pieces(&in_puzzle);
        let light = lighting(&pieces, &homes);
        self.assigned(in_puzzle, in_finished, light.limited(pieces), light.on(homes))
    }
}
