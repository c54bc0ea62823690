//! Gives each remark to the board that it is about.

use super::blocks::{Block, blocks, is_varied};
use super::remarks::{Remark, Says};
use super::sheet::{Row, Sheet};
use crate::notation::characters::{even_out, shortened};
use crate::notation::findings::{Aim, Break, Findings, Label};
use crate::notation::tokens::{Kind, Token};
use crate::notation::vocabulary::words;
use crate::notation::{Meaning, ReadError, Reading};
use crate::puzzle::{Board, Size, Tile};

/// Adds what `text` holds. It begins on `first_line`.
pub fn find(text: &str, first_line: usize, findings: &mut Findings) {
    let even = even_out(text);
    let sheet = Sheet::of(&even, text);
    let mut found = Vec::new();
    if !sheet.rows.is_empty() {
        blocks(&sheet.rows, &mut found);
    }
    let is_only_comments = findings.columns.is_empty()
        && found.iter().all(|it| is_in_comment(it) || it.reading.is_err());
    let is_list = found.iter().filter(|block| block.reading.is_ok()).nth(1).is_some();
    let lines: Vec<&str> = even.split('\n').collect();
    let mut remarks = sheet.remarks.into_iter().peekable();
    let mut last_row = None;
    for block in &found {
        let (first, last) = (&block.rows[0], &block.rows[block.rows.len() - 1]);
        while let Some(remark) = remarks.next_if(|remark| remark.before_row <= first.nth) {
            take_remark(remark, first_line, findings);
        }
        let is_beside = last_row.replace(first.nth) == Some(first.nth);
        if is_beside && block.rows.iter().any(|row| row.has_arrow) {
            findings.pending.label = Some(Label::Next);
        }
        let label = findings.pending.label;
        let is_goal = matches!(label, Some(Label::Goal | Label::MaybeGoal));
        if let Some(fault) = short_of_digits(block).filter(|_| is_list) {
            findings.add(first_line + first.line, Err(fault)).is_one_line = true;
        } else if block.is_figure() {
            if !first.is_in_comment {
                take_figure(block, findings);
            }
        } else if label == Some(Label::Moves)
            && !findings.entries.is_empty()
            && !block.reading.as_ref().is_ok_and(|it| it.is_surely_whole() || !it.is_flat())
        {
            findings.pending.label = None;
        } else if is_in_comment(block) && !is_goal && !(is_only_comments && block.reading.is_ok()) {
            let text = shortened(lines[first.line]);
            findings
                .left_over
                .extend(block.reading.is_ok().then_some(ReadError::LeftOver { text }));
        } else {
            if is_called_last_row(lines[first.line], block.rows.len()) {
                findings.other_order = Some((ReadError::RowsFromTheBottom, Meaning::BottomUp));
            }
            let beside = [first.line.checked_sub(1), Some(last.line + 1)];
            let entry = findings.add(first_line + first.line, reading_of(block, &lines, beside));
            entry.cells = block.cells();
            entry.apart = if is_beside { Break::Inline } else { first.apart };
            entry.is_one_line = first.line == last.line;
        }
        // The labels of its rows, as in `Row 2:`, are about no other board.
        while let Some(remark) = remarks.next_if(|remark| remark.before_row <= last.nth) {
            if !matches!(remark.says, Says::Title(_)) {
                take_remark(remark, first_line, findings);
            }
        }
    }
    remarks.for_each(|remark| take_remark(remark, first_line, findings));
    let is_all_read =
        found.last().map(|it| it.rows[it.rows.len() - 1].nth) == sheet.rows.last().map(|it| it.nth);
    if sheet.is_cut_short || !is_all_read {
        findings.left_over.push(ReadError::TooManyBoards);
    }
}

/// The fault of a packed 3×3 board that has lost a few digits, and so looks like a number.
fn short_of_digits(block: &Block) -> Option<ReadError> {
    let [Row { cells, is_in_comment: false, .. }] = block.rows else { return None };
    let [Token { kind: Kind::Number(100_000..), text, .. }] = cells[..] else { return None };
    let tiles: Vec<Tile> = text.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    let (cells, nearest) = (tiles.len(), Size::new(3, 3)?);
    let wrong = Board::new(nearest, tiles).err()?;
    let are_all_tiles = wrong.repeated.is_empty() && wrong.too_large.is_empty();
    are_all_tiles.then_some(ReadError::WrongCount { cells, nearest, wrong })
}

/// A `#` before a few numbers was taken for the gap, in case rows followed.
fn is_in_comment(block: &Block) -> bool {
    let first = &block.rows[0];
    first.is_in_comment || block.rows.len() == 1 && first.cells[0].text == "#" && block.cells() < 9
}

fn is_called_last_row(line: &str, rows: usize) -> bool {
    let number =
        line.strip_prefix("row").and_then(|rest| rest.split(':').next()?.trim().parse().ok());
    rows > 1 && (line.starts_with("bottom") || number == Some(rows))
}

/// `beside` has the lines above and below the block.
fn reading_of(
    block: &Block,
    lines: &[&str],
    beside: [Option<usize>; 2],
) -> Result<Reading, ReadError> {
    let reading = match &block.reading {
        // Numbers that are nothing like tiles, such as a table of prices.
        Err(_) if !is_varied(block.rows) && !is_all_small(block) => return Err(ReadError::NoBoard),
        reading => reading.clone()?,
    };
    let beside =
        beside.map(|line| line.and_then(|line| lines.get(line)).copied().unwrap_or_default());
    let is_in_words = |line: &str| {
        let count = words(line).len();
        count == reading.board.size().width()
            && !line.contains([':', '=', '#'])
            && !line.contains(char::is_numeric)
    };
    let is_in_lines =
        block.rows.iter().skip(1).any(|row| row.apart > Break::Inline) || block.cells() == 4;
    let lost = beside.into_iter().find(|line| is_in_lines && has_next_tiles(line, &reading));
    let below = Some(beside[1])
        .filter(|line| is_in_lines && !reading.is_surely_whole() && is_in_words(line));
    match lost.or(below) {
        Some(line) => Err(ReadError::UnreadableRow { text: shortened(line) }),
        None => Ok(reading),
    }
}

fn is_all_small(block: &Block) -> bool {
    let mut cells = block.rows.iter().flat_map(|row| &row.cells);
    let count = block.cells();
    count <= Size::MAX_SIDE.pow(2)
        && cells.all(|cell| cell.kind != Kind::Odd && cell.number() <= Some(count))
}

/// What is left of a board holds each of its tiles only if the lost row had the next ones. So a
/// line with those on it is a row, however it is spelt.
fn has_next_tiles(line: &str, reading: &Reading) -> bool {
    let size = reading.board.size();
    let runs = line.split(|mark: char| !mark.is_ascii_digit()).filter(|run| !run.is_empty());
    let numbers: Vec<usize> = runs.take(30).map(|run| run.parse().unwrap_or(usize::MAX)).collect();
    let rows = if reading.is_gap_assumed() { size.height() } else { 1 };
    let next_tiles = size.cells()..=size.cells() + rows * size.width();
    let is_named_figure = numbers.len() == 1 && line.contains([':', '=']);
    // The likelier the board is to be whole, the more it takes to doubt it.
    let enough = if reading.is_surely_whole() { size.width() } else { 2 };
    let enough = enough - usize::from(reading.is_gap_assumed());
    !is_named_figure
        && numbers.len() <= size.width() + 2
        && numbers.iter().all(|&number| number <= Size::MAX_SIDE.pow(2))
        && next_tiles.filter(|tile| numbers.contains(tile)).count() >= enough
}

fn take_figure(block: &Block, findings: &mut Findings) {
    let row = &block.rows[0];
    let is_number = |cell: &&Token| cell.number().is_some() || cell.text == "-1";
    let numbers: Vec<_> = row.cells.iter().filter(is_number).map(Token::number).collect();
    match (&numbers[..], findings.entries.last_mut()) {
        ([], _) => {}
        // After R's vector come its rows and columns.
        (&[height, width], Some(entry)) if row.apart == Break::Inline => {
            (entry.lead.width, entry.lead.height) = (width, height);
        }
        // As in a link that was cut short.
        (_, Some(entry))
            if row.apart == Break::Inline
                && entry
                    .reading
                    .as_ref()
                    .is_ok_and(|it| !it.is_surely_whole() && !it.is_flat()) =>
        {
            entry.reading = Err(ReadError::UnreadableRow { text: row.cells[0].text.into() });
        }
        _ => findings.pending.numbers.push(numbers),
    }
}

fn take_remark(remark: Remark, first_line: usize, findings: &mut Findings) {
    let line = first_line + remark.line;
    let is_size = matches!(remark.says, Says::Width(_) | Says::Height(_));
    let is_of_goal =
        matches!(remark.says, Says::Goal(Aim::Named(_)) | Says::Label(Label::Goal) | Says::Gap);
    findings.has_words |= !is_size;
    findings.has_unused_words |= !is_size && !is_of_goal;
    if let (Says::Label(label), true, [earlier @ .., entry]) =
        (&remark.says, remark.is_trailing, &mut findings.entries[..])
        && *label != Label::Moves
    {
        // If labels follow their boards, the one above this board was the last board's.
        let above = entry.lead.label.replace(*label).filter(|above| above != label);
        match (above, earlier.last_mut().filter(|it| it.lead.label.is_none())) {
            (Some(_), Some(earlier)) => earlier.lead.label = above,
            (Some(_), None) => (entry.lead.label, findings.pending.label) = (above, Some(*label)),
            (None, _) => {}
        }
        return;
    }
    let own = findings.entries.last_mut().filter(|_| remark.is_trailing);
    match (remark.says, own) {
        (Says::Goal(goal), Some(entry)) => entry.goals.push(goal),
        (Says::Length(length), Some(entry)) => entry.expected = Some(length),
        (Says::Change(text), _) => findings.left_over.push(ReadError::LeftOver { text }),
        (Says::Gap, _) => findings.speaks_of_gap = true,
        (Says::Width(width), Some(entry)) => entry.lead.width = Some(width),
        (Says::Height(height), Some(entry)) => entry.lead.height = Some(height),
        (Says::Goal(goal), _) => findings.pending.goals.push(goal),
        (Says::Length(length), _) => findings.pending.length = Some(length),
        (Says::Label(label), _) => {
            // Two labels with no board between them: the first was a heading.
            if findings.pending.label.replace(label) == Some(Label::Goal) && label == Label::Start {
                findings.pending.goals.push(Aim::Unread(ReadError::UnreadableGoal));
            }
        }
        (Says::Width(width), _) => findings.pending.width = Some(width),
        (Says::Height(height), _) => findings.pending.height = Some(height),
        (Says::Title(title), _) => findings.pending.titles.push((line, title)),
        (Says::Mention(text, kind), _) => {
            findings.mention =
                findings.mention.take().filter(|it| it.1.is_some()).or(Some((text, kind)));
        }
        (Says::OtherOrder(cause, meaning), _) => findings.other_order = Some((cause, meaning)),
    }
}
