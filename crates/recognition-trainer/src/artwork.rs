//! The photographs, paintings and cartoons that puzzles are cut from for training.

use std::error::Error;
use std::path::{Path, PathBuf};

use fifteen_recognition::Pixels;
use fifteen_recognition::training::{Homography, Pyramid};
use glam::{Mat3, Vec2};
use image::{DynamicImage, RgbImage, Rgba, RgbaImage, imageops};
use walkdir::WalkDir;

use crate::dice::Dice;
use crate::draw::{image_of, pixels};

const SEED: u64 = 15;
/// Smaller files are icons, or nearly blank.
const LEAST_BYTES: u64 = 30_000;
/// In pixels: the shorter side of a picture that is taken, the longer, and what that is scaled to.
const LEAST_SIDE: u32 = 300;
const GREATEST_SIDE: u32 = 6000;
const KEPT_SIDE: u32 = 1000;
const MOST_OF_A_PACKAGE: usize = 200;

/// Each package's pictures, from a folder of packages.
pub fn read(folder: &Path) -> Result<Vec<Vec<Pixels>>, Box<dyn Error>> {
    let mut dice = Dice::new(SEED);
    let mut packages = Vec::new();
    for package in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
        let package = package?;
        let mut files = files_in(package.path())?;
        dice.shuffle(&mut files);
        let decoded = files.iter().filter_map(|file| image::open(file).ok());
        let pictures = decoded.take(MOST_OF_A_PACKAGE).map(|it| on_a_ground(&mut dice, it));
        let pictures: Vec<Pixels> = pictures.collect();
        if pictures.is_empty() {
            return Err(format!("{} holds no picture", package.path().display()).into());
        }
        packages.push(pictures);
    }
    Ok(packages)
}

fn files_in(package: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let is_of_a_size = |(width, height): (u32, u32)| {
        width.min(height) >= LEAST_SIDE && width.max(height) <= GREATEST_SIDE
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(package).sort_by_file_name() {
        let entry = entry?;
        let is_large = entry.file_type().is_file() && entry.metadata()?.len() >= LEAST_BYTES;
        if is_large && image::image_dimensions(entry.path()).is_ok_and(is_of_a_size) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Clip art is transparent, and a puzzle has it on a plain or graded colour.
fn on_a_ground(dice: &mut Dice, mut picture: DynamicImage) -> Pixels {
    if picture.width().max(picture.height()) > KEPT_SIDE {
        picture = picture.thumbnail(KEPT_SIDE, KEPT_SIDE);
    }
    let top = dice.colour();
    let bottom = if dice.chance(0.5) { top } else { dice.shade_of(top, 0.4) };
    let mut ground = RgbaImage::from_fn(picture.width(), picture.height(), |_, y| {
        let colour = top.lerp(bottom, y as f32 / picture.height() as f32).extend(1.0);
        Rgba(colour.to_array().map(|level| (level * 255.0) as u8))
    });
    imageops::overlay(&mut ground, &picture.to_rgba8(), 0, 0);
    pixels(&DynamicImage::from(ground).into_rgb8())
}

pub struct Artwork<'a>(Vec<Vec<Pyramid<'a>>>);

impl<'a> Artwork<'a> {
    pub fn new(packages: &'a [Vec<Pixels>]) -> Self {
        Self(packages.iter().map(|pictures| pictures.iter().map(Pyramid::new).collect()).collect())
    }

    /// A square of this many pixels, perhaps turned. Each package is as likely as any other.
    pub fn part(&self, dice: &mut Dice, side: usize) -> RgbImage {
        let package = dice.pick(&self.0);
        let picture = dice.pick(package);
        let heading = if dice.chance(0.35) { dice.direction() } else { Vec2::X };
        let room = picture.extent().min_element() * dice.real(0.3..1.0);
        let centre = room / 2.0 + dice.point(picture.extent() - room);
        let scale = room / heading.abs().element_sum() / side as f32;
        let placing =
            Mat3::from_scale_angle_translation(Vec2::splat(scale), heading.to_angle(), centre);
        let view = placing * Mat3::from_translation(Vec2::splat(side as f32 / -2.0));
        image_of(&picture.warped(&Homography(view), side, side))
    }
}
