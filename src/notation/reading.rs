//! What a board is read as.

use super::vocabulary::{Sense, Word, has, words};
use super::{even_out, tokens};
use crate::puzzle::{Board, Metric, Size, Target, Tile};

/// A greater number is a count of nodes, or a packed board.
const LONGEST_SOLUTION: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// Only if the text names one.
    pub goal: Option<Target>,
    pub notes: Vec<Note>,
}

/// Something that the reader assumed. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    LeadingLeftOut(String),
    TrailingLeftOut(String),
    WordsLeftOut,
    NumberingLeftOut,
    NoRows(Size),
    UnevenRowsJoined(Size),
    GapPutLast,
    /// Packed digits lack their 0, which a spreadsheet drops from the front of a number.
    ZeroPutFirst,
    GapPutAt {
        row: usize,
        column: usize,
    },
    ReadAsGap(String),
    /// With the tile that `A` stands for.
    LettersAsTiles(Tile),
    GoalGiven(Target),
    /// The numbers go up to the count of cells, and this one is absent.
    TakenOut(Tile),
    /// A solution leads through so many boards, of which the last is the goal.
    Chain(usize),
    /// So many moves, made from the solved board of this size.
    Scramble(usize, Size),
}

/// The answer that a list gives for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// The fewest moves. A length that names no unit is taken to count these.
    Moves(usize),
    /// The fewest taps.
    Taps(usize),
    /// That there is no solution.
    Unsolvable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub heading: Option<String>,
    /// Its first cell that is not empty.
    pub example: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Id,
    Board,
    Goal,
    Expected,
    /// Somebody's moves, to be marked.
    Solution,
    Width,
    Height,
    Unused,
}

impl Role {
    pub const ALL: [Self; 8] = [
        Self::Id,
        Self::Board,
        Self::Goal,
        Self::Expected,
        Self::Solution,
        Self::Width,
        Self::Height,
        Self::Unused,
    ];
}

impl Reading {
    pub fn of(board: Board) -> Self {
        Self { board, goal: None, notes: Vec::new() }
    }

    pub fn target(&self) -> Target {
        self.goal.clone().unwrap_or_else(|| Target::assumed_for(&self.board))
    }

    pub(super) fn noting(mut self, note: Note) -> Self {
        self.notes.push(note);
        self
    }

    pub(super) fn is_flat(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::NoRows(_)))
    }

    pub(super) fn is_square(&self) -> bool {
        self.board.size().width() == self.board.size().height()
    }

    pub(super) fn has_tile_taken_out(&self) -> bool {
        usize::from(self.board.absent_number()) < self.board.size().cells()
    }

    pub(super) fn is_gap_assumed(&self) -> bool {
        let assumes = |note: &Note| match note {
            Note::ReadAsGap(text) => text.starts_with(char::is_numeric),
            _ => matches!(note, Note::GapPutLast | Note::ZeroPutFirst),
        };
        self.notes.iter().any(assumes) || self.has_tile_taken_out()
    }

    /// The first rows of a larger board are often a board too, but hardly ever a square one.
    pub(super) fn is_surely_whole(&self) -> bool {
        self.is_square() && self.board.size().width() > 2
    }
}

impl Note {
    /// Whether it is worth a line beside each board of a list, or in the terminal.
    pub fn is_a_guess(&self) -> bool {
        !matches!(self, Self::NoRows(_) | Self::GoalGiven(_))
    }
}

impl Expected {
    /// The length, if there is one, and what it counts.
    pub fn length(self) -> Option<(usize, Metric)> {
        match self {
            Self::Moves(moves) => Some((moves, Metric::Moves)),
            Self::Taps(taps) => Some((taps, Metric::Taps)),
            Self::Unsolvable => None,
        }
    }

    /// As it stands under this heading, or beside this name.
    pub(super) fn named(self, name: &[Word]) -> Self {
        match self {
            Self::Moves(taps) if has(name, Sense::Taps) => Self::Taps(taps),
            _ => self,
        }
    }

    /// The length, if there is one in moves.
    pub fn moves(self) -> Option<usize> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }

    /// Whether an answer says that there is no solution.
    pub(crate) fn is_denial(text: &str) -> bool {
        const DENIALS: [&str; 10] = [
            "-1",
            "none",
            "no solution",
            "no path",
            "not solvable",
            "not possible",
            "cannot be solved",
            "failure",
            "不可解",
            "无解",
        ];
        let text = even_out(text);
        // A reason may follow in brackets.
        let text = text.split('(').next().unwrap_or_default().trim().trim_end_matches(['.', '!']);
        DENIALS.contains(&text) || Word::new(text).is(Sense::Unsolvable)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let text = even_out(text);
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let rest = words(rest);
        match tokens::whole_number(first.trim_end_matches('步'))
            .filter(|&moves| moves < LONGEST_SOLUTION)
        {
            Some(taps)
                if rest.first().is_some_and(|unit| unit.is(Sense::Taps) || unit.text == "tap") =>
            {
                Some(Self::Taps(taps as usize))
            }
            Some(moves)
                if rest.is_empty() || has(&rest, Sense::Length) || rest[0].text == "move" =>
            {
                Some(Self::Moves(moves as usize))
            }
            _ => {
                (first == "-1" || has(&words(first), Sense::Unsolvable)).then_some(Self::Unsolvable)
            }
        }
    }
}
