//! One algorithm's run on one board: its moves, its caps and its counts.

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::puzzle::{Board, Cell, Direction, Solvable};
use crate::search::estimate::{Estimator, Tiles};

/// About a second of depth-first search.
pub const MOST_GENERATED: u64 = 20_000_000;
/// More than a 3×3 board can reach, and under 60 MB on any size.
pub const MOST_HELD: usize = 250_000;

/// The gap's, in the order in which they are tried.
const MOVE_ORDER: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

pub trait Trial {
    /// Generates about `budget` more nodes. `None` while there is more to do.
    fn advance(&mut self, budget: u64) -> Option<Ending>;
    fn tally(&self) -> Tally;
    fn log(&self) -> &Log;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// In so many moves.
    Solved(usize),
    OutOfNodes,
    OutOfMemory,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub expanded: u64,
    pub generated: u64,
    pub most_held: usize,
}

impl Tally {
    /// The b for which b + b² + … + b^depth is the nodes generated.
    pub fn branching_factor(self, depth: usize) -> Option<f64> {
        let nodes_with = |factor: f64| (0..depth).fold(0.0, |below, _| factor * (1.0 + below));
        let mut low = 1.0;
        let mut high = MOVE_ORDER.len() as f64;
        while high - low > 1e-6 {
            let middle = f64::midpoint(low, high);
            if nodes_with(middle) < self.generated as f64 { low = middle } else { high = middle }
        }
        (depth > 0).then_some(high)
    }
}

/// The problem in its standard form, with moves in the order that they have on the user's board.
pub struct Space {
    pub start: Board,
    goal: Tiles,
    /// For each cell of the gap, where it may go.
    neighbours: Vec<Vec<Cell>>,
}

impl Space {
    pub fn of(problem: &Solvable) -> Self {
        let standard = problem.standard();
        let size = problem.size();
        let on_own_board = problem.own_moves(Direction::ALL.into());
        let in_standard_form = |own: Direction| {
            Direction::ALL.into_iter().find(|&way| on_own_board[way as usize] == own)
        };
        let order: Vec<Direction> = MOVE_ORDER.into_iter().filter_map(in_standard_form).collect();
        let neighbours = |cell| order.iter().filter_map(|&way| size.neighbour(cell, way)).collect();
        Self {
            start: standard.board().clone(),
            goal: Estimator::tiles(&standard.class().goal()),
            neighbours: (0..size.cells()).map(neighbours).collect(),
        }
    }

    pub fn cells(&self) -> usize {
        self.neighbours.len()
    }

    pub fn neighbours(&self, gap: Cell) -> &[Cell] {
        &self.neighbours[gap]
    }

    pub fn is_goal(&self, tiles: &Tiles, gap: Cell) -> bool {
        self.goal[gap] == tiles[gap] && self.goal == *tiles
    }
}
