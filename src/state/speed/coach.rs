//! The coach: measures a session's solves, the latest first, while it is shown.

use std::rc::Rc;

use super::measurer::Measurer;
use crate::game::play::GameId;
use crate::game::speed::coach::Report;
use crate::game::speed::splits::{Solve, Split};
use crate::game::speed::tally::Tally;
use crate::state::services::Services;

/// Older solves say little of how somebody plays now.
const MOST_SOLVES: usize = 50;

struct Studied {
    result: GameId,
    /// `None` until its replay is read, and empty if that is gone.
    splits: Option<Vec<Split>>,
}

impl Studied {
    fn is_measured(&self) -> bool {
        self.splits.as_ref().is_some_and(|splits| splits.iter().all(|it| it.fewest.is_some()))
    }
}

#[derive(Default)]
pub struct Coach {
    pub report: Option<Rc<Report>>,
    /// The latest first.
    solves: Vec<Studied>,
    measurer: Measurer,
    next_wake: Option<u64>,
}

impl Coach {
    /// The solves that are measured, and all of them.
    pub fn progress(&self) -> [usize; 2] {
        [self.solves.iter().filter(|solve| solve.is_measured()).count(), self.solves.len()]
    }

    /// Takes up this session, and keeps what is known of its solves. Of a relay, the first board
    /// is studied.
    pub(super) fn study(&mut self, tally: &Tally) {
        let mut known = std::mem::take(&mut self.solves);
        let finished = tally.session().iter().rev().filter(|attempt| attempt.score.is_some());
        for attempt in finished.take(MOST_SOLVES) {
            let result = attempt.legs.first().map_or(attempt.id, |leg| leg.result);
            let solve = known.iter_mut().find(|solve| solve.result == result);
            self.solves.push(Studied { result, splits: solve.and_then(|it| it.splits.take()) });
        }
        self.sum_up();
    }

    /// Works for a moment, and says whether another solve is measured.
    pub(super) fn work(&mut self, services: &mut Services) -> bool {
        self.next_wake = None;
        let Some(solve) = self.solves.iter_mut().find(|it| !it.is_measured()) else { return false };
        match &mut solve.splits {
            Some(splits) => {
                let unmeasured = splits.iter_mut().find(|split| split.fewest.is_none());
                unmeasured.into_iter().for_each(|split| self.measurer.advance(split, services));
            }
            None => {
                let storage = services.storage();
                let replay = storage.result(solve.result).and_then(|it| storage.replay(&it));
                solve.splits = Some(replay.map(|it| Solve::of(&it).splits()).unwrap_or_default());
            }
        }
        self.next_wake = self.measurer.next_wake(services.now.steady);
        let is_measured = solve.is_measured();
        if is_measured {
            self.sum_up();
        }
        is_measured
    }

    pub(super) fn rest(&mut self, until: Option<u64>) {
        self.measurer.rest();
        self.next_wake = until;
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        self.next_wake
    }

    fn sum_up(&mut self) {
        let solves = self.solves.iter().filter_map(|solve| solve.splits.as_deref());
        let solves: Vec<_> = solves.filter(|splits| !splits.is_empty()).collect();
        self.report = Report::of(&solves).map(Rc::new);
    }
}
