//! Boards in links: the `board=…&goal=…` after a route's `?`.

use percent_encoding::percent_decode_str;

use super::plain::check_fit;
use super::spellings::read_plain;
use super::{Note, ReadError, Reading, TEXT_LIMIT};
use crate::puzzle::{Board, Goal, Size, Target};

/// `gap-last`, `gap-first`, or any other goal as a board.
pub fn goal_text(target: &Target) -> String {
    match target.as_goal() {
        Some(Goal::GapLast) => "gap-last".into(),
        Some(Goal::GapFirst) => "gap-first".into(),
        None => target.board().to_string(),
    }
}

/// Reads exactly what [`goal_text`] writes.
pub fn canonical_goal(text: &str, size: Size) -> Option<Target> {
    let board = || Board::from_canonical(text).filter(|board| board.size() == size);
    goal_named(text, size).or_else(|| board().map(Target::new))
}

pub fn goal_named(name: &str, size: Size) -> Option<Target> {
    match name {
        "gap-last" => Some(Target::of(size, Goal::GapLast)),
        "gap-first" => Some(Target::of(size, Goal::GapFirst)),
        "snail" => Some(Target::snail(size)),
        _ => None,
    }
}

/// Uses commas, which survive being pasted into a chat.
pub fn write(board: &Board, target: &Target) -> String {
    let query = match target.as_goal() {
        Some(Goal::GapLast) => format!("board={board}"),
        _ => format!("board={board}&goal={}", goal_text(target)),
    };
    query.replace(' ', ",")
}

/// `None` if the query has no board.
pub fn read(query: &str) -> Option<Result<Reading, ReadError>> {
    let board = parameter(query, "board")?;
    Some(board.and_then(|board| {
        let mut reading = read_limited(&board)?;
        let Some(text) = parameter(query, "goal").transpose()? else { return Ok(reading) };
        let named = match goal_named(&text, reading.board.size()) {
            Some(named) => named,
            None => Target::new(read_limited(&text).or(Err(ReadError::DamagedLink))?.board),
        };
        check_fit(&reading.board, &named)?;
        match &reading.goal {
            Some(shown) if *shown != named => return Err(ReadError::DamagedLink),
            Some(_) => {}
            None => reading.notes.push(Note::GoalGiven(named.kind())),
        }
        Ok(Reading { goal: Some(named), ..reading })
    }))
}

fn read_limited(text: &str) -> Result<Reading, ReadError> {
    if text.len() > TEXT_LIMIT { Err(ReadError::TooLong) } else { read_plain(text) }
}

/// `None` if the query has no such parameter.
pub fn parameter(query: &str, name: &str) -> Option<Result<String, ReadError>> {
    let value =
        query.split(['&', '?']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decoded(value).ok_or(ReadError::DamagedLink))
}

/// `None` if an escape is cut off or garbled. The decoder would let that pass as text.
fn percent_decoded(text: &str) -> Option<String> {
    let is_whole = |escape: &str| escape.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let decoded = percent_decode_str(&text.replace('+', " ")).decode_utf8().ok()?.into_owned();
    text.split('%').skip(1).all(is_whole).then_some(decoded)
}
