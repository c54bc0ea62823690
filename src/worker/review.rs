//! The fewest moves left at every position of a game.
//!
//! Neighbouring positions differ by exactly one. So, walking back from the end, each position starts
//! with bounds two apart, and one iteration decides between them.

use super::{Effort, Proof};
use crate::puzzle::{Direction, Solvable};

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    moves: Vec<Direction>,
    /// For the start, and after each move.
    proofs: Vec<Proof>,
    /// The positions still to be searched, the next one last.
    waiting: Vec<usize>,
}

impl Survey {
    /// `None` if a move is impossible.
    pub fn new(start: &Solvable, moves: &[Direction]) -> Option<Self> {
        let mut proofs = vec![Proof::new(start.clone())];
        for &direction in moves {
            proofs.push(Proof::new(proofs.last()?.problem().after(&[direction])?));
        }
        // The start comes first, for the headline.
        let waiting = (1..proofs.len()).chain([0]).collect();
        let mut survey = Self { moves: moves.to_vec(), proofs, waiting };
        survey.spread(moves.len(), true);
        survey.spread(0, true);
        Some(survey)
    }

    pub fn proofs(&self) -> &[Proof] {
        &self.proofs
    }

    /// The positions that have been searched or proved.
    pub fn done(&self) -> usize {
        self.proofs.len() - self.waiting.len()
    }

    /// The search to do next, if there is one.
    pub fn next_search(&mut self) -> Option<(Proof, Effort)> {
        while self.waiting.pop_if(|index| self.proofs[*index].is_proved()).is_some() {}
        let index = *self.waiting.last()?;
        let proof = self.proofs[index].clone();
        let effort = match Effort::for_a_game(proof.problem().size()) {
            Effort::Brief if index > 0 => Effort::Glance,
            effort => effort,
        };
        Some((proof, effort))
    }

    /// Enters the result of the search that [`Self::next_search`] asked for.
    pub fn searched(&mut self, proof: Proof) {
        if let Some(index) = self.waiting.pop_if(|index| self.proofs[*index].problem() == proof.problem()) {
            self.proofs[index] = proof;
            self.spread(index, false);
        }
    }

    /// Passes what one position knows to those before and after it: to all, or while they learn from it.
    fn spread(&mut self, origin: usize, to_all: bool) {
        for index in (0..origin).rev() {
            if !self.teach(index + 1, index, self.moves[index]) && !to_all {
                break;
            }
        }
        for index in origin + 1..self.proofs.len() {
            if !self.teach(index - 1, index, self.moves[index - 1].opposite()) && !to_all {
                break;
            }
        }
    }

    fn teach(&mut self, teacher: usize, pupil: usize, step: Direction) -> bool {
        let Ok([teacher, pupil]) = self.proofs.get_disjoint_mut([teacher, pupil]) else { return false };
        let before = (pupil.at_least(), pupil.at_most());
        pupil.learn_from(step, teacher);
        before != (pupil.at_least(), pupil.at_most())
    }
}
