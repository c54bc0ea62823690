//! Boards in links: the `board=…&goal=…` after a route's `?`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::characters::shortened;
use super::goal_names::{Named, goal_named};
use super::vocabulary::words;
use super::{ReadError, even_out};
use crate::puzzle::Metric;
#[cfg(any(feature = "page", feature = "cli"))]
use crate::puzzle::Target;
#[cfg(feature = "page")]
use crate::puzzle::{Board, Goal, Size};

/// `gap-last`, `gap-first`, or any other goal as a board.
#[cfg(any(feature = "page", feature = "cli"))]
pub fn goal_text(target: &Target) -> String {
    let goal = target.goal();
    if goal.is_usual() { goal.to_string() } else { target.board().to_string() }
}

/// Reads exactly what [`goal_text`] writes.
#[cfg(feature = "page")]
pub fn canonical_goal(text: &str, size: Size) -> Option<Target> {
    let board = || Board::from_canonical(text).filter(|board| board.size() == size);
    canonical_name(text, size).or_else(|| board().map(Target::new))
}

#[cfg(feature = "page")]
fn canonical_name(name: &str, size: Size) -> Option<Target> {
    let goal = Goal::NAMED.into_iter().find(|goal| goal.to_string() == name)?;
    Some(Target::of(size, goal))
}

/// Uses commas, which survive being pasted into a chat. The goal is left out if the board implies it.
#[cfg(feature = "page")]
pub fn write(board: &Board, target: &Target) -> String {
    let query = match *target == Target::assumed_for(board) {
        true => format!("board={board}"),
        false => format!("board={board}&goal={}", goal_text(target)),
    };
    query.replace(' ', ",")
}

/// What follows a board and its goal. Moves go without saying.
#[cfg(feature = "page")]
pub fn metric_part(metric: Metric) -> String {
    if metric == Metric::default() { String::new() } else { format!("&metric={metric}") }
}

/// `None` if the query names none.
pub fn metric_of(query: &str) -> Option<Result<Metric, ReadError>> {
    let named = |name: String| {
        metric_named(&name).ok_or(ReadError::UnknownMetric { name: shortened(&name) })
    };
    Some(parameter(query, "metric")?.and_then(named))
}

pub(super) fn metric_named(name: &str) -> Option<Metric> {
    match words(&even_out(name)).first()?.text {
        "moves" | "move" | "stm" => Some(Metric::Moves),
        "taps" | "tap" | "mtm" => Some(Metric::Taps),
        _ => None,
    }
}

/// The first that a link in the text names.
pub fn metric_in(text: &str) -> Option<Metric> {
    text.lines().filter(|line| is_in(line)).find_map(|line| metric_of(line)?.ok())
}

/// A link's board and its goal, as a text that says the same. `None` if the query has no board.
pub fn text_of(query: &str) -> Option<Result<String, ReadError>> {
    let is_whole = |goal: &str| {
        matches!(goal_named(&words(&even_out(goal))), Named::Goal(_))
            || goal.matches(char::is_numeric).count() > 2
    };
    let goal = metric_of(query).transpose().and(parameter(query, "goal").transpose());
    Some(parameter(query, "board")?.and_then(|board| match goal? {
        _ if board.trim().is_empty() => Err(ReadError::NoBoard),
        Some(goal) if is_whole(&goal) => Ok(format!("{board}\ngoal: {goal}")),
        Some(_) => Err(ReadError::DamagedLink),
        None => Ok(board),
    }))
}

pub fn is_in(text: &str) -> bool {
    text.contains("#/") && text.contains("board=")
}

/// The text with each link in it spelt out, on the link's own line.
pub(super) fn spelt_out(text: &str) -> Result<Cow<'_, str>, ReadError> {
    if !is_in(text) {
        return Ok(text.into());
    }
    let spell = |line: &str| {
        let Some((address, route)) = line.split_once("#/") else { return Ok(line.into()) };
        let query = route.split_once('?').map_or("", |(_, query)| query);
        // Words or other columns may follow it. A board's own spaces are followed by its tiles.
        let is_tile = |next: char| next.is_ascii_digit() || next == '_' || next == '/';
        let is_end = |&(at, mark): &(usize, char)| {
            "\t\")>".contains(mark) || mark == ' ' && !query[at + 1..].starts_with(is_tile)
        };
        let end = query.char_indices().find(is_end).map_or(query.len(), |(at, _)| at);
        let Some(problem) = text_of(&query[..end]) else { return Ok(line.into()) };
        let before = address.trim_end_matches(|mark: char| !" \t,\"(<".contains(mark));
        Ok([before, &problem?.replace('\n', " / "), &query[end..]].concat())
    };
    Ok(text.split('\n').map(spell).collect::<Result<Vec<String>, _>>()?.join("\n").into())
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
