//! Puts a request to `fifteen-recognition`, and its findings in the page's terms.

use fifteen::picture::{Failure, Kind, Match, Outline, Reading, Request};
use fifteen_recognition::{self as recognition, Pixels};

use crate::alike;

/// In pixels, of the straightened board's longer side: enough for a board on a dense screen.
const STRAIGHTENED_SIDE: usize = 840;

pub fn read(
    puzzle: &Pixels,
    request: &Request,
    finished: Option<Result<Pixels, Failure>>,
) -> Result<(Outline, Reading), Failure> {
    let (outline, reading) = match request.outline.as_ref().map(for_picture) {
        None => recognition::find(puzzle).ok_or(Failure::NoBoard)?,
        Some(outline) if !outline.is_sound() => return Err(Failure::Crossed),
        Some(outline) => {
            let reading = read_as(request.kind, puzzle, &outline);
            (outline, reading)
        }
    };
    let reading = match reading {
        recognition::Reading::Numbers(recognition::Numbers { tiles, doubtful }) => {
            Reading::Numbers { tiles, doubtful }
        }
        recognition::Reading::Pieces { gap } => pieces(puzzle, &outline, gap, finished),
    };
    let recognition::Outline { corners, columns, rows } = outline;
    Ok((Outline { corners, columns, rows }, reading))
}

pub fn straighten(puzzle: &Pixels, outline: &Outline) -> Pixels {
    let cell_side = STRAIGHTENED_SIDE / outline.columns.max(outline.rows);
    recognition::straighten(puzzle, &for_picture(outline), cell_side)
}

fn for_picture(&Outline { corners, columns, rows }: &Outline) -> recognition::Outline {
    recognition::Outline { corners, columns, rows }
}

fn read_as(
    kind: Option<Kind>,
    puzzle: &Pixels,
    outline: &recognition::Outline,
) -> recognition::Reading {
    match kind {
        None => recognition::read(puzzle, outline),
        Some(Kind::Numbers) => {
            recognition::Reading::Numbers(recognition::read_numbers(puzzle, outline))
        }
        Some(Kind::Pieces) => {
            recognition::Reading::Pieces { gap: recognition::find_gap(puzzle, outline) }
        }
    }
}

fn pieces(
    puzzle: &Pixels,
    outline: &recognition::Outline,
    gap: usize,
    finished: Option<Result<Pixels, Failure>>,
) -> Reading {
    let matching = finished.map(|finished| {
        recognition::match_pieces(puzzle, outline, &finished?).ok_or(Failure::NoMatch)
    });
    match matching.transpose() {
        Ok(Some(recognition::Matching { homes, gap, doubtful, alike })) => {
            Reading::Pieces { gap, alike, matched: Some(Ok(Match { homes, doubtful })) }
        }
        unmatched => {
            let small = recognition::straighten(puzzle, outline, alike::CELL_SIDE).to_rgba();
            let alike = alike::pairs(&small, outline.columns, gap);
            Reading::Pieces { gap, alike, matched: unmatched.err().map(Err) }
        }
    }
}
