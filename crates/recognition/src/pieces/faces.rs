//! Exactly where each piece shows its picture, within its gutter, border or bevel.

use glam::{Vec2, Vec2Swizzles, Vec3};

use super::alignment::Alignment;
use super::profile::{STEP, WIDEST_RIM};
use crate::homography::Homography;
use crate::outline::Outline;
use crate::pyramid::Pyramid;

const ROUNDS: usize = 2;
/// In cells, about how far a rim may be misjudged.
const MARGIN: f32 = 0.015;
/// From the board's middle, in halves of its sides.
const CORNERS: [Vec2; 4] =
    [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];

#[derive(Clone)]
pub struct Faces<'a> {
    pub picture: &'a Pyramid<'a>,
    /// As it was given, before any adjustment.
    pub board: Outline,
    /// From places on the board, counted in cells, to pixels.
    pub view: Homography,
    /// In cells, at each side of a face, and above and below it.
    pub rim: Vec2,
    /// For each cell. A toy's pieces rattle, so these are not quite evenly spaced.
    pub cells: Vec<Face>,
}

/// A rectangle, in cells.
#[derive(Clone, Copy)]
pub struct Face {
    pub middle: Vec2,
    pub size: Vec2,
}

impl<'a> Faces<'a> {
    pub fn new(picture: &'a Pyramid<'a>, board: &Outline) -> Self {
        (0..ROUNDS).fold(Self::as_outlined(picture, board, Vec2::ZERO), |faces, _| faces.refitted())
    }

    pub fn has_even_rims(&self) -> bool {
        self.rim.abs_diff_eq(self.turned_rim(), MARGIN)
    }

    /// Lines in the picture can pass for a rim, and a faint bevel can be missed. So these are the faces
    /// just as the outline has them, with the narrower rim all round; and with the wider rim.
    pub fn others(&self) -> [Self; 2] {
        let narrow = self.rim.min(self.turned_rim()) + MARGIN / 2.0;
        let wide =
            (self.rim.max(self.turned_rim()) + MARGIN).min(Vec2::splat(WIDEST_RIM as f32 * STEP));
        let smaller = |face: &Face| Face { size: face.size.min(1.0 - 2.0 * wide), ..*face };
        let cells = self.cells.iter().map(smaller).collect();
        [
            Self::as_outlined(self.picture, &self.board, narrow),
            Self { rim: wide, cells, ..self.clone() },
        ]
    }

    /// What the rim at the sides would be if it were as the one above and below, and the other way about.
    fn turned_rim(&self) -> Vec2 {
        (self.rim * self.pitch()).yx() / self.pitch()
    }

    fn as_outlined(picture: &'a Pyramid<'a>, board: &Outline, rim: Vec2) -> Self {
        let face = |cell| Face { middle: board.place(cell) + 0.5, size: 1.0 - 2.0 * rim };
        let cells = (0..board.cells()).map(face).collect();
        Self { picture, board: board.clone(), view: board.view(picture), rim, cells }
    }

    fn refitted(self) -> Self {
        let board = &self.board;
        let fits = [0, 1].map(|axis| Alignment::new(&self, axis));
        let corners = CORNERS.map(|corner| {
            let shift = Vec2::from_array(fits.each_ref().map(|fit| fit.shift_at(corner)));
            self.view.apply((corner + 1.0) / 2.0 * board.size() + shift)
        });
        let face = |cell| {
            let place = board.place(cell);
            let [[left, right], [top, bottom]] =
                [0, 1].map(|axis| fits[axis].face(place[axis] as usize, place[1 - axis] as usize));
            let (min, max) = (Vec2::new(left, top), Vec2::new(right, bottom));
            Face { middle: place + 0.5 + min.midpoint(max), size: max - min }
        };
        Self {
            view: Homography::of_corners(board.size(), corners),
            rim: Vec2::new(fits[0].rim, fits[1].rim),
            cells: (0..board.cells()).map(face).collect(),
            ..self
        }
    }

    /// In pixels, clockwise from the top left. They may lie beyond the picture.
    pub fn corners(&self) -> [Vec2; 4] {
        self.view.corners(Vec2::ZERO, self.board.size())
    }

    /// As it is after the adjustments, if that is sound.
    pub fn outline(&self) -> Outline {
        let Outline { columns, rows, .. } = self.board;
        let fitted = Outline::new(self.corners(), self.picture.extent(), columns, rows);
        fitted.unwrap_or_else(|| self.board.clone())
    }

    /// The usual face's width and height, in cells.
    pub fn size(&self) -> Vec2 {
        1.0 - 2.0 * self.rim
    }

    /// Pixels to a cell, across and down.
    pub fn pitch(&self) -> Vec2 {
        self.board.cell_extent(self.picture)
    }

    /// Gives the colour at any place on the board, for places that are this many cells apart.
    pub fn sampler(&self, step: f32) -> impl Fn(Vec2) -> Vec3 {
        let level = self.picture.level_for(step * self.pitch().min_element());
        move |place| level.sample(self.view.apply(place))
    }
}
