//! Where a board may be, by the seams between its pieces.

use glam::{Mat3, Vec2};

use super::grid::Grid;
use super::perspective;
use crate::homography::Homography;
use crate::outline::Outline;
use crate::pixels::Pixels;
use crate::pyramid::Pyramid;
use crate::statistics::top;

/// In pixels, of the longer side of the copy in which seams are sought. Those of a screenshot can be
/// hairlines, and those of a photo are blurred.
const SCREENSHOT_SIDE: f32 = 800.0;
const PHOTO_SIDE: f32 = 520.0;
/// Most pictures are screenshots, so a tilted board must be this much clearer to be preferred.
const TILT_HANDICAP: f32 = 0.8;
/// A grid with less than this share of the clearest one's clarity is not worth putting together.
const LEAST_SHARE: f32 = 0.4;
/// In cells. Outlines of one size whose corners are nearer than this are the same.
const SAME_PLACE: f32 = 0.25;

pub struct Candidate {
    pub outline: Outline,
    pub clarity: f32,
    pub is_extended: bool,
}

/// Boards as a screenshot shows them, in the order in which to try them.
pub fn square_on(picture: &Pyramid) -> Vec<Candidate> {
    distinct(picture, Reduction::new(picture, SCREENSHOT_SIDE).boards(1.0))
}

/// The same for boards that are seen at an angle.
pub fn tilted(picture: &Pyramid) -> Vec<Candidate> {
    let photo = Reduction::new(picture, PHOTO_SIDE);
    let tilts = perspective::tilts(&photo.pixels());
    let boards = tilts.iter().map(|tilt| photo.seen_through(tilt).boards(TILT_HANDICAP));
    let clearest = |boards: &Vec<Candidate>| boards.first().map_or(0.0, |it| it.clarity);
    let mut boards = top(tilts.len(), boards, clearest).into_iter();
    let of_best_tilt = boards.next().unwrap_or_default();
    let others = boards.flatten().filter(|it| !it.is_extended);
    distinct(picture, of_best_tilt.into_iter().chain(others).collect())
}

/// The clearest, which is given first; then what extends it; then the others by their clarity.
fn distinct(picture: &Pyramid, candidates: Vec<Candidate>) -> Vec<Candidate> {
    let clearest = candidates.first().map_or(0.0, |it| it.clarity);
    let rank = |it: &Candidate| if it.is_extended { clearest.next_down() } else { it.clarity };
    let worthy = candidates.into_iter().filter(|it| rank(it) > LEAST_SHARE * clearest);
    let mut distinct: Vec<Candidate> = Vec::new();
    for candidate in top(usize::MAX, worthy, rank) {
        if !distinct.iter().any(|other| are_same(picture, &candidate.outline, &other.outline)) {
            distinct.push(candidate);
        }
    }
    distinct
}

fn are_same(picture: &Pyramid, one: &Outline, other: &Outline) -> bool {
    let reach = SAME_PLACE * one.cell_extent(picture).min_element();
    let is_near = |(one, other): ([f32; 2], [f32; 2])| {
        ((Vec2::from(one) - Vec2::from(other)) * picture.extent()).length() < reach
    };
    one.size() == other.size() && one.corners.into_iter().zip(other.corners).all(is_near)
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

    /// The upright boards in it, with their clarity times a weight.
    fn boards(&self, weight: f32) -> Vec<Candidate> {
        let board = |grid: Grid| {
            let (min, max) = grid.bounds();
            let corners = self.view.corners(min, max);
            let outline =
                Outline::new(corners, self.picture.extent(), grid.columns(), grid.rows())?;
            Some(Candidate {
                outline,
                clarity: grid.clarity * weight,
                is_extended: grid.is_extended,
            })
        };
        Grid::find(&self.pixels()).into_iter().filter_map(board).collect()
    }
}
