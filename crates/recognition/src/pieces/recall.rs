//! Keeps a puzzle's goal, and knows it again.

use glam::{Mat3, Vec2};

use super::assembly::Assembly;
use super::evening;
use super::evidence::{Evidence, faces_that_join};
use super::faces::{Face, Faces};
use super::fit::{Fit, Search};
use super::framing::Framing;
use super::goal::Goal;
use super::jigsaw::Jigsaw;
use super::light_field::shares;
use super::matching::Matching;
use super::scan::resemblance;
use crate::homography::Homography;
use crate::outline::Outline;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;
use crate::statistics::{best, top};
use crate::{Arrangement, Finished};

/// How many of the pictures that most resemble the pieces are fitted to them.
const FITTED: usize = 4;
/// A picture that resembles the pieces less is not known at a glance.
const FAMILIAR: f32 = 0.5 * SAME_SIZE_WEIGHT;
/// A picture that was cut as this board is has this much more merit.
const SAME_SIZE: f32 = 2.0;
/// Among those to be fitted, its resemblance counts so many times.
const SAME_SIZE_WEIGHT: f32 = 1.5;

/// The faces at their homes, in even light.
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
    let gap_home = arrangement.homes.get(arrangement.gap).copied().unwrap_or(board.cells() - 1);
    let laid = at_homes.iter().enumerate().map(|(home, &face)| (home != gap_home).then_some(face));
    let light = evening::light(&faces, &Vec::from_iter(laid));
    let picture = Pixels::painted(board.columns * side, board.rows * side, |point| {
        let home = point.y as usize / side * board.columns + point.x as usize / side;
        let Face { middle, size } = at_homes[home];
        let place = middle + ((point / side as f32).fract() - 0.5) * size;
        let seen = colour(place);
        light.as_ref().map_or(seen, |light| light.at(&shares(board, place)).removed(seen))
    });
    Finished { picture, columns: board.columns, rows: board.rows, gap_home }
}

/// The index of the picture that the pieces are from, whatever size it was cut at.
pub fn recall(alone: &Assembly, remembered: &[Finished]) -> Option<(usize, Matching)> {
    let faces = &alone.evidence.faces;
    let matched =
        most_alike(faces, remembered.iter().enumerate()).filter_map(|(index, goal, _)| {
            Some((index, Matching::judged(&fit(faces, &alone.jigsaws(), &goal)?, alone, true)?))
        });
    best(matched, |(index, matching)| {
        let is_same_size = is_cut_as(&remembered[*index], &faces.board);
        matching.merit() + if is_same_size { SAME_SIZE } else { 0.0 }
    })
}

/// The same if it is certain by the pieces' looks alone, and was cut as this board is.
pub fn at_a_glance(evidence: &Evidence, remembered: &[Finished]) -> Option<(usize, Matching)> {
    let faces = &evidence.faces;
    let jigsaws: Vec<Jigsaw> =
        evidence.gaps().into_iter().map(|gap| evidence.jigsaw(gap)).collect();
    let jigsaws: Vec<&Jigsaw> = jigsaws.iter().collect();
    let of_its_size = remembered.iter().enumerate().filter(|(_, it)| is_cut_as(it, &faces.board));
    let familiar = most_alike(faces, of_its_size).filter(|(.., likeness)| *likeness > FAMILIAR);
    let matched = familiar
        .filter_map(|(index, goal, _)| Some((index, Matching::of(&fit(faces, &jigsaws, &goal)?)?)));
    best(matched, |(_, matching)| matching.merit()).filter(|(_, matching)| matching.is_certain())
}

/// Each with its index and its resemblance.
fn most_alike<'a>(
    faces: &Faces,
    remembered: impl Iterator<Item = (usize, &'a Finished)>,
) -> std::vec::IntoIter<(usize, Goal<'a>, f32)> {
    let resemblance = resemblance(faces);
    let goals = remembered.map(|(index, finished)| {
        let goal = Goal::remembered(finished);
        let weight = if is_cut_as(finished, &faces.board) { SAME_SIZE_WEIGHT } else { 1.0 };
        let likeness = weight * resemblance(&goal.picture);
        (index, goal, likeness)
    });
    top(FITTED, goals, |(.., likeness)| *likeness).into_iter()
}

fn fit(faces: &Faces, jigsaws: &[&Jigsaw], goal: &Goal) -> Option<Fit> {
    let corners = Homography(Mat3::IDENTITY).corners(Vec2::ZERO, goal.picture.extent());
    let whole = Framing::new(corners, faces.size().recip().element_sum() / 2.0);
    Search::new(faces, jigsaws, goal).near(whole)
}

fn is_cut_as(finished: &Finished, board: &Outline) -> bool {
    (finished.columns, finished.rows) == (board.columns, board.rows)
}
