//! A solve played back in its own time, in a review.

use std::ops::Range;
use std::rc::Rc;

use super::measurer::{Measurer, of_finish};
use super::run::Run;
use crate::game::play::Origin;
use crate::game::speed::splits::{Solve, Split};
use crate::puzzle::Metric;
use crate::solver::Analysis;
use crate::state::services::Services;

/// How many times slower than it was played.
pub const SLOWDOWNS: [u64; 4] = [1, 2, 4, 10];
/// For a solve that came without times.
const EVEN_PACE_MS: u32 = 200;
/// The scrubber moves at least this often, so that a pause is seen to pass.
const TICK_MS: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    PlayOrPause,
    /// In milliseconds.
    Seek(u32),
    /// Counted in [`SLOWDOWNS`].
    Slow(usize),
}

pub struct Replay {
    pub solve: Solve,
    /// If it is one board of a relay.
    pub run: Option<Rc<Run>>,
    /// Whether its times are the player's own.
    pub is_timed: bool,
    pub pauses: Vec<(usize, Range<u32>)>,
    pub splits: Vec<Split>,
    /// On the solve's clock.
    pub ms: u32,
    pub slowdown: usize,
    /// While it plays: a steady time, and `ms` as it was then.
    playing_from: Option<(u64, u32)>,
    measurer: Measurer,
    next_wake: Option<u64>,
}

impl Replay {
    pub fn is_playing(&self) -> bool {
        self.playing_from.is_some()
    }

    /// One that was not played here has neither times nor an origin.
    pub(in crate::state) fn new(
        mut solve: Solve,
        origin: Option<Origin>,
        services: &mut Services,
    ) -> Self {
        let storage = services.storage();
        let of_relay = origin.filter(|origin| matches!(origin, Origin::Relay(..)));
        let run = of_relay.and_then(|origin| Run::of(origin, &storage.history().0, storage));
        let is_timed = !solve.times.is_empty();
        if !is_timed {
            solve.times = (1..=solve.moves.len() as u32).map(|nth| nth * EVEN_PACE_MS).collect();
        }
        Self {
            run: run.map(Rc::new),
            is_timed,
            pauses: solve.pauses(),
            splits: solve.splits(),
            solve,
            ms: 0,
            slowdown: 0,
            playing_from: None,
            measurer: Measurer::default(),
            next_wake: None,
        }
    }

    /// `at` is the number of moves that the review shows as made.
    pub(in crate::state) fn apply(&mut self, action: Action, at: &mut usize, now: u64) {
        match action {
            Action::PlayOrPause if self.is_playing() => self.playing_from = None,
            Action::PlayOrPause => {
                if *at == self.solve.moves.len() {
                    self.ms = 0;
                }
                self.playing_from = Some((now, self.ms));
            }
            Action::Seek(ms) => {
                self.ms = ms.min(self.solve.ms());
                self.playing_from = None;
                // The first move starts the clock, but the start must be seen too.
                *at = if ms == 0 { 0 } else { self.moves_made() };
            }
            Action::Slow(nth) => {
                self.slowdown = nth.min(SLOWDOWNS.len() - 1);
                self.playing_from = self.playing_from.map(|_| (now, self.ms));
            }
        }
    }

    pub(in crate::state) fn stop_after(&mut self, moves: usize) {
        self.ms = self.solve.time_after(moves);
        self.playing_from = None;
    }

    /// Says whether there is anything new to show.
    pub(in crate::state) fn catch_up(
        &mut self,
        at: &mut usize,
        analysis: &Analysis,
        services: &mut Services,
    ) -> bool {
        self.next_wake = None;
        match self.playing_from {
            Some(from) => self.play(from, at, services.now.steady),
            // Stages are measured in moves.
            None => analysis.metric() == Metric::Moves && self.measure(analysis, services),
        }
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        self.next_wake
    }

    fn moves_made(&self) -> usize {
        self.solve.times.partition_point(|&time| time <= self.ms)
    }

    fn play(&mut self, (then, ms_then): (u64, u32), at: &mut usize, now: u64) -> bool {
        let slowdown = SLOWDOWNS[self.slowdown];
        let ms = u64::from(ms_then) + now.saturating_sub(then) / slowdown;
        let shown = (self.ms, *at);
        self.ms = ms.min(self.solve.ms().into()) as u32;
        *at = self.moves_made();
        self.next_wake = Some(match self.solve.times.get(*at) {
            Some(&next) => (then + u64::from(next - ms_then) * slowdown).min(now + TICK_MS),
            None => {
                self.playing_from = None;
                now + 1
            }
        });
        (self.ms, *at) != shown || !self.is_playing()
    }

    /// The review's own analysis has the workers, and knows the fewest moves for the finish.
    fn measure(&mut self, analysis: &Analysis, services: &mut Services) -> bool {
        let Some(split) = self.splits.iter_mut().find(|it| it.fewest.is_none()) else {
            return false;
        };
        if !split.stage.is_finish(split.position.size()) {
            self.measurer.advance(split, services);
            self.next_wake = self.measurer.next_wake(services.now.steady);
        } else if analysis.is_complete() || analysis.has_failed() {
            split.fewest = Some(of_finish(split, analysis.proofs()[split.first_move].bounds()));
        }
        split.fewest.is_some()
    }
}
