//! Exactly where a board's cells lie, in the puzzle or in the finished picture.

use glam::Vec2;

use super::swatch::Swatch;
use crate::homography::Homography;
use crate::outline::Outline;
use crate::pyramid::Pyramid;

/// Gutters either cover a piece's rim or push the pieces apart, and then a piece is smaller than its cell.
const ZOOMS: (f32, f32) = (0.95, 1.25);

#[derive(Clone, Copy)]
pub struct Framing {
    /// In pixels.
    corners: [Vec2; 4],
    pub zoom: f32,
}

impl Framing {
    pub fn new(corners: [Vec2; 4], zoom: f32) -> Self {
        Self { corners, zoom }
    }

    pub fn view(&self, board: &Outline) -> Homography {
        Homography::of_corners(board.size(), self.corners)
    }

    pub fn swatches(&self, picture: &Pyramid, board: &Outline) -> Vec<Swatch> {
        Swatch::of_cells(picture, &self.view(board), board, self.zoom)
    }

    /// The same, a whole cell away in each direction.
    pub fn shifted(self, board: &Outline) -> [Self; 4] {
        [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
            .map(|way| self.nudged(board, Nudge::Corners(way, [1.0; 4]), 1.0))
    }

    /// Repeats each nudge by a step in cells, for as long as that lowers a cost.
    pub fn improved(
        mut self,
        board: &Outline,
        nudges: &[Nudge],
        step: f32,
        cost: impl Fn(&Self) -> f32,
    ) -> Self {
        const MOST_STEPS: usize = 4;
        let mut least = cost(&self);
        for &nudge in nudges {
            for step in [step, -step] {
                let before = least;
                for _ in 0..MOST_STEPS {
                    let tried = self.nudged(board, nudge, step);
                    let cost = cost(&tried);
                    if cost >= least {
                        break;
                    }
                    self = tried;
                    least = cost;
                }
                if least < before {
                    break;
                }
            }
        }
        self
    }

    fn nudged(mut self, board: &Outline, nudge: Nudge, step: f32) -> Self {
        let cell = (self.corners[2] - self.corners[0]) / board.size();
        match nudge {
            Nudge::Corners(axis, shares) => {
                for (corner, share) in self.corners.iter_mut().zip(shares) {
                    *corner += axis * cell * step * share;
                }
            }
            Nudge::Zoom => self.zoom = (self.zoom + step).clamp(ZOOMS.0, ZOOMS.1),
        }
        self
    }
}

#[derive(Clone, Copy)]
pub enum Nudge {
    /// Along an axis, each corner by its share of the step.
    Corners(Vec2, [f32; 4]),
    Zoom,
}

/// A crop of the finished picture may be anywhere, and of any size.
pub const CROPPING: [Nudge; 5] = [
    Nudge::Corners(Vec2::X, [1.0, 1.0, 1.0, 1.0]),
    Nudge::Corners(Vec2::Y, [1.0, 1.0, 1.0, 1.0]),
    Nudge::Corners(Vec2::X, [-1.0, 1.0, 1.0, -1.0]),
    Nudge::Corners(Vec2::Y, [-1.0, -1.0, 1.0, 1.0]),
    Nudge::Zoom,
];

/// An outline may have taken in a rim, or be a little askew.
pub const SKEWING: [Nudge; 6] = [
    Nudge::Corners(Vec2::X, [-1.0, 1.0, 1.0, -1.0]),
    Nudge::Corners(Vec2::Y, [-1.0, -1.0, 1.0, 1.0]),
    Nudge::Corners(Vec2::X, [1.0, 1.0, -1.0, -1.0]),
    Nudge::Corners(Vec2::Y, [1.0, -1.0, -1.0, 1.0]),
    Nudge::Corners(Vec2::X, [1.0, -1.0, 1.0, -1.0]),
    Nudge::Corners(Vec2::Y, [1.0, -1.0, 1.0, -1.0]),
];
