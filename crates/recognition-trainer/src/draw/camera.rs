//! What a camera, a screen's scaling and JPEG do to a drawing.

use fifteen_recognition::training::Homography;
use glam::{Mat3, Vec2, Vec3};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};

use crate::dice::Dice;

const MOST_TILT_DEGREES: f32 = 30.0;
const MOST_TURN_DEGREES: f32 = 15.0;

/// Gives the photo, and where the page's points lie in it. Print that is `detail` pixels high stays legible.
pub fn photograph(page: &RgbImage, dice: &mut Dice, detail: f32) -> (RgbImage, Homography) {
    let extent = Vec2::new(page.width() as f32, page.height() as f32);
    let view = view(dice, extent);
    let source = view.inverse();
    let light = Light::random(dice, extent);
    let mut photo = RgbImage::from_fn(page.width(), page.height(), |x, y| {
        let pixel = Vec2::new(x as f32, y as f32) + 0.5;
        let point = (source.apply(pixel) - 0.5).clamp(Vec2::ZERO, extent - 1.0);
        let colour = imageops::interpolate_bilinear(page, point.x, point.y).unwrap_or(Rgb([0; 3]));
        let lit = light.on(Vec3::from_array(colour.0.map(f32::from)), pixel);
        Rgb(lit.to_array().map(|level| level as u8))
    });
    let blur = detail * dice.real(0.0..0.065);
    if blur > 0.3 {
        photo = imageops::blur(&photo, blur);
    }
    let noise = dice.real(0.0..12.0);
    for pixel in photo.pixels_mut() {
        let speck = dice.jitter(noise);
        pixel.0 = pixel.0.map(|level| (f32::from(level) + speck) as u8);
    }
    (compressed(&photo, dice.whole(40..=92) as u8), view)
}

pub fn compressed(picture: &RgbImage, quality: u8) -> RgbImage {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality)
        .encode_image(picture)
        .expect("it is in memory");
    image::load_from_memory(&file).expect("it was just written").into_rgb8()
}

/// Most JPEGs keep one hue for each four pixels. The encoder here does not.
pub fn with_coarse_hues(picture: &RgbImage) -> RgbImage {
    let colour = |x: u32, y: u32| {
        let pixel = picture.get_pixel(x.min(picture.width() - 1), y.min(picture.height() - 1));
        Vec3::from_array(pixel.0.map(f32::from))
    };
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let four = colour(x, y) + colour(x ^ 1, y) + colour(x, y ^ 1) + colour(x ^ 1, y ^ 1);
        let lighter = (colour(x, y) - four / 4.0).dot(Vec3::new(0.3, 0.59, 0.11));
        Rgb((four / 4.0 + lighter + 0.5).to_array().map(|level| level as u8))
    })
}

/// Tilts the page about any axis through its middle, and turns it.
fn view(dice: &mut Dice, extent: Vec2) -> Homography {
    let tilt = dice.real(0.0..MOST_TILT_DEGREES).to_radians();
    let turn = dice.real(-MOST_TURN_DEGREES..MOST_TURN_DEGREES).to_radians();
    let pose =
        Mat3::from_rotation_z(turn) * Mat3::from_axis_angle(dice.direction().extend(0.0), tilt);
    let distance = extent.max_element() * dice.real(0.9..2.0);
    let placed = Mat3::from_cols(pose.x_axis, pose.y_axis, Vec3::Z * distance);
    let lens = Mat3::from_scale_angle_translation(Vec2::splat(distance), 0.0, extent / 2.0);
    Homography(lens * placed * Mat3::from_translation(-extent / 2.0))
}

struct Light {
    tint: Vec3,
    /// A point on a shadow's edge, the way into it, and the share of light that it takes.
    shadow: (Vec2, Vec2, f32),
    /// The middle of a glare, its radius, and how near to white it brings a colour.
    glare: (Vec2, f32, f32),
}

impl Light {
    fn random(dice: &mut Dice, extent: Vec2) -> Self {
        let size = extent.min_element();
        let cast = Vec3::new(dice.jitter(0.15), 0.0, dice.jitter(0.2));
        let inwards = dice.direction() / (size * dice.scale(0.02..0.8));
        Self {
            tint: (cast + 1.0) * dice.real(0.65..1.1),
            shadow: (dice.point(extent), inwards, dice.real(0.0..0.55)),
            glare: (dice.point(extent), size * dice.real(0.06..0.3), dice.real(0.0..0.8)),
        }
    }

    fn on(&self, colour: Vec3, pixel: Vec2) -> Vec3 {
        let (edge, inwards, depth) = self.shadow;
        let shade = 1.0 - depth * (pixel - edge).dot(inwards).clamp(0.0, 1.0);
        let (middle, radius, strength) = self.glare;
        let glare = strength * (-pixel.distance_squared(middle) / (radius * radius)).exp();
        (colour * self.tint * shade).lerp(Vec3::splat(255.0), glare)
    }
}
