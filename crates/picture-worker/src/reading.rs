//! Puts a request to `fifteen-recognition`, and its findings in the page's terms.

use fifteen::picture::{Failure, Kind, Match, Outline, Reading, Request};
use fifteen_recognition::{self as recognition, Clues, Corrections, Pixels, Source};

/// In pixels, of the straightened board's longer side: enough for a board on a dense screen.
const STRAIGHTENED_SIDE: usize = 840;

pub fn read(
    puzzle: &Pixels,
    request: &Request,
    finished: Option<Result<Pixels, Failure>>,
) -> Result<(Outline, Reading), Failure> {
    let clues =
        Clues { finished: finished.as_ref().and_then(|it| it.as_ref().ok()), remembered: &[] };
    let (outline, reading) = match request.outline.as_ref().map(for_picture) {
        None => recognition::find(puzzle, &clues).ok_or(Failure::NoBoard)?,
        Some(outline) if !outline.is_sound() => return Err(Failure::Crossed),
        Some(outline) => {
            let reading = read_as(request.kind, puzzle, &outline, &clues);
            (outline, reading)
        }
    };
    let reading = match reading {
        recognition::Reading::Numbers(recognition::Numbers { tiles, doubtful }) => {
            Reading::Numbers { tiles, doubtful }
        }
        recognition::Reading::Pieces(found) => pieces(found, finished),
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
    clues: &Clues,
) -> recognition::Reading {
    let corrections = Corrections::default();
    match kind {
        None => recognition::read(puzzle, outline, clues, &corrections),
        Some(Kind::Numbers) => {
            recognition::Reading::Numbers(recognition::read_numbers(puzzle, outline))
        }
        Some(Kind::Pieces) => recognition::Reading::Pieces(recognition::read_pieces(
            puzzle,
            outline,
            clues,
            &corrections,
        )),
    }
}

fn pieces(mut found: recognition::Pieces, finished: Option<Result<Pixels, Failure>>) -> Reading {
    let recognition::Arrangement { gap, homes, doubtful } = found.arrangements.swap_remove(0);
    let matching = (found.source == Source::Finished).then_some(Match { homes, doubtful });
    let matched = finished.map(|finished| finished.and(matching.ok_or(Failure::NoMatch)));
    let alike = found.alike.iter().map(|kind| [kind[0], kind[1]]).collect();
    Reading::Pieces { gap, alike, matched }
}
