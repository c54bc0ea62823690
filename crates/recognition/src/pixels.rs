//! A picture in memory.

use glam::{Vec2, Vec3, Vec3A};

/// What shows through a transparent picture. Both black and white print stand out from it.
const BACKING: u32 = 208;

/// Rows of red, green and blue. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Pixels {
    width: usize,
    height: usize,
    colours: Vec<[u8; 3]>,
}

impl Pixels {
    /// `None` unless there are four bytes for each of at least one pixel.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Option<Self> {
        let bytes = width.checked_mul(height)?.checked_mul(4)?;
        if bytes == 0 || bytes != rgba.len() {
            return None;
        }
        let flattened = |pixel: &[u8]| {
            let alpha = u32::from(pixel[3]);
            [0, 1, 2]
                .map(|at| ((u32::from(pixel[at]) * alpha + BACKING * (255 - alpha)) / 255) as u8)
        };
        Some(Self { width, height, colours: rgba.chunks_exact(4).map(flattened).collect() })
    }

    /// Asks for the colour at the middle of each pixel.
    pub(crate) fn painted(width: usize, height: usize, colour: impl Fn(Vec2) -> Vec3) -> Self {
        let width = width.max(1);
        let height = height.max(1);
        let middles =
            (0..height).flat_map(|y| (0..width).map(move |x| Vec2::new(x as f32, y as f32) + 0.5));
        let colours = middles.map(|middle| (colour(middle) + 0.5).to_array().map(|c| c as u8));
        Self { width, height, colours: colours.collect() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn to_rgba(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()
    }

    pub(crate) fn extent(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    pub(crate) fn row(&self, y: usize) -> &[[u8; 3]] {
        &self.colours[y * self.width..][..self.width]
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> Vec3 {
        Vec3::from_array(self.colours[y * self.width + x].map(f32::from))
    }

    /// Blends the four nearest pixels. Beyond the edge, the edge goes on.
    pub(crate) fn sample(&self, point: Vec2) -> Vec3 {
        let last = Vec2::new((self.width - 1) as u32 as f32, (self.height - 1) as u32 as f32);
        let point = (point - 0.5).max(Vec2::ZERO).min(last);
        // Narrow integers and whole vectors, since most of recognition's time is spent here.
        let (x, y) = (point.x as i32, point.y as i32);
        let left = (x as usize).min(self.width - 1);
        let top = (y as usize).min(self.height - 1);
        let right = (left + 1).min(self.width - 1);
        let bottom = (top + 1).min(self.height - 1);
        let at =
            |x: usize, y: usize| Vec3A::from_array(self.colours[y * self.width + x].map(f32::from));
        let along = |y| at(left, y).lerp(at(right, y), point.x - x as f32);
        along(top).lerp(along(bottom), point.y - y as f32).into()
    }

    pub(crate) fn transposed(&self) -> Self {
        let column = |x| self.colours.iter().skip(x).step_by(self.width).copied();
        Self {
            width: self.height,
            height: self.width,
            colours: (0..self.width).flat_map(column).collect(),
        }
    }

    /// `None` when there is no half left to take.
    pub(crate) fn halved(&self) -> Option<Self> {
        let width = self.width / 2;
        let height = self.height / 2;
        let mut colours = Vec::with_capacity(width * height);
        for y in 0..height {
            let pairs = self.row(2 * y).chunks_exact(2).zip(self.row(2 * y + 1).chunks_exact(2));
            colours.extend(pairs.map(|(upper, lower)| {
                [0, 1, 2].map(|at| {
                    let four = [upper[0], upper[1], lower[0], lower[1]];
                    ((four.iter().map(|colour| u16::from(colour[at])).sum::<u16>() + 2) / 4) as u8
                })
            }));
        }
        (!colours.is_empty()).then_some(Self { width, height, colours })
    }
}
