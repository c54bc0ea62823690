//! Numbered boards. The numbers are found first, and the board is the lattice that they stand on,
//! so tiles need no edges.

mod blobs;
mod labelling;
mod lattice;
pub mod marks;
pub mod network;
mod sighting;
mod survey;
pub mod window;

pub use labelling::Numbers;

use std::collections::HashSet;

use glam::{IVec2, Mat3, Vec2};

use crate::homography::Homography;
use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::statistics::{best, median};
use labelling::Labelling;
use lattice::{Lattice, lattices};
use sighting::{Sighting, sightings};
use survey::Survey;

/// How many of the likeliest lattices are read.
const LATTICES: usize = 3;
/// In pixels, of a straightened board's longer side.
const STRAIGHTENED_SIDE: f32 = 900.0;
/// A digit's height in cells, where no number shows a better one.
const USUAL_DIGIT_HEIGHT: f32 = 0.42;
/// A board in order, beside one that is not, is its goal. So it needs this much more evidence.
const GOAL_HANDICAP: f32 = 4.0;

/// Finds numbers that are turned clockwise by about this many radians.
pub fn find(picture: &Pyramid, turn: f32) -> Option<(Outline, Numbers)> {
    let likeliest = lattices(&sightings(picture, turn)).into_iter().take(LATTICES);
    let boards = likeliest.filter_map(|lattice| Survey::new(picture, lattice).board());
    let (outline, labelling) = best(boards, |(_, labelling)| {
        let is_in_order = labelling.numbers.tiles.iter().filter(|&&tile| tile != 0).is_sorted();
        labelling.evidence - if is_in_order { GOAL_HANDICAP } else { 0.0 }
    })?;
    Some((outline, labelling.numbers))
}

pub fn read(picture: &Pyramid, outline: &Outline) -> Labelling {
    let cell = outline.cell_extent(picture);
    let cell = (cell * (STRAIGHTENED_SIDE / (cell * outline.size()).max_element()).min(2.0)).ceil();
    let board = outline.straightened(picture, cell);
    let board = Pyramid::new(&board);
    let lattice = lattice_of_cells(&sightings(&board, 0.0), cell);
    let places: Vec<IVec2> = (0..outline.cells()).map(|at| outline.place(at).as_ivec2()).collect();
    Labelling::new(&lattice.look(&board, &places).iter().collect::<Vec<_>>())
}

/// Numbers stand alike in every cell, be that in its middle or in a corner.
fn lattice_of_cells(seen: &[Sighting], cell: Vec2) -> Lattice {
    // A cell full of print has one vote, like any other.
    let mut voted = HashSet::new();
    let is_first = |it: &&Sighting| voted.insert((it.window.centre / cell).floor().as_ivec2());
    let votes: Vec<&Sighting> = seen.iter().filter(is_first).collect();
    let height = median(votes.iter().map(|sighting| sighting.window.height()));
    let inset =
        |axis: usize| median(votes.iter().map(|it| (it.window.centre / cell).fract()[axis]));
    let origin = Vec2::from_array([0, 1].map(|axis| inset(axis).unwrap_or(0.5))) * cell;
    let mut lattice = Lattice {
        view: Homography(Mat3::from_scale_angle_translation(cell, 0.0, origin)),
        digit_height: height.map_or(USUAL_DIGIT_HEIGHT, |height| height / cell.y),
        members: Vec::new(),
    };
    for sighting in seen {
        if let Some(place) = lattice.place_of(sighting) {
            lattice.members.push((place, sighting.clone()));
        }
    }
    lattice
}
