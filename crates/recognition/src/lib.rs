//! Finds a sliding-tile board in a picture, and reads it. docs/recognition.md says how.
//!
//! Cells are counted row by row from 0. An outline that is passed in must be sound.

mod assignment;
mod homography;
mod least_squares;
mod matrix;
mod network;
mod numbers;
mod outline;
mod pieces;
mod pixels;
mod pyramid;
mod statistics;

pub use numbers::Numbers;
pub use outline::Outline;
pub use pixels::Pixels;

use std::cell::LazyCell;

use pyramid::Pyramid;

/// A picture is best scaled down to this many pixels first. More only take longer.
pub const LONGEST_SIDE: usize = 1600;

/// In radians. Each costs another search, so they are tried only when nothing upright is found.
const ODD_TURNS: [f32; 2] = [0.7, -0.7];

/// What is on a board's tiles.
#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Numbers(Numbers),
    Pieces(Pieces),
}

/// The pieces of a picture, and how they may go together.
#[derive(Clone, Debug, PartialEq)]
pub struct Pieces {
    /// From one to five, the likeliest first. All have the same gap and keep to the corrections, and
    /// each looks different from those before it.
    pub arrangements: Vec<Arrangement>,
    pub source: Source,
    /// Whether a finished picture was given, and is not this puzzle's.
    pub is_finished_refused: bool,
    /// Groups of two or more cells, of which no two can be told apart. The gap is in none.
    /// An arrangement gives a group its homes in any order, so it may need an exchange to be solvable.
    pub alike: Vec<Vec<usize>>,
    /// Whether the corners, or the number of rows or columns, may be wrong.
    pub is_grid_doubtful: bool,
}

/// Where each piece belongs.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrangement {
    /// The cell that is empty now.
    pub gap: usize,
    /// For each cell, the cell where its piece belongs. For the gap, that of the missing piece.
    pub homes: Vec<usize>,
    /// The cells that the user should check, in order.
    pub doubtful: Vec<usize>,
}

/// What told where the pieces belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// They alone.
    Pieces,
    /// The finished picture that was given.
    Finished,
    /// The remembered picture with this index.
    Remembered(usize),
}

/// Pictures that the pieces may make. The finished one is tried first.
#[derive(Clone, Copy, Default)]
pub struct Clues<'a> {
    /// Any picture that shows the goal, such as a toy's box.
    pub finished: Option<&'a Pixels>,
    pub remembered: &'a [Finished],
}

/// What the user has said. Cells that are not on the board are ignored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corrections {
    /// The cell that is empty now.
    pub gap: Option<usize>,
    /// Each is a cell, be it the gap, and its home. Of two that share either, the later counts.
    pub homes: Vec<[usize; 2]>,
}

/// A puzzle's goal, as it is remembered.
#[derive(Clone, Debug, PartialEq)]
pub struct Finished {
    /// Exactly the board, seen square on, with square cells. 32 pixels to a cell are enough to know it by.
    pub picture: Pixels,
    pub columns: usize,
    pub rows: usize,
    /// This cell shows nothing of the picture.
    pub gap_home: usize,
}

/// `None` if the picture shows no board.
pub fn find(picture: &Pixels, clues: &Clues) -> Option<(Outline, Reading)> {
    let pyramid = Pyramid::new(picture);
    let numbered = |turn| {
        let (outline, numbers) = numbers::find(&pyramid, turn)?;
        Some((outline, Reading::Numbers(numbers)))
    };
    let square_on = LazyCell::new(|| pieces::square_on(&pyramid));
    let ruled = || {
        let (outline, pieces) = pieces::find(&pyramid, &square_on, clues)?;
        let may_be_numbered = pieces.source == Source::Pieces;
        let numbers = may_be_numbered.then(|| numbers_in(&pyramid, &outline)).flatten();
        Some((outline, numbers.unwrap_or(Reading::Pieces(pieces))))
    };
    // A picture that is known needs no search for numbers.
    let known = || {
        let may_be_known = clues.finished.is_none() && !clues.remembered.is_empty();
        let clearest = may_be_known.then(|| square_on.first()).flatten()?;
        let (outline, pieces) = pieces::known(&pyramid, &clearest.outline, clues.remembered)?;
        Some((outline, Reading::Pieces(pieces)))
    };
    let at_odd_turns = || ODD_TURNS.into_iter().find_map(numbered);
    known().or_else(|| numbered(0.0)).or_else(ruled).or_else(at_odd_turns)
}

/// Reads numbers if most cells have one, and pieces otherwise.
pub fn read(
    picture: &Pixels,
    outline: &Outline,
    clues: &Clues,
    corrections: &Corrections,
) -> Reading {
    let pyramid = Pyramid::new(picture);
    numbers_in(&pyramid, outline)
        .unwrap_or_else(|| Reading::Pieces(pieces::read(&pyramid, outline, clues, corrections)))
}

/// The likeliest board, however little the cells look like numbers.
pub fn read_numbers(picture: &Pixels, outline: &Outline) -> Numbers {
    numbers::read(&Pyramid::new(picture), outline).numbers
}

/// The likeliest pictures, however little the cells look like pieces. It is quicker than [`read`].
pub fn read_pieces(
    picture: &Pixels,
    outline: &Outline,
    clues: &Clues,
    corrections: &Corrections,
) -> Pieces {
    pieces::read(&Pyramid::new(picture), outline, clues, corrections)
}

/// The board alone, seen square on, with square cells of this many pixels.
pub fn straighten(picture: &Pixels, outline: &Outline, cell_side: usize) -> Pixels {
    outline.straightened(&Pyramid::new(picture), glam::Vec2::splat(cell_side as f32))
}

/// The pieces at their homes, without their gutters, in square cells of this many pixels.
pub fn finished(
    puzzle: &Pixels,
    outline: &Outline,
    arrangement: &Arrangement,
    cell_side: usize,
) -> Finished {
    pieces::finished(&Pyramid::new(puzzle), outline, arrangement, cell_side)
}

fn numbers_in(picture: &Pyramid, outline: &Outline) -> Option<Reading> {
    let labelling = numbers::read(picture, outline);
    labelling.is_numbered().then_some(Reading::Numbers(labelling.numbers))
}

/// What the trainer needs.
#[cfg(feature = "training")]
pub mod training {
    pub use crate::homography::Homography;
    pub use crate::matrix::Matrix;
    pub use crate::network::{Layer, Network, sigmoid};
    pub use crate::numbers::marks::marks;
    pub use crate::numbers::network as numbers;
    pub use crate::numbers::window::Window;
    pub use crate::pieces::edge::Edge;
    pub use crate::pieces::faces::Faces;
    pub use crate::pieces::joins;
    pub use crate::pieces::solvable::is_solvable;
    pub use crate::pyramid::Pyramid;
}
