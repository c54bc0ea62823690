use std::fmt;

use super::{Cell, Direction, Size};

/// A tile's number; 0 is the gap.
pub type Tile = u8;

pub(crate) const GAP: Tile = 0;

/// Why a list of numbers is not a board. In each list, 0 stands for the gap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongTiles {
    /// Those that appear more than once.
    pub repeated: Vec<Tile>,
    /// Those that do not appear.
    pub missing: Vec<Tile>,
    /// Those that a board of this size does not have.
    pub too_large: Vec<Tile>,
    pub(crate) size: Option<Size>,
}

/// An arrangement that holds each tile, and the gap, exactly once. It may be unsolvable.
///
/// ```text
/// 1 2 3    slide(Down)    1 2 3
/// 4 5 6         →         4 5 _
/// 7 8 _                   7 8 6
/// ```
///
/// ```
/// use fifteen::{Board, Direction};
///
/// let mut board: Board = "1 2 3\n4 5 6\n7 8 _".parse()?;
/// assert_eq!(board.slide(Direction::Down), Some(6));
/// assert_eq!(board.tiles(), [1, 2, 3, 4, 5, 0, 7, 8, 6]);
/// assert_eq!(board.to_string(), "1 2 3/4 5 0/7 8 6");
/// # Ok::<(), fifteen::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
    gap: Cell,
}

impl Board {
    /// Takes the tiles row by row, with 0 for the gap.
    pub fn new(size: Size, tiles: Vec<Tile>) -> Result<Self, WrongTiles> {
        let (mut present, mut repeated) = (0_u128, 0);
        let mut too_large = Vec::new();
        for &tile in &tiles {
            if usize::from(tile) < size.cells() {
                repeated |= present & 1 << tile;
                present |= 1 << tile;
            } else if let Err(place) = too_large.binary_search(&tile) {
                too_large.insert(place, tile);
            }
        }
        let missing = !present & ((1 << size.cells()) - 1);
        let listed =
            |set: u128| (0..size.cells() as Tile).filter(|tile| set >> tile & 1 == 1).collect();
        match tiles.iter().position(|&tile| tile == GAP) {
            Some(gap) if repeated | missing == 0 && too_large.is_empty() => {
                Ok(Self { size, tiles, gap })
            }
            _ => Err(WrongTiles {
                repeated: listed(repeated),
                missing: listed(missing),
                too_large,
                size: Some(size),
            }),
        }
    }

    /// Like [`Self::new`], but also takes a puzzle that is numbered up to its count of cells, with
    /// one tile taken out.
    pub(crate) fn as_numbered(size: Size, tiles: Vec<Tile>) -> Result<Self, WrongTiles> {
        let highest = size.cells() as Tile;
        let wrong = match Self::new(size, tiles.clone()) {
            Ok(board) => return Ok(board),
            Err(wrong) => wrong,
        };
        let is_one_taken_out = tiles.len() == size.cells()
            && wrong.too_large == [highest]
            && wrong.repeated.is_empty()
            && wrong.missing.len() == 1;
        match tiles.iter().position(|&tile| tile == GAP) {
            Some(gap) if is_one_taken_out => Ok(Self { size, tiles, gap }),
            _ => Err(wrong),
        }
    }

    /// For tiles that have come from a board, or from a rule that places each once.
    pub(super) fn of_valid_tiles(size: Size, tiles: Vec<Tile>) -> Self {
        debug_assert!(Self::as_numbered(size, tiles.clone()).is_ok());
        let gap = tiles.iter().position(|&tile| tile == GAP).unwrap_or_default();
        Self { size, tiles, gap }
    }

    /// The tiles in reading order, around a gap in this cell.
    pub(crate) fn in_order(size: Size, gap: Cell) -> Self {
        let gap = gap.min(size.cells() - 1);
        let mut tiles: Vec<Tile> = (1..size.cells() as Tile).collect();
        tiles.insert(gap, GAP);
        Self { size, tiles, gap }
    }

    /// Reads exactly what `Display` writes. Text from people goes through `notation` instead.
    pub(crate) fn from_canonical(text: &str) -> Option<Self> {
        let width = text.split('/').next()?.split(' ').count();
        let size = Size::new(width, text.split('/').count())?;
        let tiles: Option<_> = text.split(['/', ' ']).map(|tile| tile.parse().ok()).collect();
        Self::as_numbered(size, tiles?).ok().filter(|board| board.to_string() == text)
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles row by row, with 0 for the gap.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn gap(&self) -> Cell {
        self.gap
    }

    pub(crate) fn cell_of(&self, tile: Tile) -> Option<Cell> {
        self.tiles.iter().position(|&other| other == tile)
    }

    /// Of the numbers from 1 to the count of cells, the one that is on no tile: usually the last.
    pub(crate) fn absent_number(&self) -> Tile {
        let cells = self.size.cells();
        let present: usize = self.tiles.iter().map(|&tile| usize::from(tile)).sum();
        (cells * (cells + 1) / 2 - present) as Tile
    }

    /// The tiles' numbers, from the lowest.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = Tile> + use<> {
        let absent = self.absent_number();
        (1..=self.size.cells() as Tile).filter(move |&tile| tile != absent)
    }

    /// Slides the tile that can go that way and returns it, or `None` if there is none.
    pub fn slide(&mut self, direction: Direction) -> Option<Tile> {
        let from = self.size.neighbour(self.gap, direction.opposite())?;
        let tile = self.tiles[from];
        self.swap(from, self.gap);
        Some(tile)
    }

    /// For a tile in the gap's row or column: which way its line slides, and how many tiles move.
    pub(crate) fn line_to_gap(&self, tile: Tile) -> Option<(Direction, usize)> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let size = self.size;
        let cell = self.cell_of(tile)?;
        let gap = self.gap;
        let direction =
            match (size.row(cell).cmp(&size.row(gap)), size.column(cell).cmp(&size.column(gap))) {
                (Greater, Equal) => Direction::Up,
                (Equal, Greater) => Direction::Left,
                (Equal, Less) => Direction::Right,
                (Less, Equal) => Direction::Down,
                _ => return None,
            };
        Some((direction, size.distance(cell, gap)))
    }

    /// The tile that each move slides, or `None` if a move is impossible.
    pub fn tiles_moved(&self, moves: &[Direction]) -> Option<Vec<Tile>> {
        let mut board = self.clone();
        moves.iter().map(|&direction| board.slide(direction)).collect()
    }

    /// The board after these moves, or `None` if one is impossible.
    pub fn after(&self, moves: &[Direction]) -> Option<Self> {
        let mut board = self.clone();
        moves.iter().all(|&direction| board.slide(direction).is_some()).then_some(board)
    }

    /// The board that is meant if its tiles are counted from 0, with the highest as the gap.
    pub(crate) fn counted_from_one(&self) -> Self {
        let tiles = self.tiles.iter().map(|tile| (tile + 1) % self.size.cells() as Tile);
        Self::new(self.size, tiles.collect()).unwrap_or_else(|_| self.clone())
    }

    /// The one move that leads to `next`, if there is one.
    pub(crate) fn move_to(&self, next: &Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.after(&[way]).as_ref() == Some(next))
    }

    /// Exchanges what two cells hold, as if lifted out of the tray.
    pub(crate) fn swap(&mut self, a: Cell, b: Cell) {
        self.tiles.swap(a, b);
        if self.gap == a || self.gap == b {
            self.gap = a + b - self.gap;
        }
    }

    /// With each cell's content moved and renumbered. Both must be one to one, and keep the gap 0.
    pub(crate) fn rearranged(
        &self,
        place: impl Fn(Cell) -> Cell,
        number: impl Fn(Tile) -> Tile,
    ) -> Self {
        let mut tiles = self.tiles.clone();
        for (cell, &tile) in self.tiles.iter().enumerate() {
            tiles[place(cell)] = number(tile);
        }
        Self { size: self.size, tiles, gap: place(self.gap) }
    }
}

/// Rows split by `/`, tiles by spaces, `0` for the gap.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles.iter().enumerate() {
            let separator = match (cell, self.size.column(cell)) {
                (0, _) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::board;

    #[test]
    fn wrong_tiles_are_named() {
        let wrong = Board::new(Size::THREE, vec![1, 1, 2, 3, 4, 5, 6, 11, 0]).unwrap_err();
        assert_eq!(
            (wrong.repeated, wrong.missing, wrong.too_large),
            (vec![1], vec![7, 8], vec![11])
        );
    }

    #[test]
    fn a_direction_is_the_tiles_not_the_gaps() {
        let mut sliding = board("1 2 3/4 5 6/7 8 0");
        assert_eq!(sliding.slide(Direction::Up), None);
        assert_eq!(sliding.slide(Direction::Down), Some(6));
        assert_eq!(sliding.to_string(), "1 2 3/4 5 0/7 8 6");
        assert_eq!(sliding.line_to_gap(4), Some((Direction::Right, 2)));
        assert_eq!(sliding.line_to_gap(1), None);
    }

    #[test]
    fn only_canonical_text_is_read() {
        for text in ["", "1 2/3", "1 2/3 0 ", "1 2/3/0", "01 2/3 0", "1 2 3 0"] {
            assert_eq!(Board::from_canonical(text), None, "{text}");
        }
    }
}
