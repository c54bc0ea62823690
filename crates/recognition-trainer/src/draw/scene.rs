//! A numbered board in its surroundings, with the truth about it.

use fifteen_recognition::training::{Homography, Window};
use glam::{Mat3, Vec2};
use image::RgbImage;

pub use super::board::Face;
use super::board::{Grid, draw_board};
use super::camera::{compressed, photograph};
use super::canvas::Area;
use super::clutter::{backdrop, caption, scatter, wording};
use super::fonts::Fonts;
use crate::dice::Dice;

pub struct Scene {
    pub image: RgbImage,
    /// Each cell's face, and the window that fits its number exactly.
    pub cells: Vec<(Face, Window)>,
}

struct Plan {
    columns: usize,
    faces: Vec<Face>,
    /// Of a digit, in pixels.
    height: f32,
    cell: Vec2,
    /// The page's size, in boards.
    page: Vec2,
    is_photo: bool,
    clutter: fn(&mut Dice) -> String,
}

impl Scene {
    /// A few cells with any numbers on them, small enough to draw by the hundred thousand.
    pub fn for_training(dice: &mut Dice, fonts: &Fonts) -> Self {
        let is_photo = dice.chance(0.55);
        let height = dice.scale(if is_photo { 10.0..30.0 } else { 7.0..30.0 });
        let share = if dice.chance(0.15) { dice.real(0.12..0.3) } else { dice.real(0.3..0.78) };
        let face = |_| match dice.whole(0..=39) {
            0..=2 => Face::Gap,
            3..=5 => Face::Other(wording(dice)),
            6..=25 => Face::Number(dice.whole(0..=16) as u8),
            26..=30 => Face::Number(dice.whole(17..=35) as u8),
            _ => Face::Number(dice.whole(20..=99) as u8),
        };
        let faces = (0..9).map(face).collect();
        let cell = cell_shape(dice) * height / share;
        let page = Vec2::splat(if is_photo { 1.35 } else { dice.real(1.0..1.5) });
        Self::draw(
            dice,
            fonts,
            Plan { columns: 3, faces, height, cell, page, is_photo, clutter: wording },
        )
    }

    /// A whole board, as a user would bring it.
    pub fn of_board(
        dice: &mut Dice,
        fonts: &Fonts,
        columns: usize,
        tiles: &[u8],
        is_photo: bool,
    ) -> Self {
        let prints_zero = dice.chance(0.1);
        let face = |&tile| if tile == 0 && !prints_zero { Face::Gap } else { Face::Number(tile) };
        let faces = tiles.iter().map(face).collect();
        let side = dice.real(380.0..760.0) / columns.max(tiles.len() / columns) as f32;
        let height = side * dice.real(0.25..0.62);
        let page = Vec2::new(dice.real(1.5..2.0), dice.real(1.5..2.0));
        let cell = Vec2::splat(side);
        Self::draw(
            dice,
            fonts,
            Plan { columns, faces, height, cell, page, is_photo, clutter: caption },
        )
    }

    fn draw(dice: &mut Dice, fonts: &Fonts, plan: Plan) -> Self {
        let Plan { columns, faces, height, cell, page, is_photo, clutter } = plan;
        let rows = faces.len() / columns;
        let size = cell * Vec2::new(columns as f32, rows as f32);
        let mut canvas = backdrop(dice, size * page, cell.y, is_photo);
        let grid = Grid { area: Area { centre: canvas.area().centre, size }, columns, rows };
        let centres = draw_board(&mut canvas, dice, fonts, grid, &faces, height);
        scatter(&mut canvas, dice, fonts, grid.area, height * 0.7, clutter);

        let drawing = canvas.to_image();
        let square_on = Homography(Mat3::IDENTITY);
        let (image, view) = if is_photo {
            photograph(&drawing, dice, height)
        } else if dice.chance(0.3) {
            (compressed(&drawing, dice.whole(50..=95) as u8), square_on)
        } else {
            (drawing, square_on)
        };
        let window = |centre: Vec2| {
            let (across, down) = view.axes_at(centre);
            Window { centre: view.apply(centre), across: across * height, down: down * height }
        };
        Self { image, cells: faces.into_iter().zip(centres.into_iter().map(window)).collect() }
    }
}

/// A cell's width and height, in heights.
fn cell_shape(dice: &mut Dice) -> Vec2 {
    Vec2::new(if dice.chance(0.25) { dice.scale(0.85..1.7) } else { 1.0 }, 1.0)
}
