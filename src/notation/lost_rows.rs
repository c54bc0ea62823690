//! The last line of defence against reading a part of a board as a smaller board.
//!
//! What is left of a board holds each of its tiles only if the lost row had the next ones. So a
//! line with those on it is a row, however it is spelt and whatever the reader took it for.

use super::grid::shortened;
use super::reading::{Note, ReadError, Reading};
use super::tokens::Spelling;
use crate::puzzle::Size;

pub fn check_no_row_is_lost(
    reading: &Reading,
    text: &str,
    spelling: Spelling,
) -> Result<(), ReadError> {
    let size = reading.board.size();
    let has_note = |is_it: fn(&Note) -> bool| reading.notes.iter().any(is_it);
    let is_gap_assumed = reading.is_gap_assumed();
    let is_flat = has_note(|note| matches!(note, Note::NoRows(_)));
    if is_flat
        && has_note(|note| matches!(note, Note::LeadingLeftOut(_) | Note::TrailingLeftOut(_)))
    {
        return Ok(());
    }
    // The likelier the board is to be whole, the more it takes to doubt it.
    let enough = match size.width() {
        side if side > 2 && side == size.height() => side - usize::from(is_gap_assumed),
        _ if is_gap_assumed => 1,
        _ => 2,
    };
    let is_on_board = |number: usize| {
        let written = number.to_string();
        reading.board.tiles().iter().any(|&tile| usize::from(tile) == number)
            || reading.notes.contains(&Note::ReadAsGap(written))
    };
    let is_row = |line: &str, spelling| {
        let numbers = numbers_in(line, spelling);
        let next_tiles = size.cells()..=size.cells() + size.width();
        let lost = next_tiles.filter(|tile| numbers.contains(tile) && !is_on_board(*tile));
        lost.count() >= enough && numbers.iter().all(|&number| number <= Size::MAX_SIDE.pow(2))
    };
    match text.lines().find(|line| is_row(line, Spelling::Numbers) || is_row(line, spelling)) {
        Some(line) => Err(ReadError::UnreadableRow { text: shortened(line.trim()) }),
        None => Ok(()),
    }
}

fn numbers_in(line: &str, spelling: Spelling) -> Vec<usize> {
    if spelling == Spelling::Characters {
        return line.chars().filter_map(|digit| Some(digit.to_digit(10)? as usize)).collect();
    }
    line.split(|mark: char| !mark.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}
