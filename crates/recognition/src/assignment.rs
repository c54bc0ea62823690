//! The assignment problem, for costs that are real numbers.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// The Hungarian method needs whole numbers. Costs are logarithms here, so this is fine enough.
const STEPS_PER_UNIT: f32 = 1000.0;

/// Gives each row a column of its own, at the least cost in all. There must be columns enough.
pub fn cheapest(rows: usize, columns: usize, cost: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let whole = |(row, column)| i64::from((cost(row, column) * STEPS_PER_UNIT) as i32);
    kuhn_munkres_min(&Matrix::from_fn(rows, columns, whole)).1
}
