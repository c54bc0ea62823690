//! The part of a piece that lies towards one of its sides: its colours and its grain, place by place.

use std::ops::Range;

use glam::{Mat3, Vec2, Vec3};

use super::faces::{Face, Faces};
use super::profile::STEP;

/// How many places there are along a side.
pub const PLACES: usize = 32;
/// Samples lie in lines that run inwards from the rim, two for each place, and are as far apart as those.
const LINES: usize = 2 * PLACES;
const DEPTH: usize = 24;
/// In samples from the rim: the bands whose colours are seen, and those whose grain is.
pub const BANDS: [Range<usize>; 6] = [0..1, 1..2, 2..4, 4..8, 8..14, 14..DEPTH];
const GRAINS: [Range<usize>; 2] = [1..7, 7..DEPTH - 1];
/// In widths of the rim, from the face outwards.
const ON_RIM: [f32; 2] = [0.35, 0.65];
/// From red, green and blue to brightness and two hues, which are stretched since light changes them less.
const OPPONENTS: Mat3 = Mat3::from_cols_array(&[0.3, 1.0, -0.5, 0.5, -1.0, -0.5, 0.2, 0.0, 1.0]);
/// The square of a step between samples that is only noise.
const NOISE: f32 = 0.5;
/// Keeps a stroke that runs nearly along the side from being carried far.
const DAMPING: f32 = 0.05;
/// In lines, how near a stroke must pass to steer a colour.
const STROKE_REACH: f32 = 2.5;

#[derive(Clone, Copy)]
pub struct Place {
    pub colours: [Vec3; BANDS.len()],
    /// The colour in the middle of the seam, if the picture's strokes go straight on under the rim.
    pub carried: Vec3,
    /// How strong it is, how far it runs along the side and not across, and which way it leans.
    pub grains: [Vec3; GRAINS.len()],
}

pub struct Margin {
    /// From the top or the left, and then from the rim inwards.
    samples: [[Vec3; DEPTH]; LINES],
    /// The mean colour of the rim, and its width in samples.
    pub rim: Vec3,
    pub rim_width: f32,
}

impl Margin {
    pub fn new(faces: &Faces, face: Face, outwards: Vec2) -> Self {
        let sampler = faces.sampler(STEP);
        let colour = |place| OPPONENTS * sampler(place);
        let step = faces.size() / LINES as f32;
        let middle = face.middle + outwards * face.size / 2.0;
        let along = outwards.perp().abs() * step;
        let start = |line: usize| middle + along * (line as f32 + 0.5 - LINES as f32 / 2.0);
        let samples = std::array::from_fn(|line| {
            std::array::from_fn(|depth| colour(start(line) - outwards * step * depth as f32))
        });
        let on_rim = |line| ON_RIM.map(|share| colour(start(line) + outwards * faces.rim * share));
        let rim = (0..LINES).flat_map(on_rim).sum::<Vec3>() / (LINES * ON_RIM.len()) as f32;
        let rim_width = ((1.0 - face.size) / 2.0 / step).dot(outwards.abs());
        Self { samples, rim, rim_width }
    }

    pub fn places(&self) -> [Place; PLACES] {
        let strokes: [Stroke; LINES - 1] = std::array::from_fn(|line| self.stroke_after(line));
        std::array::from_fn(|place| {
            let lines = [2 * place, 2 * place + 1];
            let colours = BANDS.map(|band| {
                let samples = lines.iter().flat_map(|&line| &self.samples[line][band.clone()]);
                samples.sum::<Vec3>() / (lines.len() * band.len()) as f32
            });
            let [one, other] = lines.map(|line| self.carried(line, &strokes));
            let grains = GRAINS.map(|band| self.steps_after(lines[0], band).grain());
            Place { colours, carried: one.midpoint(other), grains }
        })
    }

    /// Between a line and the next.
    fn steps_after(&self, line: usize, band: Range<usize>) -> Steps {
        let mut steps = Steps::default();
        let share = (band.len() as f32).recip();
        for depth in band {
            let [[a, b], [c, d]] =
                [depth, depth + 1].map(|depth| [line, line + 1].map(|it| self.samples[it][depth]));
            let (along, inwards) = ((b + d - a - c) / 2.0, (c + d - a - b) / 2.0);
            steps.along += share * along.length_squared();
            steps.inwards += share * inwards.length_squared();
            steps.both += share * along.dot(inwards);
        }
        steps
    }

    fn stroke_after(&self, line: usize) -> Stroke {
        let [band, _] = GRAINS;
        let depth = (band.start + band.end) as f32 / 2.0;
        let steps = self.steps_after(line, band);
        let slope = -steps.both / (steps.along + DAMPING * steps.inwards + NOISE);
        let crossing = line as f32 + 0.5 - slope * (depth + self.rim_width);
        Stroke { slope, crossing, strength: steps.along }
    }

    fn carried(&self, line: usize, strokes: &[Stroke]) -> Vec3 {
        let (mut slopes, mut weights) = (0.0, NOISE);
        for stroke in strokes {
            let distance = (stroke.crossing - line as f32) / STROKE_REACH;
            let weight = stroke.strength / (1.0 + distance * distance).powi(3);
            slopes += weight * stroke.slope;
            weights += weight;
        }
        let on_stroke = |depth: usize| {
            let source = line as f32 + slopes / weights * (self.rim_width + depth as f32);
            let source = source.clamp(0.0, (LINES - 1) as f32);
            let [before, after] = [source.floor(), source.ceil()].map(|it| it as usize);
            self.samples[before][depth].lerp(self.samples[after][depth], source.fract())
        };
        on_stroke(0).midpoint(on_stroke(1))
    }
}

/// The structure tensor: the mean squares of the colour's steps each way, and their mean product.
#[derive(Default)]
struct Steps {
    along: f32,
    inwards: f32,
    both: f32,
}

impl Steps {
    fn grain(&self) -> Vec3 {
        let energy = self.along + self.inwards + NOISE;
        let strength = energy.ln() / 2.0 - 1.0;
        Vec3::new(strength, (self.inwards - self.along) / energy, 2.0 * self.both / energy)
    }
}

/// A line of one colour near the rim. Lengths are in samples.
struct Stroke {
    /// How far it runs along the side for each step inwards.
    slope: f32,
    /// Where it would cross the middle of the seam.
    crossing: f32,
    strength: f32,
}
