use std::fmt;

use super::solution::{Progress, Solution};
use super::solver::Solver;
use crate::language::Lang;
use crate::notation::moves::{Checked, MovesError, Notation, check};
use crate::puzzle::{Metric, Solvable};
use crate::solver::{Proof, Standing};

/// What [`Solver::check`] found of somebody's moves. It is shown as the page's sentences.
///
/// ```text
/// 1 2 3
/// 4 _ 6     6 6 5 8 solves it, but so does 5 8.
/// 7 5 8
/// ```
///
/// ```
/// use fifteen::{Board, Goal, Solver};
///
/// let problem = "1 2 3/4 _ 6/7 5 8".parse::<Board>()?.check(Goal::GapLast)?;
/// let verdict = Solver::new().check(&problem, "6 6 5 8", None, |_| true)?;
/// assert!(verdict.solves());
/// assert_eq!((verdict.length(), verdict.shortest()), (4, Some(2)));
/// assert!(verdict.to_string().contains("2 moves more than the shortest"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub(crate) checked: Checked,
    /// Only moves that solve the board are compared.
    best: Option<Solution>,
}

impl Solver {
    /// Replays moves that are written as [`Solvable::read_moves`] takes them. If they solve the
    /// board, it searches as [`Self::solve`] does, to compare them with the shortest.
    pub fn check(
        &mut self,
        problem: &Solvable,
        moves: &str,
        notation: Option<Notation>,
        keep_going: impl FnMut(Progress) -> bool,
    ) -> Result<Verdict, MovesError> {
        let checked = check(problem, moves, notation)?;
        let best = checked.solves().then(|| {
            let mut proof = Proof::new(problem.clone());
            proof.offer(checked.moves.clone());
            self.search(proof, keep_going)
        });
        Ok(Verdict { checked, best })
    }
}

impl Verdict {
    /// Whether every move can be made, and the last one ends at the goal.
    pub fn solves(&self) -> bool {
        self.checked.solves()
    }

    /// The number of single moves that were read, possible or not.
    pub fn length(&self) -> usize {
        self.checked.written
    }

    /// The taps that the possible ones take.
    pub fn taps(&self) -> usize {
        Metric::Taps.count(&self.checked.moves)
    }

    /// The shortest length in the problem's metric, if these solve the board and the search proved it.
    pub fn shortest(&self) -> Option<usize> {
        self.best.as_ref()?.proof.bounds().shortest()
    }
}

/// In English.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let standing =
            self.best.as_ref().map(|best| Standing::of(&self.checked.moves, &best.proof));
        f.write_str(&Lang::En.finding(&self.checked, standing))
    }
}
