//! How the finished picture's colours look on the board.

use glam::Vec3;

use super::swatch::Swatch;
use crate::least_squares::LeastSquares;

/// Levels beyond these may have been cut off, by brightening or darkening.
const DARKEST: f32 = 3.0;
const LIGHTEST: f32 = 252.0;

/// For each channel, a parabola that is added to the finished picture's levels.
pub struct Lighting([Vec3; 3]);

impl Lighting {
    /// From pairs of a colour in the finished picture and the same on the board.
    pub fn fitted(pairs: impl Iterator<Item = (Vec3, Vec3)>) -> Self {
        /// Keeps the curve straight unless the colours insist.
        const STIFFNESS: f32 = 0.5;
        let mut channels = [(); 3].map(|()| LeastSquares::new());
        for (from, to) in pairs {
            for (at, equations) in channels.iter_mut().enumerate() {
                if (DARKEST..LIGHTEST).contains(&from[at]) {
                    equations.add(powers(from[at]).into(), to[at] - from[at]);
                }
            }
        }
        Self(channels.map(|mut equations| {
            equations.damp(1, STIFFNESS / 10.0);
            equations.damp(2, STIFFNESS);
            equations.solve().unwrap_or_default().into()
        }))
    }

    /// Before any piece is placed, the darkest colours of one picture are taken for those of the other.
    pub fn guessed<'a>(homes: &[Swatch], pieces: impl Iterator<Item = &'a Swatch>) -> Self {
        Self::fitted(quantiles(homes.iter()).into_iter().zip(quantiles(pieces)))
    }

    fn of(&self, colour: Vec3) -> Vec3 {
        colour + Vec3::from_array([0, 1, 2].map(|at| self.0[at].dot(powers(colour[at]))))
    }

    pub fn on(&self, homes: Vec<Swatch>) -> Vec<Swatch> {
        recoloured(homes, |colour| self.of(colour))
    }

    /// Cuts the pieces' levels off where those of the finished picture are.
    pub fn limited(&self, pieces: Vec<Swatch>) -> Vec<Swatch> {
        // Without a limit to the limits, any blank would match.
        let floor = self.of(Vec3::ZERO).min(Vec3::splat(40.0));
        let ceiling = self.of(Vec3::splat(255.0)).max(Vec3::splat(170.0));
        recoloured(pieces, |colour| colour.max(floor).min(ceiling))
    }
}

fn powers(level: f32) -> Vec3 {
    let centred = level / 128.0 - 1.0;
    Vec3::new(1.0, centred, centred * centred)
}

fn recoloured(mut swatches: Vec<Swatch>, change: impl Fn(Vec3) -> Vec3) -> Vec<Swatch> {
    for colour in swatches.iter_mut().flat_map(|swatch| swatch.0.iter_mut().flatten()) {
        *colour = change(*colour);
    }
    swatches
}

/// Evenly spaced in each channel's own order, from dark to light.
fn quantiles<'a>(swatches: impl Iterator<Item = &'a Swatch>) -> Vec<Vec3> {
    const COUNT: usize = 50;
    let colours: Vec<Vec3> = swatches.flat_map(Swatch::colours).collect();
    let channels = [0, 1, 2].map(|channel| {
        let mut levels: Vec<f32> = colours.iter().map(|colour| colour[channel]).collect();
        levels.sort_unstable_by(f32::total_cmp);
        levels
    });
    let ranks =
        (1..COUNT).map(|step| step * colours.len() / COUNT).filter(|&rank| rank < colours.len());
    ranks.map(|rank| Vec3::from_array(channels.each_ref().map(|levels| levels[rank]))).collect()
}
