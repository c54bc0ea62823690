//! A picture puzzle in its surroundings, and the finished picture as a user might find it.

use glam::Vec2;
use image::RgbImage;
use image::imageops::{self, FilterType};

use super::board::Grid;
use super::camera::{compressed, photograph};
use super::canvas::{Area, Canvas};
use super::clutter::{backdrop, caption, scatter};
use super::fonts::Fonts;
use crate::dice::Dice;

pub struct Puzzle {
    pub image: RgbImage,
    pub finished: RgbImage,
}

impl Puzzle {
    /// Each tile is its piece's home, counted from 1, or 0 for the gap.
    pub fn new(
        dice: &mut Dice,
        fonts: &Fonts,
        source: &RgbImage,
        columns: usize,
        tiles: &[u8],
        is_photo: bool,
    ) -> Self {
        let rows = tiles.len() / columns;
        let side = dice.real(320.0..760.0) / columns.max(rows) as f32;
        let stretch = if dice.chance(0.2) { dice.scale(0.75..1.5) } else { 1.0 };
        let size = Vec2::new(columns as f32 * stretch, rows as f32) * side;
        let cut = Grid { area: part_shaped_as(dice, source, size), columns, rows };

        let least_page = if is_photo { 1.5 } else { 1.0 };
        let page = size * Vec2::new(dice.real(least_page..2.0), dice.real(least_page..2.0));
        let mut canvas = backdrop(dice, page.ceil(), side, is_photo);
        let shift =
            if is_photo { Vec2::ZERO } else { dice.point(page - size) - (page - size) / 2.0 };
        let grid = Grid { area: Area { centre: page / 2.0 + shift, size }, columns, rows };
        grid.draw_tray(&mut canvas, dice);
        draw_pieces(&mut canvas, dice, grid, tiles, source, cut);
        scatter(&mut canvas, dice, fonts, grid.area, side * 0.2, caption);

        let drawing = canvas.to_image();
        let image = if is_photo {
            photograph(&drawing, dice, side / 5.0).0
        } else if dice.chance(0.4) {
            compressed(&drawing, dice.whole(60..=95) as u8)
        } else {
            drawing
        };
        Self { image, finished: finished(dice, source, cut.area) }
    }
}

fn whole(picture: &RgbImage) -> Area {
    let size = Vec2::new(picture.width() as f32, picture.height() as f32);
    Area { centre: size / 2.0, size }
}

fn part_shaped_as(dice: &mut Dice, source: &RgbImage, shape: Vec2) -> Area {
    let room = whole(source).size;
    let size = shape * (room / shape).min_element() * dice.real(0.6..1.0);
    Area { centre: size / 2.0 + dice.point(room - size), size }
}

fn resized(source: &RgbImage, part: Area, size: Vec2) -> RgbImage {
    let [left, top] = part.min().round().to_array().map(|at| at as u32);
    let [width, height] = part.size.round().to_array().map(|length| length as u32);
    let part = imageops::crop_imm(source, left, top, width, height);
    imageops::resize(&*part, size.x.round() as u32, size.y.round() as u32, FilterType::Triangle)
}

fn draw_pieces(
    canvas: &mut Canvas,
    dice: &mut Dice,
    grid: Grid,
    tiles: &[u8],
    source: &RgbImage,
    cut: Grid,
) {
    let side = grid.cell(0).size.min_element();
    let gutter = if dice.chance(0.25) { 0.0 } else { side * dice.scale(0.01..0.1) };
    let roundness = *dice.pick(&[0.0, 0.0, 0.0, 0.1, 0.2]);
    let border = dice.chance(0.2).then(|| (dice.colour(), side * dice.scale(0.008..0.03)));
    let gutters_cover_pieces = dice.chance(0.5);
    for (index, &tile) in tiles.iter().enumerate().filter(|(_, tile)| **tile != 0) {
        let face = grid.cell(index).grown(-gutter / 2.0);
        let area = if gutters_cover_pieces { grid.cell(index) } else { face };
        let piece = resized(source, cut.cell(usize::from(tile) - 1), area.size);
        canvas.fill_pictured(&face.path(roundness), &piece, area.min());
        if let Some((colour, width)) = border {
            canvas.stroke(&face.grown(-width / 2.0).path(roundness), colour, width);
        }
    }
}

/// Each side is cropped by up to 6% or widened by up to 20%, at another scale and brightness.
fn finished(dice: &mut Dice, source: &RgbImage, part: Area) -> RgbImage {
    let mut margin = || Vec2::new(dice.real(-0.06..0.2), dice.real(-0.06..0.2)) * part.size;
    let min = (part.min() - margin()).max(Vec2::ZERO);
    let max = (part.max() + margin()).min(whole(source).size);
    let shown = Area { centre: min.midpoint(max), size: max - min };
    let size = shown.size / shown.size.max_element() * dice.scale(200.0..1000.0);
    let mut finished = resized(source, shown, size);
    let gain = dice.real(0.7..1.25);
    let lift = dice.jitter(20.0);
    for level in finished.iter_mut() {
        *level = (f32::from(*level) * gain + lift) as u8;
    }
    compressed(&finished, dice.whole(65..=95) as u8)
}
