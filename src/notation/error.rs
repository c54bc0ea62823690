use super::choice::Choice;
use crate::puzzle::{Board, Size, Tile, WrongTiles};

/// Why a text is not a board. Rows and lines count from 1. It is shown as the page's sentences.
///
/// ```text
/// 1 2 3
/// 4 5 6     7 is repeated; 8 is missing.
/// 7 7 _
/// ```
///
/// ```
/// use fifteen::{Board, ReadError};
///
/// let error = Board::read("1 2 3/4 5 6/7 7 _").unwrap_err();
/// assert!(matches!(error, ReadError::WrongTiles { .. }));
/// assert_eq!(error.to_string(), "7 is repeated; 8 is missing.");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// The text can mean more than one thing, or something in it was not understood. Give a
    /// choice's [name](Choice::name) to [`Board::read_as`].
    Ambiguous {
        /// What is in doubt.
        cause: Box<ReadError>,
        /// At least one, and the likeliest first.
        choices: Vec<Choice>,
    },
    /// Over 64 KiB, for one board.
    TooLong,
    /// Over 4 MB, for a list.
    ListTooLong,
    /// Over 10,000.
    TooManyBoards,
    /// A side is over [`Size::MAX_SIDE`].
    TooLarge,
    /// A workbook, a PDF or the like.
    NotText,
    /// Some characters were not UTF-8, and are lost.
    NotUtf8,
    /// Nothing in the text is like a board.
    NoBoard,
    /// In the first 64 KiB, and so the rest was not read.
    NoBoardAtTop,
    /// A link has been cut short or altered.
    DamagedLink,
    /// A cell holds something that is no tile and no gap.
    NotATile {
        /// As it was written, or its beginning.
        text: String,
    },
    /// Beside the gap, a cell has another mark, as in puzzles with walls.
    FixedCell {
        /// As it was written, or its beginning.
        text: String,
    },
    /// A cell in a table's column of expected lengths.
    NotALength {
        /// As it was written, or its beginning.
        text: String,
    },
    /// The shape is clear, but it does not hold each tile once.
    WrongTiles {
        /// The shape that the text has.
        size: Size,
        /// The cells as they were read.
        tiles: Vec<Tile>,
        /// What is repeated, missing or too large.
        wrong: WrongTiles,
    },
    /// A row is longer or shorter than the others.
    UnevenRow {
        /// Which row.
        row: usize,
        /// How many it has.
        cells: usize,
        /// How many the others have.
        width: usize,
        /// The tiles that no row has.
        missing: Vec<Tile>,
    },
    /// A row is one short, and nothing shows where in it the gap is.
    UnmarkedGap {
        /// Which row.
        row: usize,
    },
    /// No cell is marked as the gap, and words may say where it is.
    GapInWords,
    /// Packed digits have no gap, which may be last or may be a leading 0 that was dropped.
    LostZero,
    /// The count fits more than one shape, and the text has no rows to tell which.
    AmbiguousShape {
        /// How many cells were read.
        cells: usize,
        /// The sizes with so many.
        shapes: Vec<Size>,
    },
    /// There is one number too many, and it could be the first or the last.
    AmbiguousExtra {
        /// As it was written, or its beginning.
        text: String,
    },
    /// There are no rows, and the count fits no square.
    WrongCount {
        /// How many cells were read.
        cells: usize,
        /// The square that comes closest.
        nearest: Size,
        /// What is repeated, missing or too large.
        wrong: WrongTiles,
    },
    /// The text states a size, and has another number of cells.
    WrongSize {
        /// The size that is stated.
        declared: Size,
        /// How many cells were read.
        cells: usize,
    },
    /// From `parse`: the text names a goal, which a [`Board`] cannot hold. [`Board::read`] can.
    UnsupportedGoal {
        /// The goal that would be lost.
        goal: Board,
    },
    /// The text has a goal that is no board and no name.
    UnreadableGoal,
    /// The text names a goal that the reader does not know.
    UnknownGoal {
        /// As it was written.
        name: String,
    },
    /// A link asks for a metric that there is not.
    UnknownMetric {
        /// As it was written.
        name: String,
    },
    /// These words may be about the goal.
    GoalMentioned {
        /// As it was written, or its beginning.
        text: String,
    },
    /// Nothing says whether a board is one to solve or another's goal.
    UnlabelledBoards,
    /// The only board is called the goal.
    OnlyAGoal,
    /// The text is a [list](crate::List), where one board was asked for.
    SeveralBoards,
    /// The board and its goal differ in size.
    GoalOfOtherSize {
        /// The board's size.
        board: Size,
        /// The goal's size.
        goal: Size,
    },
    /// Each has one number that the other lacks.
    GoalWithOtherTiles {
        /// The number that the goal lacks.
        only_on_board: Tile,
        /// The number that the board lacks.
        only_in_goal: Tile,
    },
    /// The goal does not hold each tile once.
    WrongGoalTiles {
        /// The shape that the text has.
        size: Size,
        /// The cells as they were read.
        tiles: Vec<Tile>,
        /// What is repeated, missing or too large.
        wrong: WrongTiles,
    },
    /// A line that seems to be a row of the board, without which it would be a smaller one.
    UnreadableRow {
        /// As it was written, or its beginning.
        text: String,
    },
    /// Tiles, a board or a column that no problem accounts for.
    LeftOver {
        /// As it was written, or its beginning.
        text: String,
    },
    /// 0 seems to be a tile, and `gap` the gap.
    CountedFromZero {
        /// As it was written.
        gap: String,
        /// The tile that would be missing otherwise.
        missing: Tile,
    },
    /// The text is code that fills its matrix column by column.
    FilledByColumns,
    /// The first row is called the last.
    RowsFromTheBottom,
    /// The text seems to give the cell of each tile, and not the tile in each cell.
    CellsOfTiles,
    /// The text names one goal, and names another too, or another was asked for.
    TwoGoals,
    /// The text is moves, which may lead from the solved board or to it.
    ScrambleOrSolution,
    /// The text is moves, of which this one leaves the board. They count from 1.
    ImpossibleScramble {
        /// Which move.
        nth: usize,
    },
}

impl ReadError {
    /// Whether it is the fault of a board with a typo or two, and not of something else altogether.
    pub(super) fn is_nearly_a_board(&self) -> bool {
        match self {
            Self::WrongTiles { size, wrong, .. }
            | Self::WrongCount { nearest: size, wrong, .. } => {
                4 * wrong.missing.len() <= size.cells() && size.cells() > 4
            }
            Self::UnevenRow { missing, .. } => missing.len() <= 2,
            Self::NotATile { .. } | Self::FixedCell { .. } | Self::UnmarkedGap { .. } => true,
            _ => false,
        }
    }
}
