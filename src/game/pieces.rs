//! A board whose tiles are pieces of a picture that the user took of it.
//!
//! Its tiles still have numbers: each that of its home, counted from 1. The number of the gap's
//! home is the one that is absent.

use std::rc::Rc;

use crate::puzzle::{Board, Cell, GAP, Size, Target, Tile};
use crate::solver::Kinds;

/// A picture's bytes.
pub type Jpeg = Rc<[u8]>;

/// Names a stored picture. A later one is higher.
pub type PictureId = u64;

#[derive(Clone, Debug, PartialEq)]
pub struct Pieces {
    pub picture: PictureId,
    /// The board as that picture shows it, and so where to find each tile's piece.
    pub pictured: Board,
    /// Groups of the picture's cells whose pieces look the same.
    pub alike: Vec<Vec<Cell>>,
    /// The remembered picture that they make, which a correction replaces.
    pub memory: Option<PictureId>,
}

/// What is shown over pieces that are being checked. The cells are those of their picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub doubtful: Vec<Cell>,
    /// Those whose homes the user has given.
    pub pinned: Vec<Cell>,
    pub is_grid_doubtful: bool,
}

/// What was read from a picture, while the user is still checking it.
#[derive(Clone, Debug, PartialEq)]
pub enum Unaccepted {
    Pieces(Pieces, Marks),
    Numbers { picture: PictureId, board: Board, doubtful: Vec<Cell> },
}

impl Unaccepted {
    pub fn picture(&self) -> PictureId {
        let (Self::Pieces(Pieces { picture, .. }, _) | Self::Numbers { picture, .. }) = self;
        *picture
    }
}

impl Pieces {
    /// A position of the pieces `before`, in these pieces' numbers. `None` unless both are cut
    /// from the same cells of one picture.
    pub fn renumbered(&self, position: &Board, before: &Self) -> Option<Board> {
        let cut = |pieces: &Self| (pieces.picture, pieces.pictured.size(), pieces.pictured.gap());
        let tile = |&tile| self.pictured.tiles().get(before.pictured.cell_of(tile)?).copied();
        let tiles = position.tiles().iter().map(tile).collect::<Option<_>>();
        Board::as_numbered(position.size(), tiles.filter(|_| cut(self) == cut(before))?).ok()
    }

    pub fn kinds(&self) -> Kinds {
        Kinds::on(&self.pictured, &self.alike)
    }

    pub fn target(&self) -> Target {
        Target::assumed_for(&self.pictured)
    }
}

/// For each cell, the home of its tile or its gap.
pub fn homes(board: &Board) -> Vec<Cell> {
    let number = |tile| if tile == GAP { board.absent_number() } else { tile };
    board.tiles().iter().map(|&tile| usize::from(number(tile)) - 1).collect()
}

/// The board that has these [`homes`]. `None` unless each cell is the home of one.
pub fn with_homes(size: Size, homes: &[Cell], gap: Cell) -> Option<Board> {
    let tile = |(cell, &home): (Cell, &Cell)| {
        if cell == gap { Some(GAP) } else { Tile::try_from(home).ok()?.checked_add(1) }
    };
    Board::as_numbered(size, homes.iter().enumerate().map(tile).collect::<Option<_>>()?).ok()
}

/// Turns "which home has the piece in each cell" into "from which cell comes the piece in each
/// home", and back.
pub fn inverse(board: &Board) -> Board {
    let homes = homes(board);
    let mut origins = vec![0; homes.len()];
    for (cell, &home) in homes.iter().enumerate() {
        origins[home] = cell;
    }
    with_homes(board.size(), &origins, homes[board.gap()]).unwrap_or_else(|| board.clone())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::arrangements;

    fn with_every_gap_and_home() -> impl Iterator<Item = Board> {
        let size = Size::new(3, 2).unwrap();
        arrangements(size).into_iter().flat_map(move |board| {
            (0..size.cells()).map(move |gap| with_homes(size, &homes(&board), gap).unwrap())
        })
    }

    #[test]
    fn the_inverse_has_each_cells_piece_at_its_home() {
        for board in with_every_gap_and_home() {
            let origins = homes(&inverse(&board));
            assert!(homes(&board).iter().enumerate().all(|(cell, &home)| origins[home] == cell));
            assert_eq!(inverse(&inverse(&board)), board);
        }
    }

    #[test]
    fn with_alike_pieces_every_arrangement_can_be_solved() {
        for pictured in with_every_gap_and_home() {
            let alike = vec![vec![0, 1], vec![4, 5]];
            let pieces = Pieces { picture: 1, pictured, alike, memory: None };
            let (board, target) = (&pieces.pictured, pieces.target());
            let problem = pieces.kinds().solvable(board, &target).unwrap();
            assert_eq!(problem.board(), board);
            assert_eq!(*problem.target() == target, board.check_for(&target).is_some());
        }
    }
}
