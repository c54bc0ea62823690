//! What counts in an event: its finished solves, and those that were given up.

use std::collections::{HashMap, HashSet};

use crate::game::order::{sorted, sorted_down};
use crate::game::play::{Game, GameId, Origin};
use crate::game::records::{GameResult, Score};
use crate::game::relay::Relay;
use crate::puzzle::Size;

/// What has bests and averages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Single(Size),
    Relay(Relay),
}

impl Event {
    pub fn of(game: &Game) -> Self {
        match game.origin {
            Origin::Relay(relay, _) => Self::Relay(relay),
            _ => Self::Single(game.size()),
        }
    }

    /// Of its first board.
    pub fn size(self) -> Size {
        match self {
            Self::Single(size) => size,
            Self::Relay(relay) => relay.first(),
        }
    }
}

/// A solve that was begun, and then given up or finished with help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dnf {
    /// Its game's, or its relay's.
    pub id: GameId,
    pub event: Event,
    /// Milliseconds since 1970 began.
    pub at: u64,
}

/// What has just been added to the history.
pub enum Logged {
    Result(GameResult),
    Dnf(Dnf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its result's, its relay's or its DNF's.
    pub id: GameId,
    /// Milliseconds since 1970 began, when it ended.
    pub at: u64,
    /// `None` for a DNF.
    pub score: Option<Score>,
    /// For a relay that was finished.
    pub legs: Vec<Leg>,
}

impl Attempt {
    pub fn ms(&self) -> Option<u32> {
        self.score.map(|score| score.ms)
    }
}

/// One board of a relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub result: GameId,
    pub size: Size,
    pub score: Score,
}

/// The oldest first. `results` are too.
pub fn attempts(event: Event, results: &[GameResult], dnfs: &[Dnf]) -> Vec<Attempt> {
    let finished = match event {
        Event::Single(size) => singles(size, results),
        Event::Relay(relay) => relays(relay, results),
    };
    // What was given up on one device may have been won on another.
    let won = results.iter().filter(|result| result.counts()).map(|result| result.game);
    let won: HashSet<_> = won.chain(finished.iter().map(|attempt| attempt.id)).collect();
    let given_up = dnfs.iter().filter(|dnf| dnf.event == event && !won.contains(&dnf.id));
    let given_up =
        given_up.map(|&Dnf { id, at, .. }| Attempt { id, at, score: None, legs: vec![] });
    // A board that a single gesture solves is over before the clock has started.
    let timed = finished.into_iter().filter(|attempt| attempt.ms() != Some(0));
    sorted(timed.chain(given_up), |attempt| [attempt.at, attempt.id])
}

/// The boards of one run of a relay that are finished, the largest first.
pub fn legs<'a>(run: GameId, results: impl IntoIterator<Item = &'a GameResult>) -> Vec<Leg> {
    let is_of_run =
        |result: &&GameResult| matches!(result.origin, Origin::Relay(_, id) if id == run);
    let leg =
        |result: &GameResult| Leg { result: result.id, size: result.size, score: result.score };
    let legs = results.into_iter().filter(is_of_run).map(leg);
    let mut legs = sorted_down(legs, |leg| [leg.size.cells() as u64, 0]);
    // A board may have been finished on two devices.
    legs.dedup_by_key(|leg| leg.size);
    legs
}

pub fn total(legs: &[Leg]) -> Score {
    legs.iter().fold(Score::default(), |sum, leg| sum.plus(leg.score))
}

fn singles(size: Size, results: &[GameResult]) -> Vec<Attempt> {
    let attempt = |result: &GameResult| Attempt {
        id: result.id,
        at: result.finished_at,
        score: Some(result.score),
        legs: Vec::new(),
    };
    let counts = |result: &&GameResult| result.category() == size.into() && result.counts();
    results.iter().filter(counts).map(attempt).collect()
}

fn relays(relay: Relay, results: &[GameResult]) -> Vec<Attempt> {
    let mut runs: HashMap<GameId, Vec<&GameResult>> = HashMap::new();
    for result in results.iter().filter(|result| !result.helped) {
        if let Origin::Relay(of, run) = result.origin
            && of == relay
        {
            runs.entry(run).or_default().push(result);
        }
    }
    let attempt = |(id, results): (GameId, Vec<&GameResult>)| {
        let at = results.last()?.finished_at;
        let legs = legs(id, results);
        let is_whole = legs.iter().map(|leg| leg.size).eq(relay.sizes());
        is_whole.then(|| Attempt { id, at, score: Some(total(&legs)), legs })
    };
    runs.into_iter().filter_map(attempt).collect()
}
