//! How far the seams that cross one axis are from where they were thought to be, and how wide.
//!
//! Every piece has the same rim. So the seams are right where they are most alike, and the rim is what
//! they have in common.

use glam::{Vec2, Vec3};

use super::faces::Faces;
use super::profile::{Profile, STEP, WIDEST_RIM};
use crate::statistics::{best, mean, median};

/// Each adjustment of the slopes: the most steps to either side, and the steps between those tried.
const ADJUSTMENTS: [(i32, usize); 2] = [(20, 2), (4, 1)];
/// The share of the seams' likeness that a slope must gain, for each of its steps squared.
const RELUCTANCE: f32 = 0.0003;
/// In steps, how far one piece may be from its place, and the same share for that.
const PLAY: i32 = 8;
const STIFFNESS: f32 = 0.004;
/// An edge within a face counts against it, as this share of the rim's strongest counts for it.
const INTRUSION: f32 = 0.2;
/// One side's rim may go on into the face: with at least this strength, and for so many steps.
const LEAST_OVERRUN: f32 = 1.0;
const LEAST_STEPS: usize = 2;
const MOST_OVERRUN: usize = 14;
/// A rim's edge has this share of the strongest edge's strength, and at least this strength.
const RIM_SHARE: f32 = 0.42;
const FAINTEST_RIM: f32 = 0.4;
/// In steps, from where an edge begins to its crest, at most.
const EDGE_WIDTH: usize = 7;
/// Blur gives an edge a skirt, which is mostly picture where it is this much weaker than the crest.
const FOOT: f32 = 1.0;

pub struct Alignment {
    lines: Vec<Vec<Profile>>,
    /// In steps: what each coordinate of a place adds, what their product does, and what is always added.
    slopes: Vec3,
    offset: f32,
    /// The profile of the usual seam, before the offset.
    usual: [f32; 2 * WIDEST_RIM],
    /// In cells.
    pub rim: f32,
}

impl Alignment {
    pub fn new(faces: &Faces, axis: usize) -> Self {
        let lines = Profile::of_lines(faces, axis);
        let slopes = likeliest_slopes(&lines, axis);
        let rough = Self::with_slopes(lines, slopes);
        // The inner seams of a small board say little of its size. Its outer pieces say more.
        let tiles = rough.lines.len() - 1;
        let [first, last] = [0, tiles - 1]
            .map(|line| mean((0..rough.lines[line].len()).map(|tile| rough.play(line, tile))));
        let stretch = (last - first) / 2.0 * tiles as f32 / (tiles - 1) as f32;
        Self::with_slopes(rough.lines, slopes + Vec3::AXES[axis] * stretch)
    }

    fn with_slopes(lines: Vec<Vec<Profile>>, slopes: Vec3) -> Self {
        let usual: [f32; 2 * WIDEST_RIM] = std::array::from_fn(|step| {
            let seams = lines[1..lines.len() - 1].iter().flatten();
            median(seams.map(|it| it.shifted(steps_at(slopes, it.place))[step])).unwrap_or(0.0)
        });
        let mut reversed = usual;
        reversed.reverse();
        let [before, after] =
            [usual, reversed].map(|it| steps_to_rim(&it).unwrap_or(WIDEST_RIM) as f32);
        let rim = (WIDEST_RIM as f32 - before.midpoint(after)) * STEP;
        Self { lines, slopes, offset: (before - after) / 2.0, usual, rim }
    }

    /// In cells, at a place that is given as a profile's is.
    pub fn shift_at(&self, place: Vec2) -> f32 {
        (self.offset + steps_at(self.slopes, place)) * STEP
    }

    /// In cells from its cell's middle, where the face after a line begins and ends.
    pub fn face(&self, line: usize, tile: usize) -> [f32; 2] {
        let play = self.play(line, tile);
        let least = LEAST_OVERRUN.max(RIM_SHARE * strongest(&self.usual));
        let overrun = |line: usize, inwards: isize| {
            let side = &self.lines[line][tile];
            let strengths = side.shifted(self.offset + steps_at(self.slopes, side.place) + play);
            let at = |depth: usize| {
                let step =
                    WIDEST_RIM as f32 + inwards as f32 * (self.rim / STEP + depth as f32 + 0.5);
                strengths.get(step as usize)
            };
            let run =
                (0..MOST_OVERRUN).take_while(|&depth| at(depth).is_some_and(|&it| it > least));
            // What goes on for longer is the picture.
            Some(run.count())
                .filter(|steps| (LEAST_STEPS..MOST_OVERRUN).contains(steps))
                .unwrap_or(0) as f32
        };
        let half = 0.5 - self.rim;
        [(play + overrun(line, 1)) * STEP - half, (play - overrun(line + 1, -1)) * STEP + half]
    }

    /// In steps, how much further the piece after a line is shifted.
    fn play(&self, line: usize, tile: usize) -> f32 {
        let crest = strongest(&self.usual);
        let weights = self.usual.map(|usual| usual.max(0.0) - INTRUSION * crest);
        let at_best: f32 = weights.iter().map(|weight| weight.max(0.0).powi(2)).sum();
        let fit = |&steps: &i32| {
            let of_side = |line: usize| -> f32 {
                let side = &self.lines[line][tile];
                let strengths = side.shifted(steps_at(self.slopes, side.place) + steps as f32);
                strengths.iter().zip(weights).map(|(strength, weight)| strength * weight).sum()
            };
            of_side(line).midpoint(of_side(line + 1)) / at_best - STIFFNESS * steps.pow(2) as f32
        };
        let steps = best((-PLAY..=PLAY).filter(|_| self.rim > 0.0), fit);
        steps.unwrap_or(0) as f32
    }
}

fn steps_at(slopes: Vec3, Vec2 { x, y }: Vec2) -> f32 {
    slopes.dot(Vec3::new(x, y, x * y))
}

fn likeliest_slopes(lines: &[Vec<Profile>], axis: usize) -> Vec3 {
    let last = lines.len() - 1;
    let groups = [&lines[1..last], &lines[..1], &lines[last..]];
    let mut slopes = Vec3::ZERO;
    for (furthest, stride) in ADJUSTMENTS {
        for (at, way) in Vec3::AXES.into_iter().enumerate() {
            // The board's own sides show how it is slanted. For its size they would lead to its frame.
            let groups = if at == axis { &groups[..1] } else { &groups };
            let score = |&slopes: &Vec3| {
                let likeness: f32 = groups.iter().map(|lines| likeness(lines, slopes)).sum();
                (likeness + f32::EPSILON) / (1.0 + RELUCTANCE * slopes.length_squared())
            };
            let tried = (-furthest..=furthest).step_by(stride);
            slopes = best(tried.map(|it| slopes + way * it as f32), score).unwrap_or(slopes);
        }
    }
    slopes
}

fn likeness(lines: &[Vec<Profile>], slopes: Vec3) -> f32 {
    let mut totals = [0.0; 2 * WIDEST_RIM];
    for side in lines.iter().flatten() {
        for (total, strength) in totals.iter_mut().zip(side.shifted(steps_at(slopes, side.place))) {
            *total += strength;
        }
    }
    mean(totals.map(|total| total.max(0.0).powi(2))) / lines.len() as f32
}

fn strongest(strengths: &[f32]) -> f32 {
    strengths.iter().copied().fold(0.0, f32::max)
}

/// From within a piece to the foot of the first edge.
fn steps_to_rim(strengths: &[f32]) -> Option<usize> {
    let least = (RIM_SHARE * strongest(strengths)).max(FAINTEST_RIM);
    let first = strengths.iter().position(|&strength| strength > least)?;
    let crest = strongest(&strengths[first..strengths.len().min(first + EDGE_WIDTH)]);
    Some(first + strengths[first..].iter().position(|&strength| strength > crest - FOOT)?)
}
