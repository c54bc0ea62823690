//! Where a board may be, by the seams between its pieces.

use glam::{Mat3, Vec2};

use super::grid::Grid;
use super::perspective;
use crate::homography::Homography;
use crate::outline::Outline;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;
use crate::statistics::best;

/// In pixels, of the longer side of the copy in which seams are sought. Those of a screenshot can be
/// hairlines, and those of a photo are blurred.
const SCREENSHOT_SIDE: f32 = 800.0;
const PHOTO_SIDE: f32 = 520.0;
/// Most pictures are screenshots, so a tilted board must be this much clearer to be preferred.
const TILT_HANDICAP: f32 = 0.8;

pub fn find(picture: &Pyramid) -> Option<Outline> {
    let photo = Reduction::new(picture, PHOTO_SIDE);
    let tilts = perspective::tilts(&photo.pixels()).into_iter();
    let tilted = tilts.filter_map(|tilt| photo.seen_through(&tilt).board(TILT_HANDICAP));
    let square_on = Reduction::new(picture, SCREENSHOT_SIDE).board(1.0);
    best(tilted.chain(square_on), |(_, clarity)| *clarity).map(|(outline, _)| outline)
}

/// A smaller, and perhaps straightened, copy of a picture.
struct Reduction<'a> {
    picture: &'a Pyramid<'a>,
    /// From the copy's pixels to the picture's.
    view: Homography,
    extent: Vec2,
}

impl<'a> Reduction<'a> {
    fn new(picture: &'a Pyramid<'a>, longest_side: f32) -> Self {
        let scale = (picture.extent().max_element() / longest_side).max(1.0);
        let view = Homography(Mat3::from_scale(Vec2::splat(scale)));
        Self { picture, view, extent: (picture.extent() / scale).ceil() }
    }

    fn seen_through(&self, tilt: &Homography) -> Self {
        Self { view: Homography(self.view.0 * tilt.0), ..*self }
    }

    fn pixels(&self) -> Pixels {
        self.picture.warped(&self.view, self.extent.x as usize, self.extent.y as usize)
    }

    /// The upright board in it, with its clarity times a weight.
    fn board(&self, weight: f32) -> Option<(Outline, f32)> {
        let grid = Grid::find(&self.pixels())?;
        let (min, max) = grid.bounds();
        let corners = self.view.corners(min, max);
        let outline = Outline::new(corners, self.picture.extent(), grid.columns(), grid.rows())?;
        Some((outline, grid.clarity * weight))
    }
}
