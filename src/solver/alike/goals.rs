//! A board's goals, the likeliest to be near first. The order costs or saves time, and proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::kinds::{Kinds, with_goal};
use crate::puzzle::{Board, Cell, Solvable, Tile};

/// Eight alike tiles have 40,320 goals, half of them in reach. These take about 5 MB.
const MOST_LISTED: usize = 50_000;
/// So many are a few milliseconds of the page's own thread.
const EXCHANGES_AT_ONCE: usize = 500;

/// Each goal that is taken adds those that are one exchange away, and so all come in the end.
pub struct Goals {
    problem: Solvable,
    /// For each tile, its cell on the board.
    places: Vec<Cell>,
    exchanges: Vec<[Cell; 2]>,
    listed: FxHashSet<Vec<Tile>>,
    waiting: BinaryHeap<Reverse<(usize, Vec<Tile>)>>,
    has_left_some_out: bool,
    upcoming: Option<Solvable>,
}

impl Goals {
    pub fn of(problem: &Solvable, kinds: &Kinds) -> Self {
        let place = |tile| problem.board().cell_of(tile).unwrap_or_default();
        let mut goals = Self {
            problem: problem.clone(),
            places: (0..=problem.size().cells() as Tile).map(place).collect(),
            exchanges: kinds.exchanges(problem.target()),
            listed: FxHashSet::default(),
            waiting: BinaryHeap::new(),
            has_left_some_out: false,
            upcoming: None,
        };
        goals.list(goals.near_goal());
        goals.upcoming = goals.nearest_in_reach();
        goals
    }

    pub fn take(&mut self) -> Option<Solvable> {
        let after_it = self.nearest_in_reach();
        std::mem::replace(&mut self.upcoming, after_it)
    }

    /// How many can be taken without holding the page up. Each tries every exchange.
    pub fn at_once(&self) -> usize {
        EXCHANGES_AT_ONCE.div_ceil(self.exchanges.len().max(1))
    }

    pub fn are_used_up(&self) -> bool {
        self.upcoming.is_none()
    }

    /// Whether every goal that the board can reach has been taken.
    pub fn were_all_taken(&self) -> bool {
        self.are_used_up() && !self.has_left_some_out
    }

    fn nearest_in_reach(&mut self) -> Option<Solvable> {
        while let Some(Reverse((_, goal))) = self.waiting.pop() {
            self.list_neighbours(&goal);
            let goal = Board::as_numbered(self.problem.size(), goal).ok();
            if let Some(problem) = goal.and_then(|goal| with_goal(&self.problem, goal)) {
                return Some(problem);
            }
        }
        None
    }

    fn list_neighbours(&mut self, goal: &[Tile]) {
        self.has_left_some_out |= self.listed.len() > MOST_LISTED;
        if self.has_left_some_out {
            return;
        }
        let mut neighbour = goal.to_vec();
        for nth in 0..self.exchanges.len() {
            let [one, other] = self.exchanges[nth];
            neighbour.swap(one, other);
            if !self.listed.contains(&neighbour) {
                self.list(neighbour.clone());
            }
            neighbour.swap(one, other);
        }
    }

    fn list(&mut self, goal: Vec<Tile>) {
        let toil = goal.iter().enumerate().map(|(home, &tile)| self.toil(tile, home)).sum();
        self.listed.insert(goal.clone());
        self.waiting.push(Reverse((toil, goal)));
    }

    /// One that no exchange brings nearer.
    fn near_goal(&self) -> Vec<Tile> {
        let mut goal = self.problem.target().board().tiles().to_vec();
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for &[one, other] in &self.exchanges {
                let kept = self.toil(goal[one], one) + self.toil(goal[other], other);
                if self.toil(goal[one], other) + self.toil(goal[other], one) < kept {
                    goal.swap(one, other);
                    has_improved = true;
                }
            }
        }
        goal
    }

    /// Squares, since tiles that each shift a little need not pass one another.
    fn toil(&self, tile: Tile, home: Cell) -> usize {
        let (size, place) = (self.problem.size(), self.places[usize::from(tile)]);
        let rows = size.row(place).abs_diff(size.row(home));
        let columns = size.column(place).abs_diff(size.column(home));
        rows * rows + columns * columns
    }
}
