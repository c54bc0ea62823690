//! A [`Goal`] laid out on one size.

use std::sync::Arc;

use super::board::{Board, GAP, Tile};
use super::goal::Goal;
use super::size::{Cell, Size};

/// The solved board of one problem. It is shared, since each position of a game refers to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target(Arc<Board>);

impl Target {
    pub fn new(board: Board) -> Self {
        Self(Arc::new(board))
    }

    /// A goal that is given as a board keeps its own size.
    pub fn of(size: Size, goal: Goal) -> Self {
        Self::new(Board::solved(size, goal))
    }

    /// `home` is the gap's.
    pub fn in_order(size: Size, home: Cell) -> Self {
        Self::new(Board::in_order(size, home))
    }

    /// Each cell has its own number, and the tile of `home` has been taken out.
    pub fn taken_out(size: Size, home: Cell) -> Self {
        let tile = |cell: Cell| if cell == home { GAP } else { cell as Tile + 1 };
        let board = Board::as_numbered(size, (0..size.cells()).map(tile).collect());
        board.map_or_else(|_| Self::of(size, Goal::GapLast), Self::new)
    }

    /// What a board is meant to reach when nobody says: its numbers in order.
    pub fn assumed_for(board: &Board) -> Self {
        Self::taken_out(board.size(), usize::from(board.absent_number()) - 1)
    }

    pub fn board(&self) -> &Board {
        &self.0
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    /// By its name, if it has one.
    pub fn goal(&self) -> Goal {
        // Nearly every board of a list is ruled out by its first two cells.
        let may_be_named = self.0.tiles()[..2].iter().all(|&tile| tile <= 2);
        let named = Goal::NAMED.into_iter().find(|&goal| may_be_named && self.0.is_solved(goal));
        named.unwrap_or_else(|| self.board().into())
    }

    /// The gap's home, if the tiles are in reading order around it.
    pub fn gap_among_ordered_tiles(&self) -> Option<Cell> {
        (self.0.inversions() == 0).then(|| self.0.gap())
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
        let snail = |size| Target::of(size, Goal::Snail);
        for (target, text, name, gap) in [
            (snail(Size::THREE), "1 2 3/8 0 4/7 6 5", Some(Goal::Snail), None),
            (snail(Size::FOUR), "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7", Some(Goal::Snail), None),
            (snail(wide), "1 2 3 4/0 7 6 5", Some(Goal::Snail), None),
            (Target::in_order(wide, 3), "1 2 3 0/4 5 6 7", None, Some(3)),
            (Target::in_order(wide, 0), "0 1 2 3/4 5 6 7", Some(Goal::GapFirst), Some(0)),
            (Target::taken_out(wide, 0), "0 2 3 4/5 6 7 8", None, Some(0)),
            (Target::taken_out(wide, 7), "1 2 3 4/5 6 7 0", Some(Goal::GapLast), Some(7)),
        ] {
            assert_eq!(target.board().to_string(), text);
            assert_eq!(target.goal(), name.unwrap_or(target.board().into()));
            assert_eq!(Target::of(target.size(), target.goal()), target);
            assert_eq!(target.gap_among_ordered_tiles(), gap);
        }
    }
}
