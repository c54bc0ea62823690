//! The light on a board, as a finished picture shows it.

use super::light_field::{Light, Observations, Shares, shares};
use super::swatch::{COLOURS, INNER, Swatch};
use crate::outline::Outline;

/// For each cell.
const STIFFNESS: f32 = 0.16;

/// For each cell, the light on each colour of its swatch.
pub struct Shading(Vec<[Light; COLOURS]>);

impl Shading {
    /// From each piece's cell, with how it looks and how it would in even light. `None` if light is even.
    pub fn fitted<'a>(
        board: &Outline,
        pieces: impl Iterator<Item = (usize, &'a Swatch, &'a Swatch)>,
    ) -> Option<Self> {
        let mut observations = Observations::new();
        for (cell, piece, expected) in pieces {
            // A third of the colours tell as much about something so smooth.
            for (at, colours) in piece.0.iter().zip(&expected.0).enumerate().step_by(3) {
                if let (&Some(seen), &Some(even)) = colours {
                    observations.add(&shares_in(board, cell, at), even, seen - even);
                }
            }
        }
        let field = observations.field(STIFFNESS * board.cells() as f32)?;
        let of_cell = |cell| std::array::from_fn(|at| field.at(&shares_in(board, cell, at)));
        Some(Self((0..board.cells()).map(of_cell).collect()))
    }

    /// The swatches of all the board's cells, as they would be in even light.
    pub fn removed(&self, mut cells: Vec<Swatch>) -> Vec<Swatch> {
        let colours = cells.iter_mut().flat_map(|swatch| &mut swatch.0);
        for (colour, light) in colours.zip(self.0.as_flattened()) {
            *colour = colour.map(|colour| light.removed(colour));
        }
        cells
    }
}

/// For one colour of a cell's swatch.
fn shares_in(board: &Outline, cell: usize, at: usize) -> Shares {
    shares(board, board.place(cell) + 0.5 + Swatch::place(at) * INNER)
}
