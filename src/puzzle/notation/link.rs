//! Boards in links: the `board=…&goal=…` after a route's `?`.

use super::{Note, ReadError, Reading, TEXT_LIMIT, read_plain};
use crate::puzzle::{Board, Goal};

pub fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::GapLast => "gap-last",
        Goal::GapFirst => "gap-first",
    }
}

pub fn goal_named(name: &str) -> Option<Goal> {
    Goal::ALL.into_iter().find(|&goal| goal_name(goal) == name)
}

/// Uses commas, which survive being pasted into a chat.
pub fn write(board: &Board, goal: Goal) -> String {
    let board = board.to_string().replace(' ', ",");
    match goal {
        Goal::GapLast => format!("board={board}"),
        Goal::GapFirst => format!("board={board}&goal={}", goal_name(goal)),
    }
}

/// `None` if the query has no board.
pub fn read(query: &str) -> Option<Result<Reading, ReadError>> {
    let board = parameter(query, "board")?;
    Some(board.and_then(|board| {
        let mut reading =
            if board.len() > TEXT_LIMIT { Err(ReadError::TooLong) } else { read_plain(&board) }?;
        let named = parameter(query, "goal")
            .map(|name| goal_named(&name?).ok_or(ReadError::DamagedLink))
            .transpose()?;
        match (reading.goal, named) {
            (Some(shown), Some(named)) if shown != named => return Err(ReadError::DamagedLink),
            (None, Some(named)) => reading.notes.push(Note::GoalGiven(named)),
            _ => {}
        }
        // A link says everything about its board, so with no goal named it means the usual one.
        Ok(Reading { goal: reading.goal.or(named).or(Some(Goal::GapLast)), ..reading })
    }))
}

/// `None` if the query has no such parameter.
pub fn parameter(query: &str, name: &str) -> Option<Result<String, ReadError>> {
    let value = query.split(['&', '?']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decoded(value).ok_or(ReadError::DamagedLink))
}

fn percent_decoded(text: &str) -> Option<String> {
    let (mut bytes, mut decoded) = (text.bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        let mut digit = || char::from(bytes.next()?).to_digit(16);
        decoded.push(match byte {
            b'%' => (digit()? * 16 + digit()?) as u8,
            b'+' => b' ',
            _ => byte,
        });
    }
    String::from_utf8(decoded).ok()
}
