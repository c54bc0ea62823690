//! Which of the outlines that seams suggest is the board's: the one whose pieces make a picture.

use super::assembly::Assembly;
use super::evidence::Evidence;
use super::outlines::{self, Candidate};
use crate::outline::Outline;
use crate::pyramid::Pyramid;
use crate::statistics::best;

/// The time that outlines take goes with their pairs of cells. No more are begun after this many.
const MOST_PAIRS: usize = 1500;
const MOST_JUDGED: usize = 5;
/// Beside clarity: the weight of the odds of a join that the assembly made, and of one that was there.
/// Any grid that is laid over a whole picture has those.
const NEW_JOIN: f32 = 0.5;
const OLD_JOIN: f32 = 0.25;
/// Most boards have as many rows as columns, and few have only two of either.
const SQUARE: f32 = 3.0;
const NARROW: f32 = -1.0;
/// An outline is passed over unless it would win with this for each join, or with what the best has.
const HOPE: f32 = 1.2;
/// A board that is seen square on, and shows this much sign of being cut, is not sought at a tilt.
const CONVINCING: f32 = 20.0;
/// With less sign than this, a grid may have been laid over anything.
const FAINT: f32 = 6.0;
/// The choice is in doubt if an outline of another size scores within this of it.
const SAFE_MARGIN: f32 = 2.0;

struct Judged<'a> {
    assembly: Assembly<'a>,
    score: f32,
    score_per_join: f32,
    /// The part of the score that an uncut picture would not have.
    sign_of_cuts: f32,
}

/// The assembly of the likeliest board, and whether its grid is in doubt.
pub fn likeliest<'a>(
    picture: &'a Pyramid,
    square_on: &[Candidate],
) -> Option<(Assembly<'a>, bool)> {
    let mut all = Vec::new();
    judge(picture, square_on, &mut all);
    if best(&all, |it| it.score).is_none_or(|it| it.sign_of_cuts < CONVINCING) {
        judge(picture, &outlines::tilted(picture), &mut all);
    }
    all.sort_by(|a, b| a.score.total_cmp(&b.score));
    let chosen = all.pop()?;
    let size = |it: &Judged| it.assembly.evidence.faces.board.size();
    let is_rival = |it: &Judged| size(it) != size(&chosen) && it.score > chosen.score - SAFE_MARGIN;
    let is_in_doubt = chosen.sign_of_cuts < FAINT || all.iter().any(is_rival);
    Some((chosen.assembly, is_in_doubt))
}

fn judge<'a>(picture: &'a Pyramid, candidates: &[Candidate], all: &mut Vec<Judged<'a>>) {
    let mut pairs = 0;
    for Candidate { outline, clarity, .. } in candidates.iter().take(MOST_JUDGED) {
        let by_looks = clarity + odds_of_size(outline);
        let is_hopeless = best(all.iter(), |it| it.score).is_some_and(|best| {
            by_looks + joins(outline) * best.score_per_join.max(HOPE) < best.score - SAFE_MARGIN
        });
        if is_hopeless || pairs > MOST_PAIRS {
            continue;
        }
        pairs += outline.cells().pow(2);
        let assembly = Assembly::new(Evidence::new(picture, outline));
        let [old, new] = assembly.odds_of_old_and_new_joins();
        let by_joins = OLD_JOIN * old + NEW_JOIN * new;
        let score_per_join = by_joins / joins(outline);
        let sign_of_cuts = clarity + NEW_JOIN * new;
        all.push(Judged { assembly, score: by_looks + by_joins, score_per_join, sign_of_cuts });
    }
}

fn odds_of_size(board: &Outline) -> f32 {
    match board.columns.min(board.rows) {
        2 => NARROW,
        _ if board.columns == board.rows => SQUARE,
        _ => 0.0,
    }
}

/// Without the two of a gap in a corner.
fn joins(board: &Outline) -> f32 {
    (2 * board.cells() - board.columns - board.rows - 2) as f32
}
