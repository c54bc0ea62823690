//! The fewest moves left after each move of a game, or the fewest taps after each tap.
//!
//! Neighbouring positions differ by one at most. So, walking back from the end, each position
//! starts with bounds two apart, and an iteration or two decides. A position gets a line
//! only when the walk reaches it, and so a short one, which keeps the cost in proportion to the
//! game's length. On a large board the walk is slow, so a sketch of the whole game comes before it.

use super::plan::Effort;
use super::pool::Pool;
use super::proof::Proof;
use super::search::{Search, Status};
use crate::puzzle::{Direction, Metric, Solvable};

/// What a position teaches weakens by one with each move, so it is worth nothing this far away.
const REACH: usize = 64;
/// A sketch halves the game until it has so many parts, or they would have fewer steps than this.
const MOST_PARTS: usize = 64;
const FEWEST_STEPS_IN_A_PART: usize = 8;
/// Where the bounds are this many times as far apart as two positions, one search serves for both.
const BAND_PER_STEP: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Awaited,
    /// It knows only what its neighbours have taught it.
    PassedOver,
    Searched,
}

pub struct Analysis {
    moves: Vec<Direction>,
    /// For the start, and after each step: the moves made, and what is known there.
    made: Vec<usize>,
    proofs: Vec<Proof>,
    turns: Vec<Turn>,
    /// The positions still to be searched, the next one last.
    waiting: Vec<(usize, Effort)>,
    /// Of the last of those.
    search: Option<Search>,
}

impl Analysis {
    /// `None` if a move is impossible. [`Self::update`] sets it going.
    pub fn new(start: &Solvable, moves: &[Direction]) -> Option<Self> {
        let mut proofs = vec![Proof::new(start.clone())];
        let mut made = vec![0];
        for step in start.metric().steps(moves) {
            proofs.push(Proof::new(proofs.last()?.problem().after(step)?));
            made.push(made.last()? + step.len());
        }
        proofs[0].offer(moves.to_vec());
        let waiting = order(proofs.len() - 1, Effort::for_a_game(start.size()));
        let turns = vec![Turn::Awaited; proofs.len()];
        Some(Self { moves: moves.to_vec(), made, proofs, turns, waiting, search: None })
    }

    pub fn proofs(&self) -> &[Proof] {
        &self.proofs
    }

    pub fn metric(&self) -> Metric {
        self.proofs[0].metric()
    }

    pub fn steps(&self) -> usize {
        self.proofs.len() - 1
    }

    /// The moves in so many steps, or in all if there are fewer.
    pub fn moves_in(&self, steps: usize) -> usize {
        self.made[steps.min(self.steps())]
    }

    /// The steps that are complete after so many moves.
    pub fn steps_in(&self, moves: usize) -> usize {
        self.made.partition_point(|&made| made <= moves) - 1
    }

    /// The moves of the step from this position. The last has none.
    pub fn step_from(&self, position: usize) -> &[Direction] {
        &self.moves[self.moves_in(position)..self.moves_in(position + 1)]
    }

    /// The positions that have had their turn, in order. The others' bounds may still be far apart.
    pub fn done(&self) -> impl Iterator<Item = usize> {
        (0..self.proofs.len()).filter(|&position| self.turns[position] != Turn::Awaited)
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn has_failed(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.status() == Status::Failed)
    }

    pub fn retry(&mut self, pool: &mut Pool, now: u64) {
        if let Some(search) = &mut self.search {
            search.resume(pool, now);
        }
    }

    /// Enters a finished search and begins the next.
    pub fn update(&mut self, pool: &mut Pool, now: u64) {
        while let Some(&(index, effort)) = self.waiting.last() {
            let is_needless = effort == Effort::Glance && self.has_been_served(index);
            if self.proofs[index].bounds().is_open() && !is_needless {
                let search = self.search.get_or_insert_with(|| {
                    Search::start(pool, self.proofs[index].clone(), effort, None, now)
                });
                search.update(pool, now);
                if search.status() != Status::Finished {
                    return;
                }
                self.proofs[index].clone_from(search.proof());
                self.search = None;
                self.turns[index] = Turn::Searched;
            } else if self.turns[index] == Turn::Awaited && self.proofs[index].best().is_some() {
                self.turns[index] = Turn::PassedOver;
            }
            self.waiting.pop();
            self.spread(index);
        }
    }

    /// Whether a search nearby has left so wide a band that another would hardly narrow it.
    fn has_been_served(&self, index: usize) -> bool {
        let nearby = index.saturating_sub(REACH)..self.proofs.len().min(index + REACH);
        nearby.filter(|&other| self.turns[other] == Turn::Searched).any(|other| {
            let proof = &self.proofs[other];
            let band = proof.at_most().unwrap_or(0).saturating_sub(proof.at_least());
            band > BAND_PER_STEP * other.abs_diff(index).max(1)
        })
    }

    /// Passes what a position knows to the one before, and to those after it while they learn.
    fn spread(&mut self, origin: usize) {
        if let Some(before) = origin.checked_sub(1) {
            self.teach(origin, before);
        }
        for index in (origin + 1..self.proofs.len()).take(REACH) {
            if !self.teach(index - 1, index) {
                break;
            }
        }
    }

    fn teach(&mut self, teacher: usize, pupil: usize) -> bool {
        let towards_teacher = |&way: &Direction| if pupil < teacher { way } else { way.opposite() };
        let step: Vec<_> = self.step_from(teacher.min(pupil)).iter().map(towards_teacher).collect();
        let Ok([teacher, pupil]) = self.proofs.get_disjoint_mut([teacher, pupil]) else {
            return false;
        };
        let before = pupil.bounds();
        pupil.learn_from(&step, teacher);
        before != pupil.bounds()
    }
}

/// The searches for a game of so many steps, the first one last. `effort` is the start's.
fn order(steps: usize, effort: Effort) -> Vec<(usize, Effort)> {
    if effort == Effort::Full {
        return (1..=steps).chain([0]).map(|position| (position, effort)).collect();
    }
    let glance = |position| (position, Effort::Glance);
    let sketch = sketch(steps).into_iter().map(glance);
    (1..=steps).map(glance).chain([(0, effort)]).chain(sketch).collect()
}

/// Evenly spaced positions: last the ends, before them the middle, then the quarters and so on.
fn sketch(steps: usize) -> Vec<usize> {
    let Some(halvings) = (steps / FEWEST_STEPS_IN_A_PART).min(MOST_PARTS).checked_ilog2() else {
        return Vec::new();
    };
    let mut parts: Vec<usize> = (0..=1 << halvings).collect();
    parts.sort_by_key(|part| part.trailing_zeros());
    parts.into_iter().map(|part| (part * steps) >> halvings).collect()
}
