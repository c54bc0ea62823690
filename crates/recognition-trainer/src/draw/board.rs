//! A board of numbered tiles.

use glam::Vec2;

use super::canvas::{Area, Canvas, Grain};
use super::fonts::Fonts;
use super::lettering::Lettering;
use super::tile::TileStyle;
use crate::dice::{Colour, Dice};

/// What a cell shows.
#[derive(Clone)]
pub enum Face {
    Number(u8),
    Gap,
    /// A tile with something on it that is no number.
    Other(String),
}

/// Where a board lies on its page.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Area,
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn cell(&self, index: usize) -> Area {
        let size = self.area.size / Vec2::new(self.columns as f32, self.rows as f32);
        let place = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
        Area { centre: self.area.min() + (place + 0.5) * size, size }
    }

    /// Draws what the tiles lie in, and gives its colour.
    pub fn draw_tray(&self, canvas: &mut Canvas, dice: &mut Dice) -> Colour {
        let side = self.cell(0).size.min_element();
        let colour = dice.colour();
        let well = self.area.grown(side * dice.real(-0.05..0.1).max(0.0));
        if dice.chance(0.5) {
            let rim = well.grown(side * dice.real(0.03..0.35)).path(dice.real(-0.1..0.1).max(0.0));
            let rim_colour =
                if dice.chance(0.5) { dice.shade_of(colour, 0.2) } else { dice.colour() };
            canvas.fill(&rim, rim_colour, 1.0);
        }
        canvas.fill(&well.path(0.0), colour, 1.0);
        colour
    }
}

/// Gives the place of each cell's number, or of where it would be. Digits are `height` pixels high.
pub fn draw_board(
    canvas: &mut Canvas,
    dice: &mut Dice,
    fonts: &Fonts,
    grid: Grid,
    faces: &[Face],
    height: f32,
) -> Vec<Vec2> {
    let side = grid.cell(0).size.min_element();
    let tray = grid.draw_tray(canvas, dice);
    let style = TileStyle::random(dice, side);
    let lettering = Lettering::random(dice, fonts, height);
    let palette = palette(dice);
    let has_leading_zeros = dice.chance(0.05);
    let underlines = dice.chance(0.04);
    let slack =
        (style.face(grid.cell(0)).size - height * Vec2::new(2.0, 1.5)).max(Vec2::ZERO) / 2.0;
    let offset = match dice.whole(0..=19) {
        0 => -slack,
        _ => Vec2::new(dice.jitter(0.1), dice.jitter(0.3)) * slack,
    };

    let mut centres = Vec::new();
    for (index, face) in faces.iter().enumerate() {
        let cell = grid.cell(index);
        let centre = cell.centre + offset;
        centres.push(centre);
        let text = match face {
            Face::Gap => {
                draw_gap(canvas, dice, style.face(cell), tray);
                continue;
            }
            Face::Number(number) if has_leading_zeros => format!("{number:02}"),
            Face::Number(number) => number.to_string(),
            Face::Other(text) => text.clone(),
        };
        let (colour, ink) = *dice.pick(&palette);
        style.draw(canvas, cell, colour, ink);
        let room = Area { centre, size: Vec2::new(style.face(cell).size.x * style.room(), height) };
        if let Some(path) = lettering.set(&text, room) {
            lettering.print(canvas, &path, height, ink, colour);
        }
        if underlines && matches!(face, Face::Number(6 | 9)) {
            let line = Area { centre, size: Vec2::new(0.6, 0.08) * height };
            canvas.fill(&line.moved(Vec2::Y * 0.65 * height).path(0.0), ink, 1.0);
        }
    }
    centres
}

/// The colours of tiles, each with its ink.
fn palette(dice: &mut Dice) -> Vec<(Colour, Colour)> {
    let count = *dice.pick(&[1, 1, 1, 2, 2, 5]);
    let shared = dice.chance(0.2).then(|| dice.colour());
    let pair = |_| {
        let colour = shared.unwrap_or_else(|| dice.colour());
        (colour, dice.ink_for(colour))
    };
    (0..count).map(pair).collect()
}

pub fn draw_gap(canvas: &mut Canvas, dice: &mut Dice, area: Area, tray: Colour) {
    let path = area.path(dice.real(0.0..0.2));
    match dice.whole(0..=5) {
        0 => canvas.fill(&path, dice.colour(), 1.0),
        1 => canvas.fill_graded(&path, [tray * 0.4, tray, tray]),
        2 => {
            let fleck = area.size.x * dice.scale(0.02..0.3);
            canvas.fill_grained(&path, &Grain::random(dice, fleck), dice.real(0.1..0.8));
        }
        _ => {}
    }
}
