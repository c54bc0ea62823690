//! The patch of a picture that the network sees.

use glam::{Mat3, Vec2, Vec3};

use crate::pyramid::Pyramid;

pub const WIDTH: usize = 40;
pub const HEIGHT: usize = 24;
/// The patch's two principal colours, so that red on green looks as black on white does.
pub const CHANNELS: usize = 2;
/// How many of the patch's rows a digit should cover.
const DIGIT_ROWS: f32 = 13.0;
/// In levels of 255. Keeps a blank patch from being stretched until its noise looks like print.
const CONTRAST_FLOOR: f32 = 3.0;
/// Levels of contrast beyond this many standard deviations say nothing more.
const CLIP: f32 = 4.0;

/// Where a number is thought to be. Each axis is as long as a digit is high.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub centre: Vec2,
    pub across: Vec2,
    pub down: Vec2,
}

impl Window {
    pub fn upright(centre: Vec2, height: f32) -> Self {
        Self { centre, across: Vec2::X * height, down: Vec2::Y * height }
    }

    pub fn height(&self) -> f32 {
        self.down.length()
    }

    /// Moved along its own axes, and then scaled.
    pub fn adjusted(&self, offset: Vec2, scale: f32) -> Self {
        Self { centre: self.point(offset), across: self.across * scale, down: self.down * scale }
    }

    /// Clockwise, in radians.
    pub fn turned(&self, angle: f32) -> Self {
        let turn = Vec2::from_angle(angle);
        Self { across: turn.rotate(self.across), down: turn.rotate(self.down), ..*self }
    }

    fn point(&self, offset: Vec2) -> Vec2 {
        self.centre + self.across * offset.x + self.down * offset.y
    }

    /// Appends the patch, row by row, with the channels of a pixel together.
    pub fn cut(&self, picture: &Pyramid, input: &mut Vec<f32>) {
        let level = picture.level_for(self.height() / DIGIT_ROWS);
        let colours: Vec<Vec3> = offsets().map(|at| level.sample(self.point(at))).collect();
        // The middle counts most, since the edge holds borders and other tiles.
        let weights: Vec<f32> =
            offsets().map(|at| (1.0 - 0.7 * at.x * at.x - 1.6 * at.y * at.y).max(0.02)).collect();
        let total: f32 = weights.iter().sum();
        let weighted = || colours.iter().zip(&weights).map(|(&c, weight)| (c, weight / total));

        let mean: Vec3 = weighted().map(|(colour, weight)| colour * weight).sum();
        let covariance: Mat3 = weighted().map(|(c, weight)| outer(c - mean) * weight).sum();
        let (first, variance) = principal_axis(covariance);
        let (second, _) = principal_axis(covariance - outer(first) * variance);
        // Print is the rarer colour, so this makes it positive, whether it is light or dark.
        let axes = [first, second].map(|axis| {
            let skew: f32 = weighted().map(|(c, weight)| axis.dot(c - mean).powi(3) * weight).sum();
            axis * skew.signum() / (variance.sqrt() + CONTRAST_FLOOR)
        });
        for colour in colours.iter() {
            input.extend(axes.map(|axis| axis.dot(colour - mean).clamp(-CLIP, CLIP)));
        }
    }
}

/// The patch's pixels, in digit heights from its centre.
fn offsets() -> impl Iterator<Item = Vec2> {
    let middle = Vec2::new(WIDTH as f32 - 1.0, HEIGHT as f32 - 1.0) / 2.0;
    let pixels = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| Vec2::new(x as f32, y as f32)));
    pixels.map(move |pixel| (pixel - middle) / DIGIT_ROWS)
}

fn outer(vector: Vec3) -> Mat3 {
    Mat3::from_cols(vector * vector.x, vector * vector.y, vector * vector.z)
}

/// The direction of greatest variance, and that variance, by power iteration.
fn principal_axis(covariance: Mat3) -> (Vec3, f32) {
    let columns = [covariance.x_axis, covariance.y_axis, covariance.z_axis];
    let longest = columns.into_iter().max_by(|a, b| a.length().total_cmp(&b.length()));
    let mut axis = longest.unwrap_or_default();
    for _ in 0..8 {
        axis = (covariance * axis).normalize_or_zero();
    }
    (axis, axis.dot(covariance * axis).max(0.0))
}
