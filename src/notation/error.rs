use super::choice::Choice;
use crate::puzzle::{Board, Size, Tile, WrongTiles};

/// Why a text is not a board. Rows and lines count from 1.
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
    NoBoard,
    /// In the first 64 KiB, and so the rest was not read.
    NoBoardAtTop,
    DamagedLink,
    NotATile {
        text: String,
    },
    /// Beside the gap, a cell has another mark, as in puzzles with walls.
    FixedCell {
        text: String,
    },
    /// A cell in a table's column of expected lengths.
    NotALength {
        text: String,
    },
    /// The shape is clear, but it does not hold each tile once.
    WrongTiles {
        size: Size,
        tiles: Vec<Tile>,
        wrong: WrongTiles,
    },
    UnevenRow {
        row: usize,
        cells: usize,
        width: usize,
        missing: Vec<Tile>,
    },
    /// A row is one short, and nothing shows where in it the gap is.
    UnmarkedGap {
        row: usize,
    },
    /// No cell is marked as the gap, and words may say where it is.
    GapInWords,
    /// Packed digits have no gap, which may be last or may be a leading 0 that was dropped.
    LostZero,
    /// The count fits more than one shape, and the text has no rows to tell which.
    AmbiguousShape {
        cells: usize,
        shapes: Vec<Size>,
    },
    /// There is one number too many, and it could be the first or the last.
    AmbiguousExtra {
        text: String,
    },
    /// There are no rows, and the count fits no square.
    WrongCount {
        cells: usize,
        nearest: Size,
        wrong: WrongTiles,
    },
    WrongSize {
        declared: Size,
        cells: usize,
    },
    /// The second board is neither of the two goals that the library has.
    UnsupportedGoal {
        goal: Board,
    },
    UnreadableGoal,
    /// The text names a goal that the reader does not know.
    UnknownGoal {
        name: String,
    },
    /// These words may be about the goal.
    GoalMentioned {
        text: String,
    },
    /// Nothing says whether a board is one to solve or another's goal.
    UnlabelledBoards,
    /// The only board is called the goal.
    OnlyAGoal,
    SeveralBoards,
    GoalOfOtherSize {
        board: Size,
        goal: Size,
    },
    /// Each has one number that the other lacks.
    GoalWithOtherTiles {
        only_on_board: Tile,
        only_in_goal: Tile,
    },
    /// The goal does not hold each tile once.
    WrongGoalTiles {
        size: Size,
        tiles: Vec<Tile>,
        wrong: WrongTiles,
    },
    /// A line that seems to be a row of the board, without which it would be a smaller one.
    UnreadableRow {
        text: String,
    },
    /// Tiles, a board or a column that no problem accounts for.
    LeftOver {
        text: String,
    },
    /// 0 seems to be a tile, and `gap` the gap.
    CountedFromZero {
        gap: String,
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
