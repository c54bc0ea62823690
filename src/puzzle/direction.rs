use serde::{Deserialize, Serialize};

/// The way a tile slides. The gap goes the [opposite](Direction::opposite) way.
///
/// ```text
/// 1 2    Right    1 2
/// 3 _      →      _ 3
/// ```
///
/// ```
/// use fifteen::{Board, Direction};
///
/// let board: Board = "1 2/3 _".parse()?;
/// assert_eq!(board.tiles_moved(&[Direction::Right]), Some(vec![3]));
/// assert_eq!(board.tiles_moved(&[Direction::Left]), None);
/// # Ok::<(), fifteen::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// The tile below the gap moves.
    Up,
    /// The tile to the right of the gap moves.
    Left,
    /// The tile to the left of the gap moves.
    Right,
    /// The tile above the gap moves.
    Down,
}

impl Direction {
    /// In the order in which the search tries them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// The way that undoes it.
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The moves that take these back.
    pub(crate) fn undoing(moves: &[Self]) -> Vec<Self> {
        moves.iter().rev().map(|direction| direction.opposite()).collect()
    }

    pub(crate) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'L', 'R', 'D'][self as usize]
    }

    #[cfg(feature = "page")]
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }
}
