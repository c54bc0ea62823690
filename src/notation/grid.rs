//! Makes one board of some rows: finds the shape and the gap, and says what that assumed.

use super::rows::Row;
use super::tokens::{Kind, Token};
use super::{Note, ReadError, Reading};
use crate::puzzle::{Board, GAP, Size, Target, Tile, WrongTiles};

type Items<'a> = Vec<Token<'a>>;
type Attempt = Result<Reading, ReadError>;

const UNMARKED_GAP: Token = Token { kind: Kind::Gap, text: "", at: 0 };

pub fn board(rows: &[Row], declared: Option<(usize, usize)>) -> Attempt {
    let declared = declared.filter(|&(width, height)| width.min(height) >= Size::MIN_SIDE);
    let declared = declared.map(|(width, height)| size(width, height)).transpose()?;
    let error = match shaped(rows, declared) {
        Err(error) => error,
        read => return read,
    };
    let numbers = |row: &Row| -> Vec<usize> {
        row.items.iter().filter_map(number).map(usize::from).collect()
    };
    let is_alone = |row: &Row| row.items.iter().filter(|item| item.is_cell()).count() == 1;
    let cells = |rows: &[Row]| rows.iter().map(|row| row.items.len()).sum::<usize>();
    if let Some(reading) = after_count_and_home(rows) {
        return Ok(reading);
    }
    match rows {
        // A judge's count of boards, over the size.
        [count, side, next, ..]
            if numbers(count) == [1]
                && is_alone(count)
                && is_alone(side)
                && next.items.len() > 1 =>
        {
            if let Ok(reading) = board(&rows[1..], None) {
                return Ok(noting(reading, Note::LeadingLeftOut("1".into())));
            }
        }
        [first, rest @ ..]
            if first.items.len() <= 3 && rest.iter().any(|row| row.items.len() > 1) =>
        {
            // In `3 x 3` the mark is no gap, but in `2 _ 3` it is.
            let is_gap = |item: &Token| item.kind == Kind::Gap && !["x", "*"].contains(&item.text);
            let is_short =
                rest[0].items.len() > numbers(first).len() && !first.items.iter().any(is_gap);
            match numbers(first)[..] {
                [side] if is_alone(first) => {
                    let reading = board_without_trailer(rest, declared)?;
                    let size = reading.board.size();
                    let is_size = side == size.width() && side == size.height();
                    let note = if is_size {
                        Note::SizeGiven(size)
                    } else {
                        Note::LeadingLeftOut(side.to_string())
                    };
                    return Ok(noting(reading, note));
                }
                [width, height]
                    if is_short
                        && (width == height || cells(rest).abs_diff(width * height) <= 1) =>
                {
                    return shaped(rest, Some(size(width, height)?));
                }
                _ => {}
            }
        }
        _ => {}
    }
    board_without_trailer(rows, declared).or_else(|_| without_numbering(rows).ok_or(error))
}

/// Some courses' files open with the number of tiles, and then the gap's home, where -1 is last.
fn after_count_and_home(rows: &[Row]) -> Option<Reading> {
    let [count, home @ Row { label: None, .. }, rest @ ..] = rows else { return None };
    let ([count], [home]) = (&count.items[..], &home.items[..]) else { return None };
    let reading = shaped(rest, None).ok()?;
    let size = reading.board.size();
    let last = size.cells() - 1;
    let home = if home.text == "-1" { last } else { number(home)?.into() };
    (usize::from(number(count)?) == last && home <= last)
        .then(|| Reading { goal: Some(Target::in_order(size, home)), ..reading })
}

/// Allows one number after a square, such as its known length. After a rectangle, it is more likely
/// to be all that is left of another row.
fn board_without_trailer(rows: &[Row], declared: Option<Size>) -> Attempt {
    shaped(rows, declared).or_else(|error| match rows {
        [rest @ .., Row { items, .. }] if items.len() == 1 && items[0].text.len() <= 3 => {
            let is_square =
                |reading: &Reading| reading.board.size().width() == reading.board.size().height();
            let reading = shaped(rest, declared).ok().filter(is_square).ok_or(error)?;
            Ok(noting(reading, Note::TrailingLeftOut(items[0].text.into())))
        }
        _ => Err(error),
    })
}

/// For a table whose rows or columns are numbered.
fn without_numbering(rows: &[Row]) -> Option<Reading> {
    let counts_up = |items: Vec<Option<Tile>>| {
        (0..2).any(|first| {
            items.iter().zip(first..).all(|(&item, nth)| item.map(usize::from) == Some(nth))
        })
    };
    let header: Vec<_> =
        rows.first()?.items.iter().filter(|item| item.is_cell()).map(number).collect();
    let columns = header.len();
    let has_header = counts_up(header);
    let rows = &rows[usize::from(has_header)..];
    let unnumbered: Vec<_> = rows
        .iter()
        .map(|row| Row { items: row.items.iter().skip(1).copied().collect(), ..*row })
        .collect();
    let is_numbered = rows.len() > 2
        && counts_up(rows.iter().map(|row| row.items.first().and_then(number)).collect());
    let without_both = shaped(&unnumbered, None).ok().filter(|_| is_numbered);
    // A header that is a whole board by itself is a start, with its goal under it.
    let is_header = |reading: &Reading| has_header && reading.board.size().width() == columns;
    let without_header = || shaped(rows, None).ok().filter(is_header);
    Some(noting(without_both.or_else(without_header)?, Note::NumberingLeftOut))
}

fn shaped(rows: &[Row], declared: Option<Size>) -> Attempt {
    let (lines, has_words) = tidied(rows);
    let all = lines.concat();
    if all.iter().filter(|item| item.is_cell()).count() < 3 {
        return Err(ReadError::NoBoard);
    }
    let mut reading = if lines.len() == 1 || lines.len() == all.len() {
        flat(all, declared)?
    } else {
        let are_lines = rows.iter().all(|row| row.is_line);
        let is_even = lines.iter().all(|line| line.len() == lines[0].len());
        let reading = in_rows(lines, are_lines).or_else(|error| {
            let side = all.len().isqrt();
            let joined =
                Size::new(side, side).filter(|square| !is_even && square.cells() == all.len());
            let reading = joined.and_then(|square| filled(square, &all).ok()).ok_or(error)?;
            Ok(noting(reading.clone(), Note::UnevenRowsJoined(reading.board.size())))
        })?;
        let size = reading.board.size();
        match declared {
            Some(declared) if declared.cells() != size.cells() => {
                Err(ReadError::WrongSize { declared, cells: size.cells() })?
            }
            Some(_) => noting(reading, Note::SizeGiven(size)),
            None => reading,
        }
    };
    reading.notes.extend(has_words.then_some(Note::WordsLeftOut));
    Ok(reading)
}

/// Drops the blanks and words at the rows' ends that are not cells. Says whether any was a word.
fn tidied<'a>(rows: &[Row<'a>]) -> (Vec<Items<'a>>, bool) {
    let mut lines: Vec<Items> = rows.iter().map(|row| row.items.clone()).collect();
    let words =
        |lines: &[Items]| lines.iter().flatten().filter(|item| item.kind == Kind::Word).count();
    let words_before = words(&lines);
    let has_gap =
        lines.iter().flatten().any(|item| matches!(item.kind, Kind::Gap | Kind::Number(GAP)));
    if has_gap {
        // Blanks are then only padding, unless one stands where a tile is missing.
        let count = lines.iter().flatten().filter(|item| item.is_cell()).count();
        let is_complete = lines
            .iter()
            .flatten()
            .filter_map(number)
            .max()
            .is_some_and(|most| usize::from(most) < count);
        for line in &mut lines {
            let cells = line.iter().position(|item| item.kind != Kind::Blank).unwrap_or(0);
            line.drain(..cells);
            line.retain(|item| !is_complete || item.kind != Kind::Blank);
        }
    } else if lines.len() > 1 {
        let indent = lines
            .iter()
            .map(|line| line.iter().take_while(|item| item.kind == Kind::Blank).count())
            .min();
        lines.iter_mut().for_each(|line| drop(line.drain(..indent.unwrap_or(0))));
    }
    let filled_length =
        |line: &Items| line.iter().rposition(Token::is_cell).map_or(0, |last| last + 1);
    let has_no_word = |line: &&Items| line.iter().all(|item| item.kind != Kind::Word);
    let width = lines
        .iter()
        .filter(|_| lines.len() > 1)
        .filter(has_no_word)
        .map(filled_length)
        .max()
        .unwrap_or(0);
    for line in &mut lines {
        line.truncate(filled_length(line).max(width));
        if line.len() > width && line[0].kind == Kind::Word {
            line.remove(0);
        }
    }
    let has_words = words(&lines) < words_before;
    lines.retain(|line| !line.is_empty());
    (lines, has_words)
}

fn in_rows(mut lines: Vec<Items>, are_lines: bool) -> Attempt {
    let lengths: Vec<usize> = lines.iter().map(Vec::len).collect();
    let rows_with = |length| lengths.iter().filter(|&&other| other == length).count();
    if lines.len() > Size::MAX_SIDE {
        return Err(ReadError::TooLarge);
    }
    let width =
        lengths.iter().map(|&length| (rows_with(length), length)).max().unwrap_or_default().1;
    let size = size(width.max(Size::MIN_SIDE), lines.len())?;
    let Some(row) = lengths.iter().position(|&length| length != size.width()) else {
        return filled(size, &lines.concat());
    };
    let present: Vec<Tile> = lines.iter().flatten().filter_map(tile).collect();
    let missing: Vec<Tile> =
        (0..size.cells() as Tile).filter(|tile| !present.contains(tile)).collect();
    if missing != [GAP]
        || lengths.iter().sum::<usize>() + 1 != size.cells()
        || rows_with(width) + 1 != lines.len()
    {
        return Err(ReadError::UnevenRow {
            row: row + 1,
            cells: lengths[row],
            width: size.width(),
            missing,
        });
    }
    let at_end = (row + 1 == lines.len()).then_some(width - 1);
    let aligned = are_lines.then(|| empty_column(&lines, row)).flatten();
    let column = aligned.or(at_end).ok_or(ReadError::UnmarkedGap { row: row + 1 })?;
    lines[row].insert(column, UNMARKED_GAP);
    let note = if Some(column) == at_end {
        Note::GapPutLast
    } else {
        Note::GapPutAt { row: row + 1, column: column + 1 }
    };
    Ok(noting(filled(size, &lines.concat())?, note))
}

/// In text whose columns line up, the one column in which the short row has nothing.
fn empty_column(lines: &[Items], short: usize) -> Option<usize> {
    let width = lines[short].len() + 1;
    let span = |column: usize| {
        let items = lines.iter().filter(|line| line.len() == width).map(|line| line[column]);
        items.fold((usize::MAX, 0), |(from, to), item| (from.min(item.at), to.max(item.end())))
    };
    let spans: Vec<_> = (0..width).map(span).collect();
    let is_empty = |&column: &usize| {
        lines[short].iter().all(|item| item.end() <= spans[column].0 || spans[column].1 <= item.at)
    };
    let empty: Vec<_> = (0..width).filter(is_empty).collect();
    (empty.len() == 1 && spans.windows(2).all(|pair| pair[0].1 <= pair[1].0)).then(|| empty[0])
}

/// Cells with no rows: the declared size, or else a square.
fn flat(mut items: Items, declared: Option<Size>) -> Attempt {
    let cells = items.len();
    let side = (cells + 1).isqrt();
    let shape = declared.map_or_else(|| size(side, side), Ok)?;
    let shape_note = if declared.is_some() { Note::SizeGiven(shape) } else { Note::NoRows(shape) };
    let has_gap = items.iter().any(|item| tile(item) == Some(GAP));
    let reading = if cells == shape.cells() {
        filled(shape, &items)?
    } else if cells + 1 == shape.cells() && !has_gap {
        items.push(UNMARKED_GAP);
        noting(filled(shape, &items)?, Note::GapPutLast)
    } else if let Some(declared) = declared {
        return Err(ReadError::WrongSize { declared, cells });
    } else {
        among_extras(&items, shape)?
    };
    Ok(noting(reading, shape_note))
}

/// A square with a number before it and up to three after it, as in a benchmark's rows.
fn among_extras(items: &[Token], square: Size) -> Attempt {
    let cells = items.len();
    let tiles: Vec<Tile> = items.iter().filter_map(tile).collect();
    let whole = cells + usize::from(!tiles.contains(&GAP));
    let shapes = Size::with_cells(whole);
    let is_rectangle = !shapes.is_empty() && (1..whole as Tile).all(|tile| tiles.contains(&tile));

    let window = |before: usize| {
        let (board, after) = items[before..].split_at_checked(square.cells())?;
        let is_likely =
            square.width() > 2 && after.len() <= 3 && (after.is_empty() || !is_rectangle);
        let mut reading = filled(square, board).ok().filter(|_| is_likely)?;
        let after: Vec<_> = after.iter().map(|item| item.text).collect();
        reading.notes.extend((before > 0).then(|| Note::LeadingLeftOut(items[0].text.into())));
        reading.notes.extend((!after.is_empty()).then(|| Note::TrailingLeftOut(after.join(" "))));
        Some(reading)
    };
    let space_after = |index: usize| items[index + 1].at.saturating_sub(items[index].end());
    let is_set_apart = items[0].text.ends_with('.')
        || (1..cells - 1).all(|index| space_after(index) < space_after(0));
    match (window(0), window(1)) {
        (Some(_), Some(_)) if !is_set_apart => {
            Err(ReadError::AmbiguousExtra { text: items[0].text.into() })
        }
        (_, Some(reading)) | (Some(reading), _) => Ok(reading),
        _ if is_rectangle => Err(ReadError::AmbiguousShape { cells: whole, shapes }),
        _ if cells > Size::MAX_SIDE * Size::MAX_SIDE => Err(ReadError::TooLarge),
        _ => {
            let side = square.width() + usize::from(cells > square.cells() + square.width());
            let nearest = size(side, side)?;
            Err(ReadError::WrongCount {
                cells,
                nearest,
                wrong: Board::new(nearest, tiles).err().unwrap_or_default(),
            })
        }
    }
}

/// `items` has one item for each cell.
fn filled(size: Size, items: &[Token]) -> Attempt {
    check_counted_from_one(items)?;
    let mut notes = Vec::new();
    let mut has_gap = items.iter().any(|item| tile(item) == Some(GAP));
    let is_hex = size.cells() > 10;
    let mut tile_of = |item: &Token| match (item.kind, tile(item)) {
        (Kind::Letter(_), Some(tile)) if is_hex && usize::from(tile) < size.cells() => Ok(tile),
        (Kind::Number(_) | Kind::Gap | Kind::Blank, Some(tile))
            if has_gap || usize::from(tile) != size.cells() =>
        {
            Ok(tile)
        }
        (kind, _) if kind != Kind::Odd && !std::mem::replace(&mut has_gap, true) => {
            notes.push(Note::ReadAsGap(shortened(item.text)));
            Ok(GAP)
        }
        _ => Err(ReadError::NotATile { text: shortened(item.text) }),
    };
    let tiles: Vec<Tile> = items.iter().map(&mut tile_of).collect::<Result<_, _>>()?;
    notes.extend(
        (is_hex && items.iter().any(|item| matches!(item.kind, Kind::Letter(_))))
            .then_some(Note::LettersAsTiles),
    );
    let refusal = |wrong: WrongTiles| ReadError::WrongTiles { size, tiles: tiles.clone(), wrong };
    Ok(Reading { board: Board::new(size, tiles.clone()).map_err(refusal)?, goal: None, notes })
}

/// Where 0 is a tile, something far from any tile's number marks the gap.
fn check_counted_from_one(items: &[Token]) -> Result<(), ReadError> {
    let highest = (items.len() - 1) as Tile;
    let is_far = |item: &&Token| {
        item.text == "-1" || item.text.parse().is_ok_and(|mark: u64| mark > 2 * u64::from(highest))
    };
    let has = |wanted| items.iter().any(|item| number(item) == Some(wanted));
    match items.iter().find(is_far).filter(|_| (0..highest).all(has)) {
        Some(mark) => {
            Err(ReadError::CountedFromZero { gap: shortened(mark.text), missing: highest })
        }
        None => Ok(()),
    }
}

fn size(width: usize, height: usize) -> Result<Size, ReadError> {
    let is_too_large = width.max(height) > Size::MAX_SIDE;
    Size::new(width, height).ok_or(if is_too_large {
        ReadError::TooLarge
    } else {
        ReadError::NoBoard
    })
}

fn number(item: &Token) -> Option<Tile> {
    if let Kind::Number(number) = item.kind { Some(number) } else { None }
}

fn tile(item: &Token) -> Option<Tile> {
    match item.kind {
        Kind::Number(tile) | Kind::Letter(tile) => Some(tile),
        Kind::Gap | Kind::Blank => Some(GAP),
        _ => None,
    }
}

fn noting(mut reading: Reading, note: Note) -> Reading {
    reading.notes.push(note);
    reading
}

/// Enough of a user's text to find it by.
pub fn shortened(text: &str) -> String {
    text.chars().take(20).collect()
}
