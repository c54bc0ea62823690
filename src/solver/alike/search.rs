//! The search for the shortest solution to any of a board's goals.
//!
//! The workers take one goal at a time, and look only for a solution that beats the best so far.
//! Each goal first gets a brief search, and those that it leaves open then get a full one, the most
//! promising first. A board with one goal gets just what a [`Search`] gives it.

use super::goals::Goals;
use super::kinds::Kinds;
use super::meeting::{Advance, Meeting};
use crate::puzzle::{Direction, Solvable};
use crate::solver::plan::{Cost, Effort};
use crate::solver::{Pool, Proof, Search, Status, TimeLimit};

/// Up to so many ways of sharing out the homes, the workers are soon through all of them.
const FEW_WAYS: usize = 720;
/// Each is a few milliseconds of the page's own thread.
const GOALS_AT_ONCE: usize = 100;
const POSITIONS_AT_ONCE: usize = 2_000;
/// Once goals are left open, further ones are tried for one part in so many of the time limit.
const PARTS_OF_THE_TIME: u64 = 3;

/// It is used as a [`Search`] is.
pub struct AnyGoalSearch {
    kinds: Kinds,
    /// The best solution with the goal that it reaches, and a lower bound that holds for every goal.
    proof: Proof,
    /// What is known of all goals at once, without searching any of them.
    at_least: usize,
    meeting: Option<Meeting>,

    goals: Goals,
    /// Each goal that has been taken is in one of these three.
    in_hand: Option<(Search, Effort)>,
    left_open: Vec<Proof>,
    /// The lowest of the lower bounds of the goals that are done with.
    done_at_least: usize,

    limit: TimeLimit,
    deadline: u64,
    /// `None` while it runs.
    ending: Option<Status>,
    counted_to: u64,
    spent_ms: u64,
    /// Of the searches that are over.
    cost: Cost,
    peak_memory: usize,
}

impl AnyGoalSearch {
    /// `known` is a solution from an earlier search, if it is one.
    pub fn start(
        pool: &mut Pool,
        problem: Solvable,
        kinds: Kinds,
        known: &[Direction],
        limit: TimeLimit,
        now: u64,
    ) -> Self {
        let mut search = Self {
            at_least: kinds.least_length(&problem),
            meeting: (kinds.ways() > FEW_WAYS).then(|| Meeting::begin(&problem, &kinds)).flatten(),
            goals: Goals::of(&problem, &kinds),
            proof: Proof::new(problem),
            kinds,
            in_hand: None,
            left_open: Vec::new(),
            done_at_least: usize::MAX,
            limit,
            deadline: now + limit.total_ms,
            ending: None,
            counted_to: now,
            spent_ms: 0,
            cost: Cost::default(),
            peak_memory: 0,
        };
        search.offer(&[]);
        search.offer(known);
        search.take_next_goal(pool, now);
        search.go_on(pool, now);
        search
    }

    /// For the lower bound of an earlier search of this very problem, with these very kinds.
    pub fn take_bound(&mut self, at_least: usize, pool: &mut Pool, now: u64) {
        self.at_least = self.at_least.max(at_least);
        self.update(pool, now);
    }

    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// Says whether there is anything new to show.
    pub fn update(&mut self, pool: &mut Pool, now: u64) -> bool {
        if !self.is_running() {
            return false;
        }
        let shown = |it: &Self| (it.proof.bounds(), it.status(), it.has_lost_a_worker());
        let before = shown(self);
        if let Some((search, _)) = &mut self.in_hand {
            search.update(pool, now);
        }
        self.go_on(pool, now);
        shown(self) != before
    }

    pub fn next_wake(&self) -> Option<u64> {
        let has_own_work = self.meeting.is_some() || self.in_hand.is_none();
        let own = if has_own_work { self.counted_to + 1 } else { self.deadline };
        let due = self.search().and_then(Search::next_wake).map_or(own, |due| due.min(own));
        self.is_running().then_some(due)
    }

    pub fn stop(&mut self, pool: &mut Pool, now: u64) {
        if self.is_running() {
            self.count_time(now);
            self.end(Status::Stopped, pool, now);
        }
    }

    pub fn resume(&mut self, pool: &mut Pool, now: u64) {
        if self.is_running() {
            return;
        }
        self.ending = None;
        self.counted_to = now;
        self.deadline = now + self.limit.total_ms;
        if let Some((search, _)) = &mut self.in_hand {
            search.resume(pool, now);
        }
        self.go_on(pool, now);
    }

    /// Its problem has the goal that the best solution reaches. It is proved only if no goal is nearer.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// What it would be if these moves had been found too.
    pub fn proof_with(&self, moves: &[Direction]) -> Proof {
        self.bettered_by(moves).unwrap_or_else(|| self.proof.clone())
    }

    pub fn status(&self) -> Status {
        let in_hand = self.search().filter(|search| search.is_running()).map(Search::status);
        self.ending.or(in_hand).unwrap_or(Status::Searching)
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none()
    }

    /// Its tables are those of the goal that the best solution reaches.
    pub fn cost(&self) -> Cost {
        let Some(search) = self.search() else { return self.cost };
        let (own, is_for_best) = (search.cost(), search.proof().problem() == self.proof.problem());
        Cost {
            nodes: self.cost.nodes + own.nodes,
            beam_nodes: self.cost.beam_nodes + own.beam_nodes,
            tables: if is_for_best { own.tables } else { self.cost.tables },
        }
    }

    pub fn peak_memory(&self) -> usize {
        self.peak_memory.max(self.search().map_or(0, Search::peak_memory))
    }

    pub fn spent_ms(&self) -> u64 {
        self.spent_ms
    }

    pub fn has_lost_a_worker(&self) -> bool {
        self.search().is_some_and(Search::has_lost_a_worker)
    }
}

/// What is known.
impl AnyGoalSearch {
    fn search(&self) -> Option<&Search> {
        self.in_hand.as_ref().map(|(search, _)| search)
    }

    fn could_be_shorter(&self, goal: &Proof) -> bool {
        self.proof.at_most().is_none_or(|best| goal.at_least() < best)
    }

    fn bettered_by(&self, moves: &[Direction]) -> Option<Proof> {
        if self.proof.at_most().is_some_and(|best| best <= self.proof.metric().count(moves)) {
            return None;
        }
        let mut proof = Proof::new(self.kinds.reached_by(self.proof.problem(), moves)?);
        proof.offer(moves.to_vec());
        proof.take_bound_of_all_goals(self.lower_bound());
        Some(proof)
    }

    fn offer(&mut self, moves: &[Direction]) {
        if let Some(proof) = self.bettered_by(moves) {
            self.proof = proof;
        }
    }

    /// The goals' own bounds count only once no goal is without one.
    fn lower_bound(&self) -> usize {
        if !self.goals.were_all_taken() {
            return self.at_least;
        }
        let undecided = self.left_open.iter().chain(self.search().map(Search::proof));
        undecided.map(Proof::at_least).fold(self.done_at_least, usize::min).max(self.at_least)
    }

    fn take_in(&mut self) {
        if let Some(better) = self.search().and_then(|it| self.bettered_by(it.proof().best()?)) {
            self.proof = better;
        }
        self.proof.take_bound_of_all_goals(self.lower_bound());
    }
}

/// What to do next.
impl AnyGoalSearch {
    fn go_on(&mut self, pool: &mut Pool, now: u64) {
        self.count_time(now);
        self.advance_meeting();
        self.take_in();
        let is_done_with = |search: &Search| {
            search.status() == Status::Finished || !self.could_be_shorter(search.proof())
        };
        if self.proof.bounds().is_open() && self.search().is_none_or(is_done_with) {
            self.take_next_goal(pool, now);
            self.take_in();
        }
        let is_idle = self.meeting.is_none() && self.goals.are_used_up();
        match self.search().map(Search::status) {
            _ if !self.proof.bounds().is_open() => self.end(Status::Finished, pool, now),
            Some(status @ (Status::Stopped | Status::Failed)) => self.end(status, pool, now),
            _ if now >= self.deadline => self.end(Status::OutOfTime, pool, now),
            // Its own limit was what an earlier stretch of time had left.
            Some(Status::OutOfTime) => {
                self.in_hand.iter_mut().for_each(|(search, _)| search.resume(pool, now));
            }
            None if is_idle && self.left_open.is_empty() => self.end(Status::Finished, pool, now),
            _ => {}
        }
    }

    fn end(&mut self, status: Status, pool: &mut Pool, now: u64) {
        if let Some((search, _)) = &mut self.in_hand {
            search.stop(pool, now);
        }
        self.take_in();
        let is_open = self.proof.bounds().is_open();
        self.ending = Some(if is_open { status } else { Status::Finished });
        self.meeting.take_if(|_| !is_open);
    }

    fn count_time(&mut self, now: u64) {
        self.spent_ms += now.saturating_sub(self.counted_to);
        self.counted_to = now;
    }

    fn advance_meeting(&mut self) {
        let Some(mut meeting) = self.meeting.take() else { return };
        let advance = meeting.advance(POSITIONS_AT_ONCE);
        self.at_least = self.at_least.max(meeting.at_least());
        match advance {
            Advance::GoesOn => self.meeting = Some(meeting),
            Advance::Met(moves) => self.offer(&moves),
            Advance::OutOfRoom => {}
        }
    }

    /// It may leave none in hand, if many in a row are ruled out by their estimates.
    fn take_next_goal(&mut self, pool: &mut Pool, now: u64) {
        self.put_goal_down();
        for _ in 0..self.goals.at_once().min(GOALS_AT_ONCE) {
            let Some((mut goal, effort)) = self.next_goal() else { return };
            if !self.could_be_shorter(&goal) {
                self.done_at_least = self.done_at_least.min(goal.at_least());
                continue;
            }
            if let Some(best) = self.proof.best() {
                goal.must_beat(best);
            }
            // A limit costs a solution by the layer method, which is worth having only once.
            let is_limited = effort == Effort::Full || self.proof.best().is_none();
            let total_ms = self.deadline.saturating_sub(now).max(self.limit.first_answer_ms);
            let limit = is_limited.then_some(TimeLimit { total_ms, ..self.limit });
            self.in_hand = Some((Search::start(pool, goal, effort, limit, now), effort));
            return;
        }
    }

    fn put_goal_down(&mut self) {
        self.cost = self.cost();
        self.peak_memory = self.peak_memory();
        let Some((search, effort)) = self.in_hand.take() else { return };
        let goal = search.proof();
        if effort != Effort::Full && self.could_be_shorter(goal) {
            self.left_open.push(goal.clone());
        } else {
            self.done_at_least = self.done_at_least.min(goal.at_least());
        }
    }

    fn next_goal(&mut self) -> Option<(Proof, Effort)> {
        let is_early = self.spent_ms < self.limit.total_ms / PARTS_OF_THE_TIME;
        if (is_early || self.left_open.is_empty())
            && let Some(problem) = self.goals.take()
        {
            let is_last = self.goals.are_used_up() && self.left_open.is_empty();
            return Some((Proof::new(problem), if is_last { Effort::Full } else { Effort::Brief }));
        }
        let length = |&nth: &usize| self.left_open[nth].at_most().unwrap_or(usize::MAX);
        let most_promising = (0..self.left_open.len()).min_by_key(length)?;
        Some((self.left_open.swap_remove(most_promising), Effort::Full))
    }
}
