//! Shadow and glare, which vary across a photographed board.

use glam::Vec2;

use super::swatch::{COLOURS, INNER, Swatch};
use crate::least_squares::LeastSquares;
use crate::outline::Outline;

/// Light is interpolated between knots, this many along each side of the board.
const SIDE: usize = 4;
const KNOTS: usize = SIDE * SIDE;
/// Anything fainter is taken for even light, lest it explain away what tells two plain pieces apart.
const FAINTEST: f32 = 0.06;
/// The least share of a piece's contrast that shade and glare are taken to leave.
const LEAST_CONTRAST: f32 = 0.3;

/// For each cell, the light on each colour of its swatch.
pub struct Shading(Vec<[Light; COLOURS]>);

struct Light {
    /// The share of a colour that is left.
    contrast: f32,
    /// In levels of 255, added to that.
    veil: f32,
}

impl Shading {
    /// From each piece's cell, with how it looks and how it would in even light. `None` if light is even.
    pub fn fitted<'a>(
        board: &Outline,
        pieces: impl Iterator<Item = (usize, &'a Swatch, &'a Swatch)>,
    ) -> Option<Self> {
        /// For each cell. It keeps light even unless the pieces insist.
        const STIFFNESS: f32 = 0.16;
        let mut equations = LeastSquares::<{ 2 * KNOTS }>::new();
        for (cell, piece, expected) in pieces {
            // A third of the colours tell as much about something so smooth.
            for (at, colours) in piece.0.iter().zip(&expected.0).enumerate().step_by(3) {
                let (Some(seen), Some(even)) = colours else { continue };
                let weights = weights(board, cell, at);
                for channel in 0..3 {
                    let level = even[channel] / 255.0;
                    let shares = [level, 1.0 - level];
                    let factors =
                        std::array::from_fn(|nth| weights[nth % KNOTS] * shares[nth / KNOTS]);
                    equations.add(factors, seen[channel] / 255.0 - level);
                }
            }
        }
        for unknown in 0..2 * KNOTS {
            equations.damp(unknown, STIFFNESS * board.cells() as f32);
        }
        let knots = equations.solve().filter(|all| all.iter().any(|it| it.abs() > FAINTEST))?;
        let light = |cell, at| Light::among(&knots, weights(board, cell, at));
        let of_cell = |cell| std::array::from_fn(|at| light(cell, at));
        Some(Self((0..board.cells()).map(of_cell).collect()))
    }

    /// The swatches of all the board's cells, as they would be in even light.
    pub fn removed(&self, mut cells: Vec<Swatch>) -> Vec<Swatch> {
        let colours = cells.iter_mut().flat_map(|swatch| &mut swatch.0);
        for (colour, light) in colours.zip(self.0.as_flattened()) {
            *colour = colour.map(|colour| (colour - light.veil) / light.contrast);
        }
        cells
    }
}

impl Light {
    /// Each knot has the share of itself that a colour gains, and later the share of the way that it
    /// goes to white.
    fn among(knots: &[f32; 2 * KNOTS], weights: [f32; KNOTS]) -> Self {
        let [gain, glare]: [f32; 2] = [&knots[..KNOTS], &knots[KNOTS..]]
            .map(|knots| knots.iter().zip(weights).map(|(knot, weight)| knot * weight).sum());
        Self { contrast: (1.0 + gain - glare).max(LEAST_CONTRAST), veil: 255.0 * glare }
    }
}

/// Each knot's share in one colour of a cell's swatch.
fn weights(board: &Outline, cell: usize, at: usize) -> [f32; KNOTS] {
    let on_board = board.place(cell) + 0.5 + Swatch::place(at) * INNER;
    let place = on_board / board.size() * (SIDE - 1) as f32;
    std::array::from_fn(|knot| {
        let distance = (place - Vec2::new((knot % SIDE) as f32, (knot / SIDE) as f32)).abs();
        (1.0 - distance).max(Vec2::ZERO).element_product()
    })
}
