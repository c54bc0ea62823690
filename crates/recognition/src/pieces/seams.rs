//! Where colour jumps along an upright line, as it does between two pieces.
//!
//! Level lines are the upright lines of the transposed picture.

use std::ops::Range;

use crate::pixels::Pixels;
use crate::statistics::top;

/// Jumps are averaged over this many rows, which grain and slanted edges do not survive.
const RUN: usize = 9;
/// A jump is compared with those this far to either side.
const BESIDE: Range<usize> = 3..8;
/// In levels of 255: a jump must exceed the noise of compression.
const NOISE: f32 = 1.5;
/// A jump that is this many times those beside it is no seam yet, and one of the second surely is.
const CONTRAST: Range<f32> = 1.5..2.6;

/// A board that was cropped closely ends at the picture's edge, where no jump can show.
const AT_THE_EDGE: f32 = 0.6;

/// The strength of each line within some rows, in 255ths.
pub struct Band(Vec<u8>);

impl Band {
    pub fn strength(&self, x: usize) -> f32 {
        self.0.get(x).map_or(0.0, |&strength| f32::from(strength) * (1.0 / 255.0))
    }

    pub fn strongest(&self, lines: Range<usize>) -> f32 {
        let strongest = self.0.get(lines).and_then(|strengths| strengths.iter().copied().max());
        f32::from(strongest.unwrap_or(0)) * (1.0 / 255.0)
    }
}

pub struct Seams {
    width: usize,
    height: usize,
    /// For each row and each line between two columns, the seam's strength added up over the rows above.
    totals: Vec<f32>,
    /// For each line, how much of it is the very crest of a long seam.
    prominence: Vec<f32>,
}

impl Seams {
    pub fn new(picture: &Pixels) -> Self {
        let width = picture.width();
        let height = picture.height();
        let mut totals = vec![0.0; (width + 1) * (height + 1)];
        let mut prominence = vec![0.0; width + 1];
        let mut lengths = vec![0.0f32; width + 1];
        for (y, jumps) in smoothed_jumps(picture).chunks_exact(width + 1).enumerate() {
            let crests: Vec<f32> = (0..=width).map(|x| crest(jumps, x)).collect();
            for x in 0..=width {
                // A pixel's slack, for lines that are not quite where or as straight as they seem.
                let near = &crests[x.saturating_sub(1)..=(x + 1).min(width)];
                let strength = near.iter().copied().fold(0.0, f32::max);
                totals[(y + 1) * (width + 1) + x] = totals[y * (width + 1) + x] + strength;
                lengths[x] += (strength - lengths[x]) / 20.0;
                prominence[x] += crests[x] * lengths[x] * lengths[x];
            }
        }
        Self { width, height, totals, prominence }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// From 0 to 1: how much of a line is a seam within these rows.
    pub fn strength(&self, x: usize, rows: Range<usize>) -> f32 {
        if x == 0 || x >= self.width {
            return AT_THE_EDGE;
        }
        let total = |y: usize| self.totals[y.min(self.height) * (self.width + 1) + x];
        (total(rows.end) - total(rows.start)) / rows.len().max(1) as f32
    }

    pub fn band(&self, rows: Range<usize>) -> Band {
        Band((0..=self.width).map(|x| (255.0 * self.strength(x, rows.clone())) as u8).collect())
    }

    /// The picture's own edges and the likeliest lines between, from left to right.
    pub fn lines(&self, count: usize) -> Vec<usize> {
        let around = |x: usize| &self.prominence[x - 1..=x + 1];
        let is_peak = |&x: &usize| around(x)[1] > around(x)[0] && around(x)[1] >= around(x)[2];
        let mut lines = top(count, (1..self.width).filter(is_peak), |&x| around(x).iter().sum());
        lines.extend([0, self.width]);
        lines.sort_unstable();
        lines
    }
}

/// For each row and each line between two columns, the mean jump over the rows around it.
fn smoothed_jumps(picture: &Pixels) -> Vec<f32> {
    let lines = picture.width() + 1;
    let mut totals = vec![0u32; lines * (picture.height() + 1)];
    for y in 0..picture.height() {
        for (pair, x) in picture.row(y).windows(2).zip(1..) {
            let jump = (0..3).map(|channel| pair[0][channel].abs_diff(pair[1][channel])).max();
            totals[(y + 1) * lines + x] = totals[y * lines + x] + u32::from(jump.unwrap_or(0));
        }
    }
    let mut means = Vec::with_capacity(lines * picture.height());
    for y in 0..picture.height() {
        let top = &totals[y.saturating_sub(RUN / 2) * lines..][..lines];
        let bottom = &totals[(y + RUN / 2 + 1).min(picture.height()) * lines..][..lines];
        means
            .extend(bottom.iter().zip(top).map(|(bottom, top)| (bottom - top) as f32 / RUN as f32));
    }
    means
}

/// From 0 to 1: how clearly a jump stands above those around it.
fn crest(jumps: &[f32], x: usize) -> f32 {
    let own = jumps[x];
    let at = |x: Option<usize>| x.and_then(|x| jumps.get(x)).copied().unwrap_or(own);
    if own <= NOISE * CONTRAST.start || own < at(x.checked_sub(1)) || own < at(Some(x + 1)) {
        return 0.0;
    }
    let left: f32 = BESIDE.map(|distance| at(x.checked_sub(distance))).sum();
    let right: f32 = BESIDE.map(|distance| at(Some(x + distance))).sum();
    // The calmer side counts, since the other may hold the far edge of a gutter.
    let contrast = own / (left.min(right) / BESIDE.len() as f32 + NOISE);
    ((contrast - CONTRAST.start) / (CONTRAST.end - CONTRAST.start)).clamp(0.0, 1.0)
}
