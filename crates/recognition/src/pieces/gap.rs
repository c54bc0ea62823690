//! Which cell of a picture puzzle holds no piece.

use glam::{Vec2, Vec3};

use super::difference::Difference;
use super::faces::Faces;
use super::swatch::Swatch;
use crate::statistics::mean;

/// In levels of 255. Smaller differences are noise.
const NOISE: f32 = 1.0;
const SAME_COLOUR: f32 = 6.0;

/// For each cell, about the logarithm of the odds that it is the gap. A gap is plain, as sky can be too,
/// but has a colour that no piece has, and often that of the gutters.
pub fn emptiness(faces: &Faces, swatches: &[Swatch]) -> Vec<f32> {
    let crossings = crossings(faces);
    let of_cell = |(cell, swatch): (usize, &Swatch)| {
        let colour = swatch.mean();
        let others = swatches.iter().enumerate().filter(|(other, _)| *other != cell);
        let distances = others.flat_map(|(_, other)| other.colours()).map(|it| it.distance(colour));
        let commonness = mean(distances.map(|distance| (-distance / SAME_COLOUR).exp()));
        let from_gutters =
            mean(crossings.iter().map(|it| (it.distance(colour) + SAME_COLOUR).ln()));
        let pattern = Difference::between(swatch, &Swatch::plain(colour)).pattern();
        -(pattern + NOISE).ln() - 0.4 * (commonness + 0.001).ln() - 0.5 * from_gutters
    };
    swatches.iter().enumerate().map(of_cell).collect()
}

/// The colours where four cells meet.
fn crossings(faces: &Faces) -> Vec<Vec3> {
    let corners = (0..faces.board.cells()).map(|cell| faces.board.place(cell));
    let inner = corners.filter(|corner| corner.cmpgt(Vec2::ZERO).all());
    inner.map(faces.sampler(0.0)).collect()
}
