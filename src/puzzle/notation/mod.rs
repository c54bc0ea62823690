//! Reading and writing boards and moves as text.
//!
//! A board is read in four steps: `characters` evens out the spelling, `rows` finds rows of items,
//! `grid` makes one board of some rows, and [`read`] tells a start from a goal.

mod characters;
mod grid;
pub mod link;
pub mod moves;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;

use std::str::FromStr;

pub use self::characters::{decode, even_out};
use self::rows::{Label, Row, Sheet};
use self::tokens::Spelling;
use super::{Board, Goal, Size, Tile, WrongTiles};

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
    /// The second board is neither of the two goals.
    UnsupportedGoal {
        goal: Board,
    },
    UnreadableGoal,
    SeveralBoards,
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
    GapPutAt { row: usize, column: usize },
    ReadAsGap(String),
    LettersAsTiles,
    GoalGiven(Goal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// Only if the text names one.
    pub goal: Option<Goal>,
    pub notes: Vec<Note>,
}

/// Takes a board in any ordinary form. A text that names the gap-first goal is refused as
/// [`ReadError::UnsupportedGoal`], because a `Board` cannot hold it; [`Board::read`] can.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match Self::read(text)? {
            (board, None | Some(Goal::GapLast)) => Ok(board),
            (board, Some(goal)) => Err(ReadError::UnsupportedGoal { goal: Self::solved(board.size(), goal) }),
        }
    }
}

impl Board {
    /// Reads a board in any ordinary form, and the goal if the text names one.
    pub fn read(text: &str) -> Result<(Self, Option<Goal>), ReadError> {
        read(text).map(|reading| (reading.board, reading.goal))
    }

    /// Like [`Self::read`], for the content of a file in UTF-8 or UTF-16.
    pub fn read_bytes(bytes: &[u8]) -> Result<(Self, Option<Goal>), ReadError> {
        Self::read(&decode(bytes))
    }
}

pub fn read(text: &str) -> Result<Reading, ReadError> {
    if text.len() > TEXT_LIMIT {
        return Err(ReadError::TooLong);
    }
    match text.trim().split_once("#/").and_then(|(_, route)| route.split_once('?')) {
        Some((_, query)) if query.contains("board=") => {
            link::read(query).unwrap_or(Err(ReadError::DamagedLink))
        }
        _ => read_plain(text),
    }
}

/// Tries each spelling. One that gives a board is all but certainly the one that was meant, since a
/// misreading hardly ever holds every tile exactly once.
fn read_plain(text: &str) -> Result<Reading, ReadError> {
    let text = characters::even_out(text);
    let numbers = Sheet::of(&text, Spelling::Numbers);
    let error = match read_sheet(&numbers) {
        Err(error) if !error.is_about_a_second_board() => error,
        settled => return settled,
    };
    match read_sheet(&Sheet::of(&text, Spelling::Characters)) {
        Err(other) if !other.is_about_a_second_board() && !numbers.looks_run_together() => {
            read_sheet(&Sheet::of(&text, Spelling::HashForGap)).or(Err(error))
        }
        settled => settled,
    }
}

impl ReadError {
    fn is_about_a_second_board(&self) -> bool {
        matches!(self, Self::UnsupportedGoal { .. } | Self::UnreadableGoal | Self::SeveralBoards)
    }
}

fn read_sheet(sheet: &Sheet) -> Result<Reading, ReadError> {
    let mut reading = match grid::board(&sheet.rows, sheet.size) {
        Ok(reading) => Reading { goal: sheet.goal_in_words.clone().transpose()?, ..reading },
        Err(error) => start_and_goal(sheet).unwrap_or(Err(error))?,
    };
    reading.notes.extend(sheet.has_words.then_some(Note::WordsLeftOut));
    reading.notes.extend(reading.goal.map(Note::GoalGiven));
    Ok(reading)
}

/// `None` if the sheet does not seem to hold more than one board.
fn start_and_goal(sheet: &Sheet) -> Option<Result<Reading, ReadError>> {
    let rows = &sheet.rows[..];
    let breaks: Vec<usize> = (1..rows.len()).filter(|&index| rows[index].label.is_some()).collect();
    let is_named =
        |&index: &usize| rows[index].label > Some(Label::Break) && rows[index].label != rows[0].label;
    let named = breaks.iter().copied().find(is_named);
    let pair = |first: &[Row], second: &[Row]| [first, second].map(|rows| grid::board(rows, sheet.size));

    let middle = rows.len().div_ceil(2);
    let side_by_side = [0, 1].map(|side| rows.iter().map(|row| row.half(side)).collect::<Vec<_>>());
    let cuts = named.into_iter().chain(breaks.iter().copied().take(2)).chain([middle]);
    let pairs =
        cuts.map(|cut| pair(&rows[..cut], &rows[cut..])).chain([pair(&side_by_side[0], &side_by_side[1])]);
    let goal_comes_first = rows.first()?.label == Some(Label::Goal) && named.is_some();
    for [first, second] in pairs {
        if let (Ok(first), Ok(second)) = (first, second) {
            return Some(if goal_comes_first {
                aimed(second, first.board)
            } else {
                aimed(first, second.board)
            });
        }
    }

    let first_board_ends = named.or(breaks.first().copied()).or((rows[0].items.len() >= 9).then_some(1))?;
    let (first, second) = rows.split_at(first_board_ends);
    let (start, goal) = if goal_comes_first { (second, first) } else { (first, second) };
    match grid::board(start, sheet.size) {
        _ if second.is_empty() => None,
        Ok(_) if rows.len() >= 3 * first.len() => Some(Err(ReadError::SeveralBoards)),
        Ok(_) => Some(Err(ReadError::UnreadableGoal)),
        Err(error) => (named.is_some() || grid::board(goal, sheet.size).is_ok()).then_some(Err(error)),
    }
}

fn aimed(start: Reading, goal: Board) -> Result<Reading, ReadError> {
    let is_it = |&known: &Goal| goal.tiles() == Board::solved(start.board.size(), known).tiles();
    match Goal::ALL.into_iter().find(is_it) {
        Some(goal) => Ok(Reading { goal: Some(goal), ..start }),
        None => Err(ReadError::UnsupportedGoal { goal }),
    }
}
