//! Finds a sliding-tile board in a picture, and reads it. docs/recognition.md says how.
//!
//! Cells are counted row by row from 0. An outline that is passed in must be sound.

mod assignment;
mod homography;
mod least_squares;
mod matrix;
mod numbers;
mod outline;
mod pieces;
mod pixels;
mod pyramid;
mod statistics;

pub use numbers::Numbers;
pub use outline::Outline;
pub use pieces::Matching;
pub use pixels::Pixels;

use pyramid::Pyramid;

/// A picture is best scaled down to this many pixels first. More only take longer.
pub const LONGEST_SIDE: usize = 1600;

/// In radians. Each costs another search, so they are tried only when nothing upright is found.
const ODD_TURNS: [f32; 2] = [0.7, -0.7];

/// What is on a board's tiles.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Numbers(Numbers),
    /// The pieces of a picture, with the cell that holds none.
    Pieces {
        gap: usize,
    },
}

/// `None` if the picture shows no board.
pub fn find(picture: &Pixels) -> Option<(Outline, Reading)> {
    let pyramid = Pyramid::new(picture);
    let numbered = |turn| {
        let (outline, numbers) = numbers::find(&pyramid, turn)?;
        Some((outline, Reading::Numbers(numbers)))
    };
    let ruled = || {
        let outline = pieces::find(&pyramid)?;
        let reading = reading(&pyramid, &outline);
        Some((outline, reading))
    };
    numbered(0.0).or_else(ruled).or_else(|| ODD_TURNS.into_iter().find_map(numbered))
}

/// Reads numbers if most cells have one, and pieces otherwise.
pub fn read(picture: &Pixels, outline: &Outline) -> Reading {
    reading(&Pyramid::new(picture), outline)
}

/// The likeliest board, however little the cells look like numbers.
pub fn read_numbers(picture: &Pixels, outline: &Outline) -> Numbers {
    numbers::read(&Pyramid::new(picture), outline).numbers
}

pub fn find_gap(picture: &Pixels, outline: &Outline) -> usize {
    pieces::gap(&Pyramid::new(picture), outline)
}

/// The board alone, seen square on, with square cells of this many pixels.
pub fn straighten(picture: &Pixels, outline: &Outline, cell_side: usize) -> Pixels {
    outline.straightened(&Pyramid::new(picture), glam::Vec2::splat(cell_side as f32))
}

/// Where each piece belongs. `None` if the pieces are not from the finished picture.
pub fn match_pieces(puzzle: &Pixels, outline: &Outline, finished: &Pixels) -> Option<Matching> {
    pieces::matching(&Pyramid::new(puzzle), outline, &Pyramid::new(finished))
}

fn reading(picture: &Pyramid, outline: &Outline) -> Reading {
    match numbers::read(picture, outline) {
        labelling if labelling.is_numbered() => Reading::Numbers(labelling.numbers),
        _ => Reading::Pieces { gap: pieces::gap(picture, outline) },
    }
}

/// What trainer/ needs.
#[cfg(feature = "training")]
pub mod training {
    pub use crate::homography::Homography;
    pub use crate::matrix::Matrix;
    pub use crate::numbers::marks::marks;
    pub use crate::numbers::network;
    pub use crate::numbers::window::Window;
    pub use crate::pyramid::Pyramid;
}
