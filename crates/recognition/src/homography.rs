//! How a flat thing looks from an angle.

use glam::{Mat3, Vec2, Vec3};

use crate::least_squares::LeastSquares;

#[derive(Clone, Copy, Debug)]
pub struct Homography(pub Mat3);

/// Keeps a fit from inventing perspective where the points do not show any.
const PERSPECTIVE_DAMPING: f32 = 0.01;

impl Homography {
    /// Sends the corners of `(0, 0)..extent`, clockwise from the top left, to these.
    pub fn of_corners(extent: Vec2, corners: [Vec2; 4]) -> Self {
        let [top_left, top_right, bottom_right, bottom_left] = corners.map(|at| at.extend(1.0));
        // Weigh three corners so that they add up to the fourth.
        let weights = Mat3::from_cols(top_right, bottom_left, -top_left).inverse() * bottom_right;
        let origin = top_left * weights.z;
        let across = top_right * weights.x - origin;
        let down = bottom_left * weights.y - origin;
        Self(Mat3::from_cols(across / extent.x, down / extent.y, origin))
    }

    /// The best fit to pairs of a point and its image. Few pairs get a fit without perspective.
    pub fn fit(pairs: &[(Vec2, Vec2)]) -> Option<Self> {
        let from = normaliser(pairs.iter().map(|pair| pair.0));
        let to = normaliser(pairs.iter().map(|pair| pair.1));
        let mut equations = LeastSquares::<8>::new();
        for &(point, image) in pairs {
            let Vec2 { x, y } = from.transform_point2(point);
            let Vec2 { x: u, y: v } = to.transform_point2(image);
            equations.add([x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y], u);
            equations.add([0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y], v);
        }
        let damping = if pairs.len() < 6 { 100.0 } else { PERSPECTIVE_DAMPING };
        equations.damp(6, damping);
        equations.damp(7, damping);
        let [a, b, c, d, e, f, g, h] = equations.solve()?;
        let fitted = Mat3::from_cols_array(&[a, d, g, b, e, h, c, f, 1.0]);
        Some(Self(to.inverse() * fitted * from))
    }

    pub fn apply(&self, point: Vec2) -> Vec2 {
        let Vec3 { x, y, z } = self.0 * point.extend(1.0);
        Vec2::new(x, y) / z
    }

    pub fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// The images of a step across and a step down, near a point.
    pub fn axes_at(&self, point: Vec2) -> (Vec2, Vec2) {
        let step = |axis: Vec2| self.apply(point + axis / 2.0) - self.apply(point - axis / 2.0);
        (step(Vec2::X), step(Vec2::Y))
    }

    /// The images of a rectangle's corners, clockwise from the top left.
    pub fn corners(&self, min: Vec2, max: Vec2) -> [Vec2; 4] {
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)].map(|at| self.apply(at))
    }
}

/// Centres points and scales them to about one, which keeps the equations well conditioned.
fn normaliser(points: impl ExactSizeIterator<Item = Vec2> + Clone) -> Mat3 {
    let count = points.len() as f32;
    let mean = points.clone().sum::<Vec2>() / count;
    let spread = points.map(|point| point.distance(mean)).sum::<f32>() / count;
    Mat3::from_scale(Vec2::splat(spread.recip())) * Mat3::from_translation(-mean)
}

#[cfg(test)]
mod tests {
    use super::*;

    const CORNERS: [Vec2; 4] = [
        Vec2::new(100.0, 80.0),
        Vec2::new(420.0, 120.0),
        Vec2::new(480.0, 500.0),
        Vec2::new(40.0, 430.0),
    ];

    #[test]
    fn corners_go_where_they_are_sent() {
        let extent = Vec2::new(5.0, 3.0);
        let images = Homography::of_corners(extent, CORNERS).corners(Vec2::ZERO, extent);
        for (image, corner) in images.iter().zip(CORNERS) {
            assert!(image.distance(corner) < 0.01, "{image} is not {corner}");
        }
    }

    #[test]
    fn a_fit_to_the_cells_finds_the_corners() {
        let extent = Vec2::splat(4.0);
        let view = Homography::of_corners(extent, CORNERS);
        let middles = (0..16).map(|cell| Vec2::new((cell % 4) as f32, (cell / 4) as f32) + 0.5);
        let pairs: Vec<_> = middles.map(|middle| (middle, view.apply(middle))).collect();
        let images = Homography::fit(&pairs).unwrap().corners(Vec2::ZERO, extent);
        for (image, corner) in images.iter().zip(CORNERS) {
            assert!(image.distance(corner) < 1.0, "{image} is not {corner}");
        }
    }

    #[test]
    fn points_in_a_line_have_no_fit() {
        let pairs = [0.0, 1.0, 2.0].map(|x| (Vec2::new(x, 0.0), Vec2::new(x * 9.0, 5.0)));
        assert!(Homography::fit(&pairs).is_none());
    }
}
