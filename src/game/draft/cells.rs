use crate::game::pieces::Pieces;
use crate::puzzle::{Board, Cell, GAP, Size, Target, Tile, WrongTiles};

/// A board that was entered cell by cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub size: Size,
    /// `None` where nothing is entered. One such cell is the gap, unless another is marked as it.
    pub tiles: Vec<Option<Tile>>,
    /// What the tiles show, if not numbers. They last while tiles are only moved about.
    pub pieces: Option<Pieces>,
}

impl Cells {
    pub fn empty(size: Size) -> Self {
        Self { size, tiles: vec![None; size.cells()], pieces: None }
    }

    pub fn of(size: Size, tiles: &[Tile]) -> Self {
        Self { size, tiles: tiles.iter().copied().map(Some).collect(), pieces: None }
    }

    /// Empty cells count as gaps.
    pub fn with_gaps(&self) -> Vec<Tile> {
        self.tiles.iter().map(|tile| tile.unwrap_or(GAP)).collect()
    }

    pub fn board(&self) -> Result<Board, WrongTiles> {
        Board::as_numbered(self.size, self.with_gaps())
    }

    pub fn unused(&self, target: &Target) -> Vec<Tile> {
        target.board().numbers().filter(|&tile| !self.tiles.contains(&Some(tile))).collect()
    }

    /// Whether more digits could make the number in `cell` another tile.
    pub fn could_grow(&self, cell: Cell, target: &Target) -> bool {
        let Some(tile) = self.tiles[cell].filter(|&tile| tile != GAP) else { return false };
        // Later cells do not count as used, since they may be about to be typed over.
        let is_free = |number: &Tile| !self.tiles[..cell].contains(&Some(*number));
        // A puzzle with a tile taken out goes up to its count of cells.
        let highest = (!is_free(&tile)).then_some(self.size.cells() as Tile);
        target.board().numbers().chain(highest).filter(is_free).any(|number| number / 10 == tile)
    }

    /// Once `cell` is done: puts a last tile in the only later cell that is left for it, and marks
    /// the gap of a whole board, so that mending another cell cannot move it. Returns that tile.
    pub fn settle(&mut self, cell: Cell, target: &Target) -> Option<Tile> {
        let empty: Vec<Cell> =
            (0..self.tiles.len()).filter(|&cell| self.tiles[cell].is_none()).collect();
        let has_gap = self.tiles.contains(&Some(GAP));
        let last = match empty[..] {
            [last] if has_gap => Some(last),
            [gap, last] if !has_gap && gap <= cell => Some(last),
            _ => None,
        };
        let mut filled = None;
        if let (Some(last), &[tile]) = (last.filter(|&last| last > cell), &self.unused(target)[..])
        {
            filled = Some(tile);
            self.tiles[last] = filled;
        }
        if let Ok(board) = self.board() {
            self.tiles[board.gap()] = Some(GAP);
        }
        filled
    }

    /// Whether they are the same board, but for a few corrections.
    pub fn are_like(&self, other: &Self) -> bool {
        let same = self.tiles.iter().zip(&other.tiles).filter(|(a, b)| a.is_some() && a == b);
        self.size == other.size && 3 * same.count() > 2 * self.size.cells()
    }
}
