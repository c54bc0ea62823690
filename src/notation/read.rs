//! The reader's way in.

use std::str::FromStr;

use super::asker::Asker;
use super::characters::{LIST_LIMIT, TEXT_LIMIT, decode, tidy};
use super::choice::Meaning;
use super::findings::{Aim, Entry, Findings};
use super::judge::judge;
use super::{List, ReadError, Reading, link, prose, scramble, table};
use crate::puzzle::{Board, Goal};

/// How raw data, a workbook, an old workbook and a PDF begin, once they are taken for text.
const SIGNATURES: [&str; 4] = ["\0\0", "PK\u{3}\u{4}", "\u{fffd}\u{fffd}\u{11}", "%PDF-"];

/// Every problem of a text. `answers` settle what would otherwise be asked.
pub fn read_list(text: &str, answers: &[Meaning]) -> Result<List, ReadError> {
    check_is_text(text)?;
    if text.len() > LIST_LIMIT {
        return Err(ReadError::ListTooLong);
    }
    let text = tidy(text);
    let metric = link::metric_in(&text);
    let text = link::spelt_out(&text)?;
    check_is_list(&text)?;
    let mut asker = Asker::new(answers);
    let findings = find(&text, &mut asker);
    // Most questions are the judge's, and need nothing to be found again.
    let depends_on_answers = asker.is_open();
    let mut list = Asker::new(answers).settle(&|asker| {
        judge(if depends_on_answers { find(&text, asker) } else { findings.clone() }, &text, asker)
    })?;
    list.keep_unread_text(&text);
    // As in the tables that we write.
    let column = list.columns.iter().find(|column| column.heading.as_deref() == Some("metric"));
    let metric = metric.or_else(|| link::metric_named(&column?.example));
    Ok(List { metric, ..list })
}

pub fn check_is_text(text: &str) -> Result<(), ReadError> {
    if SIGNATURES.iter().any(|it| text.starts_with(it)) { Err(ReadError::NotText) } else { Ok(()) }
}

/// Only a list may be long, and a list shows itself at the top. So the rest need not be read.
fn check_is_list(text: &str) -> Result<(), ReadError> {
    let Some(top) = (TEXT_LIMIT..text.len()).find_map(|end| text.get(..end)) else { return Ok(()) };
    let findings = find(top, &mut Asker::new(&[]));
    let boards = findings.boards();
    let is_meant_as_one = |entry: &&Entry| match &entry.reading {
        Ok(reading) => reading.board.size().cells() > 4 || 2 * boards > findings.entries.len(),
        Err(error) => error.is_nearly_a_board(),
    };
    match findings.entries.iter().filter(is_meant_as_one).count() {
        0 => Err(ReadError::NoBoardAtTop),
        boards if boards == 1 || 3 * boards < findings.entries.len() => Err(ReadError::TooLong),
        _ => Ok(()),
    }
}

fn find(text: &str, asker: &mut Asker) -> Findings {
    let mut findings = Findings::default();
    match table::json(text).or_else(|| table::delimited(text, asker)) {
        Some(table) => table::find(&table, &mut findings, asker),
        None => prose::find(text, 1, &mut findings),
    }
    if findings.boards() == 0 && findings.columns.is_empty() {
        scramble::find(text, &mut findings, asker);
    }
    // What was lost may have been a word for the goal.
    if text.contains('\u{fffd}') {
        findings.left_over.insert(0, ReadError::NotUtf8);
    }
    findings
}

/// A text that holds one problem.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    read_as(text, &[])
}

/// `None` if the query has no board.
#[cfg(feature = "page")]
pub fn read_link(query: &str) -> Option<Result<Reading, ReadError>> {
    Some(link::text_of(query)?.and_then(|text| read(&text)))
}

fn read_as(text: &str, answers: &[Meaning]) -> Result<Reading, ReadError> {
    if text.len() > TEXT_LIMIT {
        return Err(ReadError::TooLong);
    }
    let mut rows = read_list(text, answers)?.rows;
    rows.pop().filter(|_| rows.is_empty()).map_or(Err(ReadError::SeveralBoards), |row| row.reading)
}

/// Takes a goal's name, such as `gap first` or `snail`, or a board in any ordinary form.
impl FromStr for Goal {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match table::goal_in(&tidy(text)) {
            Some(Aim::Named(goal)) => Ok(goal),
            Some(Aim::Unread(error @ ReadError::UnknownGoal { .. })) => Err(error),
            _ => read(text).map(|reading| Self::from(&reading.board)),
        }
    }
}

/// Takes a board in any ordinary form. A text that names any goal but gap-last is refused as
/// [`ReadError::UnsupportedGoal`], because a `Board` cannot hold it; [`Board::read`] can.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match Self::read(text)? {
            (board, None | Some(Goal::GapLast)) => Ok(board),
            (board, Some(goal)) => {
                Err(ReadError::UnsupportedGoal { goal: Self::solved(board.size(), goal) })
            }
        }
    }
}

impl Board {
    /// Reads a board in any ordinary form, and the goal if the text names one.
    pub fn read(text: &str) -> Result<(Self, Option<Goal>), ReadError> {
        Self::read_as(text, "")
    }

    /// Like [`Self::read`], as the [`Choice`](crate::Choice) with this name.
    pub fn read_as(text: &str, choice: &str) -> Result<(Self, Option<Goal>), ReadError> {
        let reading = read_as(text, &Meaning::read(choice).unwrap_or_default())?;
        // A link that names no goal means the usual one, and a tile taken out implies its own.
        let is_implied = link::is_in(text) || reading.has_tile_taken_out();
        let goal = (reading.goal.is_some() || is_implied).then(|| reading.target().goal());
        Ok((reading.board, goal))
    }

    /// Like [`Self::read`], for the content of a file in UTF-8 or UTF-16.
    pub fn read_bytes(bytes: &[u8]) -> Result<(Self, Option<Goal>), ReadError> {
        Self::read(&decode(bytes))
    }
}
