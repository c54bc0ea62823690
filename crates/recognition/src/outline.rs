//! Where a board lies in its picture.

use std::ops::RangeInclusive;

use glam::{Mat3, Vec2};

use crate::homography::Homography;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;

/// How many columns or rows a board may have.
pub const SIDES: RangeInclusive<usize> = 2..=10;
/// Twice the area of the least triangle that a corner may make with its neighbours, in pictures.
const SMALLEST_CORNER: f32 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// Clockwise from the top left, as fractions of the picture's width and height.
    pub corners: [[f32; 2]; 4],
    pub columns: usize,
    pub rows: usize,
}

impl Outline {
    /// Whether it has a board's size, and corners in the picture that make a convex shape.
    pub fn is_sound(&self) -> bool {
        let corner = |at: usize| Vec2::from_array(self.corners[at % 4]);
        let turn = |at| (corner(at + 1) - corner(at)).perp_dot(corner(at + 2) - corner(at + 1));
        SIDES.contains(&self.columns)
            && SIDES.contains(&self.rows)
            && self.corners.as_flattened().iter().all(|fraction| (0.0..=1.0).contains(fraction))
            && (0..4).all(|at| turn(at) > SMALLEST_CORNER)
    }

    /// From corners in pixels, which are pulled into the picture. `None` unless that is sound.
    pub(crate) fn new(
        corners: [Vec2; 4],
        extent: Vec2,
        columns: usize,
        rows: usize,
    ) -> Option<Self> {
        let corners =
            corners.map(|corner| (corner / extent).clamp(Vec2::ZERO, Vec2::ONE).to_array());
        Some(Self { corners, columns, rows }).filter(Self::is_sound)
    }

    pub(crate) fn cells(&self) -> usize {
        self.columns * self.rows
    }

    pub(crate) fn size(&self) -> Vec2 {
        Vec2::new(self.columns as f32, self.rows as f32)
    }

    /// A cell's top left corner, counted in cells.
    pub(crate) fn place(&self, cell: usize) -> Vec2 {
        Vec2::new((cell % self.columns) as f32, (cell / self.columns) as f32)
    }

    /// From places on the board, counted in cells, to pixels.
    pub(crate) fn view(&self, picture: &Pyramid) -> Homography {
        let corners = self.corners.map(|corner| Vec2::from_array(corner) * picture.extent());
        Homography::of_corners(self.size(), corners)
    }

    /// The width and height of the middle cell, in pixels.
    pub(crate) fn cell_extent(&self, picture: &Pyramid) -> Vec2 {
        let (across, down) = self.view(picture).axes_at(self.size() / 2.0);
        Vec2::new(across.length(), down.length())
    }

    pub(crate) fn straightened(&self, picture: &Pyramid, cell: Vec2) -> Pixels {
        let extent = self.size() * cell;
        let source = Homography(self.view(picture).0 * Mat3::from_scale(cell.recip()));
        picture.warped(&source, extent.x as usize, extent.y as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(corners: [[f32; 2]; 4]) -> Outline {
        Outline { corners, columns: 4, rows: 3 }
    }

    #[test]
    fn only_a_convex_clockwise_shape_of_a_boards_size_is_sound() {
        let whole = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        assert!(outline(whole).is_sound());
        assert!(!Outline { columns: 1, ..outline(whole) }.is_sound());
        assert!(!Outline { rows: 11, ..outline(whole) }.is_sound());
        let crossed = [[0.0, 0.0], [1.0, 1.0], [1.0, 0.0], [0.0, 1.0]];
        let dented = [[0.0, 0.0], [1.0, 0.0], [0.2, 0.2], [0.0, 1.0]];
        let mirrored = [[1.0, 0.0], [0.0, 0.0], [0.0, 1.0], [1.0, 1.0]];
        let unknown = [[f32::NAN, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        for corners in [crossed, dented, mirrored, unknown, [[0.5; 2]; 4]] {
            assert!(!outline(corners).is_sound(), "{corners:?}");
        }
    }
}
