//! How a puzzle's pieces look, around their picture.

use glam::Vec2;
use image::RgbImage;

use super::canvas::{Area, Canvas};
use crate::dice::{Colour, Dice};

/// In cells: what a toy's gutter and bevel hide at each edge of a piece.
const HIDDEN_BY_A_TOY: f32 = 0.04;

/// Lengths are in cells.
#[derive(Clone, Copy)]
pub struct PieceStyle {
    gutter: f32,
    roundness: f32,
    border: Option<(Colour, f32)>,
    /// If not, they push the pieces apart.
    gutters_cover_pieces: bool,
    /// Its width, and the opacity of the light on two sides and of the shade on the others.
    bevel: Option<(f32, f32)>,
    /// A toy's pieces rattle in their tray, which the gap shows.
    pub is_toy: bool,
}

impl PieceStyle {
    pub fn of_app(dice: &mut Dice) -> Self {
        Self {
            gutter: if dice.chance(0.25) { 0.0 } else { dice.scale(0.01..0.1) },
            roundness: *dice.pick(&[0.0, 0.0, 0.0, 0.1, 0.2]),
            border: dice.chance(0.2).then(|| (dice.colour(), dice.scale(0.008..0.03))),
            gutters_cover_pieces: dice.chance(0.5),
            bevel: None,
            is_toy: false,
        }
    }

    pub fn of_toy(dice: &mut Dice) -> Self {
        Self::hiding(dice, HIDDEN_BY_A_TOY)
    }

    pub fn for_training(dice: &mut Dice, is_photo: bool) -> Self {
        if dice.chance(if is_photo { 0.7 } else { 0.1 }) {
            let hidden = dice.real(0.01..0.06);
            return Self::hiding(dice, hidden);
        }
        let bevel = dice.chance(0.15).then(|| (dice.scale(0.015..0.08), dice.real(0.05..0.6)));
        Self { bevel, ..Self::of_app(dice) }
    }

    /// A gutter and a bevel of bare plastic, which together hide so much at each edge.
    fn hiding(dice: &mut Dice, hidden: f32) -> Self {
        let gutter = hidden * dice.real(0.3..1.2);
        let bare = hidden - gutter / 2.0;
        Self {
            gutter,
            roundness: *dice.pick(&[0.0, 0.05, 0.1]),
            border: Some((dice.colour(), bare)),
            gutters_cover_pieces: true,
            bevel: Some((bare, dice.real(0.1..0.5))),
            is_toy: true,
        }
    }

    pub fn hides_picture(&self) -> bool {
        self.border.is_some()
            || self.bevel.is_some()
            || (self.gutters_cover_pieces && self.gutter > 0.0)
    }

    /// `picture` gives the piece's part of the picture, at a size.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        dice: &mut Dice,
        mut cell: Area,
        picture: impl Fn(Vec2) -> RgbImage,
    ) {
        let side = cell.size.min_element();
        if self.is_toy {
            cell = cell.moved(Vec2::new(dice.jitter(0.5), dice.jitter(0.5)) * self.gutter * side);
        }
        let face = cell.grown(-self.gutter * side / 2.0);
        let area = if self.gutters_cover_pieces { cell } else { face };
        canvas.fill_pictured(&face.path(self.roundness), &picture(area.size), area.min());
        if let Some((colour, width)) = self.border {
            let width = width * side;
            canvas.stroke(&face.grown(-width / 2.0).path(self.roundness), colour, width);
        }
        if let Some((width, opacity)) = self.bevel {
            for outwards in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let size =
                    Vec2::select(outwards.cmpeq(Vec2::ZERO), face.size, Vec2::splat(width * side));
                let band = Area { centre: face.centre + outwards * (face.size - size) / 2.0, size };
                let light = Colour::splat(f32::from(outwards.element_sum() < 0.0));
                canvas.fill(&band.path(0.0), light, opacity);
            }
        }
    }
}
