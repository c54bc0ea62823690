//! How well any piece carries on the picture of any other, as a network sees it.

use std::sync::LazyLock;

use super::edge::{CHANNELS, Edge};
use super::faces::Faces;
use super::margin::PLACES;
use crate::network::{Layer, Network, Shape};
use crate::statistics::{best, mean};

/// The network answers for four kinds of board: in a screenshot or in a photo's uneven light, with pieces
/// that show all of the picture or with rims that hide some. A slight mismatch damns only the first.
pub const CONDITIONS: usize = 4;

pub const LAYERS: [Layer; 6] = {
    let patch = Shape { width: 1, height: PLACES, channels: CHANNELS };
    let spots = Layer::downwards(patch, 2, 2, 64);
    let strokes = Layer::downwards(spots.output, 3, 1, 64);
    let crossings = Layer::downwards(strokes.output, 3, 2, 64);
    let stretches = Layer::downwards(crossings.output, 3, 2, 80);
    let hidden = Layer::dense(stretches.output, 80);
    [spots, strokes, crossings, stretches, hidden, Layer::dense(hidden.output, CONDITIONS)]
};

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(&LAYERS, include_bytes!("network.bin"))
        .expect("a test reads these same bytes")
});

/// However badly two pieces join, a finger or a badge may be why.
const WORST: f32 = -12.0;

/// Logarithms of how much likelier two sides are to look as they do if they belong together.
#[derive(Clone)]
pub struct Joins {
    cells: usize,
    /// For each axis, for each piece, and for each piece to its right or below it.
    odds: [Vec<f32>; 2],
}

impl Joins {
    /// Under the condition in which the pieces find the best partners.
    pub fn new(faces: &Faces) -> Self {
        let cells = faces.board.cells();
        let outputs = [0, 1].map(|axis| outputs(&Edge::of_cells(faces, axis)));
        let under = |condition: usize| {
            Self::from_fn(cells, |axis, first, second| {
                outputs[axis][(first * cells + second) * CONDITIONS + condition].max(WORST)
            })
        };
        best((0..CONDITIONS).map(under), Self::promise).unwrap_or_else(|| under(0))
    }

    pub fn from_fn(cells: usize, odds: impl Fn(usize, usize, usize) -> f32) -> Self {
        let pairs =
            |axis| (0..cells * cells).map(|at| odds(axis, at / cells, at % cells)).collect();
        Self { cells, odds: [0, 1].map(pairs) }
    }

    pub fn odds(&self, axis: usize, first: usize, second: usize) -> f32 {
        self.odds[axis][first * self.cells + second]
    }

    /// The odds of the best join at a piece's first and last side along an axis. The board's side has 0.
    pub fn best_at(&self, axis: usize, cell: usize) -> [f32; 2] {
        let others = || (0..self.cells).filter(|&other| other != cell);
        [
            others().map(|other| self.odds(axis, other, cell)).fold(0.0, f32::max),
            others().map(|other| self.odds(axis, cell, other)).fold(0.0, f32::max),
        ]
    }

    /// The most that the usual piece's sides can add.
    pub fn promise(&self) -> f32 {
        mean((0..self.cells).map(|cell| self.promise_of(cell)))
    }

    /// The most that a piece's four sides can add.
    pub fn promise_of(&self, cell: usize) -> f32 {
        [0, 1].map(|axis| self.best_at(axis, cell)).as_flattened().iter().sum()
    }
}

fn outputs(edges: &[[Edge; 2]]) -> Vec<f32> {
    let of_piece = |[_, last]: &[Edge; 2]| {
        let mut patches = Vec::with_capacity(edges.len() * PLACES * CHANNELS);
        for [first, _] in edges {
            last.against(first, &mut patches);
        }
        NETWORK.run(patches)
    };
    edges.iter().flat_map(of_piece).collect()
}
