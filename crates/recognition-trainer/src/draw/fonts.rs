//! The outlines of letters and digits.

use std::path::Path as FilePath;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::OutlineBuilder;
use walkdir::WalkDir;

use crate::dice::Dice;

/// Fonts by package, so that a family of a hundred weights is drawn little more often than a lone one.
pub struct Fonts(Vec<Vec<Font>>);

/// The visible ASCII characters, scaled so that an 8 is one unit high, with y running down.
pub struct Font(Vec<Option<Glyph>>);

pub struct Glyph {
    pub path: Path,
    pub advance: f32,
}

impl Fonts {
    /// Reads a folder that holds a folder for each package.
    pub fn read(folder: &FilePath) -> Result<Self, String> {
        let entries = |folder, depth| {
            let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
            walk.into_iter().flatten()
        };
        let mut families = Vec::new();
        for package in entries(folder.to_owned(), 1) {
            let files = entries(package.into_path(), usize::MAX);
            let contents = files.filter(|file| file.file_type().is_file());
            let fonts = contents.filter_map(|file| Font::parse(&std::fs::read(file.path()).ok()?));
            let fonts: Vec<Font> = fonts.collect();
            if !fonts.is_empty() {
                families.push(fonts);
            }
        }
        if families.is_empty() {
            return Err(format!("{} holds no fonts", folder.display()));
        }
        Ok(Self(families))
    }

    /// Large families are the ordinary ones, so they come up to four times as often.
    pub fn pick(&self, dice: &mut Dice) -> &Font {
        loop {
            let family = dice.pick(&self.0);
            if dice.whole(1..=4).pow(2) <= family.len() {
                return dice.pick(family);
            }
        }
    }
}

impl Font {
    fn parse(bytes: &[u8]) -> Option<Self> {
        let face = ttf_parser::Face::parse(bytes, 0).ok()?;
        let scale = 1.0 / f32::from(face.glyph_bounding_box(face.glyph_index('8')?)?.height());
        let glyph = |character: char| {
            let id = face.glyph_index(character)?;
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(id, &mut pen)?;
            let path = pen.0.finish()?.transform(Transform::from_scale(scale, -scale))?;
            Some(Glyph { path, advance: f32::from(face.glyph_hor_advance(id)?) * scale })
        };
        let font = Self((0..128u8).map(|code| glyph(code.into())).collect());
        // Fonts of symbols and of initials have other things in the digits' places.
        let is_digit_shaped = |glyph: &Glyph| {
            let bounds = glyph.path.bounds();
            (0.55..1.3).contains(&bounds.height()) && bounds.width() < 1.2
        };
        let has_text = font.glyph('e').is_some() || font.glyph('E').is_some();
        let has_digits = ('0'..='9').all(|digit| font.glyph(digit).is_some_and(is_digit_shaped));
        (has_text && has_digits).then_some(font)
    }

    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        self.0.get(character as usize)?.as_ref()
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
