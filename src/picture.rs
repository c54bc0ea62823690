//! What the page and the picture worker say to each other. Pictures travel beside these messages.
//!
//! The worker, in `crates/picture-worker`, depends on these; the page holds none of its code.
//! A cell is counted row by row from 0 at the top left.

use serde::{Deserialize, Serialize};

/// Larger pictures are refused by their headers, since decoding takes four bytes for each pixel.
pub const MOST_MEGAPIXELS: u64 = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The reply repeats it.
    pub ticket: u32,
    /// Without one the board is looked for, and the whole picture comes back too.
    pub outline: Option<Outline>,
    /// Only if it is settled.
    pub kind: Option<Kind>,
    pub corrections: Corrections,
    /// One for each remembered picture that is sent.
    pub remembered: Vec<Layout>,
    pub wants_straightened: bool,
}

/// What the user has said about the pieces.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corrections {
    pub gap: Option<usize>,
    /// Each is a cell and its home.
    pub homes: Vec<[usize; 2]>,
}

/// How a remembered picture was cut.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub columns: usize,
    pub rows: usize,
    pub gap_home: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: u32,
    pub outcome: Result<(Outline, Reading), Failure>,
}

/// Where the board is in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// As fractions of the picture's width and height, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
    pub columns: usize,
    pub rows: usize,
}

/// What is on the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Numbers,
    Pieces,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    Numbers {
        /// For each cell, with 0 for the gap.
        tiles: Vec<u8>,
        doubtful: Vec<usize>,
    },
    Pieces(Assembled),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assembled {
    /// The likeliest first. Unless it is remembered, a small picture of it comes beside the reply.
    pub arrangements: Vec<Arrangement>,
    pub basis: Basis,
    /// Why a finished picture that was sent is of no use.
    pub refusal: Option<Failure>,
    /// Groups of cells whose pieces look the same.
    pub alike: Vec<Vec<usize>>,
    pub is_grid_doubtful: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub gap: usize,
    /// For each cell, the cell where its piece or its gap belongs.
    pub homes: Vec<usize>,
    pub doubtful: Vec<usize>,
}

/// What told where the pieces belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    Pieces,
    Finished,
    /// With its place among those of the request.
    Remembered(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    TooManyBytes,
    TooManyPixels,
    /// The browser cannot decode the format, whose name this is.
    Format(String),
    Damaged,
    /// The browser could not open the file.
    Unreadable,
    NoBoard,
    /// The outline's corners do not go round a board in order.
    Crossed,
    /// The finished picture is not this puzzle's.
    NoMatch,
    WorkerNotLoaded,
    WorkerStopped,
}
