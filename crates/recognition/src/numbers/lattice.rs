//! Numbers of one size that stand in rows and columns.

use std::ops::Range;

use glam::{IVec2, Vec2};

use super::sighting::{Sighting, look_closely};
use super::window::Window;
use crate::homography::Homography;
use crate::pyramid::Pyramid;
use crate::statistics::{best, median, top};

/// How far from its lattice point a number may stand, in cells.
const TOLERANCE: f32 = 0.3;
/// The height of one of a board's numbers over that of another.
const SAME_HEIGHT: Range<f32> = 0.7..1.43;
/// From one number to the next, in their heights.
const SPACING: Range<f32> = 1.1..14.0;
/// The cosine of the greatest angle between a row or a column and a number's own.
const UPRIGHT: f32 = 0.82;
/// The cosine of the sharpest angle between rows and columns.
const SQUARE: f32 = 0.45;
/// How far a lattice reaches over cells in which nothing was seen.
const LEAP: u32 = 2;

#[derive(Clone)]
pub struct Lattice {
    /// From whole numbers of columns and rows to where numbers stand in the picture.
    pub view: Homography,
    /// In cells.
    pub digit_height: f32,
    pub members: Vec<(IVec2, Sighting)>,
}

/// The likeliest to be a board first.
pub fn lattices(seen: &[Sighting]) -> Vec<Lattice> {
    let mut found: Vec<Lattice> = Vec::new();
    for corner in seen {
        for (across, beside) in neighbours(seen, corner, IVec2::X) {
            for (down, under) in neighbours(seen, corner, IVec2::Y) {
                let seed = [(IVec2::ZERO, corner), (across, beside), (down, under)];
                if !found.iter().any(|lattice| lattice.continues(&seed)) {
                    found.extend(Lattice::grown(&seed, seen));
                }
            }
        }
    }
    top(found.len(), found, Lattice::promise)
}

/// The nearest number of the same size in each direction along an axis.
fn neighbours<'a>(seen: &'a [Sighting], own: &Sighting, axis: IVec2) -> Vec<(IVec2, &'a Sighting)> {
    let height = own.window.height();
    let offset = |other: &Sighting| other.window.centre - own.window.centre;
    let nearest = |step: IVec2| {
        let heading =
            (own.window.across * step.x as f32 + own.window.down * step.y as f32) / height;
        let those = seen.iter().filter(|other| {
            SAME_HEIGHT.contains(&(other.window.height() / height))
                && SPACING.contains(&(offset(other).length() / height))
                && offset(other).normalize().dot(heading) > UPRIGHT
        });
        Some((step, best(those, |other| -offset(other).length())?))
    };
    [axis, -axis].into_iter().filter_map(nearest).collect()
}

impl Lattice {
    pub fn fitted(members: Vec<(IVec2, Sighting)>) -> Option<Self> {
        let pair =
            |(place, sighting): &(IVec2, Sighting)| (place.as_vec2(), sighting.window.centre);
        let view = Homography::fit(&members.iter().map(pair).collect::<Vec<_>>())?;
        let digit_height = median(members.iter().map(|(place, sighting)| {
            sighting.window.height() / view.axes_at(place.as_vec2()).1.length()
        }))?;
        Some(Self { view, digit_height, members })
    }

    fn grown(seed: &[(IVec2, &Sighting)], seen: &[Sighting]) -> Option<Self> {
        let mut lattice =
            Self::fitted(seed.iter().map(|&(place, it)| (place, it.clone())).collect())?;
        let (across, down) = lattice.view.axes_at(Vec2::ZERO);
        if across.normalize().dot(down.normalize()).abs() > SQUARE {
            return None;
        }
        // The nearest join first, since they correct the fit for those further off.
        while let Some(members) = (1..=LEAP).find_map(|reach| lattice.joined_by(seen, reach)) {
            lattice = Self::fitted(members)?;
        }
        Some(lattice)
    }

    /// The members and those within reach of one. `None` if that adds nobody.
    fn joined_by(&self, seen: &[Sighting], reach: u32) -> Option<Vec<(IVec2, Sighting)>> {
        let mut members = self.members.clone();
        for sighting in seen {
            let Some(place) = self.place_of(sighting) else { continue };
            let is_near = |(other, _): &(IVec2, Sighting)| other.manhattan_distance(place) <= reach;
            if self.members.iter().any(is_near) && members.iter().all(|(taken, _)| *taken != place)
            {
                members.push((place, sighting.clone()));
            }
        }
        (members.len() > self.members.len()).then_some(members)
    }

    /// Whether a seed would only grow into this lattice again.
    fn continues(&self, seed: &[(IVec2, &Sighting)]) -> bool {
        let origin = |(step, sighting): &(IVec2, &Sighting)| {
            let is_it =
                |member: &&(IVec2, Sighting)| member.1.window.centre == sighting.window.centre;
            self.members.iter().find(is_it).map(|(place, _)| place - step)
        };
        origin(&seed[0]).is_some() && seed.iter().all(|other| origin(other) == origin(&seed[0]))
    }

    /// A board shows each low number once and fills its rectangle. Text repeats itself, and a lattice
    /// that is too fine or askew leaves holes.
    fn promise(&self) -> f32 {
        /// The cost of a cell that adds no number.
        const IDLE_CELL: f32 = 0.3;
        let (min, max) = self.bounds();
        let cells = (max - min + 1).element_product() as f32;
        let shown =
            |number| self.members.iter().map(|(_, it)| it.probability(number)).fold(0.0, f32::max);
        let numbers: f32 = (1..=2 * self.members.len()).map(shown).sum();
        numbers - IDLE_CELL * (cells - numbers)
    }

    /// The least and the greatest column and row of the members.
    pub fn bounds(&self) -> (IVec2, IVec2) {
        let places = || self.members.iter().map(|(place, _)| *place);
        (places().fold(IVec2::MAX, IVec2::min), places().fold(IVec2::MIN, IVec2::max))
    }

    /// The lattice point that a number stands on, if it is also of the right size.
    pub fn place_of(&self, sighting: &Sighting) -> Option<IVec2> {
        /// Further than any board reaches, and far from overflowing.
        const FURTHEST: f32 = 30.0;
        let point = self.view.inverse().apply(sighting.window.centre);
        let place = point.round();
        let fits = (point - place).abs().max_element() < TOLERANCE
            && place.abs().max_element() < FURTHEST
            && SAME_HEIGHT.contains(&(sighting.window.height() / self.window(place).height()));
        fits.then(|| place.as_ivec2())
    }

    /// Turned and sheared as the board is there, but not stretched: a wide cell has no wider digits.
    fn window(&self, place: Vec2) -> Window {
        let (across, down) = self.view.axes_at(place);
        let down = down * self.digit_height;
        Window { centre: self.view.apply(place), across: across.normalize() * down.length(), down }
    }

    /// What stands at each place, whether or not a mark was found there.
    pub fn look(&self, picture: &Pyramid, places: &[IVec2]) -> Vec<Sighting> {
        let window = |place: &IVec2| {
            let expected = self.window(place.as_vec2());
            let member = self.members.iter().find(|(own, _)| own == place);
            Window {
                centre: member.map_or(expected.centre, |(_, it)| it.window.centre),
                ..expected
            }
        };
        look_closely(picture, &places.iter().map(window).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tilted_board_is_told_from_a_timer_and_from_its_gap() {
        let corners = [(100.0, 100.0), (400.0, 140.0), (420.0, 430.0), (50.0, 400.0)];
        let view = Homography::of_corners(Vec2::splat(3.0), corners.map(Vec2::from));
        let centre = |cell: usize| view.apply(Vec2::new((cell % 4) as f32, (cell / 4) as f32));
        let cells = (0..16).filter(|&cell| cell != 5);
        let mut seen: Vec<_> =
            cells.map(|cell| Sighting::of(centre(cell), &[(cell, 1.0)])).collect();
        seen.insert(0, Sighting::of(Vec2::new(160.0, 50.0), &[(42, 1.0)]));

        let board = &lattices(&seen)[0];
        let (min, max) = board.bounds();
        assert_eq!((board.members.len(), max - min), (15, IVec2::splat(3)));
        for (place, sighting) in &board.members {
            assert_eq!(sighting.probability((place - min).dot(IVec2::new(1, 4)) as usize), 1.0);
        }
    }
}
