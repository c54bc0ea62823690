//! Which cell of a picture puzzle holds no piece.

use glam::{Vec2, Vec3};

use super::difference::Difference;
use super::swatch::Swatch;
use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::statistics::{best, mean};

/// In levels of 255. Smaller differences are noise.
const NOISE: f32 = 1.0;
const SAME_COLOUR: f32 = 6.0;

pub fn gap(picture: &Pyramid, outline: &Outline) -> usize {
    best(emptiness(picture, outline).into_iter().enumerate(), |(_, it)| *it)
        .map_or(0, |(cell, _)| cell)
}

/// For each cell, about the logarithm of the odds that it is the gap. A gap is plain, as sky can be too,
/// but has a colour that no piece has, and often that of the gutters.
pub fn emptiness(picture: &Pyramid, outline: &Outline) -> Vec<f32> {
    let swatches = Swatch::of_cells(picture, &outline.view(picture), outline, 1.0);
    let crossings = crossings(picture, outline);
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
fn crossings(picture: &Pyramid, outline: &Outline) -> Vec<Vec3> {
    let view = outline.view(picture);
    let corners = (0..outline.cells()).map(|cell| outline.place(cell));
    let inner = corners.filter(|corner| corner.cmpgt(Vec2::ZERO).all());
    inner.map(|corner| picture.level_for(1.0).sample(view.apply(corner))).collect()
}
