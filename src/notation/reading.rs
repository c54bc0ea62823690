//! What reading a text gives: a board with what was assumed, or the cause of a refusal.

use crate::puzzle::{Board, Size, Target, TargetKind, Tile, WrongTiles};

/// In bytes.
pub const TEXT_LIMIT: usize = 64 * 1024;

/// Why a text is not a board. Rows count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// Over 64 KiB.
    TooLong,
    /// A side is over [`Size::MAX_SIDE`].
    TooLarge,
    NoBoard,
    DamagedLink,
    NotATile {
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
    /// 0 seems to be a tile, and `gap` the gap.
    CountedFromZero {
        gap: String,
        missing: Tile,
    },
    /// The text is code that fills its matrix column by column.
    FilledByColumns,
    /// The text names one goal, and names another too, or another was asked for.
    TwoGoals,
    /// The text is moves, of which this one leaves the board. They count from 1.
    ImpossibleScramble {
        nth: usize,
    },
}

impl ReadError {
    pub(super) fn is_about_a_second_board(&self) -> bool {
        matches!(
            self,
            Self::GoalOfOtherSize { .. }
                | Self::GoalWithOtherTiles { .. }
                | Self::WrongGoalTiles { .. }
                | Self::UnreadableGoal
                | Self::UnknownGoal { .. }
                | Self::TwoGoals
                | Self::SeveralBoards
        )
    }
}

/// Something that the reader assumed. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    LeadingLeftOut(String),
    TrailingLeftOut(String),
    WordsLeftOut,
    NumberingLeftOut,
    SizeGiven(Size),
    NoRows(Size),
    UnevenRowsJoined(Size),
    GapPutLast,
    GapPutAt {
        row: usize,
        column: usize,
    },
    ReadAsGap(String),
    LettersAsTiles,
    GoalGiven(TargetKind),
    /// The numbers go up to the count of cells, and this one is absent.
    TakenOut(Tile),
    /// Arrows lead through so many boards, of which the last is the goal.
    Chain(usize),
    /// So many moves, made from the solved board of this size.
    Scramble(usize, Size),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// Only if the text names one.
    pub goal: Option<Target>,
    pub notes: Vec<Note>,
}

impl Reading {
    pub(super) fn is_gap_assumed(&self) -> bool {
        let assumes =
            |note: &Note| matches!(note, Note::GapPutLast | Note::ReadAsGap(_) | Note::TakenOut(_));
        self.notes.iter().any(assumes)
    }

    pub fn target(&self) -> Target {
        self.goal.clone().unwrap_or_else(|| Target::assumed_for(&self.board))
    }
}
