//! Puts a request to `fifteen-recognition`, and its findings in the page's terms.

use fifteen::picture::{
    Arrangement, Assembled, Basis, Corrections, Failure, Kind, Outline, Reading, Request,
};
use fifteen_recognition::{self as recognition, Clues, Finished, Pixels, Source};

use crate::remembered::CELL_SIDE;

/// In pixels, of the straightened board's longer side: enough for a board on a dense screen.
const STRAIGHTENED_SIDE: usize = 840;
/// The same for a picture that is remembered, which is shown only in a list.
const KEEPSAKE_SIDE: usize = 160;

/// The pictures that the pieces may make.
pub struct Goals {
    pub finished: Option<Result<Pixels, Failure>>,
    /// Each with its place in the request.
    pub remembered: Vec<(usize, Finished)>,
}

pub fn read(
    puzzle: &Pixels,
    request: &Request,
    goals: Goals,
) -> Result<(Outline, Reading), Failure> {
    let (places, remembered): (Vec<usize>, Vec<Finished>) = goals.remembered.into_iter().unzip();
    let finished = goals.finished.transpose();
    let clues = Clues {
        finished: finished.as_ref().ok().and_then(Option::as_ref),
        remembered: &remembered,
    };
    let (outline, reading) = match request.outline.as_ref().map(for_picture) {
        None => recognition::find(puzzle, &clues).ok_or(Failure::NoBoard)?,
        Some(outline) if !outline.is_sound() => return Err(Failure::Crossed),
        Some(outline) => {
            let reading = read_within(puzzle, &outline, request, &clues);
            (outline, reading)
        }
    };
    let reading = match reading {
        recognition::Reading::Numbers(recognition::Numbers { tiles, doubtful }) => {
            Reading::Numbers { tiles, doubtful }
        }
        recognition::Reading::Pieces(pieces) => {
            Reading::Pieces(assembled(pieces, &places, finished.err()))
        }
    };
    let recognition::Outline { corners, columns, rows } = outline;
    Ok((Outline { corners, columns, rows }, reading))
}

pub fn straighten(puzzle: &Pixels, outline: &Outline) -> Pixels {
    let cell_side = STRAIGHTENED_SIDE / outline.columns.max(outline.rows);
    recognition::straighten(puzzle, &for_picture(outline), cell_side)
}

/// The likeliest arrangement of pieces, as it would be remembered, unless it is so already.
pub fn keepsake(puzzle: &Pixels, outline: &Outline, reading: &Reading) -> Option<Pixels> {
    let Reading::Pieces(assembled) = reading else { return None };
    if matches!(assembled.basis, Basis::Remembered(_)) {
        return None;
    }
    let Arrangement { gap, homes, doubtful } = assembled.arrangements.first()?.clone();
    let arrangement = recognition::Arrangement { gap, homes, doubtful };
    let cell_side = CELL_SIDE.max(KEEPSAKE_SIDE / outline.columns.max(outline.rows));
    Some(recognition::finished(puzzle, &for_picture(outline), &arrangement, cell_side).picture)
}

fn for_picture(&Outline { corners, columns, rows }: &Outline) -> recognition::Outline {
    recognition::Outline { corners, columns, rows }
}

fn read_within(
    puzzle: &Pixels,
    outline: &recognition::Outline,
    request: &Request,
    clues: &Clues,
) -> recognition::Reading {
    use recognition::Reading::{Numbers, Pieces};

    let Corrections { gap, homes } = request.corrections.clone();
    let corrections = recognition::Corrections { gap, homes };
    match request.kind {
        None => recognition::read(puzzle, outline, clues, &corrections),
        Some(Kind::Numbers) => Numbers(recognition::read_numbers(puzzle, outline)),
        Some(Kind::Pieces) => {
            Pieces(recognition::read_pieces(puzzle, outline, clues, &corrections))
        }
    }
}

/// `undecoded` is why the finished picture never came to be looked at.
fn assembled(
    pieces: recognition::Pieces,
    places: &[usize],
    undecoded: Option<Failure>,
) -> Assembled {
    let arrangement =
        |recognition::Arrangement { gap, homes, doubtful }| Arrangement { gap, homes, doubtful };
    Assembled {
        arrangements: pieces.arrangements.into_iter().map(arrangement).collect(),
        basis: match pieces.source {
            Source::Pieces => Basis::Pieces,
            Source::Finished => Basis::Finished,
            Source::Remembered(nth) => Basis::Remembered(places[nth]),
        },
        refusal: undecoded.or(pieces.is_finished_refused.then_some(Failure::NoMatch)),
        alike: pieces.alike,
        is_grid_doubtful: pieces.is_grid_doubtful,
    }
}
