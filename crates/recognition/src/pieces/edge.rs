//! What a piece shows near one of its sides, and what the network is shown of two such sides.

use glam::{Mat3, Vec2, Vec3};

use super::faces::Faces;
use super::profile::STEP;
use crate::statistics::mean;

/// How many places along a side are sampled.
pub const LENGTH: usize = 32;
/// In cells, from the rim inwards.
const DEPTHS: [f32; 5] = [0.0, 0.015, 0.04, 0.08, 0.15];
/// At each place: for each edge, its colours and its slope; then the jump, the tint and the exposure.
pub const CHANNELS: usize = 3 * (2 * (DEPTHS.len() + 1) + 3);
/// From red, green and blue to brightness and two hues, which are stretched since light changes them less.
const OPPONENTS: Mat3 = Mat3::from_cols_array(&[0.3, 1.0, -0.5, 0.5, -1.0, -0.5, 0.2, 0.0, 1.0]);
/// In levels of 255. Less contrast than this is noise.
const LEAST_CONTRAST: f32 = 1.0;

#[derive(Clone)]
pub struct Edge {
    /// From the top or the left, and then from the rim inwards, less their mean.
    colours: [[Vec3; DEPTHS.len()]; LENGTH],
    mean: Vec3,
    variance: f32,
}

impl Edge {
    /// For each cell, its first and its last side along an axis: left and right, or top and bottom.
    pub fn of_cells(faces: &Faces, axis: usize) -> Vec<[Self; 2]> {
        const SAMPLES: [f32; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];
        let colour = faces.sampler(STEP);
        let along = Vec2::AXES[1 - axis] * faces.size() / LENGTH as f32;
        let edge = |cell: usize, outwards: Vec2| {
            let face = faces.cells[cell];
            let middle = face.middle + outwards * face.size / 2.0;
            Self::new(std::array::from_fn(|place| {
                let on_rim = middle + along * (place as f32 + 0.5 - LENGTH as f32 / 2.0);
                DEPTHS.map(|depth| {
                    let at =
                        |aside| on_rim + along * aside - outwards * depth * (1.0 + aside / 2.0);
                    let total: Vec3 = SAMPLES.map(|aside| colour(at(aside))).iter().sum();
                    OPPONENTS * total / SAMPLES.len() as f32
                })
            }))
        };
        let sides = |cell| [-1.0, 1.0].map(|way| edge(cell, Vec2::AXES[axis] * way));
        (0..faces.board.cells()).map(sides).collect()
    }

    fn new(colours: [[Vec3; DEPTHS.len()]; LENGTH]) -> Self {
        let middle = colours.iter().map(|depths| depths[0]).sum::<Vec3>() / LENGTH as f32;
        let colours = colours.map(|depths| depths.map(|colour| colour - middle));
        let variance = mean(colours.as_flattened().iter().map(|colour| colour.length_squared()));
        Self { colours, mean: middle, variance }
    }

    /// Adds the patch of this edge laid against another.
    pub fn against(&self, other: &Self, patches: &mut Vec<f32>) {
        let contrast = (self.variance.midpoint(other.variance) / 3.0).sqrt() + LEAST_CONTRAST;
        let scale = contrast.recip();
        let tint = other.mean - self.mean;
        let exposure = Vec3::new(contrast.ln() / 2.0, self.mean.x / 128.0, other.mean.x / 128.0);
        let shared = [compressed(tint), exposure - 1.0];
        for (own, others) in self.colours.iter().zip(&other.colours) {
            let mut row = [Vec3::ZERO; CHANNELS / 3];
            let (colours, rest) = row.split_at_mut(2 * DEPTHS.len());
            for (value, colour) in colours.iter_mut().zip(own.iter().chain(others)) {
                *value = colour * scale;
            }
            let steps = [own[0] - own[1], others[0] - own[0] + tint, others[1] - others[0]];
            rest[..3].copy_from_slice(&steps.map(compressed));
            rest[3..].copy_from_slice(&shared);
            patches.extend_from_slice(row.map(|value| value.to_array()).as_flattened());
        }
    }

    /// The mean square by which the colours at the two rims differ.
    #[cfg(feature = "training")]
    pub fn distance(&self, other: &Self) -> f32 {
        let tint = (other.mean - self.mean) / 2.0;
        let places = self.colours.iter().zip(&other.colours);
        mean(places.map(|(own, other)| (other[0] - own[0] + tint).length_squared()))
    }

    /// The same with its hues turned about the colour wheel.
    #[cfg(feature = "training")]
    pub fn recoloured(&self, turn: Vec2) -> Self {
        let turned = |colour: Vec3| {
            let hue = turn.rotate(Vec2::new(colour.y, colour.z));
            Vec3::new(colour.x, hue.x, hue.y)
        };
        let colours = self.colours.map(|depths| depths.map(turned));
        Self { colours, mean: turned(self.mean), variance: self.variance }
    }

    /// The same, perhaps from its other end.
    pub fn reversed_if(mut self, is_reversed: bool) -> Self {
        if is_reversed {
            self.colours.reverse();
        }
        self
    }
}

/// About the square root, so that a faint step in a sky counts beside a strong one in a tree.
fn compressed(step: Vec3) -> Vec3 {
    step / (step.abs() + 1.0).map(f32::sqrt) / 4.0
}
