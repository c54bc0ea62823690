//! How the latest searches stood, so that each goes on from there when its board comes back. A
//! lower bound is never stored, so this lasts only as long as the tab.

use crate::puzzle::Solvable;
use crate::solver::{AnyGoalSearch, Kinds, Pool, Status};

/// As many as have their progress stored.
const MOST_STANDINGS: usize = 5;

/// The latest first.
#[derive(Default)]
pub struct Standings(Vec<Standing>);

struct Standing {
    problem: Solvable,
    kinds: Kinds,
    at_least: usize,
    has_stopped: bool,
}

impl Standing {
    /// Its bound holds only for this very problem, with these very kinds of tile.
    fn is_of(&self, problem: &Solvable, search: &AnyGoalSearch) -> bool {
        self.problem == *problem && self.kinds == *search.kinds()
    }
}

/// `problem` is the search's, as it was entered.
impl Standings {
    pub(super) fn note(&mut self, problem: &Solvable, search: &AnyGoalSearch) {
        let standing = Standing {
            problem: problem.clone(),
            kinds: search.kinds().clone(),
            at_least: search.proof().at_least(),
            has_stopped: matches!(search.status(), Status::Stopped | Status::OutOfTime),
        };
        self.0.retain(|it| !it.is_of(problem, search));
        self.0.insert(0, standing);
        self.0.truncate(MOST_STANDINGS);
    }

    pub(super) fn restore(
        &self,
        problem: &Solvable,
        search: &mut AnyGoalSearch,
        pool: &mut Pool,
        now: u64,
    ) {
        let Some(standing) = self.0.iter().find(|it| it.is_of(problem, search)) else { return };
        search.take_bound(standing.at_least, pool, now);
        if standing.has_stopped {
            search.stop(pool, now);
        }
    }
}
