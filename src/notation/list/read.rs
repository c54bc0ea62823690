//! Tells a list from a single board, and reads it.

use super::blocks::first_block;
use super::entries::{Entries, Entry};
use super::lines::{Holds, Line, lines};
use super::row::Row;
use super::table::Table;
use crate::notation::rows::{Label, label_of};
use crate::notation::{ReadError, even_out, read};
use crate::puzzle::Size;

/// In bytes.
const LIST_LIMIT: usize = 4 * 1024 * 1024;
/// UTF-16 takes two bytes a character, and two more for its mark.
pub const FILE_LIMIT: usize = 2 * LIST_LIMIT + 2;
const WORDS_FOR_A_BOARD: [&str; 10] =
    ["state", "board", "puzzle", "position", "configuration", "grid", "layout", "is", "for", "all"];
const MOST_BOARDS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    TooManyBoards,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub rows: Vec<Row>,
    /// Two boards with no count, ids or lengths, which are more likely a start and its goal.
    pub is_pair: bool,
    /// The count that the text opens with, if that is not the number of rows.
    pub wrong_count: Option<usize>,
}

impl List {
    /// `None` unless the text holds several boards.
    pub fn read(text: &str) -> Result<Option<Self>, ListError> {
        if text.len() > LIST_LIMIT {
            return Err(ListError::TooLong);
        }
        let as_one = read(text);
        if as_one.as_ref().is_ok_and(|reading| reading.goal.is_none()) {
            return Ok(None);
        }
        let mut entries = entries(text)?;
        let count = entries.take_count();
        let rows = entries.into_rows();
        if rows.len() > MOST_BOARDS {
            return Err(ListError::TooManyBoards);
        }
        let is_numbered =
            |row: &Row| row.id.as_ref().is_some_and(|id| id.contains(char::is_numeric));
        let is_marked = count == Some(2)
            || rows.iter().all(is_numbered)
            || rows.iter().any(|row| row.reading.as_ref().is_ok_and(|it| it.goal.is_some()))
            || rows.iter().all(|row| row.expected.is_some());
        let has_board = |row: &&Row| {
            matches!(row.reading, Ok(_) | Err(ReadError::UnknownGoal { .. } | ReadError::TwoGoals))
        };
        let boards = rows.iter().filter(has_board).count();
        let is_pair = boards == 2 && !is_marked && as_one.is_ok() || rows.len() == 2 && !is_marked;
        let is_list = boards >= 2
            || boards == 1 && rows.len() > 1 && (is_marked || count == Some(rows.len()));
        let wrong_count = count.filter(|&count| count != rows.len());
        Ok(is_list.then_some(Self { rows, is_pair, wrong_count }))
    }
}

/// Each board of a text in turn, whatever stands between them.
pub fn boards(text: &str) -> Vec<Row> {
    let entries = entries(text).map(|found| found.entries).unwrap_or_default();
    entries.into_iter().map(|entry| entry.row).collect()
}

fn entries(text: &str) -> Result<Entries<'_>, ListError> {
    let lines = lines(text);
    let table = Table::of(&lines);
    // Each board may have a goal of its own.
    let most_lines = 2 * MOST_BOARDS * if table.is_some() { 1 } else { Size::MAX_SIDE };
    if lines.iter().filter(|line| line.has_tiles()).count() > most_lines {
        return Err(ListError::TooManyBoards);
    }
    let mut entries = Vec::new();
    let mut before: Vec<Line> = Vec::new();
    for mut run in lines.chunk_by(|a, b| a.has_tiles() && b.has_tiles() && !b.names_goal) {
        while let Some(first) = run.first() {
            if !first.has_tiles() {
                before.extend((first.holds != Holds::Nothing).then_some(*first));
                break;
            }
            let (row, height) = match &table {
                Some(table) => (table.row(first), 1),
                None => first_block(run),
            };
            let is_goal = first.names_goal || before.last().is_some_and(is_goal_label);
            entries.push(Entry { before: std::mem::take(&mut before), row, is_goal });
            run = &run[height..];
        }
        if entries.len() > 2 * MOST_BOARDS {
            return Err(ListError::TooManyBoards);
        }
    }
    Ok(Entries { entries, rest: before, is_table: table.is_some() })
}

/// Such as `Goal state:`. A title like `Final exam`, or a goal's name, makes no board the goal.
fn is_goal_label(line: &Line) -> bool {
    let is_of_a_label = |word: &str| {
        word.len() <= 1 || label_of(word) == Label::Goal || WORDS_FOR_A_BOARD.contains(&word)
    };
    let text = even_out(line.text);
    let mut words = text.split(|mark: char| !mark.is_alphabetic());
    let has_value =
        text.split_once([':', '=']).is_some_and(|(_, value)| value.contains(char::is_alphabetic));
    line.names_goal && !has_value && !text.contains([',', '\t']) && words.all(is_of_a_label)
}
