//! Picture puzzles. The board is found by the seams between its pieces, and put together by how they join.

mod alignment;
mod assembly;
mod beam;
mod changes;
mod difference;
pub mod edge;
mod evening;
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
mod light_field;
mod lighting;
mod margin;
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
pub use recall::finished;

use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::{Arrangement, Clues, Corrections, Finished, Pieces, Source};
use assembly::{Assembly, loose};
use evidence::Evidence;
use faces::Faces;
use fit::Search;
use goal::Goal;
use matching::Matching;
use outlines::Candidate;

/// A remembered picture, if it leaves no doubt about this board.
pub fn known(
    picture: &Pyramid,
    board: &Outline,
    remembered: &[Finished],
) -> Option<(Outline, Pieces)> {
    let evidence = Evidence::unjoined(Faces::new(picture, board));
    let (index, matching) = recall::at_a_glance(&evidence, remembered)?;
    let arrangements = matching.arrangements(evidence.clone());
    let is_sure = arrangements[0].doubtful.is_empty();
    let pieces = Pieces {
        alike: alike(evidence.kinds, &arrangements[0]),
        arrangements,
        source: Source::Remembered(index),
        is_finished_refused: false,
        is_grid_doubtful: false,
    };
    is_sure.then(|| (evidence.faces.outline(), pieces))
}

pub fn find(
    picture: &Pyramid,
    square_on: &[Candidate],
    clues: &Clues,
) -> Option<(Outline, Pieces)> {
    let (alone, is_in_doubt) = judging::likeliest(picture, square_on)?;
    let outline = alone.evidence.faces.outline();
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
        let (jigsaws, goal) = (alone.jigsaws(), Goal::given(finished));
        let fit = Search::new(&alone.evidence.faces, &jigsaws, &goal).anywhere()?;
        Matching::judged(&fit, &alone, false)
    });
    let is_finished_refused = clues.finished.is_some() && given.is_none();
    let matched = given.map(|matching| (Source::Finished, matching)).or_else(|| {
        let (index, matching) = recall::recall(&alone, clues.remembered)?;
        Some((Source::Remembered(index), matching))
    });
    let corrected = alone.evidence.clone().corrected(corrections);
    let (source, arrangements) = match matched {
        Some((source, matching)) => (source, matching.arrangements(corrected)),
        None => (Source::Pieces, Assembly::new(corrected).arrangements(loose)),
    };
    let is_grid_doubtful = source == Source::Pieces && !alone.makes_a_picture();
    let alike = alike(alone.evidence.kinds, &arrangements[0]);
    Pieces { arrangements, source, is_finished_refused, alike, is_grid_doubtful }
}

fn alike(mut kinds: Vec<Vec<usize>>, arrangement: &Arrangement) -> Vec<Vec<usize>> {
    kinds.iter_mut().for_each(|kind| kind.retain(|&cell| cell != arrangement.gap));
    kinds.retain(|kind| kind.len() > 1);
    kinds
}
