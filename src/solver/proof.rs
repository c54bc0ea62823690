//! What is known about a board's shortest solution.
//!
//! The upper bound is a solution that has been replayed. The lower bound rises only for an admissible
//! estimate, a neighbouring position's bound, or an iteration whose every share was exhausted.

use serde::{Deserialize, Serialize};

use super::bounds::Bounds;
use crate::puzzle::{Direction, Metric, Solvable};
use crate::search::{Share, layers, plain_estimate};
use crate::worker::Deepened;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    problem: Solvable,
    /// In moves, always as odd or even as every solution's length.
    at_least: usize,
    best: Option<Vec<Direction>>,
    /// The length of a solution to another goal that would do as well.
    rival: Option<usize>,
    /// Where the iterations set out from.
    end: End,
    iteration: Option<Iteration>,
}

/// The board is as far from the goal as the goal from the board, so a search may begin at either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum End {
    Board,
    Goal,
}

impl End {
    pub fn other(self) -> Self {
        if self == Self::Board { Self::Goal } else { Self::Board }
    }
}

/// A proof that is under way, for storing. It is taken on trust, but for its solution.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    at_least: usize,
    best: Vec<Direction>,
    end: End,
    iteration: Iteration,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Iteration {
    bound: usize,
    shares: Vec<ShareState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum ShareState {
    Waiting,
    Taken,
    Exhausted,
}

impl Proof {
    pub fn new(problem: Solvable) -> Self {
        let at_least = plain_estimate(&problem.standard());
        let best = problem.is_solved().then(Vec::new);
        Self { best, problem, at_least, rival: None, end: End::Board, iteration: None }
    }

    pub fn problem(&self) -> &Solvable {
        &self.problem
    }

    /// What the bounds are counted in.
    pub fn metric(&self) -> Metric {
        self.problem.metric()
    }

    pub fn at_least(&self) -> usize {
        self.at_least
    }

    pub fn best(&self) -> Option<&[Direction]> {
        self.best.as_deref()
    }

    pub fn at_most(&self) -> Option<usize> {
        self.best().map(|moves| self.metric().count(moves))
    }

    /// The best solution's length in either metric. Only that in its own is a bound.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn best_in(&self, metric: Metric) -> Option<usize> {
        self.best().map(|moves| metric.count(moves))
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::new(self.at_least, self.at_most())
    }

    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn is_proved(&self) -> bool {
        self.bounds().shortest().is_some()
    }

    /// Keeps `moves` if they solve the board, and are shorter than any before.
    pub fn offer(&mut self, moves: Vec<Direction>) {
        let length = self.metric().count(&moves);
        if self.at_most().is_none_or(|best| length < best) && self.problem.is_solved_by(&moves) {
            self.iteration.take_if(|iteration| iteration.bound >= length);
            self.best = Some(moves);
        }
    }

    /// Makes sure that there is a solution, and none longer than the layer method's.
    pub fn offer_quick_solution(&mut self) {
        if self.bounds().is_open() {
            self.offer(layers::quick_solution(&self.problem));
        }
    }

    /// Takes what follows from `neighbour`, the position that `step` leads to. The step must count
    /// as one.
    #[cfg(feature = "page")]
    pub fn learn_from(&mut self, step: &[Direction], neighbour: &Self) {
        if self.metric().count(step) != 1
            || self.problem.after(step).as_ref() != Some(&neighbour.problem)
        {
            return;
        }
        if !matches!(neighbour.bounds(), Bounds::Crossed { .. }) {
            self.raise_to(neighbour.at_least.saturating_sub(1));
        }
        if let Some(line) = neighbour.best() {
            let undone =
                step.iter().zip(line).take_while(|(made, next)| made.opposite() == **next).count();
            self.offer([&step[undone..], &line[undone..]].concat());
        }
    }

    /// For a solution to any goal that would do as well: only shorter ones are then looked for.
    #[cfg(feature = "page")]
    pub(super) fn must_beat(&mut self, moves: &[Direction]) {
        self.offer(moves.to_vec());
        self.rival = Some(self.metric().count(moves));
    }

    /// In place of its own. Those goals have the gap's home in common, and so odd or even lengths.
    #[cfg(feature = "page")]
    pub(super) fn take_bound_of_all_goals(&mut self, at_least: usize) {
        self.at_least %= self.metric().stride();
        self.raise_to(at_least);
    }

    pub(super) fn length_to_beat(&self) -> Option<usize> {
        self.at_most().into_iter().chain(self.rival).min()
    }

    pub(super) fn end(&self) -> End {
        self.end
    }

    /// The problem of a search that sets out from there.
    pub(super) fn seen_from(&self, end: End) -> Solvable {
        match end {
            End::Board => self.problem.clone(),
            End::Goal => self.problem.reversed(),
        }
    }

    /// One end's shares say nothing of the other's. No worker may still have one.
    pub(super) fn turn_round(&mut self) {
        self.end = self.end.other();
        self.iteration = None;
    }

    /// For moves from a worker, which knows only the standard form of the problem from that end.
    pub(super) fn offer_standard(&mut self, end: End, moves: Vec<Direction>) {
        let moves = self.seen_from(end).own_moves(moves);
        self.offer(if end == End::Goal { Direction::undoing(&moves) } else { moves });
    }

    pub(super) fn deepened(&mut self, end: End, result: Deepened) {
        self.raise_to(result.at_least);
        if let Some(moves) = result.found {
            self.offer_standard(end, moves);
        }
    }

    /// `None` before the last iteration, which most boards beyond 5×5 never reach.
    pub fn checkpoint(&self) -> Option<Checkpoint> {
        self.last_shares()?;
        let (best, iteration) = (self.best.clone()?, self.iteration.clone()?);
        Some(Checkpoint { at_least: self.at_least, best, end: self.end, iteration })
    }

    /// The checkpoint must be of this very problem.
    pub fn restore(&mut self, Checkpoint { at_least, best, end, iteration }: Checkpoint) {
        self.offer(best);
        self.end = end;
        self.iteration = self.at_most().is_some_and(|it| iteration.bound < it).then_some(iteration);
        self.raise_to(at_least);
    }

    /// While the iteration that would prove the best solution runs: its shares that are done, and
    /// all of them.
    pub fn last_shares(&self) -> Option<(usize, usize)> {
        let Iteration { bound, shares } = self.iteration.as_ref()?;
        let done = shares.iter().filter(|&&state| state == ShareState::Exhausted).count();
        (Some(bound + self.metric().stride()) == self.at_most()).then_some((done, shares.len()))
    }

    pub(super) fn has_iteration(&self) -> bool {
        self.iteration.is_some()
    }

    pub(super) fn begin_iteration(&mut self, bound: usize, shares: usize) {
        self.iteration =
            Some(Iteration { bound, shares: vec![ShareState::Waiting; shares.max(1)] });
    }

    /// A share that nobody has, with its iteration's bound.
    pub(super) fn take_share(&mut self) -> Option<(usize, Share)> {
        let Iteration { bound, shares } = self.iteration.as_mut()?;
        let index = shares.iter().position(|&state| state == ShareState::Waiting)?;
        shares[index] = ShareState::Taken;
        Some((*bound, Share { index: index as u32, of: shares.len() as u32 }))
    }

    /// A share that was not finished, for whatever reason, has to be done again.
    pub(super) fn give_back(&mut self, bound: usize, share: Share) {
        if let Some(state) =
            self.state_of(bound, share).filter(|state| **state == ShareState::Taken)
        {
            *state = ShareState::Waiting;
        }
    }

    /// For a new plan, whose workers have none of them.
    pub(super) fn give_all_back(&mut self) {
        let shares = self.iteration.iter_mut().flat_map(|iteration| &mut iteration.shares);
        for state in shares.filter(|state| **state == ShareState::Taken) {
            *state = ShareState::Waiting;
        }
    }

    /// Says whether this was the iteration's last share.
    pub(super) fn exhausted(&mut self, bound: usize, share: Share) -> bool {
        let Some(state) = self.state_of(bound, share) else { return false };
        *state = ShareState::Exhausted;
        let complete = |iteration: &Iteration| {
            iteration.shares.iter().all(|&state| state == ShareState::Exhausted)
        };
        let is_last = self.iteration.as_ref().is_some_and(complete);
        if is_last {
            self.raise_to(bound + 1);
        }
        is_last
    }

    fn state_of(&mut self, bound: usize, share: Share) -> Option<&mut ShareState> {
        let iteration = self.iteration.as_mut()?;
        let is_current = iteration.bound == bound && iteration.shares.len() == share.of as usize;
        iteration.shares.get_mut(share.index as usize).filter(|_| is_current)
    }

    fn raise_to(&mut self, at_least: usize) {
        self.at_least +=
            at_least.saturating_sub(self.at_least).next_multiple_of(self.metric().stride());
        self.iteration.take_if(|iteration| iteration.bound < self.at_least);
    }
}
