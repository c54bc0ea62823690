//! What the classroom page has worked out in this tab. It outlasts an edit and another page.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::known::KnownAnswers;
use crate::classroom::{Exercise, Order};
use crate::puzzle::Solvable;
use crate::solver::{Proof, Results};

/// Enough for the mistakes in the longest list.
const MOST_POSITIONS: usize = 60_000;

#[derive(Default)]
pub struct Findings {
    /// Only these are stored too.
    pub answers: KnownAnswers,
    /// On the way of students' answers.
    positions: FxHashMap<Solvable, Proof>,
    pub(super) runs: Results,
    pub(super) set: Option<Rc<Set>>,
}

#[derive(Debug, PartialEq)]
pub struct Set {
    pub order: Order,
    pub exercises: Vec<Exercise>,
}

impl Findings {
    pub(super) fn position(&self, position: &Solvable) -> Option<&Proof> {
        self.positions.get(position)
    }

    pub(super) fn enter_position(&mut self, proof: Proof) {
        if self.positions.len() >= MOST_POSITIONS {
            self.positions.clear();
        }
        self.positions.insert(proof.problem().clone(), proof);
    }
}
