//! Equal tiles along one axis, and how well a picture's seams bear them out.

use std::ops::Range;

use super::seams::{Band, Seams};
use crate::outline::SIDES;
use crate::statistics::{best, mean};

/// In pixels. Finer grids are cloth, print or JPEG's blocks.
const SMALLEST_PITCH: f32 = 19.0;
/// In cells.
const WIDEST_GUTTER: f32 = 0.16;
/// A line can be this strong by chance, and stronger by this share of what its rivals are.
const CHANCE: f32 = 0.15;
const RIVAL_WEIGHT: f32 = 0.8;
/// A board's side may be weaker than its seams: pieces can be of the ground's colour.
const SIDE_ALLOWANCE: f32 = 0.1;
/// In cells, how far from its place the side beyond a further tile is sought.
const SLACK: f32 = 0.06;

#[derive(Clone, Copy)]
pub struct Ruling {
    /// The outer edges of the first and the last tile.
    pub start: usize,
    pub end: usize,
    pub tiles: usize,
    pub gutter: f32,
    pub pitch: f32,
    /// How strong a line must be to mean anything here.
    chance: f32,
}

impl Ruling {
    fn new(span: &Range<usize>, tiles: usize, gutter: f32, chance: f32) -> Self {
        let pitch = (span.len() as f32 + gutter) / tiles as f32;
        Self { start: span.start, end: span.end, tiles, gutter, pitch, chance }
    }

    /// Each number of tiles that fits between two lines, with the gutter that suits it best.
    pub fn between(band: &Band, span: &Range<usize>) -> Vec<Self> {
        let fitting = |tiles: usize| {
            let widest = (span.len() as f32 / tiles as f32 * WIDEST_GUTTER) as u16;
            let ruled = (0..=widest).step_by(3).filter_map(|gutter| {
                let ruling = Self::new(span, tiles, gutter.into(), CHANCE);
                let strength = |line| Some(ruling.seam(line, |x| band.strength(x)));
                let strengths = (1..tiles).map(|line| strength(line).filter(|&it| it > CHANCE));
                Some((ruling, strengths.sum::<Option<f32>>()?))
            });
            let (mut ruling, total) = best(ruled, |(_, strength)| *strength)?;
            ruling.chance += RIVAL_WEIGHT * ruling.rival(band);
            (total > ruling.chance * (tiles - 1) as f32).then_some(ruling)
        };
        let counts = SIDES.take_while(|&tiles| span.len() as f32 >= SMALLEST_PITCH * tiles as f32);
        counts.filter_map(fitting).collect()
    }

    /// With one more tile before it, and with one after it, each up to the strongest line there.
    pub fn extended(self, seams: &Seams, rows: Range<usize>) -> impl Iterator<Item = Self> {
        let slack = (SLACK * self.pitch) as isize;
        let side_near = move |x: isize| {
            let places = (x - slack..=x + slack).filter_map(|x| usize::try_from(x).ok());
            let score = |&at: &usize| {
                let miss = at.abs_diff(x.unsigned_abs()) as f32 / self.pitch;
                seams.strength(at, rows.clone()) - miss
            };
            best(places.filter(|&x| x <= seams.width()), score)
        };
        let pitch = self.pitch.round() as isize;
        let before = side_near(self.start.cast_signed() - pitch).map(|start| start..self.end);
        let after = side_near(self.end.cast_signed() + pitch).map(|end| self.start..end);
        let spans = before.into_iter().chain(after);
        spans.map(move |span| Self::new(&span, self.tiles + 1, self.gutter, self.chance))
    }

    pub fn whole(&self) -> Range<usize> {
        self.start..self.end
    }

    fn tile(&self, index: usize) -> Range<usize> {
        let start = self.start as f32 + 0.5 + index as f32 * self.pitch;
        start as u32 as usize..(start + self.pitch - self.gutter) as u32 as usize
    }

    /// The strength of the line between a tile and the one before it.
    fn seam(&self, line: usize, strength: impl Fn(usize) -> f32) -> f32 {
        let before = strength(self.tile(line - 1).end);
        let after = strength(self.tile(line).start);
        // Beside the gap, a gutter has only one edge.
        0.75 * before.max(after) + 0.25 * before.min(after)
    }

    /// Of the line before a tile, or after the last one, within some rows.
    fn strength(&self, seams: &Seams, line: usize, rows: Range<usize>) -> f32 {
        let at = |x| seams.strength(x, rows.clone());
        match line {
            0 => at(self.start) + SIDE_ALLOWANCE,
            _ if line == self.tiles => at(self.end) + SIDE_ALLOWANCE,
            _ => self.seam(line, at),
        }
        .min(1.0)
    }

    /// The strongest line within the usual tile. In cloth, bricks or JPEG's blocks it is as strong as a seam.
    fn rival(&self, band: &Band) -> f32 {
        let rim = (self.pitch * 0.15) as usize;
        let within = |tile| {
            let Range { start, end } = self.tile(tile);
            band.strongest(start + rim..end - rim)
        };
        mean((0..self.tiles).map(within))
    }

    /// For each tile, the weakest of its own two lines and of the other ruling's seams across it.
    /// Too many tiles give each a weak line, and a tile beyond the board has no seams across it.
    pub fn support(&self, own: &Seams, other: &Self, others: &Seams) -> Vec<f32> {
        let line = |line| self.strength(own, line, other.whole());
        let across =
            |tile| mean((1..other.tiles).map(|line| other.strength(others, line, self.tile(tile))));
        let weakest =
            |tile| (line(tile).min(line(tile + 1)) / self.chance).min(across(tile) / other.chance);
        (0..self.tiles).map(weakest).collect()
    }
}
