//! Boards with a row on each line.

use super::lines::{Holds, Line};
use super::row::Row;
use crate::notation::{ReadError, Reading, read};
use crate::puzzle::Size;

/// The first board among these lines, which all have tiles, and how many of them it takes.
pub fn first_block(lines: &[Line]) -> (Row, usize) {
    let side = side(lines);
    let is_alone =
        lines.len() < 2 * side - 1 || lines.len() <= Size::MAX_SIDE && is_one_board(lines);
    let height = if is_alone { lines.len() } else { height_in_a_stack(lines, side) };
    let mut reading = read_lines(&lines[..height]);
    if !is_alone
        && height != side
        && let Some(declared) = Size::new(side, side)
    {
        reading = Err(ReadError::WrongSize { declared, cells: side * height });
    }
    (Row::new(lines[0].number, reading), height)
}

/// A gap that is left blank shortens one row, and a slip may lengthen one.
fn side(lines: &[Line]) -> usize {
    let cells = |line: &Line| if let Holds::Tiles(cells) = line.holds { cells } else { 0 };
    let median = match lines {
        [a, b, c, ..] => cells(c).clamp(cells(a).min(cells(b)), cells(a).max(cells(b))),
        _ => lines.iter().map(cells).max().unwrap_or(0),
    };
    median.max(Size::MIN_SIDE)
}

/// Boards with nothing between them can only be told apart if they are square.
fn height_in_a_stack(lines: &[Line], side: usize) -> usize {
    if lines.len().is_multiple_of(side) || is_one_board(&lines[..side]) {
        return side;
    }
    // This one has a row too few or too many, if the next begins there.
    let is_next = |&height: &usize| lines.get(height..height + side).is_some_and(is_one_board);
    [side, side - 1, side + 1].into_iter().find(is_next).unwrap_or(side)
}

fn is_one_board(lines: &[Line]) -> bool {
    read_lines(lines).is_ok_and(|reading| reading.goal.is_none())
}

fn read_lines(lines: &[Line]) -> Result<Reading, ReadError> {
    read(&lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n"))
}
