//! Any arrangement as the goal. [`Goal`] names the two that the library has always had.

use std::sync::Arc;

use super::board::{Board, GAP, Goal, Tile};
use super::size::{Cell, Size};

/// The arrangement that counts as solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target(Arc<Board>);

/// What people call an arrangement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    Usual(Goal),
    Snail,
    /// The tiles in reading order, around a gap in this cell.
    InOrder(Cell),
    Other,
}

impl Target {
    pub fn new(board: Board) -> Self {
        Self(Arc::new(board))
    }

    pub fn of(size: Size, goal: Goal) -> Self {
        Self::new(Board::solved(size, goal))
    }

    /// `home` is the gap's.
    pub fn in_order(size: Size, home: Cell) -> Self {
        let mut board = Board::solved(size, Goal::GapLast);
        for cell in (home..size.cells() - 1).rev() {
            board.swap(cell, cell + 1);
        }
        Self::new(board)
    }

    /// Each cell has its own number, and the tile of `home` has been taken out.
    pub fn taken_out(size: Size, home: Cell) -> Self {
        let tile = |cell: Cell| if cell == home { GAP } else { cell as Tile + 1 };
        let board = Board::as_numbered(size, (0..size.cells()).map(tile).collect());
        board.map_or_else(|_| Self::of(size, Goal::GapLast), Self::new)
    }

    /// Clockwise from the top left, inwards, with the gap at the end.
    pub fn snail(size: Size) -> Self {
        use super::Direction::{Down, Left, Right, Up};

        let mut tiles = vec![GAP; size.cells()];
        let mut ways = [Right, Down, Left, Up];
        let mut cell = 0;
        for tile in 1..size.cells() as Tile {
            tiles[cell] = tile;
            let free = |way| size.neighbour(cell, way).filter(|&next| tiles[next] == GAP);
            if free(ways[0]).is_none() {
                ways.rotate_left(1);
            }
            cell = free(ways[0]).unwrap_or(cell);
        }
        Board::new(size, tiles).map_or_else(|_| Self::of(size, Goal::GapLast), Self::new)
    }

    /// What a board is meant to reach when nobody says: its numbers in order.
    pub fn assumed_for(board: &Board) -> Self {
        Self::taken_out(board.size(), usize::from(board.absent_number()) - 1)
    }

    /// `None` for a kind that does not have one goal on every size.
    pub fn of_kind(kind: TargetKind, size: Size) -> Option<Self> {
        match kind {
            TargetKind::Usual(goal) => Some(Self::of(size, goal)),
            TargetKind::Snail => Some(Self::snail(size)),
            TargetKind::InOrder(_) | TargetKind::Other => None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.0
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn as_goal(&self) -> Option<Goal> {
        Goal::ALL.into_iter().find(|&goal| self.0.is_solved(goal))
    }

    pub fn kind(&self) -> TargetKind {
        match self.as_goal() {
            Some(goal) => TargetKind::Usual(goal),
            // Nearly every board of a list ends here.
            None if self.0.tiles()[..2].iter().any(|&tile| tile > 3) => TargetKind::Other,
            None if self.0.inversions() == 0 => TargetKind::InOrder(self.0.gap()),
            None if *self == Self::snail(self.size()) => TargetKind::Snail,
            None => TargetKind::Other,
        }
    }

    /// Whether `board` has the same size and the same tiles.
    pub fn fits(&self, board: &Board) -> bool {
        self.size() == board.size() && self.0.absent_number() == board.absent_number()
    }

    /// For each number, the cell where it belongs.
    pub fn homes(&self) -> [Cell; 256] {
        let mut homes = [0; 256];
        for (cell, &tile) in self.0.tiles().iter().enumerate() {
            homes[usize::from(tile)] = cell;
        }
        homes
    }

    pub fn is_home(&self, tile: Tile, cell: Cell) -> bool {
        tile != GAP && self.0.tiles().get(cell) == Some(&tile)
    }

    pub fn tiles_in_place(&self, board: &Board) -> usize {
        board.tiles().iter().enumerate().filter(|&(cell, &tile)| self.is_home(tile, cell)).count()
    }

    /// The pairs of tiles that `board` has in the other order, reading row by row.
    pub fn inversions_in(&self, board: &Board) -> usize {
        let homes = self.homes();
        let tiles = board.tiles().iter().filter(|&&tile| tile != GAP);
        let order: Vec<Cell> = tiles.map(|&tile| homes[usize::from(tile)]).collect();
        let earlier_after =
            |(nth, home): (usize, &Cell)| order[nth..].iter().filter(|later| *later < home).count();
        order.iter().enumerate().map(earlier_after).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_goals_are_as_people_know_them() {
        let wide = Size::new(4, 2).unwrap();
        for (target, text, kind) in [
            (Target::snail(Size::THREE), "1 2 3/8 0 4/7 6 5", TargetKind::Snail),
            (Target::snail(Size::FOUR), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7", TargetKind::Snail),
            (Target::snail(wide), "1 2 3 4/0 7 6 5", TargetKind::Snail),
            (Target::in_order(wide, 3), "1 2 3 0/4 5 6 7", TargetKind::InOrder(3)),
            (Target::in_order(wide, 0), "0 1 2 3/4 5 6 7", TargetKind::Usual(Goal::GapFirst)),
            (Target::taken_out(wide, 0), "0 2 3 4/5 6 7 8", TargetKind::InOrder(0)),
            (Target::taken_out(wide, 7), "1 2 3 4/5 6 7 0", TargetKind::Usual(Goal::GapLast)),
        ] {
            assert_eq!((target.board().to_string().as_str(), target.kind()), (text, kind));
        }
    }
}
