//! A picture at full size, half size, quarter size and so on, to sample it coarsely without aliasing.

use glam::{Vec2, Vec3};

use crate::homography::Homography;
use crate::pixels::Pixels;

/// A level serves until its pixels are this far apart; then the next is less blurred than it is aliased.
const WIDEST_STEP: f32 = 1.7;

pub struct Pyramid<'a> {
    full: &'a Pixels,
    halves: Vec<Pixels>,
}

/// One size of the picture, sampled in the full picture's coordinates.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub pixels: &'a Pixels,
    /// Pixels of the full picture to one of this level.
    pub scale: f32,
}

impl<'a> Pyramid<'a> {
    pub fn new(full: &'a Pixels) -> Self {
        Self { full, halves: std::iter::successors(full.halved(), Pixels::halved).collect() }
    }

    pub fn extent(&self) -> Vec2 {
        self.full.extent()
    }

    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> {
        let sizes = std::iter::once(self.full).chain(&self.halves);
        sizes.zip(0..).map(|(pixels, depth)| Level { pixels, scale: 2f32.powi(depth) })
    }

    /// The level to use for samples that are `step` pixels apart.
    pub fn level_for(&self, step: f32) -> Level<'_> {
        let fine_enough = self.levels().take_while(|level| step >= WIDEST_STEP * level.scale / 2.0);
        fine_enough.last().unwrap_or(Level { pixels: self.full, scale: 1.0 })
    }

    /// A new picture, each of whose pixels comes from where `source` sends it.
    pub fn warped(&self, source: &Homography, width: usize, height: usize) -> Pixels {
        let (across, down) = source.axes_at(Vec2::new(width as f32, height as f32) / 2.0);
        let level = self.level_for((across.length() + down.length()) / 2.0);
        Pixels::painted(width, height, |point| level.sample(source.apply(point)))
    }
}

impl Level<'_> {
    pub fn sample(&self, point: Vec2) -> Vec3 {
        self.pixels.sample(point / self.scale)
    }
}
