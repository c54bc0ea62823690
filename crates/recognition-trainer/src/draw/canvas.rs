//! Shapes and what they are filled with.

use glam::Vec2;
use image::{Rgb, RgbImage};
use tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, GradientStop, LinearGradient, Paint, Path,
    PathBuilder, Pattern, Pixmap, Point, Shader, SpreadMode, Stroke, Transform,
};

use crate::dice::{Colour, Dice};

/// A rectangle.
#[derive(Clone, Copy)]
pub struct Area {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Area {
    pub fn min(&self) -> Vec2 {
        self.centre - self.size / 2.0
    }

    pub fn max(&self) -> Vec2 {
        self.centre + self.size / 2.0
    }

    pub fn grown(&self, margin: f32) -> Self {
        Self { centre: self.centre, size: (self.size + 2.0 * margin).max(Vec2::ONE) }
    }

    pub fn moved(&self, offset: Vec2) -> Self {
        Self { centre: self.centre + offset, size: self.size }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (self.centre - other.centre).abs().cmplt((self.size + other.size) / 2.0).all()
    }

    /// A roundness of 0 is square, and one of 1 leaves nothing straight of the shorter side.
    pub fn path(&self, roundness: f32) -> Path {
        /// Brings a cubic curve closest to a quarter circle.
        const HANDLE: f32 = 0.448;
        let radius = roundness * self.size.min_element() / 2.0;
        let mut path = PathBuilder::new();
        let mut heading = Vec2::X;
        for _ in 0..4 {
            let turned = heading.perp();
            let corner = self.centre + (heading - turned) * self.size / 2.0;
            let [from, first] = [1.0, HANDLE].map(|share| corner - heading * radius * share);
            let [second, to] = [HANDLE, 1.0].map(|share| corner + turned * radius * share);
            if path.is_empty() {
                path.move_to(from.x, from.y);
            } else {
                path.line_to(from.x, from.y);
            }
            path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            heading = turned;
        }
        path.close();
        path.finish().expect("an area has a finite size")
    }
}

/// A small pattern that is stretched and repeated: noise, wood, cloth or stripes.
pub struct Grain {
    pattern: Pixmap,
    stretch: Transform,
}

impl Grain {
    /// Its flecks are of about this size.
    pub fn random(dice: &mut Dice, fleck: f32) -> Self {
        let side = *dice.pick(&[2, 3, 5, 24, 24, 24, 24]);
        let mut pattern = Pixmap::new(side, side).expect("the side is not zero");
        let colourfulness = dice.real(0.0..1.0).powi(3);
        for pixel in pattern.pixels_mut() {
            let colour = Colour::splat(dice.real(0.0..1.0)).lerp(dice.colour(), colourfulness);
            *pixel = solid(colour, 1.0).premultiply().to_color_u8();
        }
        let length = if dice.chance(0.5) { dice.scale(4.0..30.0) } else { 1.0 };
        let angle = if dice.chance(0.5) { dice.real(0.0..180.0) } else { *dice.pick(&[0.0, 90.0]) };
        Self { pattern, stretch: Transform::from_scale(fleck * length, fleck).post_rotate(angle) }
    }
}

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(extent: Vec2, colour: Colour) -> Self {
        let mut pixmap = Pixmap::new(extent.x as u32, extent.y as u32).expect("it is not empty");
        pixmap.fill(solid(colour, 1.0));
        Self(pixmap)
    }

    pub fn area(&self) -> Area {
        let size = Vec2::new(self.0.width() as f32, self.0.height() as f32);
        Area { centre: size / 2.0, size }
    }

    pub fn fill(&mut self, path: &Path, colour: Colour, opacity: f32) {
        shade(&mut self.0, path, Shader::SolidColor(solid(colour, opacity)));
    }

    pub fn stroke(&mut self, path: &Path, colour: Colour, width: f32) {
        let paint = Paint { shader: Shader::SolidColor(solid(colour, 1.0)), ..Paint::default() };
        let stroke = Stroke { width, miter_limit: 2.0, ..Stroke::default() };
        self.0.stroke_path(path, &paint, &stroke, Transform::identity(), None);
    }

    /// Runs through the colours from the shape's top to its bottom.
    pub fn fill_graded(&mut self, path: &Path, colours: [Colour; 3]) {
        let [from, to] =
            [path.bounds().top(), path.bounds().bottom()].map(|y| Point::from_xy(0.0, y));
        let stops = [0.0, 0.4, 1.0].into_iter().zip(colours);
        let stops = stops.map(|(at, colour)| GradientStop::new(at, solid(colour, 1.0))).collect();
        let gradient = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity());
        if let Some(gradient) = gradient {
            shade(&mut self.0, path, gradient);
        }
    }

    pub fn fill_grained(&mut self, path: &Path, grain: &Grain, opacity: f32) {
        let pattern = grain.pattern.as_ref();
        let quality = FilterQuality::Bilinear;
        shade(
            &mut self.0,
            path,
            Pattern::new(pattern, SpreadMode::Repeat, quality, opacity, grain.stretch),
        );
    }

    /// The picture's top left corner goes to a point.
    pub fn fill_pictured(&mut self, path: &Path, picture: &RgbImage, corner: Vec2) {
        let mut pattern = Pixmap::new(picture.width(), picture.height()).expect("it is not empty");
        for (pixel, &Rgb([red, green, blue])) in
            pattern.pixels_mut().iter_mut().zip(picture.pixels())
        {
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
        let placing = Transform::from_translate(corner.x, corner.y);
        let shader =
            Pattern::new(pattern.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, placing);
        shade(&mut self.0, path, shader);
    }

    pub fn to_image(&self) -> RgbImage {
        let bytes = self.0.data().chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        RgbImage::from_raw(self.0.width(), self.0.height(), bytes).expect("each pixel is there")
    }
}

fn shade(pixmap: &mut Pixmap, path: &Path, shader: Shader) {
    let paint = Paint { shader, ..Paint::default() };
    pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
}

fn solid(colour: Colour, opacity: f32) -> Color {
    let colour = colour.clamp(Colour::ZERO, Colour::ONE);
    Color::from_rgba(colour.x, colour.y, colour.z, opacity).expect("each part is from 0 to 1")
}
