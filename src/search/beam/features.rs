//! The weights that make up a position's rank, listed plainly. The trainer learns through these,
//! and a test holds the fast ranking to them.

use super::network::{self, GAP_CODE, SPOTS, WALL_CODE};
use super::permutation::Permutation;
use crate::puzzle::{Metric, Size};

/// A row and a column.
type Point = (isize, isize);

pub struct Features {
    /// For each window, where each of its rows of weights begins.
    pub windows: Vec<[usize; SPOTS]>,
    /// The entries of the small tables that the rank adds up.
    pub terms: Vec<usize>,
}

impl Features {
    /// In taps, the position must be turned so that the last one was along a row.
    pub fn of(position: &Permutation, metric: Metric) -> Self {
        let size = position.size;
        let row = |row| (0..size.width() as isize).map(move |column| (row, column));
        let points: Vec<Point> = (0..size.height() as isize).flat_map(row).collect();
        let gap = points[position.gap];
        let gap_home = points[position.gap_home()];

        let (mut board, mut goal) = (View::new(gap), View::new(gap_home));
        let mut terms = Vec::with_capacity(3 * size.cells());
        let sees_the_gap = metric == Metric::Moves;
        terms.extend(sees_the_gap.then(|| network::gap_away(distance(gap, gap_home))));
        for (&point, &home) in points.iter().zip(&position.homes) {
            if point == gap {
                continue;
            }
            let home = points[home];
            let grade = network::grade(distance(point, home));
            board.set(point, network::code(home.0 - point.0, home.1 - point.1));
            goal.set(home, network::code(point.0 - home.0, point.1 - home.1));
            terms.push(network::by_offset(home.0.abs_diff(point.0), home.1.abs_diff(point.1)));
            if sees_the_gap {
                terms.push(network::by_gap(distance(point, gap), grade));
                terms.push(network::by_gap_home(distance(point, gap_home), grade));
            }
        }
        let mut windows = Vec::with_capacity(2 * size.cells());
        for view in [&board, &goal] {
            windows.extend(points.iter().map(|&centre| view.window(centre)));
        }
        Self { windows, terms }
    }
}

/// A code for each cell, inside a wall.
struct View([[usize; Size::MAX_SIDE + 2]; Size::MAX_SIDE + 2]);

impl View {
    fn new(gap: Point) -> Self {
        let mut view = Self([[WALL_CODE; Size::MAX_SIDE + 2]; Size::MAX_SIDE + 2]);
        view.set(gap, GAP_CODE);
        view
    }

    fn set(&mut self, (row, column): Point, code: usize) {
        self.0[row as usize + 1][column as usize + 1] = code;
    }

    fn window(&self, (row, column): Point) -> [usize; SPOTS] {
        std::array::from_fn(|spot| {
            network::window_row(self.0[row as usize + spot / 3][column as usize + spot % 3], spot)
        })
    }
}

fn distance(a: Point, b: Point) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
}
