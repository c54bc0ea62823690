//! Makes one board of some rows. Every leniency about a board's own cells is here, and each
//! leaves a note.

use super::sheet::Row;
use crate::notation::characters::shortened;
use crate::notation::findings::Break;
use crate::notation::tokens::{Kind, Token};
use crate::notation::{Note, ReadError, Reading};
use crate::puzzle::{Board, GAP, Size, Tile};

type Cells<'a> = Vec<Token<'a>>;
pub type Attempt = Result<Reading, ReadError>;

const UNMARKED_GAP: Token = Token { kind: Kind::Gap, text: "", at: 0 };
const WALLS: [&str; 4] = ["#", "=", "x", "xx"];
/// A board with numbered rows and columns, and a blank between any two cells.
const MOST_CELLS: usize = 2 * (Size::MAX_SIDE + 1).pow(2);

pub fn board(rows: &[Row]) -> Attempt {
    if rows.iter().take(MOST_CELLS).map(|row| row.cells.len()).sum::<usize>() >= MOST_CELLS {
        return Err(ReadError::TooLarge);
    }
    let lines: Vec<&[Token]> = rows.iter().map(|row| &row.cells[..]).collect();
    let are_lines = rows.iter().skip(1).all(|row| row.apart > Break::Inline);
    let attempt = as_written(&lines, are_lines)
        .or_else(|error| without_numbering(&lines, are_lines).ok_or(error));
    // A word beside a row is no title if the row lacks a cell.
    let lacks_a_cell = match &attempt {
        Ok(it) => it.notes.iter().any(|it| matches!(it, Note::GapPutLast | Note::GapPutAt { .. })),
        Err(error) => matches!(error, ReadError::UnevenRow { .. } | ReadError::UnmarkedGap { .. }),
    };
    match rows.iter().find_map(|row| row.stray).filter(|_| lacks_a_cell) {
        Some(word) => Err(ReadError::NotATile { text: shortened(word) }),
        None => attempt,
    }
}

/// For a table whose rows or columns are numbered, or a comment with a mark down its side.
fn without_numbering(lines: &[&[Token]], are_lines: bool) -> Option<Reading> {
    let counts_up = |cells: Vec<Kind>| {
        let from = |first: fn(u8) -> Kind| cells.iter().zip(0..).all(|(&it, nth)| it == first(nth));
        from(|nth| Kind::Number(nth.into()))
            || from(|nth| Kind::Number(u32::from(nth) + 1))
            || from(Kind::Letter)
    };
    let without_margin = |lines: &[&[Token]]| {
        let margin: Cells = lines.iter().filter_map(|line| line.first().copied()).collect();
        let is_margin =
            margin.iter().all(|cell| cell.kind == Kind::Gap && cell.text == margin[0].text)
                || margin.len() > 2 && counts_up(margin.iter().map(|cell| cell.kind).collect());
        let inside: Vec<_> = lines.iter().map(|line| line.get(1..).unwrap_or_default()).collect();
        is_margin.then(|| as_written(&inside, are_lines).ok())?
    };
    let (header, body) = lines.split_first().filter(|(_, body)| !body.is_empty())?;
    let header: Vec<Kind> = header.iter().filter(|it| it.is_cell()).map(|it| it.kind).collect();
    let under_header = || {
        let fits = |it: &Reading| {
            it.board.size().width() == header.len()
                && (it.is_surely_whole() || header[0] == Kind::Letter(0))
        };
        without_margin(body).or_else(|| as_written(body, are_lines).ok().filter(fits))
    };
    let reading = without_margin(lines)
        .or_else(|| (are_lines && counts_up(header.clone())).then(under_header)?)?;
    Some(reading.noting(Note::NumberingLeftOut))
}

fn as_written(lines: &[&[Token]], are_lines: bool) -> Attempt {
    let mut lines = without_padding(lines);
    if lines.len() == 1 {
        return flat(lines.remove(0));
    }
    let all = lines.concat();
    if let Some([odd @ Token { kind: Kind::Odd, .. }]) = lines.last().map(|line| &line[..]) {
        return Err(ReadError::NotATile { text: shortened(odd.text) });
    }
    let may_be_wrapped =
        lines.iter().any(|line| line.len() != lines[0].len()) && all.iter().all(Token::is_cell);
    in_rows(lines, are_lines).or_else(|error| {
        let side = all.len().isqrt();
        let square = Size::new(side, side)
            .filter(|it| may_be_wrapped && side > 2 && it.cells() == all.len());
        let joined =
            |square| Some(filled(square, &all).ok()?.noting(Note::UnevenRowsJoined(square)));
        square.and_then(joined).ok_or(error)
    })
}

/// A blank is the gap only where nothing else is, and only within the board's width.
fn without_padding<'a>(lines: &[&[Token<'a>]]) -> Vec<Cells<'a>> {
    if lines.iter().any(|line| line.iter().any(Token::is_gap)) {
        let cells = |line: &&[Token<'a>]| line.iter().copied().filter(Token::is_cell).collect();
        return lines.iter().map(cells).collect();
    }
    let indent = |line: &&[Token]| line.iter().take_while(|cell| !cell.is_cell()).count();
    let indent = lines.iter().map(indent).min().filter(|_| lines.len() > 1).unwrap_or(0);
    let length = |line: &&[Token]| line.iter().rposition(Token::is_cell).map_or(0, |last| last + 1);
    let end = lines.iter().map(length).max().unwrap_or(0);
    lines.iter().map(|line| line.iter().take(end).skip(indent).copied().collect()).collect()
}

fn in_rows(mut lines: Vec<Cells>, are_lines: bool) -> Attempt {
    let lengths: Vec<usize> = lines.iter().map(Vec::len).collect();
    let rows_with = |length| lengths.iter().filter(|&&other| other == length).count();
    let width = lengths.iter().map(|&it| (rows_with(it), it)).max().unwrap_or_default().1;
    let size = Size::new(width.max(Size::MIN_SIDE), lines.len()).ok_or(ReadError::TooLarge)?;
    let Some(row) = lengths.iter().position(|&length| length != size.width()) else {
        return filled(size, &lines.concat());
    };
    let missing = missing_from(&lines.concat(), size);
    let is_one_short = lengths[row] + 1 == width && rows_with(width) + 1 == lines.len();
    if missing != [GAP] || !is_one_short {
        let (cells, width) = (lengths[row], size.width());
        return Err(ReadError::UnevenRow { row: row + 1, cells, width, missing });
    }
    let at_end = (row + 1 == lines.len()).then_some(width - 1);
    let is_indented = lines
        .iter()
        .filter(|line| line.len() == width)
        .all(|line| line[0].end() <= lines[row][0].at);
    let aligned =
        are_lines.then(|| empty_column(&lines, row).or(is_indented.then_some(0))).flatten();
    let column = aligned.or(at_end).ok_or(ReadError::UnmarkedGap { row: row + 1 })?;
    lines[row].insert(column, UNMARKED_GAP);
    let note = if Some(column) == at_end {
        Note::GapPutLast
    } else {
        Note::GapPutAt { row: row + 1, column: column + 1 }
    };
    Ok(filled(size, &lines.concat())?.noting(note))
}

/// In text whose columns line up, the one column in which the short row has nothing.
fn empty_column(lines: &[Cells], short: usize) -> Option<usize> {
    let width = lines[short].len() + 1;
    let span = |column: usize| {
        let cells = lines.iter().filter(|line| line.len() == width).map(|line| line[column]);
        cells.fold((usize::MAX, 0), |(from, to), cell| (from.min(cell.at), to.max(cell.end())))
    };
    let spans: Vec<_> = (0..width).map(span).collect();
    let is_empty = |&column: &usize| {
        lines[short].iter().all(|cell| cell.end() <= spans[column].0 || spans[column].1 <= cell.at)
    };
    let empty: Vec<_> = (0..width).filter(is_empty).collect();
    (empty.len() == 1 && spans.windows(2).all(|pair| pair[0].1 <= pair[1].0)).then(|| empty[0])
}

/// Cells with no rows. If their count is no square's, the judge settles the shape.
fn flat(mut cells: Cells) -> Attempt {
    let count = cells.len();
    if count < 4 {
        return Err(ReadError::NoBoard);
    }
    let square =
        |count: usize| Size::new(count.isqrt(), count.isqrt()).filter(|it| it.cells() == count);
    let shape = |count| square(count).or_else(|| Size::with_cells(count).first().copied());
    let is_unmarked = cells.iter().all(|cell| matches!(cell.kind, Kind::Number(1..)));
    let lacks_gap = is_unmarked && (square(count + 1).is_some() || shape(count).is_none());
    let is_packed = cells[0].end() == cells[1].at;
    if lacks_gap {
        cells.insert(if is_packed { 0 } else { count }, UNMARKED_GAP);
    }
    match shape(cells.len()).map(|size| (size, filled(size, &cells))) {
        Some((size, Ok(mut reading))) if reading.is_square() || !reading.has_tile_taken_out() => {
            let guess = if is_packed { Note::ZeroPutFirst } else { Note::GapPutLast };
            reading.notes.extend(lacks_gap.then_some(guess));
            Ok(reading.noting(Note::NoRows(size)))
        }
        Some((size, Err(error))) if size.width() == size.height() => Err(error),
        _ => {
            let side = (count + count.isqrt()).isqrt();
            let nearest = Size::new(side, side).ok_or(ReadError::TooLarge)?;
            let wrong = Board::new(nearest, cells.iter().filter_map(tile).collect());
            Err(ReadError::WrongCount {
                cells: count,
                nearest,
                wrong: wrong.err().unwrap_or_default(),
            })
        }
    }
}

/// `cells` has one for each of the size's.
fn filled(size: Size, cells: &[Token]) -> Attempt {
    let highest = size.cells() - 1;
    let letters = cells.iter().filter(|cell| matches!(cell.kind, Kind::Letter(_))).count();
    let tile_for_a = match letters {
        _ if letters + 1 >= size.cells() => Some(1),
        2.. if highest > 10 => Some(10),
        _ => None,
    };
    let mut notes = Vec::from_iter(tile_for_a.map(Note::LettersAsTiles));
    let mut has_gap = cells.iter().any(|cell| tile(cell) == Some(GAP));
    let mut tiles = Vec::with_capacity(cells.len());
    for cell in cells {
        let text = || shortened(cell.text);
        tiles.push(match (cell.kind, tile(cell), tile_for_a) {
            (Kind::Letter(nth), _, Some(a)) if usize::from(a + nth) <= highest => a + nth,
            (Kind::Number(_), Some(tile), _) if usize::from(tile) <= highest => tile,
            _ if has_gap && is_counted_from_zero(cell, cells) => {
                return Err(ReadError::CountedFromZero { gap: text(), missing: highest as Tile });
            }
            _ if has_gap
                && WALLS.contains(&cell.text)
                && cells.iter().any(|it| it.is_gap() && it.text != cell.text) =>
            {
                return Err(ReadError::FixedCell { text: text() });
            }
            (_, Some(tile), _) if has_gap || usize::from(tile) != size.cells() => tile,
            _ if !has_gap => {
                has_gap = true;
                notes.push(Note::ReadAsGap(text()));
                GAP
            }
            _ => return Err(ReadError::NotATile { text: text() }),
        });
    }
    // With a guess for the gap as well, a tile that is taken out is more likely a typo.
    let board = if notes.is_empty() { Board::as_numbered } else { Board::new };
    match board(size, tiles.clone()) {
        Ok(board) => Ok(Reading { board, goal: None, notes }),
        Err(wrong) => Err(ReadError::WrongTiles { size, tiles, wrong }),
    }
}

/// Where 0 is a tile, something far from any tile's number marks the gap.
fn is_counted_from_zero(mark: &Token, cells: &[Token]) -> bool {
    let is_far = mark.text == "-1" || mark.number().is_some_and(|it| it >= 2 * cells.len());
    is_far && (0..cells.len() - 1).all(|tile| cells.iter().any(|it| it.number() == Some(tile)))
}

fn missing_from(cells: &[Token], size: Size) -> Vec<Tile> {
    let present: Vec<Tile> = cells.iter().filter_map(tile).collect();
    (0..size.cells() as Tile).filter(|tile| !present.contains(tile)).collect()
}

fn tile(cell: &Token) -> Option<Tile> {
    match cell.kind {
        Kind::Number(number) => number.try_into().ok(),
        Kind::Gap | Kind::Blank => Some(GAP),
        _ => None,
    }
}
