//! The estimate that needs no tables.
//!
//! A tap along a column takes at most one tile across the border between two rows. So there are at
//! least as many such taps as there are tiles on the wrong side of any one border. The same holds
//! for taps along rows, and the two kinds take turns.

use crate::puzzle::{Cell, Direction, GAP, Size, StandardBoard};

pub fn estimate_in_taps(board: &StandardBoard) -> usize {
    let position = Position::of(board);
    position.estimate(true).min(position.estimate(false))
}

/// A row and a column.
type Point = [u8; 2];

#[derive(Clone, Copy)]
pub struct Position {
    size: Size,
    /// For each cell, the home of its tile.
    homes: [Point; Size::MAX_SIDE * Size::MAX_SIDE],
    pub gap: Point,
    /// For each border between rows, and each between columns: the tiles that have to cross it.
    crossings: [[u8; 16]; 2],
}

impl Position {
    pub fn of(standard: &StandardBoard) -> Self {
        let (board, size) = (standard.board(), standard.class().size());
        let point = |cell| [size.row(cell) as u8, size.column(cell) as u8];
        let gap = point(board.gap());
        let mut position = Self { size, homes: [gap; _], gap, crossings: [[0; _]; 2] };
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|(_, tile)| **tile != GAP) {
            let (here, home) = (point(cell), point(standard.class().home_of(tile)));
            position.homes[cell] = home;
            for (axis, crossings) in position.crossings.iter_mut().enumerate() {
                for border in here[axis].min(home[axis])..here[axis].max(home[axis]) {
                    crossings[usize::from(border)] += 1;
                }
            }
        }
        position
    }

    /// The fewest taps that could do, given which kind comes first. Only the goal has 0.
    #[inline]
    pub fn estimate(&self, begins_vertically: bool) -> usize {
        let [vertical, horizontal] =
            self.crossings.map(|borders| usize::from(borders.into_iter().fold(0, u8::max)));
        let (first, second) =
            if begins_vertically { (vertical, horizontal) } else { (horizontal, vertical) };
        (2 * first).saturating_sub(1).max(2 * second)
    }

    /// Slides the tile that can go that way, and says whether there was one.
    #[inline]
    pub fn slide(&mut self, direction: Direction) -> bool {
        let axis = usize::from(!direction.is_vertical());
        let is_towards_first = matches!(direction, Direction::Up | Direction::Left);
        let mut from = self.gap;
        from[axis] = from[axis].wrapping_add_signed(if is_towards_first { 1 } else { -1 });
        if usize::from(from[axis]) >= [self.size.height(), self.size.width()][axis] {
            return false;
        }
        let home = self.homes[self.cell(from)];
        let border = from[axis].min(self.gap[axis]);
        let is_homeward = (home[axis] <= border) == is_towards_first;
        let crossings = &mut self.crossings[axis][usize::from(border)];
        *crossings = if is_homeward { *crossings - 1 } else { *crossings + 1 };
        self.homes[self.cell(self.gap)] = home;
        self.gap = from;
        true
    }

    pub fn cell(&self, [row, column]: Point) -> Cell {
        self.size.cell(row.into(), column.into())
    }
}
