//! What outlasts a visit to another page of a search. It is never stored.

use crate::puzzle::Solvable;
use crate::solver::{AnyGoalSearch, Kinds, Pool, Status};

pub struct LeftSearch {
    problem: Solvable,
    kinds: Kinds,
    at_least: usize,
    has_stopped: bool,
}

impl LeftSearch {
    /// `problem` is as it was entered.
    pub(super) fn of(problem: &Solvable, search: &AnyGoalSearch) -> Self {
        Self {
            problem: problem.clone(),
            kinds: search.kinds().clone(),
            at_least: search.proof().at_least(),
            has_stopped: matches!(search.status(), Status::Stopped | Status::OutOfTime),
        }
    }

    /// Its bound holds only for this very problem, with these very kinds of tile.
    pub(super) fn is_of(&self, problem: &Solvable, kinds: &Kinds) -> bool {
        self.problem == *problem && self.kinds == *kinds
    }

    pub(super) fn hand_on_to(self, search: &mut AnyGoalSearch, pool: &mut Pool, now: u64) {
        search.take_bound(self.at_least, pool, now);
        if self.has_stopped {
            search.stop(pool, now);
        }
    }
}
