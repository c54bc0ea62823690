//! How much like a rim the picture is at each step across one side of a cell.

use glam::{Vec2, Vec3};

use super::faces::Faces;
use crate::statistics::{mean, median};

/// In cells, between the values of a profile.
pub const STEP: f32 = 0.005;
/// In steps, to each side of a seam: how far a profile goes, and how far a rim may.
const REACH: usize = 44;
pub const WIDEST_RIM: usize = 28;
/// How many places along a side are looked at.
const PLACES: usize = 12;
/// A picture alone can be this much more even at one depth than at another.
const UNEVENNESS: f32 = 0.6;

pub struct Profile {
    /// From the board's middle, in halves of its sides.
    pub place: Vec2,
    /// Logarithms, about 0 within a piece.
    strengths: [f32; 2 * REACH],
}

impl Profile {
    /// For each line that crosses an axis, the board's own sides among them, and each cell along it.
    pub fn of_lines(faces: &Faces, axis: usize) -> Vec<Vec<Self>> {
        let size = faces.board.size();
        let (across, along) = (Vec2::AXES[axis], Vec2::AXES[1 - axis]);
        let colour = faces.sampler(STEP);
        let per_pixel = (STEP * faces.pitch()[axis]).min(1.0).recip();
        let profile = |line: usize, tile: usize| {
            let start = across * line as f32 + along * tile as f32;
            let colours = std::array::from_fn(|place| {
                let on_seam = start + along * (0.1 + 0.8 * (place as f32 + 0.5) / PLACES as f32);
                std::array::from_fn(|step| {
                    colour(on_seam + across * (step as f32 - REACH as f32) * STEP)
                })
            });
            let place = (start + along / 2.0) / size * 2.0 - 1.0;
            Self { place, strengths: strengths(&colours, per_pixel) }
        };
        let of_line = |line| (0..size[1 - axis] as usize).map(|tile| profile(line, tile)).collect();
        (0..=size[axis] as usize).map(of_line).collect()
    }

    /// The steps where a rim may be, if the seam is this many steps from where it was thought to be.
    pub fn shifted(&self, steps: f32) -> &[f32] {
        let slack = (REACH - WIDEST_RIM) as f32;
        let start = (slack + steps.clamp(-slack, slack) + 0.5) as usize;
        &self.strengths[start..start + 2 * WIDEST_RIM]
    }
}

/// A rim has edges across it. Beside a busy picture these hardly show, but it is also even along its length.
fn strengths(colours: &[[Vec3; 2 * REACH + 1]; PLACES], per_pixel: f32) -> [f32; 2 * REACH] {
    let edges: [f32; 2 * REACH] = std::array::from_fn(|step| {
        roughness(colours.iter().map(|line| (line[step + 1] - line[step]) * per_pixel))
    });
    let along: [f32; 2 * REACH] = std::array::from_fn(|step| {
        let at = |line: &[Vec3; 2 * REACH + 1]| line[step].midpoint(line[step + 1]);
        roughness(colours.windows(2).map(|lines| (at(&lines[1]) - at(&lines[0])) / 2.0))
    });
    let usual = median(edges).unwrap_or(0.0);
    let within = [&along[..REACH - WIDEST_RIM], &along[REACH + WIDEST_RIM..]]
        .map(|it| mean(it.iter().copied()));
    std::array::from_fn(|step| {
        (edges[step] - usual).max(within[step / REACH] - along[step] - UNEVENNESS)
    })
}

/// The mean logarithm, which favours a faint change all along over a strong one in one place.
fn roughness(changes: impl ExactSizeIterator<Item = Vec3>) -> f32 {
    let count = changes.len() as f32;
    changes.map(|change| 1.0 + change.abs().max_element() / 2.0).product::<f32>().ln() / count
}
