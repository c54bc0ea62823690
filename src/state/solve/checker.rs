//! Check my solution.

use crate::notation::moves::{Checked, MovesError, Notation, check};
use crate::puzzle::{Board, Solvable};
use crate::solver::{Proof, Standing};

#[derive(Default)]
pub struct Checker {
    /// The moves, with the board for which they were written.
    written: Option<(Board, String)>,
    /// `None` takes whichever fits.
    pub form: Option<Notation>,
}

pub struct Finding {
    pub checked: Checked,
    /// For moves that solve the board, once a search has begun.
    pub standing: Option<Standing>,
}

impl Checker {
    pub fn text_for(&self, board: &Board) -> &str {
        self.written.as_ref().filter(|(own, _)| own == board).map_or("", |(_, text)| text)
    }

    /// Moves that were written for another board, which may be this one with a typo.
    pub fn text_for_another(&self, board: &Board) -> Option<&str> {
        let (own, text) = self.written.as_ref()?;
        (own != board && !text.is_empty()).then_some(text)
    }

    pub(super) fn write(&mut self, board: &Board, text: String) {
        self.written = Some((board.clone(), text));
    }

    /// `None` while nothing is typed.
    pub(super) fn finding(
        &self,
        problem: &Solvable,
        proof: Option<&Proof>,
    ) -> Option<Result<Finding, MovesError>> {
        let with_standing = |checked: Checked| Finding {
            standing: proof
                .filter(|_| checked.solves())
                .map(|proof| Standing::of(&checked.moves, proof)),
            checked,
        };
        let text = self.text_for(problem.board());
        (!text.trim().is_empty()).then(|| check(problem, text, self.form).map(with_standing))
    }
}
