//! A coarse search of the finished picture for the part that the board was cut from.

use glam::{Mat3, Vec2, Vec3};

use super::faces::Faces;
use super::swatch::Swatch;
use crate::homography::Homography;
use crate::matrix::Matrix;
use crate::outline::Outline;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;
use crate::statistics::{best, mean};

/// The finished picture is scaled to this many pixels for a cell, of which the inner ones are compared.
const CELL: usize = 6;
const PATCH: usize = 4;
const VALUES: usize = 3 * PATCH * PATCH;
/// The board's size, in the largest that would fit the finished picture: from a crop of it to a thumbnail.
const LARGEST: f32 = 1.3;
const SMALLEST: f32 = 0.3;
const SIZE_STEP: f32 = 0.95;
const PARTS_PER_SIZE: usize = 3;
/// How much of the board may lie beyond each side of the finished picture.
const OVERHANG: f32 = 0.2;
/// In levels of 255. A plain patch resembles nothing.
const CONTRAST_FLOOR: f32 = 2.0;
/// A long, thin picture would take more places than are worth trying.
const MOST_PLACES: f32 = 60_000.0;

/// The corners of the likeliest parts at each size.
pub fn scan(faces: &Faces, finished: &Pyramid) -> Vec<[Vec2; 4]> {
    let pieces = patterns(faces.picture, &faces.view, &faces.board, 1.0);
    let parts = cell_extents(faces.picture, &faces.board, finished).into_iter();
    parts.flat_map(|cell| likeliest_parts(&pieces, &faces.board, finished, cell)).collect()
}

/// From 0 to 1, how like each piece is to some home, in a picture that is exactly the board's faces.
pub fn resemblance(faces: &Faces) -> impl Fn(&Pyramid) -> f32 {
    let board = &faces.board;
    let pieces = patterns(faces.picture, &faces.view, board, faces.size().element_sum() / 2.0);
    move |finished| {
        let view = Homography(Mat3::from_scale(finished.extent() / board.size()));
        mean(closest(&pieces, &patterns(finished, &view, board, 1.0)))
    }
}

/// One cell's after another.
fn patterns(picture: &Pyramid, view: &Homography, board: &Outline, zoom: f32) -> Vec<f32> {
    let mut patterns = Vec::new();
    for cell in 0..board.cells() {
        let size = zoom * PATCH as f32 / CELL as f32;
        let swatch = Swatch::new(picture, view, board.place(cell) + 0.5, size, PATCH);
        patterns.extend(pattern(swatch.0.iter().map(|colour| colour.unwrap_or(swatch.mean()))));
    }
    patterns
}

/// For each pattern, how like it is to the one of the others that it is most like.
fn closest(patterns: &[f32], others: &[f32]) -> Vec<f32> {
    let products = Matrix::new(patterns, VALUES).times(Matrix::new(others, VALUES).transposed());
    // Some other is always fairly like; only a close match says anything.
    let closest = |all: &[f32]| all.iter().copied().fold(0.0, f32::max).powi(3);
    products.chunks_exact(others.len() / VALUES).map(closest).collect()
}

/// Cells are of the shape that they have on the board, unless the game stretched the picture to fit.
fn cell_extents(puzzle: &Pyramid, outline: &Outline, finished: &Pyramid) -> Vec<Vec2> {
    let stretched = finished.extent() / outline.size();
    let shape = outline.cell_extent(puzzle);
    let fitted = shape * (stretched / shape).min_element();
    let sizes = || std::iter::successors(Some(LARGEST), |size| Some(size * SIZE_STEP));
    let mut extents: Vec<Vec2> =
        sizes().take_while(|&it| it > SMALLEST).map(|it| fitted * it).collect();
    if !fitted.abs_diff_eq(stretched, 0.03 * stretched.min_element()) {
        extents.extend(sizes().take_while(|&size| size > 0.8).map(|size| stretched * size));
    }
    extents
}

fn likeliest_parts(
    pieces: &[f32],
    board: &Outline,
    finished: &Pyramid,
    cell: Vec2,
) -> Vec<[Vec2; 4]> {
    let step = cell / CELL as f32;
    let margin = (OVERHANG * board.size() * CELL as f32).ceil();
    let extent = (finished.extent() / step + 2.0 * margin).ceil();
    if extent.element_product() > MOST_PLACES {
        return Vec::new();
    }
    let view = Homography(Mat3::from_scale_angle_translation(step, 0.0, -margin * step));
    // Halving averages as a swatch does.
    let double = Homography(view.0 * Mat3::from_scale(Vec2::splat(0.5)));
    let double = finished.warped(&double, 2 * extent.x as usize, 2 * extent.y as usize);
    let small = double.halved().unwrap_or(double);
    let likeness = likeness(pieces, &small);

    let total = |corner: Vec2| -> Option<f32> {
        let at = |cell| {
            let place = corner + board.place(cell) * CELL as f32;
            likeness.get(place.y as usize)?.get(place.x as usize)
        };
        at(board.cells() - 1)?;
        (0..board.cells()).map(at).sum()
    };
    let corners =
        (0..small.height()).flat_map(|y| (0..small.width()).map(move |x| (x as f32, y as f32)));
    let totals = corners.map(Vec2::from).filter_map(|corner| Some((corner, total(corner)?)));
    let mut totals: Vec<(Vec2, f32)> = totals.collect();
    let next = || {
        let (corner, _) = *best(&totals, |(_, total)| *total)?;
        totals.retain(|(other, _)| other.distance(corner) > CELL as f32 / 3.0);
        Some(view.corners(corner, corner + board.size() * CELL as f32))
    };
    std::iter::from_fn(next).take(PARTS_PER_SIZE).collect()
}

/// For a cell with its top left corner at each pixel, how like it is to the piece that it is most like.
fn likeness(pieces: &[f32], picture: &Pixels) -> Vec<Vec<f32>> {
    const INSET: usize = (CELL - PATCH) / 2;
    let of_row = |top: usize| {
        let mut patches = Vec::new();
        for left in 0..picture.width().saturating_sub(CELL - 1) {
            let colour = |at| picture.at(left + INSET + at % PATCH, top + INSET + at / PATCH);
            patches.extend(pattern((0..PATCH * PATCH).map(colour)));
        }
        closest(&patches, pieces)
    };
    (0..picture.height().saturating_sub(CELL - 1)).map(of_row).collect()
}

/// What is left of a patch without its tint, its contrast and most of its slope.
fn pattern(colours: impl Iterator<Item = Vec3> + Clone) -> impl Iterator<Item = f32> {
    let mean = colours.clone().sum::<Vec3>() / (PATCH * PATCH) as f32;
    let colours = levelled(colours.map(move |colour| colour - mean));
    let energy: f32 = colours.clone().map(Vec3::length_squared).sum();
    let scale = (energy + VALUES as f32 * CONTRAST_FLOOR * CONTRAST_FLOOR).sqrt().recip();
    colours.flat_map(move |colour| (colour * scale).to_array())
}

fn levelled(colours: impl Iterator<Item = Vec3> + Clone) -> impl Iterator<Item = Vec3> + Clone {
    /// A slope may be a shadow's, but is all that a patch of sky has.
    const REMOVED: f32 = 0.6;
    let places = (0..PATCH * PATCH)
        .map(|at| Vec2::new((at % PATCH) as f32, (at / PATCH) as f32) - (PATCH - 1) as f32 / 2.0);
    let spread: f32 = places.clone().map(|place| place.x * place.x).sum();
    let placed = colours.zip(places);
    let [across, down] = [0, 1].map(|axis| {
        placed.clone().map(|(colour, place)| colour * place[axis]).sum::<Vec3>() * REMOVED / spread
    });
    placed.map(move |(colour, place)| colour - across * place.x - down * place.y)
}
