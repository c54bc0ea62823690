//! A start and a goal as one thing: for each cell, where its content has to go.

use crate::puzzle::{Board, Cell, Direction, Size};
use crate::search::symmetry::Symmetry;

/// A board seen from a goal. The tiles' numbers are gone, so every goal looks alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Permutation {
    pub size: Size,
    /// For each cell, the home of the tile or the gap in it.
    pub homes: Vec<Cell>,
    pub gap: Cell,
}

impl Permutation {
    /// The boards must be of one size.
    pub fn between(start: &Board, goal: &Board) -> Self {
        let mut home_of_tile = vec![0; goal.size().cells()];
        for (cell, &tile) in goal.tiles().iter().enumerate() {
            home_of_tile[usize::from(tile)] = cell;
        }
        let homes = start.tiles().iter().map(|&tile| home_of_tile[usize::from(tile)]).collect();
        Self { size: start.size(), homes, gap: start.gap() }
    }

    /// From the goal to the start.
    pub fn inverse(&self) -> Self {
        let mut homes = vec![0; self.homes.len()];
        for (cell, &home) in self.homes.iter().enumerate() {
            homes[home] = cell;
        }
        Self { size: self.size, homes, gap: self.gap_home() }
    }

    /// Start and goal, both flipped or transposed.
    pub fn image(&self, symmetry: Symmetry) -> Self {
        let cells = symmetry.cells(self.size);
        let mut homes = vec![0; cells.len()];
        for (&cell, &home) in cells.iter().zip(&self.homes) {
            homes[cell] = cells[home];
        }
        Self { size: symmetry.size(self.size), homes, gap: cells[self.gap] }
    }

    pub fn gap_home(&self) -> Cell {
        self.homes[self.gap]
    }

    pub fn manhattan(&self) -> usize {
        let tile_cells = (0..self.size.cells()).filter(|&cell| cell != self.gap);
        tile_cells.map(|cell| self.size.distance(cell, self.homes[cell])).sum()
    }

    /// Slides the tile that can go that way, if there is one.
    pub fn slide(&mut self, direction: Direction) {
        if let Some(from) = self.size.neighbour(self.gap, direction.opposite()) {
            self.homes.swap(from, self.gap);
            self.gap = from;
        }
    }
}
