//! The algorithms that courses compare, written as they teach them, with their work counted.
//! Nothing here proves anything. `docs/classroom.md` has the rules by which a student can get the
//! same counts.

mod best_first;
mod depth_first;
mod heuristic;
mod method;
#[cfg(test)]
mod tests;
mod trial;

pub use self::method::{Algorithm, Estimate, Method};
pub use self::trial::{Ending, Tally, Trial};
#[cfg(feature = "page")]
pub use self::{
    heuristic::misplaced_tiles,
    trial::{MOST_GENERATED, MOST_HELD},
};

use std::sync::Arc;

use self::best_first::BestFirst;
use self::depth_first::DepthFirst;
use self::heuristic::{Conflicts, Heuristic, Manhattan, Misplaced, Patterns, Uninformed};
use self::trial::Space;
use super::patterns::{BoardWithTables, Tables};
use crate::puzzle::Solvable;

/// `None` if the method needs tables, and these are not for the problem.
pub fn begin(
    problem: &Solvable,
    method: Method,
    tables: Option<&Arc<Tables>>,
) -> Option<Box<dyn Trial>> {
    let board = problem.standard();
    let space = Space::of(problem);
    let algorithm = method.algorithm;
    Some(match method.estimate {
        None => with(Uninformed, algorithm, space),
        Some(Estimate::Misplaced) => with(Misplaced::new(board.class()), algorithm, space),
        Some(Estimate::Manhattan) => with(Manhattan::new(board.class()), algorithm, space),
        Some(Estimate::Conflicts) => with(Conflicts::new(board.class()), algorithm, space),
        Some(Estimate::Patterns) => {
            with(Patterns(BoardWithTables::new(&board, tables?)?), algorithm, space)
        }
    })
}

fn with(heuristic: impl Heuristic + 'static, algorithm: Algorithm, space: Space) -> Box<dyn Trial> {
    match algorithm {
        Algorithm::BreadthFirst | Algorithm::Greedy | Algorithm::AStar => {
            Box::new(BestFirst::new(space, heuristic, algorithm))
        }
        Algorithm::IterativeDeepening | Algorithm::IdaStar => {
            Box::new(DepthFirst::new(space, heuristic, algorithm))
        }
    }
}
