//! How a board's numbers are set and inked.

use glam::Vec2;
use tiny_skia::{FillRule, Mask, Path, PathBuilder, Rect, Transform};

use super::canvas::{Area, Canvas, Grain};
use super::fonts::{Font, Fonts};
use crate::dice::{Colour, Dice};

pub struct Lettering<'a> {
    font: &'a Font,
    stretch: f32,
    slant: f32,
    /// Added between characters, in heights.
    tracking: f32,
    /// Added to the width of strokes, in heights.
    weight: f32,
    /// How many square dots high the characters are, as in an old game.
    dots: Option<f32>,
    finish: Finish,
    /// Where shadows fall, in heights.
    relief: Vec2,
}

enum Finish {
    Flat,
    Outlined(Colour),
    Shadowed,
    /// Raised or cut, with this much paint in it.
    Embossed(f32),
    /// Gilt or worn.
    Mottled(Grain),
}

impl<'a> Lettering<'a> {
    pub fn plain(font: &'a Font) -> Self {
        Self {
            font,
            stretch: 1.0,
            slant: 0.0,
            tracking: 0.0,
            weight: 0.0,
            dots: None,
            finish: Finish::Flat,
            relief: Vec2::ZERO,
        }
    }

    pub fn random(dice: &mut Dice, fonts: &'a Fonts, height: f32) -> Self {
        let finish = match dice.whole(0..=19) {
            0 | 1 => Finish::Outlined(dice.colour()),
            2 | 3 => Finish::Shadowed,
            4..=6 => Finish::Embossed(dice.real(-0.3..1.0).max(0.0)),
            7 | 8 => {
                let fleck = height * dice.real(0.06..0.2);
                Finish::Mottled(Grain::random(dice, fleck))
            }
            _ => Finish::Flat,
        };
        Self {
            font: fonts.pick(dice),
            stretch: if dice.chance(0.4) { dice.scale(0.65..1.25) } else { 1.0 },
            slant: if dice.chance(0.1) { dice.jitter(0.2) } else { 0.0 },
            tracking: if dice.chance(0.08) { dice.real(0.2..0.95) } else { dice.jitter(0.12) },
            weight: if dice.chance(0.25) { dice.real(0.01..0.08) } else { 0.0 },
            dots: dice.chance(0.05).then(|| dice.whole(7..=13) as f32),
            finish,
            relief: dice.direction() * dice.real(0.025..0.07),
        }
    }

    /// Sets text in the middle of an area, as high as that, and squeezed if it would be wider.
    pub fn set(&self, text: &str, area: Area) -> Option<Path> {
        let mut line = PathBuilder::new();
        let mut pen = 0.0;
        for character in text.chars() {
            let Some(glyph) = self.font.glyph(character) else {
                pen += 0.5;
                continue;
            };
            let path = self.dots.and_then(|dots| dotted(&glyph.path, dots));
            let path = path.unwrap_or_else(|| glyph.path.clone());
            line.push_path(&path.transform(Transform::from_translate(pen, 0.0))?);
            pen += glyph.advance + self.tracking;
        }
        let line = line.finish()?.transform(Transform::from_skew(self.slant, 0.0))?;
        let bounds = line.compute_tight_bounds()?;
        let across = (area.size.y * self.stretch).min(area.size.x / bounds.width());
        let placing = Transform::from_translate(
            -(bounds.left() + bounds.right()) / 2.0,
            -(bounds.top() + bounds.bottom()) / 2.0,
        );
        line.transform(
            placing.post_scale(across, area.size.y).post_translate(area.centre.x, area.centre.y),
        )
    }

    pub fn print(
        &self,
        canvas: &mut Canvas,
        path: &Path,
        height: f32,
        ink: Colour,
        ground: Colour,
    ) {
        let cast = |canvas: &mut Canvas, towards: f32, colour: Colour, opacity: f32| {
            let offset = self.relief * height * towards;
            if let Some(path) =
                path.clone().transform(Transform::from_translate(offset.x, offset.y))
            {
                canvas.fill(&path, colour, opacity);
            }
        };
        let mut ink = ink;
        match self.finish {
            Finish::Flat => {}
            Finish::Outlined(colour) => canvas.stroke(path, colour, (self.weight + 0.09) * height),
            Finish::Shadowed => cast(canvas, 1.3, Colour::ZERO, 0.6),
            Finish::Embossed(paint) => {
                cast(canvas, 1.0, Colour::ZERO, 0.55);
                cast(canvas, -1.0, Colour::ONE, 0.55);
                ink = ground.lerp(ink, paint);
            }
            Finish::Mottled(_) => {
                canvas.stroke(path, ground.midpoint(ink) * 0.6, (self.weight + 0.04) * height);
                cast(canvas, 0.7, Colour::ZERO, 0.4);
            }
        }
        canvas.fill(path, ink, 1.0);
        if self.weight > 0.0 {
            canvas.stroke(path, ink, self.weight * height);
        }
        if let Finish::Mottled(grain) = &self.finish {
            canvas.fill_grained(path, grain, 0.7);
        }
    }
}

/// A glyph made of square dots.
fn dotted(glyph: &Path, dots: f32) -> Option<Path> {
    /// A dot that the glyph covers this much of is lit. It is low, so that thin strokes stay whole.
    const COVER: u8 = 70;
    let side = 2 * dots as usize;
    let baseline = (1.4 * dots).round();
    let mut mask = Mask::new(side as u32, side as u32)?;
    let placing = Transform::from_scale(dots, dots).post_translate(1.0, baseline);
    mask.fill_path(glyph, FillRule::Winding, true, placing);
    let mut path = PathBuilder::new();
    for (at, _) in mask.data().iter().enumerate().filter(|(_, cover)| **cover > COVER) {
        path.push_rect(Rect::from_xywh((at % side) as f32, (at / side) as f32, 1.0, 1.0)?);
    }
    path.finish()?.transform(placing.invert()?)
}
