//! Sorts the lines of a list by what they hold. It is quick, and reads no board.

use crate::notation::characters::even_out;
use crate::notation::rows::{Label, label_of, without_comment};
use crate::notation::tokens::is_gap_word;

/// A run of so many digits is a whole board.
pub const DIGITS_IN_A_BOARD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Nothing,
    /// A count, a size, an id or a length.
    Number,
    Words,
    /// With about so many cells.
    Tiles(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// As it was written.
    pub text: &'a str,
    pub holds: Holds,
    /// Whether it opens with a word for the goal.
    pub names_goal: bool,
}

impl Line<'_> {
    pub fn has_tiles(&self) -> bool {
        matches!(self.holds, Holds::Tiles(_))
    }
}

/// Without comments, and the rules of drawn tables.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let text = text.trim_start_matches('\u{feff}');
    let written = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines: Vec<_> =
        written.zip(1..).filter_map(|(text, number)| line(text, number)).collect();
    if !lines.iter().any(Line::has_tiles) {
        find_rows_of_digits(&mut lines);
    }
    lines
}

fn line(text: &str, number: usize) -> Option<Line<'_>> {
    let evened = even_out(text);
    let words: Vec<&str> = evened
        .split(|mark: char| !mark.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let names_goal =
        words.first().is_some_and(|&word| word != "to" && label_of(word) == Label::Goal);
    let has_hash_for_gap = evened.trim_start().starts_with('#')
        && words.len() > 1
        && words.iter().all(|word| word.parse::<u8>().is_ok());
    let is_comment = without_comment(&evened).trim().is_empty()
        || evened.trim_start().starts_with(['#', '%']) && !names_goal;
    let holds = match words[..] {
        _ if evened.trim().trim_matches([',', ';']).is_empty() => Holds::Nothing,
        _ if is_comment && !has_hash_for_gap => return None,
        [] => return None,
        _ => holds(&words, &evened),
    };
    Some(Line { number, text, holds, names_goal })
}

fn holds(words: &[&str], line: &str) -> Holds {
    let digits = |word: &&str| word.bytes().filter(u8::is_ascii_digit).count();
    let is_cell = |word: &&str| {
        is_gap_word(word) || word.len() == 1 || word.len() <= 3 && digits(word) == word.len()
    };
    let is_row =
        |run: &[&str]| run.len() >= 3 && run.iter().filter(|it| digits(it) > 0).count() >= 2;
    let all_digits = words.iter().map(digits).sum::<usize>();
    let has_gap_mark = line.contains(['_', '*', '.', '?']);
    match words {
        [first, second] if first == second && is_cell(first) => Holds::Number,
        [size] if size.len() <= 5 && size.split_once('x').is_some_and(|(a, b)| a == b) => {
            Holds::Number
        }
        _ if words.iter().any(|word| digits(word) >= DIGITS_IN_A_BOARD) => {
            Holds::Tiles(words.len())
        }
        [_, _] if has_gap_mark && all_digits >= DIGITS_IN_A_BOARD => Holds::Tiles(1),
        [word] if digits(word) == word.len() && !line.contains(['_', '*']) => Holds::Number,
        _ if all_digits > 0
            && words.iter().all(|word| is_cell(word) || digits(word) == word.len()) =>
        {
            Holds::Tiles(words.len())
        }
        _ if words.split(|word| !is_cell(word)).any(is_row) => Holds::Tiles(words.len()),
        _ if words.iter().any(|word| digits(word) == 3 && word.len() == 3)
            && line.contains('/') =>
        {
            Holds::Tiles(words.len())
        }
        _ => Holds::Words,
    }
}

/// Where nothing else has tiles, `867` is a row. A count or a size is shorter, or stands first.
fn find_rows_of_digits(lines: &mut [Line]) {
    for line in lines.iter_mut().filter(|line| line.holds == Holds::Number) {
        let cells = line.text.trim().len();
        if (3..=4).contains(&cells) && !line.text.trim().contains([' ', 'x']) {
            line.holds = Holds::Tiles(cells);
        }
    }
}
