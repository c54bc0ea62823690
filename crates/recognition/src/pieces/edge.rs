//! One side of a piece, and what the network is shown of two such sides.

use glam::{Vec2, Vec3};

use super::faces::Faces;
use super::margin::{BANDS, Margin, PLACES, Place};
use crate::statistics::{mean, median};

/// At each place: each edge's colours and two grains; four steps; and half of what the whole pair has.
pub const CHANNELS: usize = 3 * (2 * (BANDS.len() + 2) + 4 + 3);
/// In levels of 255. Less contrast than this is noise.
const LEAST_CONTRAST: f32 = 1.0;
const WHITE: Vec3 = Vec3::new(255.0, 0.0, 0.0);
/// A rim that is nearer than this to black says little of shade, and to white of glare.
const TELLING: f32 = 30.0;

#[derive(Clone)]
pub struct Edge {
    /// From the top or the left, with their colours less the mean.
    places: [Place; PLACES],
    mean: Vec3,
    variance: f32,
    rim_width: f32,
    /// The colour that most pieces' rims have on this side. A toy's are alike, so they show the light.
    usual_rim: Vec3,
    /// The mean in even light, if this rim differs from the usual one by shade, and if by glare.
    evened: [Vec3; 2],
}

impl Edge {
    /// For each cell, its first and its last side along an axis: left and right, or top and bottom.
    pub fn of_cells(faces: &Faces, axis: usize) -> Vec<[Self; 2]> {
        let [firsts, lasts] = [-1.0, 1.0].map(|way| Self::facing(faces, Vec2::AXES[axis] * way));
        firsts.into_iter().zip(lasts).map(Into::into).collect()
    }

    fn facing(faces: &Faces, outwards: Vec2) -> Vec<Self> {
        let margins: Vec<Margin> =
            faces.cells.iter().map(|&face| Margin::new(faces, face, outwards)).collect();
        let usual = |channel| median(margins.iter().map(|it| it.rim[channel])).unwrap_or(0.0);
        let usual_rim = Vec3::from_array([0, 1, 2].map(usual));
        margins.iter().map(|margin| Self::new(margin, usual_rim)).collect()
    }

    fn new(margin: &Margin, usual_rim: Vec3) -> Self {
        let mut places = margin.places();
        let middle = places.iter().map(|place| place.colours[0]).sum::<Vec3>() / PLACES as f32;
        places.iter_mut().flat_map(colours_of).for_each(|colour| *colour -= middle);
        let near = places.iter().flat_map(|place| &place.colours[..BANDS.len() - 1]);
        let variance = mean(near.map(|colour| colour.length_squared()));
        let evened = [Vec3::ZERO, WHITE].map(|end| {
            let [seen, usual] = [margin.rim, usual_rim].map(|it| it.distance(end).hypot(TELLING));
            end + (middle - end) * usual / seen
        });
        Self { places, mean: middle, variance, rim_width: margin.rim_width, usual_rim, evened }
    }

    /// Adds the patch of this edge laid against another.
    pub fn against(&self, other: &Self, patches: &mut Vec<f32>) {
        let contrast = (self.variance.midpoint(other.variance) / 3.0).sqrt() + LEAST_CONTRAST;
        let scale = contrast.recip();
        let tint = other.mean - self.mean;
        let [unshaded, unglared] = [0, 1].map(|at| other.evened[at] - self.evened[at]);
        let colour = self.mean.midpoint(other.mean);
        let rim = self.usual_rim.midpoint(other.usual_rim);
        let hidden = (self.rim_width + other.rim_width) / 6.0;
        let exposure = Vec3::new(contrast.ln() / 2.0, rim.x / 128.0, hidden) - 1.0;
        // The first kernel spans two places, so they take turns to carry these.
        let of_pair = [
            [tint, unshaded, unglared].map(compressed),
            [exposure, (rim - colour) / 128.0, (colour - WHITE / 2.0) / 128.0],
        ];
        let mut add = |values: &[Vec3]| patches.extend(values.iter().flat_map(Vec3::to_array));
        let places = self.places.iter().zip(&other.places);
        for ((own, others), of_pair) in places.zip(of_pair.iter().cycle()) {
            for place in [own, others] {
                add(&place.colours.map(|colour| colour * scale));
                add(&place.grains);
            }
            let steps = [
                own.colours[0] - own.colours[1],
                others.colours[0] - own.colours[0] + tint,
                others.carried - own.carried + tint,
                others.colours[1] - others.colours[0],
            ];
            add(&steps.map(compressed));
            add(of_pair);
        }
    }

    /// The mean square by which the colours at the two rims differ.
    #[cfg(feature = "training")]
    pub fn distance(&self, other: &Self) -> f32 {
        let tint = (other.mean - self.mean) / 2.0;
        let places = self.places.iter().zip(&other.places);
        mean(places.map(|(own, other)| (other.colours[0] - own.colours[0] + tint).length_squared()))
    }

    /// The same with its hues turned about the colour wheel.
    #[cfg(feature = "training")]
    pub fn recoloured(mut self, turn: Vec2) -> Self {
        let of_places = self.places.iter_mut().flat_map(colours_of);
        let of_edge = self.evened.iter_mut().chain([&mut self.mean, &mut self.usual_rim]);
        for colour in of_places.chain(of_edge) {
            [colour.y, colour.z] = turn.rotate(Vec2::new(colour.y, colour.z)).to_array();
        }
        self
    }

    /// The same, perhaps from its other end.
    #[cfg(feature = "training")]
    pub fn reversed_if(mut self, is_reversed: bool) -> Self {
        if is_reversed {
            self.places.reverse();
            let grains = self.places.iter_mut().flat_map(|place| &mut place.grains);
            grains.for_each(|grain| grain.z = -grain.z);
        }
        self
    }
}

fn colours_of(place: &mut Place) -> impl Iterator<Item = &mut Vec3> {
    place.colours.iter_mut().chain([&mut place.carried])
}

/// About the square root, so that a faint step in a sky counts beside a strong one in a tree.
fn compressed(step: Vec3) -> Vec3 {
    step / (step.abs() + 1.0).map(f32::sqrt) / 4.0
}
