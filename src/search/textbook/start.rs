//! Puts an algorithm and an estimate together.

use std::sync::Arc;

use super::best_first::BestFirst;
use super::depth_first::DepthFirst;
use super::heuristic::{Conflicts, Heuristic, Manhattan, Misplaced, Patterns, Uninformed};
use super::log::Log;
use super::method::{Algorithm, Estimate, Method};
use super::trial::{Space, Trial};
use crate::puzzle::Solvable;
use crate::search::patterns::{BoardWithTables, Tables};

/// `None` if the method needs tables, and these are not for the problem.
pub fn begin(
    problem: &Solvable,
    method: Method,
    tables: Option<&Arc<Tables>>,
) -> Option<Box<dyn Trial>> {
    begin_with(problem, method, tables, Log::default())
}

pub fn begin_with(
    problem: &Solvable,
    method: Method,
    tables: Option<&Arc<Tables>>,
    log: Log,
) -> Option<Box<dyn Trial>> {
    let board = problem.standard();
    let space = Space::of(problem);
    let algorithm = method.algorithm;
    Some(match method.estimate {
        None => with(Uninformed, algorithm, space, log),
        Some(Estimate::Misplaced) => with(Misplaced::new(board.class()), algorithm, space, log),
        Some(Estimate::Manhattan) => with(Manhattan::new(board.class()), algorithm, space, log),
        Some(Estimate::Conflicts) => with(Conflicts::new(board.class()), algorithm, space, log),
        Some(Estimate::Patterns) => {
            with(Patterns(BoardWithTables::new(&board, tables?)?), algorithm, space, log)
        }
    })
}

fn with(
    heuristic: impl Heuristic + 'static,
    algorithm: Algorithm,
    space: Space,
    log: Log,
) -> Box<dyn Trial> {
    match algorithm {
        Algorithm::BreadthFirst | Algorithm::Greedy | Algorithm::AStar => {
            Box::new(BestFirst::new(space, heuristic, algorithm, log))
        }
        Algorithm::IterativeDeepening | Algorithm::IdaStar => {
            Box::new(DepthFirst::new(space, heuristic, algorithm, log))
        }
    }
}
