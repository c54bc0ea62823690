//! Tells where one board ends and the next begins.
//!
//! Rows part at their widest break. The pieces then gather into a board for as long as they bring
//! new tiles, since the next board repeats them. So a typo spoils its own board, and what is left
//! of that board is not taken for a smaller one.

use super::grid::{Attempt, board};
use super::sheet::Row;
use crate::notation::findings::{Break, MOST_ENTRIES};
use crate::notation::tokens::{Kind, Token};
use crate::notation::{ReadError, Reading};
use crate::puzzle::Size;

/// A count, a size, an id or a length has no more numbers than this.
const NUMBERS_IN_A_FIGURE: usize = 2;

pub struct Block<'rows, 'text> {
    pub rows: &'rows [Row<'text>],
    pub reading: Attempt,
}

impl Block<'_, '_> {
    pub fn cells(&self) -> usize {
        self.reading
            .as_ref()
            .map_or_else(|_| cells(self.rows).count(), |it| it.board.size().cells())
    }

    pub fn is_figure(&self) -> bool {
        is_figure(self.rows)
    }
}

pub fn blocks<'rows, 'text>(rows: &'rows [Row<'text>], found: &mut Vec<Block<'rows, 'text>>) {
    let widest = rows.iter().skip(1).map(|row| row.apart).max();
    let reading = if widest == Some(Break::Label) { Err(ReadError::NoBoard) } else { board(rows) };
    if reading.is_ok() {
        return found.push(Block { rows, reading });
    }
    if let Some(boards) = side_by_side(rows).filter(|_| widest < Some(Break::EmptyLine)) {
        return found.extend(boards.into_iter().map(|reading| Block { rows, reading }));
    }
    let before = found.len();
    let mut rest = rows;
    while let Some(widest) = widest.filter(|_| !rest.is_empty() && found.len() <= 4 * MOST_ENTRIES)
    {
        let (group, after) = rest.split_at(group_length(rest, widest));
        if group.len() == piece(rest, widest).len() {
            blocks(group, found);
        } else {
            found.push(Block { rows: group, reading: board(group) });
        }
        rest = after;
    }
    // Where no part is anything like a board, the whole says more about what is wrong.
    let is_like_a_board = |it: &Block| it.reading.is_ok() || it.cells() >= 9 && is_varied(it.rows);
    let is_compact = widest <= Some(Break::Line) && !is_figure(&rows[..1]) || rows.len() == 1;
    if is_compact && !found[before..].iter().any(is_like_a_board) {
        found.truncate(before);
        found.push(Block { rows, reading });
    }
}

/// The rows up to the next break that is so wide.
fn piece<'rows, 'text>(rows: &'rows [Row<'text>], widest: Break) -> &'rows [Row<'text>] {
    let length = rows.iter().skip(1).position(|row| row.apart == widest);
    &rows[..length.map_or(rows.len(), |length| length + 1)]
}

/// How many rows go together. A first piece stands alone if a board is better off without it.
fn group_length(rows: &[Row], widest: Break) -> usize {
    let first = piece(rows, widest);
    let length = gathered(rows, widest);
    if length == first.len() || board(&rows[..length]).is_ok() {
        return length;
    }
    let rest = &rows[first.len()..];
    let next = &rest[..gathered(rest, widest)];
    let numbers: Vec<_> = cells(first).take(3).map(Token::number).collect();
    let is_header = is_figure(first) && numbers.first() == numbers.last();
    let may_stand_alone = is_figure(first) || next.len() == rest.len();
    if is_header || may_stand_alone && board(next).is_ok() && !continues(next, first) {
        return first.len();
    }
    length
}

fn gathered(rows: &[Row], widest: Break) -> usize {
    let mut length = piece(rows, widest).len();
    while length < rows.len() && length <= Size::MAX_SIDE && widest < Break::Label {
        let (group, rest) = rows.split_at(length);
        let next = piece(rest, widest);
        if !continues(group, next) {
            break;
        }
        length += next.len();
    }
    length
}

/// Whether `next` seems to be more of the same board.
fn continues(group: &[Row], next: &[Row]) -> bool {
    const MOST_CELLS: usize = Size::MAX_SIDE.pow(2);
    let count = |rows| cells(rows).take(MOST_CELLS + 1).count();
    let (before, added) = (count(group), count(next));
    if before + added > MOST_CELLS + Size::MAX_SIDE {
        return false;
    }
    let mut seen = Seen::in_rows(group);
    let new: Vec<_> = cells(next).filter(|cell| seen.add(cell)).collect();
    if 2 * new.len() < added || added >= 6 && firm_board(next).is_some() {
        return false;
    }
    match firm_board(group) {
        Some(reading) if added == 1 && reading.is_surely_whole() => false,
        Some(_) => {
            let is_near = |cell: &&Token| cell.number().is_none_or(|it| it <= before + 2 * added);
            2 * new.into_iter().filter(is_near).count() >= added
        }
        // A number alone is a row only if the other half of that row is the gap.
        None => added > 1 || count(&group[..1]) == 2 && !cells(group).any(Token::is_gap),
    }
}

/// A few numbers on one line make a board too easily to count: `1 2 3 4 5` is more likely a row.
fn firm_board(rows: &[Row]) -> Option<Reading> {
    let highest = cells(rows).filter_map(Token::number).max();
    let may_be_one = highest <= Some(cells(rows).count() + 1);
    may_be_one
        .then(|| board(rows).ok())?
        .filter(|reading| !reading.is_flat() || reading.is_surely_whole())
}

/// Boards beside one another. They have the same width, and are parted by the widest spaces.
fn side_by_side<'text>(rows: &[Row<'text>]) -> Option<Vec<Attempt>> {
    const MOST_CELLS: usize = 1000;
    let is_one = |cell: &&Token| cell.kind == Kind::Number(1);
    let count = cells(rows).take(MOST_CELLS).filter(is_one).count();
    if count < 2
        || rows.len() > Size::MAX_SIDE
        || rows.iter().any(|row| row.cells.len() > MOST_CELLS / rows.len())
    {
        return None;
    }
    let mut spans: Vec<_> = cells(rows).map(|cell| (cell.at, cell.end())).collect();
    spans.sort_unstable();
    let mut spaces: Vec<_> =
        spans.windows(2).map(|it| (it[1].0.saturating_sub(it[0].1), it[1].0)).collect();
    spaces.sort_unstable();
    let cuts = &spaces[spaces.len() - (count - 1)..];

    // In a spreadsheet they are parted by an empty column, and any other blank is a gap.
    let is_filled =
        |column: &usize| rows.iter().any(|row| row.cells.get(*column).is_some_and(Token::is_cell));
    let columns: Vec<usize> =
        (0..rows.iter().map(|row| row.cells.len()).max()?).filter(is_filled).collect();
    let has_columns = rows.iter().all(|row| row.cells.len() == rows[0].cells.len())
        || rows.iter().any(|row| !row.cells.iter().all(Token::is_cell));
    let part = |nth: usize| {
        let is_in_part = |&(column, cell): &(usize, &Token)| match has_columns {
            true => {
                columns.binary_search(&column).is_ok_and(|it| it * count / columns.len() == nth)
            }
            false => cuts.iter().filter(|(_, at)| *at <= cell.at).count() == nth,
        };
        let of_row = |row: &Row<'text>| {
            let cells = row.cells.iter().enumerate().filter(is_in_part);
            Row { cells: cells.map(|(_, cell)| *cell).collect(), ..*row }
        };
        board(&rows.iter().map(of_row).collect::<Vec<_>>()).ok().map(Ok)
    };
    (0..count).map(part).collect()
}

fn is_figure(rows: &[Row]) -> bool {
    rows.len() == 1 && cells(rows).nth(NUMBERS_IN_A_FIGURE).is_none()
}

/// Whether most of the cells are different tiles of a board with so many.
pub fn is_varied(rows: &[Row]) -> bool {
    let count = cells(rows).count();
    let tiles = Seen::in_rows(rows).0;
    let low = tiles.iter().take(count + 1).chain(&tiles[Seen::LETTERS..]);
    2 * low.filter(|&&is_seen| is_seen).count() > count
}

fn cells<'rows, 'text>(rows: &'rows [Row<'text>]) -> impl Iterator<Item = &'rows Token<'text>> {
    rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.is_cell())
}

/// The numbers, and after them the letters, that some rows hold.
struct Seen([bool; Self::LETTERS + 26]);

impl Seen {
    const LETTERS: usize = 200;

    fn in_rows(rows: &[Row]) -> Self {
        let mut seen = Self([false; _]);
        cells(rows).filter_map(Self::index).for_each(|index| seen.0[index] = true);
        seen
    }

    /// Says whether it is new.
    fn add(&mut self, cell: &Token) -> bool {
        Self::index(cell).is_none_or(|index| !std::mem::replace(&mut self.0[index], true))
    }

    fn index(cell: &Token) -> Option<usize> {
        match cell.kind {
            Kind::Gap => Some(0),
            Kind::Letter(nth) => Some(Self::LETTERS + usize::from(nth)),
            _ => cell.number().filter(|&number| number < Self::LETTERS),
        }
    }
}
