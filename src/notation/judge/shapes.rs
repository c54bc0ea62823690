//! Settles how each board's numbers lie on it.

use crate::notation::asker::Asker;
use crate::notation::choice::Meaning;
use crate::notation::findings::{Aim, Entry, Findings};
use crate::notation::{Note, ReadError, Reading};
use crate::puzzle::{Board, GAP, Size, Tile};

pub fn settle(findings: &mut Findings, asker: &mut Asker) {
    place_lost_zeros(&mut findings.entries, asker);
    shape_flat_boards(findings, asker);
    let orders = [
        Meaning::AsWritten,
        Meaning::ByColumns,
        Meaning::BottomUp,
        Meaning::CellsOfTiles,
        Meaning::FromZero,
    ];
    let order = asker.answer_among(|answer| orders.contains(&answer)).or_else(|| {
        let (cause, other) = findings.other_order.clone()?;
        Some(asker.ask(cause, &[other, Meaning::AsWritten]))
    });
    for reading in readings(&mut findings.entries).filter(|_| order.is_some()) {
        let size = reading.board.size();
        let turned =
            Size::new(size.height(), size.width()).filter(|_| !reading.is_flat()).unwrap_or(size);
        let tiles = reading.board.tiles();
        let cells = 0..size.cells();
        let (size, tiles) = match order {
            Some(Meaning::ByColumns) => {
                let tile = |cell| tiles[turned.column(cell) * turned.height() + turned.row(cell)];
                (turned, cells.map(tile).collect())
            }
            Some(Meaning::BottomUp) => {
                (size, tiles.rchunks(size.width()).flatten().copied().collect())
            }
            Some(Meaning::CellsOfTiles) => (
                size,
                cells
                    .filter_map(|cell| Some(reading.board.cell_of(cell as Tile)? as Tile))
                    .collect(),
            ),
            Some(Meaning::FromZero) => (size, reading.board.counted_from_one().tiles().to_vec()),
            _ => return,
        };
        lay(reading, size, tiles);
    }
}

/// Where other boards write their gap, one that has none has been through a spreadsheet.
fn place_lost_zeros(entries: &mut [Entry], asker: &mut Asker) {
    let has_lost = |reading: &Reading| reading.notes.contains(&Note::ZeroPutFirst);
    let options = [Meaning::LeadingZero, Meaning::GapLeftOff];
    let is_in_doubt = readings(entries).all(|reading| has_lost(reading));
    if is_in_doubt && asker.ask(ReadError::LostZero, &options) == Meaning::GapLeftOff {
        for reading in readings(entries) {
            let tiles = [&reading.board.tiles()[1..], &[GAP]].concat();
            lay(reading, reading.board.size(), tiles);
            reading.notes.retain(|note| *note != Note::ZeroPutFirst);
            reading.notes.push(Note::GapPutLast);
        }
    }
}

fn shape_flat_boards(findings: &mut Findings, asker: &mut Asker) {
    let is_shaped =
        |entry: &&Entry| entry.reading.as_ref().is_ok_and(|it| it.is_square() || !it.is_flat());
    let are_most_shaped = 2 * findings.entries.iter().filter(is_shaped).count() > findings.boards();
    let is_alone = findings.entries.len() == 1;
    // What is said of one board's sides holds for the next, if it fits.
    let (mut width, mut height, mut sides) = (None, None, Vec::new());
    for Entry { lead, reading, .. } in &mut findings.entries {
        if lead.width.or(lead.height).is_some() {
            (width, height) = (lead.width, lead.height);
        }
        if let Some(pair) = lead.numbers.iter().find(|numbers| numbers.len() == 2) {
            sides.clone_from(pair);
        }
        let Ok(read) = reading else { continue };
        let cells = read.board.size().cells();
        if is_alone
            && let Some((across, down)) =
                width.zip(height).filter(|it| it.0.checked_mul(it.1) != Some(cells))
        {
            let declared = Size::new(across, down);
            *reading = Err(declared
                .map_or(ReadError::TooLarge, |declared| ReadError::WrongSize { declared, cells }));
            continue;
        }
        let is_said = width.or(height).is_some() || !sides.is_empty();
        if !read.is_flat() || read.is_square() && !is_said {
            continue;
        }
        let is_given = |size: &Size| match (width, height) {
            (None, None) => {
                [size.width(), size.height()].iter().all(|&it| sides.contains(&Some(it)))
            }
            _ => {
                width.is_none_or(|it| it == size.width())
                    && height.is_none_or(|it| it == size.height())
            }
        };
        let given: Vec<Size> = Size::with_cells(cells).into_iter().filter(is_given).collect();
        let size = match given[..] {
            [size] => size,
            [] if read.is_square() => continue,
            _ => {
                let shapes = if given.is_empty() { Size::with_cells(cells) } else { given };
                let options: Vec<_> = shapes.iter().copied().map(Meaning::Shape).collect();
                let is_settled = asker
                    .answer_among(|it| matches!(it, Meaning::Shape(size) if size.cells() != cells));
                let cause = ReadError::AmbiguousShape { cells, shapes };
                match (are_most_shaped || is_settled.is_some(), cause) {
                    (false, cause) => {
                        if let Meaning::Shape(size) = asker.ask(cause, &options) {
                            size
                        } else {
                            continue;
                        }
                    }
                    // Among other shapes it is more likely to have lost or gained a tile.
                    (true, cause) => {
                        *reading = Err(cause);
                        continue;
                    }
                }
            }
        };
        lay(read, size, read.board.tiles().to_vec());
        read.notes
            .iter_mut()
            .filter(|it| matches!(it, Note::NoRows(_)))
            .for_each(|it| *it = Note::NoRows(size));
    }
}

/// The boards, and the goals that are given with them.
fn readings(entries: &mut [Entry]) -> impl Iterator<Item = &mut Reading> {
    entries.iter_mut().flat_map(|entry| {
        let goals = entry
            .goals
            .iter_mut()
            .filter_map(|it| if let Aim::Shown(goal) = it { Some(goal) } else { None });
        entry.reading.iter_mut().chain(goals)
    })
}

pub fn lay(reading: &mut Reading, size: Size, tiles: Vec<Tile>) {
    if let Ok(board) = Board::as_numbered(size, tiles) {
        reading.board = board;
    }
}
