//! The cells that a pointer enters. A browser reports only some of its places, so it is taken to
//! go straight from each to the next.

use crate::puzzle::{Cell, Size};

/// Rightwards and downwards.
pub type Point = [f64; 2];

/// In milliseconds. A pointer that is back on the board this soon has only overshot its edge.
const OVERSHOOT: f64 = 300.0;

/// Where a board's cells are on the screen, in pixels. They fill it, with no space between them.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub size: Size,
    pub top_left: Point,
    pub extent: Point,
}

impl Grid {
    /// In cells from the top left corner. It may be off the board.
    fn in_cells(self, point: Point) -> Point {
        let sides = [self.size.width(), self.size.height()];
        let cell_side = |axis: usize| (self.extent[axis] / sides[axis] as f64).max(1.0);
        [0, 1].map(|axis| (point[axis] - self.top_left[axis]) / cell_side(axis))
    }
}

/// One pointer's way so far. It is kept in pixels, since the board may change under the pointer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trail {
    last: Option<Point>,
    on_board_at: Option<f64>,
}

impl Trail {
    pub fn is_on(&self, grid: Grid) -> bool {
        self.last.is_some_and(|last| cell_in(square_of(grid.in_cells(last)), grid.size).is_some())
    }

    /// Goes on to `point` at the time `now`, and gives the cells entered, in order.
    pub fn reach(&mut self, point: Point, now: f64, grid: Grid) -> Vec<Cell> {
        let was_on_board = self.is_on(grid);
        let from = self.last.replace(point).map(|last| grid.in_cells(last));
        let to = grid.in_cells(point);
        let has_overshot = self.on_board_at.is_some_and(|at| now - at < OVERSHOOT);
        let entered = match from.filter(|_| was_on_board || has_overshot) {
            Some(from) => crossed(from, to, grid.size),
            // One that comes from elsewhere on the page has not swept what lies between.
            None => cell_in(square_of(to), grid.size).into_iter().collect(),
        };
        if was_on_board || !entered.is_empty() {
            self.on_board_at = Some(now);
        }
        entered
    }
}

/// A column and a row of the board's grid, which goes on beyond its edges.
fn square_of(point: Point) -> [i32; 2] {
    point.map(|part| part.floor() as i32)
}

fn cell_in([column, row]: [i32; 2], size: Size) -> Option<Cell> {
    let within = |part: i32, side: usize| usize::try_from(part).ok().filter(|&part| part < side);
    Some(size.cell(within(row, size.height())?, within(column, size.width())?))
}

/// Each is beside the one before. Through a corner, the way goes sideways first.
fn crossed(from: Point, to: Point, size: Size) -> Vec<Cell> {
    let mut square = square_of(from);
    let end = square_of(to);
    let mut cells = Vec::new();
    while square != end {
        // The share of the way at which it leaves this square along an axis.
        let leaves_at = |axis: usize| {
            if square[axis] == end[axis] {
                return f64::INFINITY;
            }
            let edge = f64::from(square[axis]) + f64::from(end[axis] > square[axis]);
            (edge - from[axis]) / (to[axis] - from[axis])
        };
        let axis = usize::from(leaves_at(1) < leaves_at(0));
        square[axis] += (end[axis] - square[axis]).signum();
        cells.extend(cell_in(square, size));
    }
    cells
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::puzzle::testing::seeded;

    /// A pixel to a cell.
    const GRID: Grid = Grid { size: Size::FOUR, top_left: [0.0; 2], extent: [4.0; 2] };

    /// On 4×4, with `ms` between the points.
    fn entered(points: &[Point], ms: f64) -> Vec<Cell> {
        let mut trail = Trail::default();
        let reach = |(&point, nth)| trail.reach(point, f64::from(nth) * ms, GRID);
        points.iter().zip(0_u32..).flat_map(reach).collect()
    }

    #[test]
    fn a_jump_enters_every_cell_on_its_way() {
        assert_eq!(entered(&[[0.5, 0.5], [0.9, 0.1], [3.5, 0.5]], 8.0), [0, 1, 2, 3]);
        assert_eq!(entered(&[[0.5, 0.5], [2.5, 2.5]], 8.0), [0, 1, 5, 6, 10]);
        assert_eq!(entered(&[[0.2, 0.8], [1.2, 1.8]], 8.0), [0, 4, 5]);
    }

    #[test]
    fn overshooting_the_edge_loses_nothing_but_a_later_return_sweeps_nothing() {
        let way = [[1.5, 0.5], [5.0, 0.5], [5.0, 1.5], [1.5, 1.5]];
        assert_eq!(entered(&way, 8.0), [1, 2, 3, 7, 6, 5]);
        assert_eq!(entered(&way, 1000.0), [1, 2, 3, 5]);
    }

    #[test]
    fn a_smaller_board_under_a_resting_pointer_is_not_entered() {
        let mut trail = Trail::default();
        assert_eq!(trail.reach([3.5, 3.5], 0.0, GRID), [15]);
        assert!(trail.reach([3.6, 3.5], 8.0, Grid { size: Size::THREE, ..GRID }).is_empty());
    }

    #[test]
    fn a_fast_sweep_enters_the_same_cells_as_a_slow_one() {
        let mut random = seeded(1);
        for _ in 0..500 {
            let [from, to] = [(); 2].map(|()| [(); 2].map(|()| random.random_range(0.0..4.0)));
            let along = |nth: u32| {
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(nth) / 100.0)
            };
            let slow: Vec<Point> = (0..=100).map(along).collect();
            let cells = entered(&[from, to], 1.0);
            assert_eq!(cells, entered(&slow, 1.0));
            assert!(cells.windows(2).all(|pair| Size::FOUR.distance(pair[0], pair[1]) == 1));
        }
    }
}
