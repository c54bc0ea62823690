//! A board on each line, perhaps among other columns.
//!
//! One line may not show whether a number is an id or a tile. So the layout is the one that reads
//! most of the lines, and every line is read by it.

use super::lines::{DIGITS_IN_A_BOARD, Holds, Line};
use super::row::{Expected, Row};
use super::splitter::Splitter;
use crate::notation::plain::aimed;
use crate::notation::rows::{Label, label_of};
use crate::notation::{Note, ReadError, Reading, link, read};
use crate::puzzle::Size;

const DELIMITERS: [u8; 6] = [b'\t', b';', b',', b'|', b':', b' '];
const MOST_COLUMNS_BEFORE: usize = 2;
const MOST_COLUMNS_AFTER: usize = 4;
/// The lines that choose the layout. It is even, so that the top rows of boards with two are not most.
const SAMPLE: usize = 12;

const BOARD_HEADINGS: [&str; 6] = ["board", "tiles", "puzzle", "state", "instance", "棋盘"];
const ID_HEADINGS: [&str; 7] = ["id", "name", "no", "#", "case", "label", "编号"];
/// The likeliest first.
const LENGTH_HEADINGS: [&str; 12] = [
    "expected",
    "optimal",
    "shortest",
    "actual",
    "published",
    "known",
    "length",
    "moves",
    "depth",
    "cost",
    "steps",
    "步数",
];

#[derive(Clone)]
pub struct Table {
    splitter: Splitter,
    layout: Layout,
    /// The most that a line has.
    columns: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// By the columns' headings.
    Named { board: usize, goal: Option<usize>, id: Option<usize>, expected: Option<usize> },
    /// The board is what is left between so many columns. The first of those before it is its id,
    /// and the first after it its length.
    Between { before: usize, after: usize },
}

impl Layout {
    /// The columns that it does not read. `None` where headings say what they are.
    fn left_out(self) -> Option<usize> {
        if let Self::Between { before, after } = self { Some(before + after) } else { None }
    }
}

const WHOLE_LINE: Layout = Layout::Between { before: 0, after: 0 };

impl Table {
    /// `None` unless the lines with tiles hold whole boards.
    pub fn of(lines: &[Line]) -> Option<Self> {
        let with_tiles: Vec<&Line> = lines.iter().filter(|line| line.has_tiles()).collect();
        // Lines from all over might all be first rows, and `1 2 3 4` is a 2×2 board too.
        let middle = with_tiles.len().saturating_sub(SAMPLE) / 2;
        let sample: Vec<&Line> = with_tiles.into_iter().skip(middle).take(SAMPLE).collect();
        let above = lines.iter().take_while(|line| !line.has_tiles());
        let header = above.filter(|line| line.holds == Holds::Words).last();

        let mut best: Option<(Score, Self)> = None;
        for table in Self::candidates(&sample, header) {
            let Some(score) = table.score(&sample) else { continue };
            if score.clean == sample.len() {
                return Some(table);
            }
            if best.as_ref().is_none_or(|(most, _)| score > *most) {
                best = Some((score, table));
            }
        }
        best.map(|(_, table)| table)
    }

    pub fn row(&self, line: &Line) -> Row {
        let mut row = self.row_by(self.layout, line);
        if let Layout::Between { before, after: 1.. } = self.layout
            && row.reading.is_err()
            && self.splitter.split(line.text).len() < self.columns
        {
            let without_length = self.row_by(Layout::Between { before, after: 0 }, line);
            if without_length.reading.as_ref().is_ok_and(is_clean) {
                row = without_length;
            }
        }
        if row.reading.as_ref().is_ok_and(is_only_a_row) {
            row.reading = Err(ReadError::NoBoard);
        }
        row
    }

    /// Those that leave out least come first.
    fn candidates(sample: &[&Line], header: Option<&Line>) -> Vec<Self> {
        let is_long =
            |line: &&&Line| line.text.matches(char::is_numeric).count() >= DIGITS_IN_A_BOARD;
        let has_room_for_columns = sample.iter().filter(is_long).count() >= 2;
        let is_used =
            |delimiter: &u8| sample.iter().any(|it| it.text.as_bytes().contains(delimiter));
        let whole_line = Self { splitter: Splitter::new(b' '), layout: WHOLE_LINE, columns: 1 };
        let mut candidates = vec![whole_line];
        for delimiter in DELIMITERS.into_iter().filter(|it| has_room_for_columns && is_used(it)) {
            let splitter = Splitter::new(delimiter);
            let columns =
                sample.iter().map(|line| splitter.split(line.text).len()).max().unwrap_or(0);
            let mut layouts = Vec::from_iter(header.and_then(|it| named(&splitter.split(it.text))));
            for before in 0..=MOST_COLUMNS_BEFORE {
                let fits = |after: &usize| (1..columns).contains(&(before + after));
                let afters = (0..=MOST_COLUMNS_AFTER).filter(fits);
                layouts.extend(afters.map(|after| Layout::Between { before, after }));
            }
            let table = |layout| Self { splitter: splitter.clone(), layout, columns };
            candidates.extend(layouts.into_iter().map(table));
        }
        let leaving_out = |count| candidates.iter().filter(move |it| it.layout.left_out() == count);
        let counts = (0..=MOST_COLUMNS_BEFORE + MOST_COLUMNS_AFTER).map(Some);
        [None].into_iter().chain(counts).flat_map(leaving_out).cloned().collect()
    }

    /// `None` unless it reads most of them, or a fair share as boards that could not be rows.
    fn score(&self, sample: &[&Line]) -> Option<Score> {
        let mut score = Score::default();
        let mut beyond_doubt = 0;
        for (nth, line) in sample.iter().enumerate() {
            let reading = self.row_by(self.layout, line).reading.ok();
            let is_whole = |it: &Reading| !is_only_a_row(it) && !is_cut_from_a_board(it, line.text);
            if let Some(reading) = reading.filter(is_whole) {
                score.read += 1;
                score.clean += usize::from(is_clean(&reading));
                beyond_doubt += usize::from(is_beyond_doubt(&reading));
            }
            if 3 * (nth + 1 - score.read) > 2 * sample.len() {
                return None;
            }
        }
        (2 * score.read > sample.len() || beyond_doubt >= 2).then_some(score)
    }

    fn row_by(&self, layout: Layout, line: &Line) -> Row {
        if layout == WHOLE_LINE {
            return with_extras(Row::new(line.number, read(line.text)));
        }
        let fields = self.splitter.split(line.text);
        let field = |column: Option<usize>| fields.get(column?).filter(|text| !text.is_empty());
        let (reading, id, expected) = match layout {
            Layout::Named { board, goal, id, expected } => {
                let start = field(Some(board)).map_or(Err(ReadError::NoBoard), |text| read(text));
                let with_goal = |start| {
                    field(goal).into_iter().try_fold(start, |start, goal| aimed_at(start, goal))
                };
                (start.and_then(with_goal), id, expected)
            }
            Layout::Between { before, after } => {
                let end = fields.len().saturating_sub(after);
                let inside = fields.get(before..end).unwrap_or_default();
                let mut outside = fields.iter().take(before).chain(&fields[end..]);
                let reading = match self.splitter.join(inside) {
                    // A column that is left out must not be the goal.
                    _ if outside.any(|text| is_like_a_board(text)) => {
                        Err(ReadError::UnreadableGoal)
                    }
                    text => read(&text),
                };
                (reading, (before > 0).then_some(0), Some(end))
            }
        };
        Row {
            line: line.number,
            id: field(id).map(|id| id.trim_end_matches(':').into()),
            expected: field(expected).and_then(|text| Expected::read(text)),
            reading,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Score {
    clean: usize,
    read: usize,
}

/// Three numbers are more likely a row than a 2×2 board.
fn is_only_a_row(reading: &Reading) -> bool {
    reading.board.size().cells() == 4 && reading.notes.contains(&Note::GapPutLast)
}

/// Whether all the line's numbers make a larger board, but for one mistyped tile. Near its goal,
/// the top of such a board is a board too. One number more than a board's may be its id.
fn is_cut_from_a_board(reading: &Reading, line: &str) -> bool {
    let numbers = line.split(|mark: char| !mark.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers: Vec<usize> = numbers.map(|it| it.parse().unwrap_or(usize::MAX)).collect();
    let count = numbers.len();
    count > reading.board.size().cells() + 1
        && !Size::with_cells(count).is_empty()
        && (0..count).filter(|tile| !numbers.contains(tile)).count() <= 1
}

fn is_beyond_doubt(reading: &Reading) -> bool {
    reading.board.size().cells() >= 9 && is_clean(reading) && !reading.is_gap_assumed()
}

/// Whether nothing had to be left out to read it.
fn is_clean(reading: &Reading) -> bool {
    !reading.notes.iter().any(|note| {
        matches!(note, Note::LeadingLeftOut(_) | Note::TrailingLeftOut(_) | Note::WordsLeftOut)
    })
}

/// No id or length has so many different digits, and a solution has no board's number of cells.
fn is_like_a_board(text: &str) -> bool {
    ('1'..='8').filter(|&digit| text.contains(digit)).count() >= 7
        && text.len() >= 9
        && !matches!(read(text), Err(ReadError::WrongCount { .. } | ReadError::NoBoard))
}

/// A number that was left out before the board is its id, and one after it its length.
fn with_extras(mut row: Row) -> Row {
    for note in row.reading.iter().flat_map(|reading| &reading.notes) {
        match note {
            Note::LeadingLeftOut(id) => row.id = Some(id.clone()),
            Note::TrailingLeftOut(length) => row.expected = Expected::read(length),
            _ => {}
        }
    }
    row
}

fn aimed_at(start: Reading, goal: &str) -> Result<Reading, ReadError> {
    let goal = match link::goal_named(goal, start.board.size()) {
        Some(named) => named.board().clone(),
        None => read(goal).or(Err(ReadError::UnreadableGoal))?.board,
    };
    aimed(start, goal)
}

fn named(headings: &[String]) -> Option<Layout> {
    let headings: Vec<String> =
        headings.iter().map(|heading| heading.to_ascii_lowercase()).collect();
    let labelled = |label| headings.iter().position(|heading| label_of(heading) == label);
    let with_word = |words: &[&str]| {
        let has = |heading: &String, word| heading.split([' ', '_', '-', '.']).any(|it| it == word);
        words.iter().find_map(|&word| headings.iter().position(|heading| has(heading, word)))
    };
    let exactly = |words: &[&str]| headings.iter().position(|it| words.contains(&it.as_str()));
    let board =
        labelled(Label::Start).or(exactly(&BOARD_HEADINGS)).filter(|_| headings.len() > 1)?;
    Some(Layout::Named {
        board,
        goal: labelled(Label::Goal),
        id: with_word(&ID_HEADINGS).or((board > 0).then_some(0)),
        expected: with_word(&LENGTH_HEADINGS),
    })
}
