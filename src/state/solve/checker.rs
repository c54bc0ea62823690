//! Check my solution.

use crate::notation::moves::{Checked, MovesError, Notation, check};
use crate::puzzle::{Board, Solvable};
use crate::solver::{AnyGoalSearch, Kinds, Standing};

#[derive(Default)]
pub struct Checker {
    /// The moves, with the board for which they were written.
    written: Option<(Board, String)>,
    /// `None` takes whichever fits.
    pub form: Option<Notation>,
}

pub struct Finding {
    /// With the goal that the moves reach, if they finish the picture.
    pub problem: Solvable,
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
        kinds: &Kinds,
        search: Option<&AnyGoalSearch>,
    ) -> Option<Result<Finding, MovesError>> {
        let text = Some(self.text_for(problem.board())).filter(|text| !text.trim().is_empty())?;
        let judge = |mut checked: Checked| {
            let reached = kinds.reached_by(problem, &checked.moves).filter(|it| it != problem);
            if let Some(reached) = &reached {
                checked = check(reached, text, self.form)?;
            }
            let standing = search
                .filter(|_| checked.solves())
                .map(|search| Standing::of(&checked.moves, &search.proof_with(&checked.moves)));
            Ok(Finding { problem: reached.unwrap_or_else(|| problem.clone()), checked, standing })
        };
        Some(check(problem, text, self.form).and_then(judge))
    }
}
