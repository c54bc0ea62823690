//! Where the board stands in each record of a delimited table.

use std::borrow::Cow;

use super::cell::{board_in, findings_in, is_like_a_board};
use super::records::{Line, Table};
use super::splitter::{Splitter, records};
use crate::notation::findings::MOST_ENTRIES;
use crate::notation::goal_names::after_goal_word;
use crate::notation::vocabulary::{Sense, words};
use crate::notation::{Note, Reading, even_out};
use crate::puzzle::Size;

/// The board is what is left between so many columns, so its tiles may be columns too.
#[derive(Clone, Copy)]
pub struct Layout<'s> {
    pub splitter: &'s Splitter,
    pub before: usize,
    pub after: usize,
    /// How many fields most records have.
    pub usual: usize,
    /// The line that may hold the headings, or 0.
    pub heading: usize,
    /// A heading says which column is the board.
    pub is_named: bool,
}

pub struct Sample<'a> {
    pub line: usize,
    pub text: &'a str,
    /// It is read as it stands, with no number left over.
    pub is_whole: bool,
}

/// How many records of the sample are read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    without_a_guess: usize,
    pub read: usize,
}

impl Layout<'_> {
    /// `None` unless it makes more sense of them than their whole lines do.
    pub fn score(&self, sample: &[Sample]) -> Option<Score> {
        let mut score = Score::default();
        let mut alike = 0;
        for (nth, record) in sample.iter().enumerate() {
            let fields = self.fields(record.text);
            let Some(cell) = fields.get(self.before).filter(|_| nth < 6 || alike > 0) else {
                continue;
            };
            let is_spread = cell.contains(self.splitter.delimiter);
            let is_only_board = |reading: &Reading| {
                !is_cut_from_a_board(record.text, reading, is_spread)
                    && !findings_in(cell).has_words
                    && !fields[..self.before].iter().any(|field| is_like_a_board(field))
            };
            match board_in(cell).0 {
                Ok(reading) if self.is_named || is_only_board(&reading) => {
                    score.without_a_guess += usize::from(!reading.is_gap_assumed());
                    score.read += 1;
                    alike += 1;
                }
                reading => alike += usize::from(reading.is_err_and(|it| it.is_nearly_a_board())),
            }
        }
        let whole = sample.iter().filter(|record| record.is_whole).count();
        let is_enough = match self.is_named {
            true => {
                score.read >= whole && 2 * alike >= sample.len().max(1) || score.read > whole.max(1)
            }
            false => score.read > whole && (2 * alike > sample.len() || score.without_a_guess > 1),
        };
        is_enough.then_some(score)
    }

    /// Whether the other takes the same run of tiles, one place on.
    pub fn is_shifted(&self, other: &Self) -> bool {
        let left_out = self.before + self.after;
        other.splitter.delimiter == self.splitter.delimiter
            && (other.before, other.before + other.after) == (self.before + 1, left_out)
            && left_out + 1 < self.usual
    }

    pub fn table<'a>(&self, text: &'a str) -> Table<'a> {
        let columns = self.before + self.after + 1;
        let mut table = Table { board: self.before, ..Table::default() };
        let mut follows_prose = true;
        for (line, text) in records(text).take(4 * MOST_ENTRIES) {
            if line == self.heading
                && let Some(headings) = self.headings(text)
            {
                (table.headings, follows_prose) = (headings, false);
                continue;
            }
            let comment =
                text.find(" #").filter(|_| self.splitter.is_space()).unwrap_or(text.len());
            let mut fields = self.fields(&text[..comment]);
            let is_aside = is_about_the_table(&fields);
            let is_plain = fields.len() > 1 && !follows_prose && !is_aside;
            let is_board = |cell: &Cow<str>| {
                board_in(cell).0.map_or_else(|it| !is_aside && it.is_nearly_a_board(), |_| true)
            };
            let has_board = || fields.get(self.before).is_some_and(is_board);
            let is_filled = text.contains(char::is_alphanumeric);
            let is_below = line > self.heading || !self.is_named;
            let is_record = is_filled && is_below && !is_comment(text) && (is_plain || has_board());
            if comment < text.len() {
                fields.resize(fields.len().max(columns), "".into());
                fields.push(text[comment..].trim().into());
            }
            follows_prose = !is_record && (follows_prose || is_aside);
            table
                .lines
                .push((line, if is_record { Line::Record(fields) } else { Line::Prose(text) }));
        }
        table.is_cut_short = table.lines.len() + 1 >= 4 * MOST_ENTRIES;
        table
    }

    fn headings(&self, line: &str) -> Option<Vec<String>> {
        let columns = self.before + self.after + 1;
        let mut headings = self
            .splitter
            .split(line.strip_prefix("# ").filter(|_| !line.contains('|')).unwrap_or(line));
        if headings.len() == self.usual && self.usual > columns {
            let tiles = self.before..self.usual - self.after;
            let name = format!("{} … {}", headings[tiles.start], headings[tiles.end - 1]);
            headings.splice(tiles, [name.into()]);
        }
        (headings.len() == columns).then(|| headings.into_iter().map(String::from).collect())
    }

    /// With the board as one field.
    fn fields<'a>(&self, record: &'a str) -> Vec<Cow<'a, str>> {
        let mut fields = self.splitter.split(record);
        let Some(end) = fields.len().checked_sub(self.after).filter(|&end| end > self.before + 1)
        else {
            return fields;
        };
        let joined = |end: usize| fields[self.before..end].join(self.splitter.delimiter);
        let whole = |end| {
            let reading = board_in(&joined(end)).0.ok();
            reading.filter(|it| !it.is_gap_assumed() && (it.is_square() || !it.is_flat()))
        };
        // A record of another length may have lost or gained its last fields, and no tiles.
        let usual_end = self.usual.saturating_sub(self.after).max(self.before + 1);
        let is_ragged = usual_end != end && usual_end <= fields.len();
        // A board in one field under its heading is followed by a cell whose commas were not quoted.
        // A smaller one may be only a row of its board.
        let is_one_field = || {
            self.is_named && whole(self.before + 1).is_some_and(|it| it.board.size().cells() >= 9)
        };
        let other_end = match is_ragged && whole(usual_end).is_some() {
            true => Some(usual_end),
            false => is_one_field().then_some(self.before + 1),
        };
        let end = other_end.filter(|_| whole(end).is_none()).unwrap_or(end);
        let board = joined(end);
        fields.splice(self.before..end, [board.into()]);
        fields
    }
}

/// A spreadsheet's sums, or a line about the goal.
fn is_about_the_table(fields: &[Cow<str>]) -> bool {
    let first =
        fields.iter().find(|field| !field.is_empty()).filter(|it| it.contains(char::is_alphabetic));
    first.is_some_and(|first| {
        let first = even_out(first);
        let words = words(&first);
        words.first().is_some_and(|word| word.is(Sense::Total)) || after_goal_word(&words).is_some()
    })
}

/// An id may begin with `#` too, as `#1` does.
pub fn is_comment(line: &str) -> bool {
    let is_id =
        |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit() || it.is_ascii_uppercase());
    line.starts_with("//")
        || line.starts_with('%')
        || line.strip_prefix('#').is_some_and(|it| !is_id(it))
}

pub fn is_heading(line: &str) -> bool {
    let words = line.split(|mark: char| !mark.is_alphanumeric());
    let numbers = words.filter(|word| word.starts_with(char::is_numeric));
    line.contains(char::is_alphabetic)
        && numbers.map(str::len).sum::<usize>() < 3
        && !line.contains([':', '=', '：'])
}

/// Near its goal, the top of a board is a board too. So it is no board if the line's numbers make a
/// larger one, but for a typo or two. One number more than a square's may be its id.
fn is_cut_from_a_board(line: &str, reading: &Reading, is_spread: bool) -> bool {
    let numbers = line.split(|mark: char| !mark.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers: Vec<usize> = numbers.map(|it| it.parse().unwrap_or(usize::MAX)).collect();
    let (count, cells) = (numbers.len(), reading.board.size().cells());
    let missing = (0..count).filter(|tile| !numbers.contains(tile)).count();
    let extra = count.saturating_sub(cells);
    let is_mended =
        reading.notes.iter().any(|it| matches!(it, Note::GapPutLast | Note::UnevenRowsJoined(_)));
    let is_larger = extra > usize::from(reading.is_square() || !reading.is_flat())
        && !Size::with_cells(count).is_empty();
    is_spread && (cells < 9 || is_mended) || is_larger && missing <= extra.div_ceil(2)
}
