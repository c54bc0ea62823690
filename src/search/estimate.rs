//! The estimate that needs no tables: Manhattan distance plus linear conflicts.

use crate::puzzle::{Board, Cell, GAP, GoalClass, Size, StandardBoard, Tile};

/// The Manhattan distance, and the moves that linear conflicts add to it.
pub fn plain_estimates(board: &StandardBoard) -> (usize, usize) {
    let estimator = Estimator::new(board.class());
    let tiles = Estimator::tiles(board.board());
    (estimator.manhattan(&tiles) as usize, estimator.conflicts(&tiles) as usize)
}

pub fn estimate_in_moves(board: &StandardBoard) -> usize {
    let (manhattan, conflicts) = plain_estimates(board);
    manhattan + conflicts
}

/// A board's tiles, padded so that any byte is a valid index once reduced by `% 128`.
pub type Tiles = [Tile; 128];

pub struct Estimator {
    size: Size,
    /// The row and column of each cell.
    places: [[u8; 2]; 128],
    /// The same for each tile's home. The gap has no place.
    homes: [[u8; 2]; 128],
}

impl Estimator {
    pub fn new(class: GoalClass) -> Self {
        let size = class.size();
        let place = |cell| {
            if cell < size.cells() {
                [size.row(cell) as u8, size.column(cell) as u8]
            } else {
                [u8::MAX; 2]
            }
        };
        let home = |tile| place(if tile == 0 { usize::MAX } else { class.home_of(tile as Tile) });
        Self { size, places: std::array::from_fn(place), homes: std::array::from_fn(home) }
    }

    pub fn tiles(board: &Board) -> Tiles {
        let mut tiles = [GAP; 128];
        tiles[..board.tiles().len()].copy_from_slice(board.tiles());
        tiles
    }

    fn home(&self, tile: Tile) -> [u8; 2] {
        self.homes[usize::from(tile) % 128]
    }

    /// How far `tile` is from home when it stands in `cell`.
    pub fn distance(&self, tile: Tile, cell: Cell) -> i16 {
        let home = self.home(tile);
        let place = self.places[cell % 128];
        i16::from(home[0].abs_diff(place[0]) + home[1].abs_diff(place[1]))
    }

    pub fn manhattan(&self, tiles: &Tiles) -> i16 {
        (0..self.size.cells())
            .filter(|&cell| tiles[cell] != GAP)
            .map(|cell| self.distance(tiles[cell], cell))
            .sum()
    }

    /// The extra moves that tiles need in order to pass one another in their home row or column.
    pub fn conflicts(&self, tiles: &Tiles) -> i16 {
        let in_line = |axis, line: usize| self.line_conflicts(axis, line as u8, |cell| tiles[cell]);
        let rows = (0..self.size.height()).map(|row| in_line(0, row));
        rows.chain((0..self.size.width()).map(|column| in_line(1, column))).sum()
    }

    pub fn estimate(&self, tiles: &Tiles) -> i16 {
        self.manhattan(tiles) + self.conflicts(tiles)
    }

    /// How the estimate changes when the tile in `from` slides into the gap: 1 or -1.
    #[inline]
    pub fn change(&self, tiles: &Tiles, from: Cell, gap: Cell) -> i16 {
        let tile = tiles[from % 128];
        let home = self.home(tile);
        let left = self.places[from % 128];
        let entered = self.places[gap % 128];
        let axis = usize::from(left[0] == entered[0]);
        let line = home[axis];
        if line != left[axis] && line != entered[axis] {
            return if line.abs_diff(entered[axis]) < line.abs_diff(left[axis]) { -1 } else { 1 };
        }
        // The tile enters or leaves its home line, the only one whose conflicts can change.
        let (place, sign) = if line == entered[axis] { (gap, 1) } else { (from, -1) };
        let holding =
            |content| {
                self.line_conflicts(axis, line, |cell| {
                    if cell == place { content } else { tiles[cell % 128] }
                })
            };
        sign * (holding(tile) - holding(GAP) - 1)
    }

    /// Two moves for each tile that must leave a row (axis 0) or column so that the rest are in order.
    #[inline]
    fn line_conflicts(&self, axis: usize, line: u8, tile_in: impl Fn(Cell) -> Tile) -> i16 {
        let width = self.size.width();
        let line_index = usize::from(line);
        let (first, stride, length) = if axis == 0 {
            (line_index * width, 1, width)
        } else {
            (line_index, width, self.size.height())
        };
        // Patience sorting on bits: each tile replaces the next larger end of a rising run, if any.
        let mut run_ends = 0_u16;
        let mut leaving = 0;
        for step in 0..length {
            let home = self.home(tile_in(first + step * stride));
            if home[axis] == line {
                let bit = 1 << home[1 - axis];
                let larger = run_ends & !(bit - 1);
                leaving += i16::from(larger != 0);
                run_ends ^= bit | (larger & larger.wrapping_neg());
            }
        }
        2 * leaving
    }
}
