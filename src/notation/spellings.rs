//! Tries each way to read a text that is not a link. One that gives a board is all but certainly
//! the one that was meant, since a misreading hardly ever holds every tile exactly once.

use super::characters::even_out;
use super::lost_rows::check_no_row_is_lost;
use super::plain::read_sheet;
use super::reading::{Note, ReadError, Reading};
use super::rows::Sheet;
use super::tokens::Spelling;
use super::{asides, chain, scramble};

pub fn read_plain(text: &str) -> Result<Reading, ReadError> {
    let text = asides::without_hex_prefixes(&even_out(text));
    if asides::fills_by_columns(&text) {
        return Err(ReadError::FilledByColumns);
    }
    let error = match in_any_spelling(&text, None) {
        Err(error) => error,
        read => return read,
    };
    if let Some(reading) = chain::read(&text, |board| in_any_spelling(board, None)) {
        return reading;
    }
    let bare = asides::strip(&text);
    if bare.text == text {
        return scramble::read(&text).unwrap_or(Err(error));
    }
    match in_any_spelling(&bare.text, bare.size) {
        Ok(mut reading) => {
            let is_said = reading.notes.contains(&Note::WordsLeftOut);
            reading.notes.extend((!is_said).then_some(Note::WordsLeftOut));
            Ok(reading)
        }
        Err(ReadError::NoBoard) => scramble::read(&text).unwrap_or(Err(error)),
        refusal => refusal,
    }
}

/// `size` is a width and height that were given apart from the text.
fn in_any_spelling(text: &str, size: Option<(usize, usize)>) -> Result<Reading, ReadError> {
    let sheet = |spelling| {
        let mut sheet = Sheet::of(text, spelling);
        sheet.size = sheet.size.or(size);
        sheet
    };
    let read = |sheet: &Sheet, spelling| {
        let reading = read_sheet(sheet)?;
        check_no_row_is_lost(&reading, text, spelling).map(|()| reading)
    };
    let numbers = sheet(Spelling::Numbers);
    let error = match read(&numbers, Spelling::Numbers) {
        Err(error) if !error.is_about_a_second_board() => error,
        settled => return settled,
    };
    let is_true_cause = |other: &ReadError| match other {
        _ if numbers.looks_run_together() => true,
        // Split into digits, numbers of two make rows that seem to be further boards.
        _ => other.is_about_a_second_board() && error == ReadError::NoBoard,
    };
    match read(&sheet(Spelling::Characters), Spelling::Characters) {
        Err(other) if !is_true_cause(&other) => {
            read(&sheet(Spelling::HashForGap), Spelling::HashForGap).or(Err(error))
        }
        settled => settled,
    }
}
