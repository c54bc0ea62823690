//! Picture puzzles. The board is found by the seams between its pieces, and put together by how they join.

mod alignment;
mod assembly;
mod beam;
mod changes;
mod difference;
pub mod edge;
mod evidence;
pub mod faces;
mod fit;
mod framing;
mod gap;
mod goal;
mod grid;
mod jigsaw;
pub mod joins;
mod judging;
mod kinds;
mod lighting;
mod matching;
mod outlines;
mod perspective;
mod profile;
mod recall;
mod ruling;
mod scan;
mod seams;
mod shading;
pub mod solvable;
mod swatch;

pub use outlines::square_on;
pub use recall::{finished, looks_familiar};

use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::{Clues, Corrections, Pieces, Source};
use assembly::{Assembly, loose};
use evidence::Evidence;
use faces::Faces;
use fit::Search;
use goal::Goal;
use matching::Matching;
use outlines::Candidate;

/// With the right grid, the usual join has at least these odds.
const JOINED: f32 = 1.0;

pub fn find(
    picture: &Pyramid,
    square_on: &[Candidate],
    clues: &Clues,
) -> Option<(Outline, Pieces)> {
    let (alone, is_in_doubt) = judging::likeliest(picture, square_on)?;
    let Faces { board, .. } = &alone.evidence.faces;
    let corners = alone.evidence.faces.corners();
    let fitted = Outline::new(corners, picture.extent(), board.columns, board.rows);
    let outline = fitted.unwrap_or_else(|| board.clone());
    let mut pieces = pieces(alone, clues, &Corrections::default());
    // A finished picture would match a part of the board too. A remembered one is matched whole.
    pieces.is_grid_doubtful |= is_in_doubt && !matches!(pieces.source, Source::Remembered(_));
    if pieces.is_grid_doubtful {
        // If the grid is wrong, so is the gap.
        let unmarked = pieces.arrangements.iter_mut().filter(|it| it.doubtful.is_empty());
        unmarked.for_each(|arrangement| arrangement.doubtful.push(arrangement.gap));
    }
    Some((outline, pieces))
}

pub fn read(
    picture: &Pyramid,
    board: &Outline,
    clues: &Clues,
    corrections: &Corrections,
) -> Pieces {
    pieces(Assembly::new(Evidence::new(picture, board)), clues, corrections)
}

fn pieces(alone: Assembly, clues: &Clues, corrections: &Corrections) -> Pieces {
    let given = clues.finished.and_then(|finished| {
        Matching::new(&Search::new(&alone, &Goal::given(finished)).anywhere()?, &alone)
    });
    let is_finished_refused = clues.finished.is_some() && given.is_none();
    let matched = given.map(|matching| (Source::Finished, matching)).or_else(|| {
        let (index, matching) = recall::recall(&alone, clues.remembered)?;
        Some((Source::Remembered(index), matching))
    });
    let corrected = alone.evidence.clone().corrected(corrections);
    let (source, arrangements) = match matched {
        Some((source, matching)) => (source, matching.arrangements(corrected)),
        None => (Source::Pieces, Assembly::new(corrected.reconsidered()).arrangements(loose)),
    };
    let is_grid_doubtful = source == Source::Pieces && alone.odds_per_join() < JOINED;
    let mut alike = alone.evidence.kinds;
    alike.iter_mut().for_each(|kind| kind.retain(|&cell| cell != arrangements[0].gap));
    alike.retain(|kind| kind.len() > 1);
    Pieces { arrangements, source, is_finished_refused, alike, is_grid_doubtful }
}
