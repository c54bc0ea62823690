pub const MOVE_LIMIT: usize = 20_000;

/// Why a text is not moves. Moves and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MovesError {
    /// Over 20,000 moves, or 64 KiB.
    TooMany,
    /// Nothing in the text is like a move.
    NoMoves,
    /// This word is no tile and no direction.
    NotAMove(String),
    /// Numbers and directions, in no order that has a meaning.
    Mixed,
    /// The text says how many moves it has, and has another number.
    WrongCount {
        /// What it says.
        stated: usize,
        /// What it has.
        found: usize,
    },
    /// In a solution that is given as boards.
    UnreadableBoard {
        /// Where the board begins.
        line: usize,
    },
    /// From [`Solvable::read_moves`](crate::Solvable::read_moves): this move cannot be made.
    Impossible {
        /// Which move.
        nth: usize,
    },
}
