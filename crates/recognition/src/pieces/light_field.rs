//! Shadow and glare, which vary smoothly across a photographed board. Places are counted in cells.

use glam::{Vec2, Vec3};

use crate::least_squares::LeastSquares;
use crate::outline::Outline;

/// Light is interpolated between knots, this many along each side of the board.
const SIDE: usize = 4;
const KNOTS: usize = SIDE * SIDE;
/// Each knot has the share of itself that a colour gains, and later the share of the way that it goes to white.
const UNKNOWNS: usize = 2 * KNOTS;
/// Anything fainter is taken for even light, lest it explain away what tells two plain pieces apart.
const FAINTEST: f32 = 0.06;
/// The least share of a piece's contrast that shade and glare are taken to leave.
const LEAST_CONTRAST: f32 = 0.3;

/// Each knot's share in the light at a place.
pub type Shares = [f32; KNOTS];

pub fn shares(board: &Outline, place: Vec2) -> Shares {
    let place = place / board.size() * (SIDE - 1) as f32;
    std::array::from_fn(|knot| {
        let distance = (place - Vec2::new((knot % SIDE) as f32, (knot / SIDE) as f32)).abs();
        (1.0 - distance).max(Vec2::ZERO).element_product()
    })
}

/// What has been seen of the light.
pub struct Observations(LeastSquares<UNKNOWNS>);

impl Observations {
    pub fn new() -> Self {
        Self(LeastSquares::new())
    }

    /// The light with these shares has made this change to a colour.
    pub fn add(&mut self, shares: &Shares, colour: Vec3, change: Vec3) {
        for channel in 0..3 {
            let level = colour[channel] / 255.0;
            let effects = [level, 1.0 - level];
            let factors = std::array::from_fn(|nth| shares[nth % KNOTS] * effects[nth / KNOTS]);
            self.0.add(factors, change[channel] / 255.0);
        }
    }

    /// `None` if the light is even. The stiffness keeps it so unless the observations insist.
    pub fn field(mut self, stiffness: f32) -> Option<LightField> {
        for unknown in 0..UNKNOWNS {
            self.0.damp(unknown, stiffness);
        }
        self.0.solve().filter(|all| all.iter().any(|it| it.abs() > FAINTEST)).map(LightField)
    }
}

pub struct LightField([f32; UNKNOWNS]);

impl LightField {
    pub fn at(&self, shares: &Shares) -> Light {
        let [gain, glare]: [f32; 2] = [&self.0[..KNOTS], &self.0[KNOTS..]]
            .map(|knots| knots.iter().zip(shares).map(|(knot, share)| knot * share).sum());
        Light { contrast: (1.0 + gain - glare).max(LEAST_CONTRAST), veil: 255.0 * glare }
    }
}

pub struct Light {
    /// The share of a colour that is left.
    contrast: f32,
    /// In levels of 255, added to that.
    veil: f32,
}

impl Light {
    /// The colour as it would be in even light.
    pub fn removed(&self, colour: Vec3) -> Vec3 {
        (colour - self.veil) / self.contrast
    }
}
