//! The upright grid that best explains a picture's seams.

use std::ops::Range;

use glam::Vec2;

use super::seams::Seams;
use crate::outline::SIDES;
use crate::pixels::Pixels;
use crate::statistics::{best, mean};

/// How many lines in each direction are tried as a board's sides.
const LINES: usize = 30;
/// In pixels. Finer grids are cloth, print or JPEG's blocks.
const SMALLEST_PITCH: f32 = 19.0;
/// A board's sides are at least this share of the picture's shorter one.
const SMALLEST_BOARD: f32 = 0.18;
/// A cell's width over its height.
const CELL_SHAPES: Range<f32> = 0.48..2.1;
/// In cells.
const WIDEST_GUTTER: f32 = 0.16;
/// A line can be this strong by chance, and stronger by this share of what its rivals are.
const CHANCE: f32 = 0.15;
const RIVAL_WEIGHT: f32 = 0.8;
/// A board's side may be weaker than its seams: pieces can be of the ground's colour.
const SIDE_ALLOWANCE: f32 = 0.1;
const FAINTEST_SIDE: f32 = 0.2;
/// Most boards have as many rows as columns, so one with a faint row should not lose it.
const OBLONG_HANDICAP: f32 = 0.85;
/// Photographs of other things seldom reach this. A crisp 2×2 board has thrice as much.
const LEAST_CLARITY: f32 = 1.2;

/// Equal tiles along one axis.
#[derive(Clone, Copy)]
struct Ruling {
    /// The outer edges of the first and the last tile.
    start: usize,
    end: usize,
    tiles: usize,
    gutter: f32,
    /// How strong a line must be to mean anything here.
    chance: f32,
}

impl Ruling {
    fn pitch(&self) -> f32 {
        ((self.end - self.start) as f32 + self.gutter) / self.tiles as f32
    }

    fn whole(&self) -> Range<usize> {
        self.start..self.end
    }

    fn tile(&self, index: usize) -> Range<usize> {
        let start = self.start as f32 + 0.5 + index as f32 * self.pitch();
        start as usize..(start + self.pitch() - self.gutter) as usize
    }

    /// Of the line before a tile, or after the last one, within some rows.
    fn strength(&self, seams: &Seams, line: usize, rows: Range<usize>) -> f32 {
        let at = |x| seams.strength(x, rows.clone());
        match line {
            0 => at(self.start) + SIDE_ALLOWANCE,
            _ if line == self.tiles => at(self.end) + SIDE_ALLOWANCE,
            _ => {
                let before = at(self.tile(line - 1).end);
                let after = at(self.tile(line).start);
                // Beside the gap, a gutter has only one edge.
                before.max(after).midpoint(before.midpoint(after))
            }
        }
        .min(1.0)
    }

    /// The strongest line within the usual tile. In cloth, bricks or JPEG's blocks it is as strong as a seam.
    fn rival(&self, seams: &Seams, rows: &Range<usize>) -> f32 {
        let rim = (self.pitch() * 0.15) as usize;
        let within = |tile| {
            let Range { start, end } = self.tile(tile);
            let lines = (start + rim..end - rim).step_by(2);
            lines.map(|x| seams.strength(x, rows.clone())).fold(0.0, f32::max)
        };
        mean((0..self.tiles).map(within))
    }

    /// Each number of tiles that fits between two lines, with the gutter that suits it best.
    fn between(seams: &Seams, span: &Range<usize>, rows: &Range<usize>) -> Vec<Self> {
        let fitting = |tiles: usize| {
            let pitch = span.len() as f32 / tiles as f32;
            let gutters = (0..=(pitch * WIDEST_GUTTER) as usize).step_by(2);
            let ruled = gutters.filter_map(|gutter| {
                let ruling = Self {
                    start: span.start,
                    end: span.end,
                    tiles,
                    gutter: gutter as f32,
                    chance: CHANCE,
                };
                let strength = |line| Some(ruling.strength(seams, line, rows.clone()));
                let strengths = (1..tiles).map(|line| strength(line).filter(|&it| it > CHANCE));
                Some((ruling, strengths.sum::<Option<f32>>()?))
            });
            let (mut ruling, total) = best(ruled, |(_, strength)| *strength)?;
            ruling.chance += RIVAL_WEIGHT * ruling.rival(seams, rows);
            (total > ruling.chance * (tiles - 1) as f32).then_some(ruling)
        };
        let counts = SIDES.take_while(|&tiles| span.len() as f32 >= SMALLEST_PITCH * tiles as f32);
        counts.filter_map(fitting).collect()
    }

    /// For each tile, the weakest of its own two lines and of the other ruling's seams across it.
    /// Too many tiles give each a weak line, and a tile beyond the board has no seams across it.
    fn support(&self, own: &Seams, other: &Self, others: &Seams) -> Vec<f32> {
        let line = |line| self.strength(own, line, other.whole());
        let across =
            |tile| mean((1..other.tiles).map(|line| other.strength(others, line, self.tile(tile))));
        let weakest =
            |tile| (line(tile).min(line(tile + 1)) / self.chance).min(across(tile) / other.chance);
        (0..self.tiles).map(weakest).collect()
    }
}

pub struct Grid {
    across: Ruling,
    down: Ruling,
    /// It grows with the cells, with their size, and with how far their seams exceed chance.
    pub clarity: f32,
}

impl Grid {
    pub fn find(picture: &Pixels) -> Option<Self> {
        let upright = Seams::new(picture);
        let level = Seams::new(&picture.transposed());
        let shortest = SMALLEST_BOARD * picture.extent().min_element();
        let heights = spans(&level, shortest);
        let mut grids = Vec::new();
        for width in spans(&upright, shortest) {
            for height in &heights {
                if is_bounded(&upright, &width, height) && is_bounded(&level, height, &width) {
                    grids.extend(Self::within(&upright, &level, &width, height));
                }
            }
        }
        best(grids, |grid| grid.clarity).filter(|grid| grid.clarity > LEAST_CLARITY)
    }

    fn within(
        upright: &Seams,
        level: &Seams,
        width: &Range<usize>,
        height: &Range<usize>,
    ) -> Option<Self> {
        let columns =
            Some(Ruling::between(upright, width, height)).filter(|all| !all.is_empty())?;
        let rows = Ruling::between(level, height, width);
        let usual_pitch = upright.width().max(level.width()) as f32 / 8.0;
        let pairs = columns.iter().flat_map(|&across| rows.iter().map(move |&down| (across, down)));
        let shapely =
            pairs.filter(|(across, down)| CELL_SHAPES.contains(&(across.pitch() / down.pitch())));
        let grids = shapely.map(|(across, down)| {
            let columns = across.support(upright, &down, level);
            let rows = down.support(level, &across, upright);
            let cells = columns.iter().flat_map(|column| rows.iter().map(|row| column.min(*row)));
            let support: f32 = cells.map(|support| support.max(0.05).ln()).sum();
            let size = (across.pitch().min(down.pitch()) / usual_pitch).sqrt();
            let shape = if across.tiles == down.tiles { 1.0 } else { OBLONG_HANDICAP };
            // The pieces of one board are as far apart in its rows as in its columns.
            let unevenness = (across.gutter - down.gutter).abs() / across.pitch();
            Self { across, down, clarity: support * size * shape * (1.0 - 2.0 * unevenness) }
        });
        best(grids, |grid| grid.clarity)
    }

    pub fn columns(&self) -> usize {
        self.across.tiles
    }

    pub fn rows(&self) -> usize {
        self.down.tiles
    }

    /// With half a gutter all round, so that each piece is in the middle of its cell.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let margin = Vec2::new(self.across.gutter, self.down.gutter) / 2.0;
        let min = Vec2::new(self.across.start as f32, self.down.start as f32);
        let max = Vec2::new(self.across.end as f32, self.down.end as f32);
        (min - margin, max + margin)
    }
}

fn spans(seams: &Seams, shortest: f32) -> Vec<Range<usize>> {
    let lines = seams.lines(LINES);
    let pairs = lines.iter().flat_map(|&start| lines.iter().map(move |&end| start..end));
    pairs.filter(|span| span.len() as f32 >= shortest).collect()
}

fn is_bounded(seams: &Seams, span: &Range<usize>, rows: &Range<usize>) -> bool {
    [span.start, span.end].iter().all(|&x| seams.strength(x, rows.clone()) > FAINTEST_SIDE)
}
