//! One run of a relay, with the moves of each board.

use crate::game::play::Origin;
use crate::game::records::{GameResult, Score};
use crate::game::relay::Relay;
use crate::game::speed::attempts::{Leg, legs, total};
use crate::game::speed::splits::Solve;
use crate::puzzle::{Metric, Size};
use crate::save::Storage;

#[derive(Debug, PartialEq)]
pub struct Run {
    pub relay: Relay,
    /// The boards that are finished, the largest first.
    pub legs: Vec<Leg>,
    /// Those of them whose replays are still stored.
    pub solves: Vec<Solve>,
}

impl Run {
    /// Of the game with this origin, if that is a relay's.
    pub(in crate::state) fn of(
        origin: Origin,
        results: &[GameResult],
        storage: &mut Storage,
    ) -> Option<Self> {
        let Origin::Relay(relay, id) = origin else { return None };
        let legs = legs(id, results);
        let replay = |leg: &Leg| storage.result(leg.result).and_then(|it| storage.replay(&it));
        let solves = legs.iter().filter_map(replay).map(|game| Solve::of(&game)).collect();
        Some(Self { relay, legs, solves })
    }

    /// The score and the taps of the boards that came before the one of this size, or else of all.
    pub fn sum(&self, before: Option<Size>) -> (Score, usize) {
        let counts = |size: Size| before.is_none_or(|before| size.cells() > before.cells());
        let legs = &self.legs[..self.legs.partition_point(|leg| counts(leg.size))];
        let solves = self.solves.iter().filter(|solve| counts(solve.start.size()));
        (total(legs), solves.map(|solve| Metric::Taps.count(&solve.moves)).sum())
    }
}
