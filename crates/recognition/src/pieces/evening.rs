//! The light on a board, as its joins show it. Two sides that belong together have about one colour, so
//! what they differ by is the light where each lies.

use glam::{Vec2, Vec3};

use super::faces::{Face, Faces};
use super::light_field::{LightField, Observations, Shares, shares};
use super::profile::STEP;
use crate::statistics::median;

/// Each join is looked at in so many stretches, with so many samples in each.
const STRETCHES: usize = 6;
const SAMPLES: usize = 8;
/// In faces, from the middle to the samples.
const REACH: f32 = 0.48;
/// For each round, in levels of 255: a pair that still differs by more is taken for a stroke in the picture.
const TOLERANCES: [f32; 4] = [60.0, 30.0, 15.0, 10.0];
const STIFFNESS: f32 = 0.1;
/// If the usual pair still differs by more, the pieces do not join, as in a collage, and tell nothing.
const MOST_LEFT: f32 = 25.0;

/// A stretch of one side of a join.
struct Stretch {
    shares: Shares,
    colour: Vec3,
}

impl Stretch {
    fn evened(&self, field: Option<&LightField>) -> Vec3 {
        field.map_or(self.colour, |field| field.at(&self.shares).removed(self.colour))
    }
}

/// `laid` has the face at each home, but for the gap's. `None` if the light is even.
pub fn light(faces: &Faces, laid: &[Option<Face>]) -> Option<LightField> {
    let pairs = pairs(faces, laid);
    let mut field: Option<LightField> = None;
    for tolerance in TOLERANCES {
        let mut observations = Observations::new();
        for [one, other] in &pairs {
            let [own, others] = [one, other].map(|it| it.evened(field.as_ref()));
            let weight = tolerance / own.distance(others).hypot(tolerance);
            let shares = std::array::from_fn(|it| weight * (one.shares[it] - other.shares[it]));
            observations.add(&shares, own.midpoint(others), weight * (one.colour - other.colour));
        }
        field = observations.field(STIFFNESS);
    }
    let left = |[one, other]: &[Stretch; 2]| {
        one.evened(field.as_ref()).distance(other.evened(field.as_ref()))
    };
    let usual = median(pairs.iter().map(left))?;
    field.filter(|_| usual < MOST_LEFT)
}

fn pairs(faces: &Faces, laid: &[Option<Face>]) -> Vec<[Stretch; 2]> {
    let board = &faces.board;
    let mut pairs = Vec::new();
    for (axis, step) in [1, board.columns].into_iter().enumerate() {
        let has_next = |&home: &usize| board.place(home)[axis] + 1.0 < board.size()[axis];
        for home in (0..board.cells()).filter(has_next) {
            if let (Some(first), Some(second)) = (laid[home], laid[home + step]) {
                let sides = [(first, Vec2::AXES[axis]), (second, -Vec2::AXES[axis])];
                let pair = |nth| sides.map(|(face, outwards)| stretch(faces, face, outwards, nth));
                pairs.extend((0..STRETCHES).map(pair));
            }
        }
    }
    pairs
}

fn stretch(faces: &Faces, face: Face, outwards: Vec2, nth: usize) -> Stretch {
    let place = |within: f32| {
        let along = 2.0 * (nth as f32 + within) / STRETCHES as f32 - 1.0;
        face.middle + (outwards + outwards.perp().abs() * along) * REACH * face.size
    };
    let places = (0..SAMPLES).map(|sample| place((sample as f32 + 0.5) / SAMPLES as f32));
    let colour = places.map(faces.sampler(STEP)).sum::<Vec3>() / SAMPLES as f32;
    Stretch { shares: shares(&faces.board, place(0.5)), colour }
}
