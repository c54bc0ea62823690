//! Which pieces a person cannot tell apart.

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
    let differences = || one.beside(other).map(|(one, other)| (one - other).abs());
    differences().all(|difference| difference.max_element() < UNNOTICED_SPOT)
        && mean(differences().map(|it| it.length_squared() / 3.0)) < UNNOTICED * UNNOTICED
}
