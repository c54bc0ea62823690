//! A picture puzzle in its surroundings, and the finished picture as a user might find it.

use fifteen_recognition::Outline;
use fifteen_recognition::training::Homography;
use glam::{Mat3, Vec2};
use image::RgbImage;
use image::imageops::{self, FilterType};

use super::board::{Grid, draw_gap};
use super::camera::{compressed, photograph, with_coarse_hues};
use super::canvas::{Area, Canvas};
use super::clutter::{backdrop, caption, scatter};
use super::fonts::Fonts;
use super::piece::PieceStyle;
use crate::dice::Dice;

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    Screenshot,
    /// Of a board in an app's style.
    Photo,
    /// A photo too.
    Toy,
}

/// A picture of a board.
pub struct Shot {
    pub image: RgbImage,
    pub outline: Outline,
}

impl Shot {
    fn new(canvas: &Canvas, dice: &mut Dice, grid: Grid, is_photo: bool) -> Self {
        let drawing = canvas.to_image();
        let square_on = Homography(Mat3::IDENTITY);
        let (image, view) = if is_photo {
            photograph(&drawing, dice, grid.cell(0).size.y / 5.0)
        } else if dice.chance(0.4) {
            (compressed(&drawing, dice.whole(60..=95) as u8), square_on)
        } else {
            (drawing, square_on)
        };
        let corners = view.corners(grid.area.min(), grid.area.max());
        let corners = corners.map(|corner| (corner / canvas.area().size).to_array());
        Self { image, outline: Outline { corners, columns: grid.columns, rows: grid.rows } }
    }

    /// Perhaps as it is after being scaled, or sent in a message.
    pub fn worn(&self, dice: &mut Dice) -> RgbImage {
        match dice.whole(0..=9) {
            0 => imageops::blur(&self.image, dice.real(0.4..0.9)),
            1 | 2 => with_coarse_hues(&self.image),
            _ => self.image.clone(),
        }
    }
}

/// A picture, cut into pieces. A tile is its piece's home, counted from 1, or 0 for the gap.
pub struct Cutting<'a> {
    source: &'a RgbImage,
    cut: Grid,
    style: PieceStyle,
}

impl<'a> Cutting<'a> {
    pub fn of_whole(source: &'a RgbImage, columns: usize, style: PieceStyle) -> Self {
        Self { source, cut: Grid { area: whole(source), columns, rows: columns }, style }
    }

    /// The board with little around it, and cells that are this many pixels high.
    pub fn bare(&self, dice: &mut Dice, tiles: &[u8], side: f32, is_photo: bool) -> Shot {
        let size = self.cut.area.size * side / self.cut.cell(0).size.y;
        let page = size + size.max_element() * if is_photo { 0.35 } else { 0.06 };
        let mut canvas = Canvas::new(page, dice.colour());
        let grid = Grid { area: Area { centre: page / 2.0, size }, ..self.cut };
        grid.draw_tray(&mut canvas, dice);
        self.draw(&mut canvas, dice, grid, tiles);
        Shot::new(&canvas, dice, grid, is_photo)
    }

    /// A home's part of the picture, at a size.
    pub fn piece(&self, home: usize, size: Vec2) -> RgbImage {
        resized(self.source, self.cut.cell(home), size)
    }

    fn draw(&self, canvas: &mut Canvas, dice: &mut Dice, grid: Grid, tiles: &[u8]) {
        for (cell, &tile) in tiles.iter().enumerate() {
            let area = grid.cell(cell);
            match usize::from(tile).checked_sub(1) {
                Some(home) => self.style.draw(canvas, dice, area, |size| self.piece(home, size)),
                None if self.style.is_toy => {
                    let floor = dice.colour();
                    draw_gap(canvas, dice, area, floor);
                }
                None => {}
            }
        }
    }
}

pub struct Puzzle<'a> {
    pub cutting: Cutting<'a>,
    pub shot: Shot,
    pub finished: RgbImage,
}

impl<'a> Puzzle<'a> {
    pub fn new(
        dice: &mut Dice,
        fonts: &Fonts,
        source: &'a RgbImage,
        columns: usize,
        tiles: &[u8],
        medium: Medium,
    ) -> Self {
        let is_photo = medium != Medium::Screenshot;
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
        let style =
            if medium == Medium::Toy { PieceStyle::of_toy(dice) } else { PieceStyle::of_app(dice) };
        let cutting = Cutting { source, cut, style };
        cutting.draw(&mut canvas, dice, grid, tiles);
        scatter(&mut canvas, dice, fonts, grid.area, side * 0.2, caption);
        let shot = Shot::new(&canvas, dice, grid, is_photo);
        Self { cutting, shot, finished: finished(dice, source, cut.area) }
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
