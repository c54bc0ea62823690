//! How two swatches differ, in parts that uneven light disturbs more or less.

use glam::{Vec2, Vec3};

use super::swatch::Swatch;

/// Shade, glare and blur change a piece's contrast by up to this factor.
const CONTRAST: f32 = 1.6;
/// Swatches that overlap less are not compared.
const LEAST_OVERLAP: f32 = 0.2;
/// In levels of 255. Shade scales a colour and glare whitens it, so a paler one gives the way between.
const PALING: f32 = 60.0;
/// What light could have caused counts this much beside what it could not.
const LIGHT_SHARE: f32 = 0.05;

/// In mean squares of levels of 255.
#[derive(Clone, Copy)]
pub struct Difference {
    /// What neither a ramp nor a change of contrast explains.
    detail: f32,
    slope: f32,
    hue: f32,
    brightness: f32,
    /// The share that one of the pictures does not show.
    unseen: f32,
}

impl Difference {
    /// What is assumed of a home that the finished picture does not show.
    const UNSEEN: Self =
        Self { detail: 100.0, slope: 50.0, hue: 150.0, brightness: 450.0, unseen: 1.0 };

    pub fn between(piece: &Swatch, home: &Swatch) -> Self {
        let pairs = piece.0.iter().zip(&home.0).enumerate();
        let shared = pairs.filter_map(|(at, (own, other))| Some((at, (*own)?, (*other)?)));
        let mut sums = Sums::default();
        shared.for_each(|(at, own, other)| sums.add(Swatch::place(at), [own, other]));
        let overlap = sums.count / piece.0.len() as f32;
        if overlap < LEAST_OVERLAP {
            return Self::UNSEEN;
        }

        let [own, other] = sums.ramps();
        let means = sums.products.map(|sum| sum.element_sum() / sums.count);
        let own_detail = means[0] - own.product(&own);
        let shared_detail = means[1] - own.product(&other);
        let other_detail = means[2] - other.product(&other);
        // Slopes have a small say, for the sake of pieces with no detail.
        let shared = shared_detail + 0.1 * own.slope_product(&other);
        let energy = other_detail + 0.1 * other.slope_product(&other);
        let gain = (shared / energy.max(0.001)).clamp(CONTRAST.recip(), CONTRAST);

        let detail = own_detail - 2.0 * gain * shared_detail + gain * gain * other_detail;
        let slope = own.across.distance_squared(gain * other.across)
            + own.down.distance_squared(gain * other.down);
        let tint = own.mean - other.mean;
        let lighter = (own.mean.midpoint(other.mean) + PALING).normalize_or_zero();
        Self {
            detail: detail.max(0.0) / 3.0,
            slope: slope / 3.0,
            hue: tint.reject_from_normalized(lighter).length_squared() / 3.0,
            brightness: tint.dot(lighter).powi(2) / 3.0,
            unseen: 1.0 - overlap,
        }
    }

    /// Logarithms, so that a plain piece's slight shading counts as a busy piece's detail does.
    pub fn cost(self) -> f32 {
        /// What compression alone makes of a swatch's pattern, and of its mean colour.
        const PATTERN_NOISE: f32 = 0.5;
        const TINT_NOISE: f32 = 4.0;
        (self.pattern() + PATTERN_NOISE).ln()
            + 0.2 * (self.slope + PATTERN_NOISE).ln()
            + 0.4 * (self.hue + LIGHT_SHARE * self.brightness + TINT_NOISE).ln()
            + 0.1 * (self.brightness + TINT_NOISE).ln()
            + 2.0 * self.unseen
    }

    /// The mean square, with little of what light could have caused.
    pub fn pattern(self) -> f32 {
        self.detail + LIGHT_SHARE * self.slope
    }
}

/// The plane that is nearest to some colours. Slopes are for a standard deviation of their places.
struct Ramp {
    mean: Vec3,
    across: Vec3,
    down: Vec3,
}

impl Ramp {
    /// The mean, over the places, of the product of two ramps' colours.
    fn product(&self, other: &Self) -> f32 {
        self.mean.dot(other.mean) + self.slope_product(other)
    }

    fn slope_product(&self, other: &Self) -> f32 {
        self.across.dot(other.across) + self.down.dot(other.down)
    }
}

/// Over the places that two swatches share. One pass gathers all, since every piece meets every home.
#[derive(Default)]
struct Sums {
    count: f32,
    places: Vec2,
    squared_places: Vec2,
    /// For each swatch: its colours, and those times each coordinate.
    moments: [[Vec3; 3]; 2],
    /// The first swatch times itself, the two together, and the second times itself.
    products: [Vec3; 3],
}

impl Sums {
    fn add(&mut self, place: Vec2, [own, other]: [Vec3; 2]) {
        self.count += 1.0;
        self.places += place;
        self.squared_places += place * place;
        for ([plain, by_x, by_y], colour) in self.moments.iter_mut().zip([own, other]) {
            *plain += colour;
            *by_x += colour * place.x;
            *by_y += colour * place.y;
        }
        self.products[0] += own * own;
        self.products[1] += own * other;
        self.products[2] += other * other;
    }

    /// The shared places make a rectangle, so each slope can be fitted alone.
    fn ramps(&self) -> [Ramp; 2] {
        let centre = self.places / self.count;
        let variance = self.squared_places / self.count - centre * centre;
        let spread = variance.map(|variance| variance.max(0.001).sqrt());
        self.moments.map(|moments| {
            let [mean, by_x, by_y] = moments.map(|sum| sum / self.count);
            Ramp {
                mean,
                across: (by_x - mean * centre.x) / spread.x,
                down: (by_y - mean * centre.y) / spread.y,
            }
        })
    }
}
