//! A piece, boiled down to a few colours that can be compared.

use glam::{Vec2, Vec3};

use crate::homography::Homography;
use crate::outline::Outline;
use crate::pyramid::Pyramid;

/// The share of a cell's side that is sampled. The rest may be gutter, border or bevel.
pub const INNER: f32 = 0.74;
const SIDE: usize = 8;
/// In a cell's swatch.
pub const COLOURS: usize = SIDE * SIDE;

/// Row by row. A colour is missing where the picture does not reach.
#[derive(Clone)]
pub struct Swatch(pub Vec<Option<Vec3>>);

impl Swatch {
    /// Of the square with this centre and side, in a view's own units.
    pub fn new(picture: &Pyramid, view: &Homography, centre: Vec2, size: f32, side: usize) -> Self {
        let step = size / side as f32;
        let (across, down) = view.axes_at(centre);
        let level = picture.level_for(step * across.length().midpoint(down.length()) / 2.0);
        let colour = |at: usize| {
            let place = Vec2::new((at % side) as f32, (at / side) as f32) + 0.5;
            let point = view.apply(centre + place * step - size / 2.0);
            // Four samples make pictures of different sizes about equally sharp.
            let offsets = [across + down, across - down, down - across, -across - down];
            let samples =
                offsets.into_iter().map(|offset| level.sample(point + offset * step / 4.0));
            let is_shown = point.cmpge(Vec2::ZERO).all() && point.cmple(picture.extent()).all();
            is_shown.then(|| samples.sum::<Vec3>() / 4.0)
        };
        Self((0..side * side).map(colour).collect())
    }

    /// One for each cell, which `zoom` widens.
    pub fn of_cells(picture: &Pyramid, view: &Homography, board: &Outline, zoom: f32) -> Vec<Self> {
        let swatch = |cell| Self::new(picture, view, board.place(cell) + 0.5, INNER * zoom, SIDE);
        (0..board.cells()).map(swatch).collect()
    }

    /// A cell of one colour.
    pub fn plain(colour: Vec3) -> Self {
        Self(vec![Some(colour); COLOURS])
    }

    /// Where a colour of a cell's swatch lies, from its middle, in its own sides.
    pub fn place(at: usize) -> Vec2 {
        (Vec2::new((at % SIDE) as f32, (at / SIDE) as f32) + 0.5) / SIDE as f32 - 0.5
    }

    pub fn colours(&self) -> impl Iterator<Item = Vec3> {
        self.0.iter().flatten().copied()
    }

    pub fn mean(&self) -> Vec3 {
        self.colours().sum::<Vec3>() / self.colours().count().max(1) as f32
    }

    /// The colours that both have.
    pub fn beside<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (Vec3, Vec3)> {
        self.0.iter().zip(&other.0).filter_map(|(own, other)| own.zip(*other))
    }
}
