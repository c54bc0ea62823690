//! How a board's tiles look, without their numbers.

use glam::Vec2;

use super::canvas::{Area, Canvas, Grain};
use crate::dice::{Colour, Dice};

pub struct TileStyle {
    /// Between two tiles, in pixels.
    pub gutter: f32,
    pub roundness: f32,
    border: Option<(Colour, f32)>,
    /// How far the lit and the shaded edge reach.
    bevel: Option<Vec2>,
    /// How much lighter the face is at its top, middle and bottom.
    sheen: Option<[f32; 3]>,
    grain: Option<(Grain, f32)>,
    /// The roundness of a ring around the number, as many toys have.
    ring: Option<f32>,
    /// A board in a terminal has dashes and bars for borders.
    is_typed: bool,
}

impl TileStyle {
    pub fn random(dice: &mut Dice, side: f32) -> Self {
        let is_typed = dice.chance(0.06);
        let fleck = side * dice.scale(0.015..0.3);
        Self {
            gutter: if dice.chance(0.2) { 0.0 } else { side * dice.scale(0.01..0.16) },
            roundness: *dice.pick(&[0.0, 0.0, 0.0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.45, 1.0]),
            border: dice.chance(0.35).then(|| (dice.colour(), side * dice.scale(0.008..0.07))),
            bevel: dice.chance(0.35).then(|| dice.direction() * side * dice.real(0.015..0.06)),
            sheen: dice.chance(0.25).then(|| [(); 3].map(|()| dice.jitter(0.2))),
            grain: dice.chance(0.3).then(|| (Grain::random(dice, fleck), dice.real(0.05..0.35))),
            ring: dice.chance(0.1).then(|| *dice.pick(&[1.0, 1.0, 0.1])),
            is_typed,
        }
    }

    pub fn face(&self, cell: Area) -> Area {
        cell.grown(-self.gutter / 2.0)
    }

    /// The share of the face's width that a number may fill.
    pub fn room(&self) -> f32 {
        if self.ring.is_some() || self.roundness > 0.5 || self.is_typed { 0.72 } else { 0.92 }
    }

    pub fn draw(&self, canvas: &mut Canvas, cell: Area, colour: Colour, ink: Colour) {
        if self.is_typed {
            return draw_typed(canvas, cell, colour, ink);
        }
        let mut face = self.face(cell);
        if let Some(bevel) = self.bevel {
            face = face.grown(-bevel.length());
            canvas.fill(&face.moved(bevel).path(self.roundness), colour * 0.5, 1.0);
            canvas.fill(&face.moved(-bevel).path(self.roundness), colour + 0.25, 1.0);
        }
        let path = face.path(self.roundness);
        match self.sheen {
            Some(sheen) => canvas.fill_graded(&path, sheen.map(|lighter| colour + lighter)),
            None => canvas.fill(&path, colour, 1.0),
        }
        if let Some((grain, opacity)) = &self.grain {
            canvas.fill_grained(&path, grain, *opacity);
        }
        self.draw_border(canvas, face);
        if let Some(roundness) = self.ring {
            let side = face.size.min_element();
            canvas.stroke(
                &face.grown(-0.07 * side).path(roundness),
                colour.midpoint(ink),
                0.03 * side,
            );
        }
    }

    pub fn draw_border(&self, canvas: &mut Canvas, face: Area) {
        if let Some((colour, width)) = self.border {
            canvas.stroke(&face.grown(-width / 2.0).path(self.roundness), colour, width);
        }
    }
}

fn draw_typed(canvas: &mut Canvas, cell: Area, colour: Colour, ink: Colour) {
    canvas.fill(&cell.grown(0.5).path(0.0), colour, 1.0);
    let stroke = (cell.size.y * 0.03).max(1.0);
    for side in [-0.5, 0.5] {
        let bar = Area { centre: cell.centre, size: Vec2::new(stroke, cell.size.y * 0.5) };
        canvas.fill(&bar.moved(Vec2::X * side * cell.size).path(0.0), ink, 1.0);
        for along in [-0.4, -0.2, 0.0, 0.2, 0.4] {
            let dash = Area { centre: cell.centre, size: Vec2::new(cell.size.x * 0.13, stroke) };
            canvas.fill(&dash.moved(Vec2::new(along, side) * cell.size).path(0.0), ink, 1.0);
        }
    }
}
