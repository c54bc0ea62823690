//! Check my solution.

use crate::notation::moves::{Checked, Form, MovesError, check};
use crate::puzzle::Solvable;
use crate::solver::{Proof, Standing};

#[derive(Default)]
pub struct Checker {
    pub text: String,
    /// `None` takes whichever fits.
    pub form: Option<Form>,
    /// Its text is from an earlier visit, so it starts unfolded.
    pub was_restored: bool,
    /// It asked for the search, whose answer will push it down the page.
    pub(super) is_waiting: bool,
}

pub struct Finding {
    pub checked: Checked,
    /// For moves that solve the board, once a search has begun.
    pub standing: Option<Standing>,
}

impl Checker {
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
        let is_blank = self.text.trim().is_empty();
        (!is_blank).then(|| check(problem, &self.text, self.form).map(with_standing))
    }
}
