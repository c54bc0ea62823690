//! Keeps a puzzle's goal, and knows it again.

use glam::{Mat3, Vec2};

use super::assembly::Assembly;
use super::evidence::faces_that_join;
use super::faces::{Face, Faces};
use super::fit::Search;
use super::framing::Framing;
use super::goal::Goal;
use super::matching::Matching;
use super::scan::resemblance;
use crate::homography::Homography;
use crate::outline::Outline;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;
use crate::statistics::{best, top};
use crate::{Arrangement, Finished};

/// How many of the pictures that most resemble the pieces are fitted to them.
const FITTED: usize = 3;
/// Tiles with numbers seldom resemble a picture this much.
const FAMILIAR: f32 = 0.5;
/// A picture that was cut as this board is has this much more merit.
const SAME_SIZE: f32 = 2.0;

pub fn finished(
    picture: &Pyramid,
    board: &Outline,
    arrangement: &Arrangement,
    cell_side: usize,
) -> Finished {
    let faces = Some(Faces::new(picture, board)).filter(Faces::has_even_rims);
    let faces = faces.unwrap_or_else(|| faces_that_join(picture, board).0);
    let side = cell_side.max(1);
    let colour = faces.sampler(0.5 / side as f32);
    let cell_of = |home| arrangement.homes.iter().position(|&it| it == home);
    let face =
        |home| *cell_of(home).and_then(|cell| faces.cells.get(cell)).unwrap_or(&faces.cells[home]);
    let at_homes: Vec<Face> = (0..board.cells()).map(face).collect();
    let picture = Pixels::painted(board.columns * side, board.rows * side, |point| {
        let home = point.y as usize / side * board.columns + point.x as usize / side;
        let Face { middle, size } = at_homes[home];
        colour(middle + ((point / side as f32).fract() - 0.5) * size)
    });
    let gap_home = arrangement.homes.get(arrangement.gap).copied().unwrap_or(board.cells() - 1);
    Finished { picture, columns: board.columns, rows: board.rows, gap_home }
}

/// A quick guess at whether `recall` will know a board.
pub fn looks_familiar(picture: &Pyramid, board: &Outline, remembered: &[Finished]) -> bool {
    let faces = Faces::new(picture, board);
    remembered.iter().any(|it| resemblance(&faces, &Pyramid::new(&it.picture)) > FAMILIAR)
}

/// The index of the picture that the pieces are from, whatever size it was cut at.
pub fn recall(alone: &Assembly, remembered: &[Finished]) -> Option<(usize, Matching)> {
    let faces = &alone.evidence.faces;
    let goals = remembered.iter().map(Goal::remembered).enumerate();
    let likeliest = top(FITTED, goals, |(_, goal)| resemblance(faces, &goal.picture));
    let matched = likeliest.into_iter().filter_map(|(index, goal)| {
        let corners = Homography(Mat3::IDENTITY).corners(Vec2::ZERO, goal.picture.extent());
        let whole = Framing::new(corners, faces.size().recip().element_sum() / 2.0);
        let fit = Search::new(alone, &goal).near(whole)?;
        Some((index, Matching::new(&fit, alone)?.of_confirmed()))
    });
    best(matched, |(index, matching)| {
        let Finished { columns, rows, .. } = remembered[*index];
        let is_same_size = (columns, rows) == (faces.board.columns, faces.board.rows);
        matching.merit + if is_same_size { SAME_SIZE } else { 0.0 }
    })
}
