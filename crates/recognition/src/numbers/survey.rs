//! Every cell on and around a lattice, and the rectangle of them that is the board.

use std::collections::HashMap;

use glam::{IVec2, Vec2};

use super::labelling::{Labelling, most_evidence};
use super::lattice::Lattice;
use super::sighting::Sighting;
use crate::outline::{Outline, SIDES};
use crate::pyramid::Pyramid;
use crate::statistics::top;

/// How many times the survey spreads to the cells beside the numbers that it has.
const ROUNDS: usize = 4;
/// A calendar or a spreadsheet could make it spread for ever.
const MOST_CELLS: usize = 220;
/// How many of the most promising rectangles get their numbers assigned.
const MOST_RECTANGLES: usize = 60;

pub struct Survey {
    lattice: Lattice,
    cells: HashMap<IVec2, Sighting>,
    extent: Vec2,
}

#[derive(Clone, Copy)]
struct Rectangle {
    min: IVec2,
    size: IVec2,
}

impl Rectangle {
    fn places(self) -> impl Iterator<Item = IVec2> {
        (0..self.size.y)
            .flat_map(move |y| (0..self.size.x).map(move |x| self.min + IVec2::new(x, y)))
    }
}

impl Survey {
    pub fn new(picture: &Pyramid, lattice: Lattice) -> Self {
        let mut survey = Self { lattice, cells: HashMap::new(), extent: picture.extent() };
        for _ in 0..ROUNDS {
            let places = survey.unvisited();
            let seen = survey.lattice.look(picture, &places);
            survey.cells.extend(places.into_iter().zip(seen));
            survey.refit();
        }
        survey
    }

    /// The members' rectangle and a ring around it.
    fn surroundings(&self) -> Rectangle {
        let (min, max) = self.lattice.bounds();
        Rectangle { min: min - 1, size: max - min + 3 }
    }

    fn unvisited(&self) -> Vec<IVec2> {
        let is_shown = |place: &IVec2| {
            let point = self.lattice.view.apply(place.as_vec2());
            point.cmpge(Vec2::ZERO).all() && point.cmple(self.extent).all()
        };
        let is_new = |place: &IVec2| !self.cells.contains_key(place);
        let places = self.surroundings().places().filter(is_new).filter(is_shown);
        places.take(MOST_CELLS - self.cells.len()).collect()
    }

    fn refit(&mut self) {
        let member = |place: IVec2| {
            let sighting = self.cells.get(&place).filter(|sighting| sighting.is_likely())?;
            (self.lattice.place_of(sighting) == Some(place)).then(|| (place, sighting.clone()))
        };
        if let Some(lattice) =
            Lattice::fitted(self.surroundings().places().filter_map(member).collect())
        {
            self.lattice = lattice;
        }
    }

    /// `None` if no rectangle reads as a board.
    pub fn board(&self) -> Option<(Outline, Labelling)> {
        let bounded = self.rectangles().filter_map(|rectangle| {
            let cells = self.cells_of(rectangle)?;
            Some((most_evidence(&cells), rectangle, cells))
        });
        let mut found: Option<(Rectangle, Labelling)> = None;
        for (bound, rectangle, cells) in top(MOST_RECTANGLES, bounded, |(bound, ..)| *bound) {
            let to_beat = found.as_ref().map_or(0.0, |(_, labelling)| labelling.evidence);
            if bound <= to_beat {
                break;
            }
            let labelling = Labelling::new(&cells);
            if labelling.evidence > to_beat {
                found = Some((rectangle, labelling));
            }
        }
        let (rectangle, labelling) = found.filter(|(_, labelling)| labelling.is_a_board())?;
        Some((self.outline(rectangle)?, labelling))
    }

    fn rectangles(&self) -> impl Iterator<Item = Rectangle> {
        let sizes = || SIDES.flat_map(|x| SIDES.map(move |y| IVec2::new(x as i32, y as i32)));
        let corners = self.surroundings().places().filter(|min| self.cells.contains_key(min));
        corners.flat_map(move |min| sizes().map(move |size| Rectangle { min, size }))
    }

    fn cells_of(&self, rectangle: Rectangle) -> Option<Vec<&Sighting>> {
        self.cells.get(&(rectangle.min + rectangle.size - 1))?;
        rectangle.places().map(|place| self.cells.get(&place)).collect()
    }

    fn outline(&self, Rectangle { min, size }: Rectangle) -> Option<Outline> {
        let min = min.as_vec2() - 0.5;
        let corners = self.lattice.view.corners(min, min + size.as_vec2());
        Outline::new(corners, self.extent, size.x as usize, size.y as usize)
    }
}
