//! All that is known of a board's pieces, as logarithms of odds.

use glam::Vec2;

use super::faces::Faces;
use super::gap::emptiness;
use super::jigsaw::{Jigsaw, RULED_OUT};
use super::joins::Joins;
use super::kinds::kinds;
use super::swatch::Swatch;
use crate::Corrections;
use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::statistics::{mean, top};

/// The joins of one piece are not independent, so each counts for less than the network says.
const JOIN_WEIGHT: f32 = 0.6;
const MUTED_JOIN: f32 = 1.0;
const EMPTINESS_WEIGHT: f32 = 1.5;
/// The odds that the gap's home is the last cell, or another corner, against any one other cell.
const LAST_CELL: f32 = 1.8;
const OTHER_CORNER: f32 = 0.5;
/// A picture's subject is usually in its middle. The odds of the busiest piece there, against a corner.
const CENTRING: f32 = 1.0;
/// Faces whose sides can add less than this may have been misjudged.
const PROMISING: f32 = 14.0;
/// A board with more cells takes too long to be looked at twice.
const MOST_RETRIED: usize = 25;
/// How many cells are tried as the gap, and how far their odds may be below the best.
const MOST_GAPS: usize = 4;
const GAP_MARGIN: f32 = 10.0;

#[derive(Clone)]
pub struct Evidence<'a> {
    pub faces: Faces<'a>,
    pub kinds: Vec<Vec<usize>>,
    /// For each cell, by its looks alone.
    pub emptiness: Vec<f32>,
    /// For each cell and each home.
    pub at_home: Vec<Vec<f32>>,
    /// For each cell, the home that the user gave it.
    pub placed: Vec<Option<usize>>,
    pub given_gap: Option<usize>,
    joins: Joins,
}

impl<'a> Evidence<'a> {
    pub fn new(picture: &'a Pyramid, board: &Outline) -> Self {
        let (faces, joins) = faces_that_join(picture, board);
        Self::with_joins(faces, joins)
    }

    /// With no look at the joins, which takes most of the time.
    pub fn unjoined(faces: Faces<'a>) -> Self {
        let joins = Joins::from_fn(faces.board.cells(), |_, _, _| 0.0);
        Self::with_joins(faces, joins)
    }

    fn with_joins(faces: Faces<'a>, joins: Joins) -> Self {
        let swatches = Swatch::of_cells(faces.picture, &faces.view, &faces.board, 1.0);
        Self {
            kinds: kinds(&faces),
            emptiness: emptiness(&faces, &swatches)
                .iter()
                .map(|it| EMPTINESS_WEIGHT * it)
                .collect(),
            at_home: centring(&faces, &swatches),
            placed: vec![None; swatches.len()],
            given_gap: None,
            joins,
            faces,
        }
    }

    /// With joins that only choose between layouts that are otherwise as good.
    pub fn with_muted_joins(mut self) -> Self {
        let muted = |axis, first, second| {
            self.joins.odds(axis, first, second).clamp(-MUTED_JOIN, MUTED_JOIN)
        };
        self.joins = Joins::from_fn(self.placed.len(), muted);
        self
    }

    pub fn corrected(mut self, corrections: &Corrections) -> Self {
        let cells = self.placed.len();
        self.given_gap = corrections.gap.filter(|&gap| gap < cells);
        for &[cell, home] in corrections.homes.iter().filter(|it| it.iter().all(|&at| at < cells)) {
            self.placed.iter_mut().for_each(|placed| *placed = placed.filter(|&it| it != home));
            self.placed[cell] = Some(home);
        }
        self
    }

    /// The cells that may be the gap, the likeliest first. A gap looks empty, and fits nowhere.
    pub fn gaps(&self) -> Vec<usize> {
        if let Some(gap) = self.given_gap {
            return vec![gap];
        }
        let odds = |&cell: &usize| {
            let at_best = self.at_home[cell].iter().copied().fold(f32::MIN, f32::max);
            self.emptiness[cell] - at_best - JOIN_WEIGHT * self.joins.promise_of(cell) / 2.0
        };
        let mut gaps = top(MOST_GAPS, 0..self.placed.len(), odds);
        let least = odds(&gaps[0]) - GAP_MARGIN;
        gaps.truncate(1 + gaps[1..].iter().take_while(|gap| odds(gap) > least).count());
        gaps
    }

    pub fn jigsaw(&self, gap: usize) -> Jigsaw {
        let cells = self.placed.len();
        let is_free = |cell: usize| cell != gap && self.placed[cell].is_none();
        let mut twins: Vec<Vec<usize>> = (0..cells).map(|cell| vec![cell]).collect();
        for kind in &self.kinds {
            let free: Vec<usize> = kind.iter().copied().filter(|&cell| is_free(cell)).collect();
            free.iter().for_each(|&cell| twins[cell].clone_from(&free));
        }
        // Alike pieces stand for each other, so each has the best odds of any.
        let joins = Joins::from_fn(cells, |axis, first, second| {
            if first == gap || second == gap || first == second {
                return 0.0;
            }
            let others = |one| twins[second].iter().filter(move |&&other| other != one);
            let pairs = twins[first].iter().flat_map(|&one| others(one).map(move |&it| (one, it)));
            let odds = pairs.map(|(one, other)| self.joins.odds(axis, one, other));
            JOIN_WEIGHT * odds.fold(f32::MIN, f32::max)
        });
        let at_home = |cell: usize, home: usize| match self.placed[cell] {
            Some(placed) if placed != home => RULED_OUT,
            None if self.placed.contains(&Some(home)) => RULED_OUT,
            _ if cell == gap => self.emptiness[gap] + self.odds_of_gap_home(home),
            _ => twins[cell].iter().map(|&twin| self.at_home[twin][home]).fold(f32::MIN, f32::max),
        };
        let of_cell = |cell| (0..cells).map(|home| at_home(cell, home)).collect();
        Jigsaw {
            columns: self.faces.board.columns,
            gap,
            joins,
            at_home: (0..cells).map(of_cell).collect(),
            kinds: twins.iter().map(|twins| twins[0]).collect(),
        }
    }

    fn odds_of_gap_home(&self, home: usize) -> f32 {
        let (columns, cells) = (self.faces.board.columns, self.placed.len());
        if home == cells - 1 {
            LAST_CELL
        } else if [0, columns - 1, cells - columns].contains(&home) {
            OTHER_CORNER
        } else {
            0.0
        }
    }
}

/// The faces whose pieces find the best partners.
pub fn faces_that_join<'a>(picture: &'a Pyramid, board: &Outline) -> (Faces<'a>, Joins) {
    let with_joins = |faces: Faces<'a>| {
        let joins = Joins::new(&faces);
        (faces, joins)
    };
    let found = with_joins(Faces::new(picture, board));
    if (found.0.has_even_rims() && found.1.promise() > PROMISING) || board.cells() > MOST_RETRIED {
        return found;
    }
    // A face that overlaps its neighbour joins it perfectly, so those joins count for less.
    let promise = |joins: &Joins| {
        let apart = Joins::from_fn(board.cells(), |axis, first, second| {
            let lie_so = board.place(second) - board.place(first) == Vec2::AXES[axis];
            if lie_so { 0.0 } else { joins.odds(axis, first, second) }
        });
        joins.promise() + apart.promise()
    };
    let others = found.0.others().map(with_joins).into_iter();
    others.fold(found, |one, other| if promise(&other.1) > promise(&one.1) { other } else { one })
}

fn centring(faces: &Faces, swatches: &[Swatch]) -> Vec<Vec<f32>> {
    let board = &faces.board;
    let spread = |swatch: &Swatch| {
        let middle = swatch.mean();
        mean(swatch.colours().map(|colour| colour.distance(middle)))
    };
    let spreads: Vec<f32> = swatches.iter().map(spread).collect();
    let busiest = spreads.iter().copied().fold(1.0, f32::max);
    let remoteness =
        |home| 2.0 * (board.place(home) / (board.size() - 1.0)).distance_squared(Vec2::splat(0.5));
    let of_piece = |spread: &f32| {
        (0..board.cells()).map(|home| -CENTRING * spread / busiest * remoteness(home)).collect()
    };
    spreads.iter().map(of_piece).collect()
}
