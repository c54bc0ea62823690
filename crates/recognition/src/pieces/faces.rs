//! Exactly where each piece shows its picture, within its gutter, border or bevel.
//!
//! Every piece has the same rim. So the outline is right where the seams are most alike, and the rim is
//! what they have in common.

use glam::{Vec2, Vec3};

use crate::homography::Homography;
use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::statistics::{best, mean, median};

/// In cells, between the values of a profile.
const STEP: f32 = 0.005;
/// In steps, to each side of a seam: how far a profile goes, and how far a rim may.
const REACH: usize = 44;
const WIDEST_RIM: usize = 28;
/// How many places along a seam are looked at.
const PLACES: usize = 14;
/// In steps, the furthest that one adjustment moves a corner.
const FURTHEST: i32 = 16;
/// The share of the seams' likeness that an adjustment by a whole step must gain, squared with the steps.
const RELUCTANCE: f32 = 0.0006;
const ROUNDS: usize = 2;
/// A rim's edge has this share of the strongest edge's strength, and at least this strength.
const RIM_SHARE: f32 = 0.35;
const FAINTEST_RIM: f32 = 0.3;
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
}

impl<'a> Faces<'a> {
    pub fn new(picture: &'a Pyramid<'a>, board: &Outline) -> Self {
        let view = board.view(picture);
        let mut faces = Self { picture, board: board.clone(), view, rim: Vec2::ZERO };
        for _ in 0..ROUNDS {
            let fits = [0, 1].map(|axis| Alignment::of(faces.profiles(axis)));
            let corners = CORNERS.map(|corner| {
                let shift = Vec2::from_array(fits.each_ref().map(|fit| fit.shift_at(corner)));
                faces.view.apply((corner + 1.0) / 2.0 * board.size() + shift)
            });
            faces.view = Homography::of_corners(board.size(), corners);
            faces.rim = Vec2::from_array(fits.map(|fit| fit.rim));
        }
        faces
    }

    /// In pixels, clockwise from the top left. They may lie beyond the picture.
    pub fn corners(&self) -> [Vec2; 4] {
        self.view.corners(Vec2::ZERO, self.board.size())
    }

    /// A face's width and height, in cells.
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

    /// Of each cell's two sides that lie across an axis.
    fn profiles(&self, axis: usize) -> Vec<Profile> {
        let size = self.board.size();
        let (across, along) = (Vec2::AXES[axis], Vec2::AXES[1 - axis]);
        let colour = self.sampler(STEP);
        let per_pixel = (STEP * self.pitch()[axis]).min(1.0).recip();
        let profile = |line: usize, tile: usize| {
            let start = across * line as f32 + along * tile as f32;
            let mut products = [1.0f32; 2 * REACH];
            for place in 0..PLACES {
                let on_seam = start + along * (0.1 + 0.8 * (place as f32 + 0.5) / PLACES as f32);
                let at =
                    |step: usize| colour(on_seam + across * (step as f32 - REACH as f32) * STEP);
                let mut before = at(0);
                for (product, step) in products.iter_mut().zip(1..) {
                    let after = at(step);
                    *product *= 1.0 + (after - before).abs().max_element() * per_pixel / 2.0;
                    before = after;
                }
            }
            // Logarithms favour a faint edge that runs all along over a strong one that crosses.
            let strengths = products.map(|product| product.ln() / PLACES as f32);
            let usual = median(strengths).unwrap_or(0.0);
            let place = (start + along / 2.0) / size * 2.0 - 1.0;
            let inside = match line {
                0 => WIDEST_RIM - 2..2 * WIDEST_RIM,
                _ if line == size[axis] as usize => 0..WIDEST_RIM + 2,
                _ => 0..2 * WIDEST_RIM,
            };
            Profile { place, inside, strengths: strengths.map(|strength| strength - usual) }
        };
        let tiles = |line| (0..size[1 - axis] as usize).map(move |tile| (line, tile));
        (0..=size[axis] as usize).flat_map(tiles).map(|(line, tile)| profile(line, tile)).collect()
    }
}

/// How sharply colour changes at each step across one cell's side.
struct Profile {
    /// As `CORNERS` are.
    place: Vec2,
    /// The part of a rim's width that is not beyond the board.
    inside: std::ops::Range<usize>,
    strengths: [f32; 2 * REACH],
}

impl Profile {
    /// The steps where a rim may be, if the seam is this many steps from where it was thought to be.
    fn shifted(&self, steps: f32) -> &[f32] {
        let slack = (REACH - WIDEST_RIM) as f32;
        let start = (slack + steps.clamp(-slack, slack) + 0.5) as usize;
        &self.strengths[start..start + 2 * WIDEST_RIM]
    }
}

/// How far the seams that lie across one axis are from where they were thought to be.
#[derive(Clone, Copy, Default)]
struct Alignment {
    /// In steps: at the board's middle, and what is added for each coordinate and for their product.
    offset: f32,
    slopes: Vec3,
    /// In cells.
    rim: f32,
}

impl Alignment {
    fn of(profiles: Vec<Profile>) -> Self {
        let mut found = Self::default();
        for (way, stride) in [2, 1].into_iter().flat_map(|stride| Vec3::AXES.map(|it| (it, stride)))
        {
            let furthest = FURTHEST * stride * stride / 4;
            let steps = (-furthest..=furthest).step_by(stride as usize);
            let tried =
                steps.map(|steps| Self { slopes: found.slopes + way * steps as f32, ..found });
            found = best(tried, |tried| tried.likeness(&profiles)).unwrap_or(found);
        }
        found.centred(&profiles)
    }

    fn steps_at(&self, Vec2 { x, y }: Vec2) -> f32 {
        self.offset + self.slopes.dot(Vec3::new(x, y, x * y))
    }

    /// In cells.
    fn shift_at(&self, place: Vec2) -> f32 {
        self.steps_at(place) * STEP
    }

    fn likeness(&self, profiles: &[Profile]) -> f32 {
        let mut totals = [0.0; 2 * WIDEST_RIM];
        for profile in profiles {
            let strengths = &profile.shifted(self.steps_at(profile.place))[profile.inside.clone()];
            for (total, strength) in totals[profile.inside.clone()].iter_mut().zip(strengths) {
                *total += strength;
            }
        }
        let likeness = mean(totals.map(|total| total.max(0.0).powi(2)));
        (likeness + f32::EPSILON) / (1.0 + RELUCTANCE * self.slopes.length_squared())
    }

    /// With the rim that most seams between two cells show, and each seam in the middle of it.
    fn centred(self, profiles: &[Profile]) -> Self {
        let inner = profiles.iter().filter(|profile| profile.inside.len() == 2 * WIDEST_RIM);
        let inner: Vec<&[f32]> = inner.map(|it| it.shifted(self.steps_at(it.place))).collect();
        let usual: [f32; 2 * WIDEST_RIM] = std::array::from_fn(|step| {
            median(inner.iter().map(|strengths| strengths[step])).unwrap_or(0.0)
        });
        let least = (RIM_SHARE * usual.into_iter().fold(0.0, f32::max)).max(FAINTEST_RIM);
        let is_edge = |&strength: &f32| strength > least;
        match usual.iter().position(is_edge).zip(usual.iter().rposition(is_edge)) {
            Some((first, last)) => Self {
                offset: (first + last + 1) as f32 / 2.0 - WIDEST_RIM as f32,
                rim: ((last + 1 - first) as f32 / 2.0 + 0.5) * STEP,
                ..self
            },
            None => self,
        }
    }
}
