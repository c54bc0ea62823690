//! Finds a table's column of solutions.

use super::cell::{findings_in, goal_in};
use super::records::Table;
use crate::notation::findings::Aim;
use crate::notation::moves::is_several_moves;
use crate::notation::vocabulary::{Sense, Word, words};
use crate::notation::{Expected, even_out};

/// The cells that show what a column holds.
const SAMPLE: usize = 40;
/// Each may head lengths too, and means nothing outside a heading.
const WORDS_FOR_AN_ANSWER: [&str; 7] =
    ["answer", "answers", "solutions", "submission", "response", "答案", "步骤"];

/// The one that its heading names. If that is the last, any fields beyond it come with it: they are
/// moves whose commas were not quoted. `headings` are evened out, one for each column.
pub fn columns(table: &Table, headings: &[String]) -> std::ops::Range<usize> {
    let named = (0..headings.len()).filter(|&nth| nth != table.board);
    let found = named.filter_map(|nth| Some((doubt(table, nth, &headings[nth])?, nth))).min();
    match found {
        Some((_, nth)) if nth + 1 == table.headings.len() => nth..headings.len(),
        Some((_, nth)) => nth..nth + 1,
        None => 0..0,
    }
}

/// `None` unless the column holds solutions. The least is the surest.
fn doubt(table: &Table, column: usize, heading: &str) -> Option<u8> {
    // The last word says what it is: `solution time` is a time, and `moves (gap)` are moves.
    let words = words(heading.split('(').next()?);
    let is_answer = WORDS_FOR_AN_ANSWER.iter().any(|it| heading.trim().ends_with(it));
    if !is_answer && !words.last()?.is(Sense::Moves) {
        return None;
    }
    let cells: Vec<&str> = table.cells(column).take(SAMPLE).collect();
    // Directions read as a board too, by scrambling the solved one.
    let is_a_board = |cell: &&str| {
        findings_in(cell).boards() > 0
            && matches!(goal_in(cell), Some(Aim::Shown(reading)) if !reading.is_gap_assumed())
    };
    // Boards under such a heading may be goals, and that is asked.
    if cells.iter().all(is_a_board) {
        return None;
    }
    let is_a_length = |cell: &&&str| Expected::read(cell).is_some_and(|it| it.length().is_some());
    let lengths = cells.iter().filter(is_a_length).count();
    let moves = cells.iter().filter(|it| !is_a_length(it) && is_several_moves(&even_out(it)));
    let may_count = |word: &Word| word.is_any(&[Sense::Length, Sense::Expected]);
    match words.iter().any(may_count) {
        true => (moves.count() > lengths).then_some(2),
        false => Some(u8::from(words.len() > 1)),
    }
}
