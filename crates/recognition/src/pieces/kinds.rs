//! Which pieces a person cannot tell apart.

use glam::Vec3;

use super::faces::Faces;
use super::swatch::Swatch;
use crate::statistics::mean;

/// Colours along each side of a face.
const SIDE: usize = 12;
/// The share of a face that is compared. Compression smears the gutter into the rest.
const COMPARED: f32 = 0.94;
/// In levels of 255: the root mean square of two alike pieces' differences, and the greatest.
const UNNOTICED: f32 = 1.5;
const UNNOTICED_SPOT: f32 = 7.0;

/// Every cell is in one group, with cells that are each alike to it.
pub fn kinds(faces: &Faces) -> Vec<Vec<usize>> {
    let size = COMPARED * faces.size().min_element();
    let swatch =
        |cell: usize| Swatch::new(faces.picture, &faces.view, faces.cells[cell].middle, size, SIDE);
    let swatches: Vec<Swatch> = (0..faces.board.cells()).map(swatch).collect();
    let mut kinds: Vec<Vec<usize>> = Vec::new();
    for (cell, swatch) in swatches.iter().enumerate() {
        let fits = |kind: &[usize]| kind.iter().all(|&other| are_alike(swatch, &swatches[other]));
        match kinds.iter_mut().find(|kind| fits(kind)) {
            Some(kind) => kind.push(cell),
            None => kinds.push(vec![cell]),
        }
    }
    kinds
}

fn are_alike(one: &Swatch, other: &Swatch) -> bool {
    let difference = |(one, other): (&Option<Vec3>, &Option<Vec3>)| Some((*one)? - (*other)?);
    let mut differences: Vec<_> = one.0.iter().zip(&other.0).map(difference).collect();
    let gutters: Vec<_> = outer_lines().filter(|line| is_gutter(line, &differences)).collect();
    gutters.into_iter().flatten().for_each(|at| differences[at] = None);
    let differences = || differences.iter().flatten();
    differences().all(|difference| difference.abs().max_element() < UNNOTICED_SPOT)
        && mean(differences().map(|it| it.length_squared() / 3.0)) < UNNOTICED * UNNOTICED
}

/// The places along each side of a swatch.
fn outer_lines() -> impl Iterator<Item = [usize; SIDE]> {
    let firsts_and_steps = [(0, 1), (SIDE * (SIDE - 1), 1), (0, SIDE), (SIDE - 1, SIDE)];
    firsts_and_steps.into_iter().map(|(first, step)| std::array::from_fn(|nth| first + nth * step))
}

/// A plain face gives no hint of where it ends, so it may be taken with a strip of the gutter or the
/// frame. That differs by as much all along, which a sliver of the picture does not.
fn is_gutter(line: &[usize; SIDE], differences: &[Option<Vec3>]) -> bool {
    let between_corners = || line[1..SIDE - 1].iter().filter_map(|&at| differences[at]);
    let least = between_corners().fold(Vec3::INFINITY, Vec3::min);
    let most = between_corners().fold(Vec3::NEG_INFINITY, Vec3::max);
    let is_noticed = least.abs().max(most.abs()).max_element() >= UNNOTICED;
    is_noticed && (most - least).max_element() < UNNOTICED_SPOT
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sky_with(is_dark: impl Fn(usize, usize) -> bool) -> Swatch {
        let level = |at| if is_dark(at / SIDE, at % SIDE) { 40.0 } else { 200.0 };
        Swatch((0..SIDE * SIDE).map(|at| Some(Vec3::splat(level(at)))).collect())
    }

    #[test]
    fn a_strip_of_frame_leaves_pieces_alike_but_a_sliver_of_picture_does_not() {
        let sky = sky_with(|_, _| false);
        assert!(are_alike(&sky, &sky_with(|row, column| row == 0 || column == 0)));
        assert!(!are_alike(&sky, &sky_with(|row, column| row == 0 && column < 5)));
        assert!(!are_alike(&sky, &sky_with(|row, _| row < 2)));
        assert!(!are_alike(&sky, &sky_with(|row, column| (row, column) == (0, 0))));
    }
}
