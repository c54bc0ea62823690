//! One board's search, and the steps that are shown for it.
//!
//! An instruction never changes once it has been shown. So while the search runs, the steps are
//! only a preview until the user starts on them; after that, a shorter way is offered.
//! Where tiles look alike, the steps have their own goal, and so each tile's home stays too.

use crate::game::walkthrough::Walkthrough;
use crate::puzzle::{Board, Direction, Metric, Solvable};
use crate::save::{Moves, Progress};
use crate::solver::{AnyGoalSearch, Kinds, TimeLimit};
use crate::state::follower::{Follow, Follower};
use crate::state::services::Services;

const TIME_LIMIT: TimeLimit = TimeLimit {
    // Most boards are proved sooner than this, and so never pay for an interim answer.
    first_answer_ms: 100,
    total_ms: 15_000,
};
/// In taps, no proof comes that soon while the tables are still to be built.
const TIME_LIMIT_WITHOUT_TABLES: TimeLimit = TimeLimit { first_answer_ms: 40, ..TIME_LIMIT };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    Stop,
    KeepSearching,
    Follow(Follow),
    ByHand(bool),
    /// Goes back to the start, with the best solution.
    StartAgain,
    /// Goes on from the present position by a shorter way.
    TakeShortcut,
}

/// What the steps are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Shortest,
    BestFound,
    /// A longer solution than the best one.
    Earlier,
    ByHand,
}

pub struct Solving {
    /// As it was entered.
    pub(super) problem: Solvable,
    pub search: AnyGoalSearch,
    pub follower: Option<Follower>,
    /// The steps of the other method, as far as they were followed.
    set_aside: Option<Follower>,
    by_hand: bool,
    is_held: bool,
}

impl Solving {
    pub fn is_preview(&self) -> bool {
        !self.is_held
    }

    pub fn method(&self) -> Method {
        let proof = self.search.proof();
        let length =
            self.follower.as_ref().map(|follower| follower.walkthrough.length(proof.metric()));
        match length {
            _ if self.by_hand => Method::ByHand,
            _ if length > proof.at_most() => Method::Earlier,
            _ if proof.is_proved() => Method::Shortest,
            _ => Method::BestFound,
        }
    }

    /// From the present position, if it beats the rest of the steps: back to where the best
    /// solution parts from them, and on along that.
    pub fn shortcut(&self) -> Option<Vec<Direction>> {
        let [made, rest] = self.follower.as_ref().filter(|_| !self.by_hand)?.made_and_rest();
        let back = Direction::undoing(made).into_iter();
        let mut way = Vec::new();
        for direction in back.chain(self.search.proof().best()?.iter().copied()) {
            if way.pop_if(|last| *last == direction.opposite()).is_none() {
                way.push(direction);
            }
        }
        let metric = self.search.proof().metric();
        Some(way).filter(|way| metric.count(way) < metric.count(rest))
    }

    /// The position that is shown, and the moves that are left from it.
    pub(super) fn place(&self) -> Option<(Board, Vec<Direction>)> {
        let follower = self.follower.as_ref()?;
        Some((follower.walkthrough.board_after(follower.at), follower.made_and_rest()[1].to_vec()))
    }

    /// Goes on from what was known of this board, if anything.
    pub(super) fn begin(
        problem: Solvable,
        kinds: Kinds,
        known: Option<&Progress>,
        services: &mut Services,
    ) -> Self {
        let resume = |followed, by_hand| resumed(&problem, &kinds, followed, by_hand);
        let follower = known.and_then(|it| resume(it.followed.as_ref()?, it.by_hand));
        let set_aside = known.and_then(|it| resume(it.set_aside.as_ref()?, !it.by_hand));
        let must_wait =
            problem.metric() == Metric::Taps && !services.pool.has_tables(problem.class());
        let limit = if must_wait { TIME_LIMIT_WITHOUT_TABLES } else { TIME_LIMIT };
        // The other metric's answer solves the board too, and is far better than a first guess.
        let of_other_metric = || {
            let other = problem.clone().with_metric(problem.metric().other());
            services.storage().progress(&other).map(|known| known.best.to_vec())
        };
        let best = known.map(|it| it.best.to_vec()).or_else(of_other_metric).unwrap_or_default();
        let (pool, now) = (&mut services.pool, services.now.steady);
        let mut search = AnyGoalSearch::start(pool, problem.clone(), kinds, &best, limit, now);
        if known.is_some() {
            services.standings.restore(&problem, &mut search, pool, now);
        }
        Self {
            search,
            problem,
            by_hand: follower.is_some() && known.is_some_and(|known| known.by_hand),
            is_held: follower.is_some(),
            follower,
            set_aside,
        }
    }

    pub(super) fn apply(&mut self, action: Steer, services: &mut Services) {
        let now = services.now.steady;
        match action {
            Steer::Stop => self.search.stop(&mut services.pool, now),
            Steer::KeepSearching => self.search.resume(&mut services.pool, now),
            // The first step has not been shown yet, so it must not be passed over.
            Steer::Follow(Follow::Forward | Follow::Touch(_)) if self.is_preview() => {
                self.is_held = self.follower.is_some();
            }
            Steer::Follow(step) => {
                if let Some(follower) = &mut self.follower {
                    follower.apply(step, services);
                    self.is_held = true;
                }
            }
            Steer::ByHand(by_hand) if by_hand == self.by_hand => {}
            Steer::ByHand(by_hand) => {
                self.by_hand = by_hand;
                let left = self.follower.take().filter(|follower| follower.at > 0);
                self.follower = std::mem::replace(&mut self.set_aside, left);
                self.set_aside.iter_mut().for_each(|follower| follower.next_step_at = None);
                self.is_held = by_hand || self.follower.is_some();
            }
            Steer::StartAgain => self.follower = None,
            Steer::TakeShortcut => {
                if let (Some(way), Some(follower)) = (self.shortcut(), &mut self.follower) {
                    let start = self.search.proof().problem();
                    *follower = Follower::midway(start, follower.made_and_rest()[0], &way);
                }
            }
        }
    }

    /// For steps that leave the screen: they stop playing, and finished ones will begin again.
    pub(super) fn put_down(&mut self) {
        if let Some(follower) = &mut self.follower {
            follower.next_step_at = None;
            if follower.is_at_the_end() {
                follower.at = 0;
            }
        }
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let has_news = self.search.update(&mut services.pool, services.now.steady);
        let proof = self.search.proof();
        let Some(best) = proof.best() else { return has_news };
        let may_change = !self.is_held;
        self.is_held |= !self.search.is_running();
        if let Some(shown) = &mut self.follower
            && !(may_change && shown.walkthrough.moves != best)
        {
            return shown.catch_up(services) || has_news;
        }
        self.follower = Some(Follower::new(if self.by_hand {
            Walkthrough::by_hand(&self.problem)
        } else {
            Walkthrough::new(proof.problem(), best)
        }));
        true
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let next_step = self.follower.as_ref().and_then(|follower| follower.next_step_at);
        self.search.next_wake().into_iter().chain(next_step).min()
    }

    /// `None` until there is a solution.
    pub(super) fn progress(&self) -> Option<Progress> {
        let proof = self.search.proof();
        let mut progress = Progress::new(&self.problem);
        let held = self.follower.as_ref().filter(|_| self.is_held);
        progress.best = Moves::of(proof.best()?);
        progress.followed = held.map(|follower| follower.made_and_rest().map(Moves::of));
        progress.set_aside = self.set_aside.as_ref().map(|it| it.made_and_rest().map(Moves::of));
        progress.by_hand = self.by_hand;
        Some(progress)
    }
}

fn resumed(
    problem: &Solvable,
    kinds: &Kinds,
    followed: &[Moves; 2],
    by_hand: bool,
) -> Option<Follower> {
    let [made, rest] = followed.each_ref().map(Moves::to_vec);
    let moves = [&made[..], &rest].concat();
    let mut follower = Follower::midway(&kinds.reached_by(problem, &moves)?, &made, &rest);
    // The stages' names are not stored.
    let by_hand = by_hand.then(|| Walkthrough::by_hand(problem));
    if let Some(steps) = by_hand.filter(|steps| steps.moves == moves) {
        follower = Follower::new(steps);
        follower.at = follower.walkthrough.steps_in(made.len());
    }
    Some(follower)
}
