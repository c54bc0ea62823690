//! The upright grids that best explain a picture's seams.

use std::ops::Range;

use glam::Vec2;

use super::ruling::Ruling;
use super::seams::{Band, Seams};
use crate::pixels::Pixels;
use crate::statistics::top;

/// How many lines in each direction are tried as a board's sides.
const LINES: usize = 30;
/// A board's sides are at least this share of the picture's shorter one.
const SMALLEST_BOARD: f32 = 0.18;
/// In its own shorter sides.
const LONGEST_BOARD: usize = 4;
/// A cell's width over its height.
const CELL_SHAPES: Range<f32> = 0.48..2.1;
const FAINTEST_SIDE: f32 = 0.2;
/// Most boards have as many rows as columns, so one with a faint row should not lose it.
const OBLONG_HANDICAP: f32 = 0.85;
/// The least support that a cell counts with.
const LEAST_SUPPORT: f32 = 0.05;
/// Photographs of other things seldom reach this. A crisp 2×2 board has thrice as much.
const LEAST_CLARITY: f32 = 1.2;
/// How many of the clearest grids are kept, and how many that extend the clearest.
const KEPT: usize = 60;
const EXTENDED: usize = 3;

#[derive(Clone, Copy)]
pub struct Grid {
    across: Ruling,
    down: Ruling,
    /// It grows with the cells, with their size, and with how far their seams exceed chance.
    pub clarity: f32,
    /// Whether it is the clearest grid, with a row or a column more, or both.
    pub is_extended: bool,
}

/// A picture's seams, in both directions.
struct Lines {
    upright: Seams,
    level: Seams,
}

impl Grid {
    /// The clearest grids. Seams do not show between pieces that lie as they belong, so the clearest
    /// may be only part of the board, and is also given with more.
    pub fn find(picture: &Pixels) -> Vec<Self> {
        let lines =
            Lines { upright: Seams::new(picture), level: Seams::new(&picture.transposed()) };
        let shortest = SMALLEST_BOARD * picture.extent().min_element();
        let heights = spans(&lines.level, &lines.upright, shortest);
        let mut grids = Vec::new();
        for (width, level) in spans(&lines.upright, &lines.level, shortest) {
            for (height, upright) in &heights {
                let is_shapely =
                    width.len().max(height.len()) < LONGEST_BOARD * width.len().min(height.len());
                if is_shapely && is_bounded(upright, &width) && is_bounded(&level, height) {
                    let columns = Ruling::between(upright, &width);
                    let rows = if columns.is_empty() {
                        Vec::new()
                    } else {
                        Ruling::between(&level, height)
                    };
                    let found = pairs(&columns, &rows)
                        .filter_map(|(across, down)| Self::new(&lines, across, down));
                    grids.extend(found.filter(|grid| grid.clarity > LEAST_CLARITY));
                }
            }
        }
        let mut grids = top(KEPT, grids, |grid| grid.clarity);
        if let Some(&clearest) = grids.first() {
            grids.extend(clearest.extended(&lines));
        }
        grids
    }

    fn new(Lines { upright, level }: &Lines, across: Ruling, down: Ruling) -> Option<Self> {
        if !CELL_SHAPES.contains(&(across.pitch / down.pitch)) {
            return None;
        }
        let columns = across.support(upright, &down, level);
        let rows = down.support(level, &across, upright);
        let [columns, rows] = [columns, rows]
            .map(|all| all.iter().map(|it| it.max(LEAST_SUPPORT).ln()).collect::<Vec<f32>>());
        let cells = columns.iter().flat_map(|column| rows.iter().map(|row| column.min(*row)));
        let usual_pitch = upright.width().max(level.width()) as f32 / 8.0;
        let size = (across.pitch.min(down.pitch) / usual_pitch).sqrt();
        let shape = if across.tiles == down.tiles { 1.0 } else { OBLONG_HANDICAP };
        // The pieces of one board are as far apart in its rows as in its columns.
        let unevenness = (across.gutter - down.gutter).abs() / across.pitch;
        let clarity = cells.sum::<f32>() * size * shape * (1.0 - 2.0 * unevenness);
        Some(Self { across, down, clarity, is_extended: false })
    }

    fn extended(&self, lines: &Lines) -> Vec<Self> {
        let Self { across, down, .. } = *self;
        let wider: Vec<Ruling> =
            across.extended(&lines.upright, down.whole()).chain([across]).collect();
        let taller: Vec<Ruling> =
            down.extended(&lines.level, across.whole()).chain([down]).collect();
        let is_larger = |it: &(Ruling, Ruling)| it.0.tiles + it.1.tiles > across.tiles + down.tiles;
        let has_sides = |(across, down): &(Ruling, Ruling)| {
            is_bounded(&lines.upright.band(down.whole()), &across.whole())
                && is_bounded(&lines.level.band(across.whole()), &down.whole())
        };
        let grids = pairs(&wider, &taller).filter(is_larger).filter(has_sides);
        let grids = grids.filter_map(|(across, down)| Self::new(lines, across, down));
        top(EXTENDED, grids.map(|grid| Self { is_extended: true, ..grid }), |grid| grid.clarity)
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

/// The spans between two lines, each with the other direction's seams within it.
fn spans(seams: &Seams, others: &Seams, shortest: f32) -> Vec<(Range<usize>, Band)> {
    let lines = seams.lines(LINES);
    let pairs = lines.iter().flat_map(|&start| lines.iter().map(move |&end| start..end));
    let long = pairs.filter(|span| span.len() as f32 >= shortest);
    long.map(|span| (span.clone(), others.band(span))).collect()
}

fn pairs(columns: &[Ruling], rows: &[Ruling]) -> impl Iterator<Item = (Ruling, Ruling)> {
    columns.iter().flat_map(|&across| rows.iter().map(move |&down| (across, down)))
}

fn is_bounded(band: &Band, span: &Range<usize>) -> bool {
    band.strength(span.start).min(band.strength(span.end)) > FAINTEST_SIDE
}
