//! One student's answer to one board.
//!
//! Its first wrong move is the one that cannot be made, or else the first after which no shortest
//! solution is left. A way that has left the shortest ones never rejoins them, so halving finds
//! that move with a few searches.

use crate::notation::Expected;
use crate::notation::moves::{Checked, MovesError, Notation, check};
use crate::puzzle::{Direction, Solvable, Target};
use crate::solver::{Answer, Proof, Standing};

/// What a student's answer comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// It solves the board, and is proved shortest.
    Shortest,
    /// It says that the board cannot be solved, and that is so.
    RightlyUnsolvable,
    /// It solves the board, and a shorter solution exists.
    Longer,
    /// It solves the board. Whether a shorter solution exists is not known.
    Solves,
    /// It does not solve the board, or calls a solvable board unsolvable.
    Wrong,
    /// Nothing is written.
    Blank,
    /// The answer, or the row's board, cannot be read.
    Unreadable,
}

/// What an answer is read as.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Blank,
    SaysUnsolvable,
    /// For a board that is unsolvable or unread, on which no moves need be tried.
    Untried,
    Unreadable(MovesError),
    Moves(Box<Checked>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub written: String,
    pub attempt: Attempt,
    /// So many steps, which are moves or taps, are known to begin a shortest solution.
    good: usize,
    /// So many are known not to.
    bad: Option<usize>,
    /// A search ran out of time, so the first wrong move stays unknown.
    is_stuck: bool,
}

impl Grade {
    #[cfg(any(feature = "page", feature = "cli"))]
    pub(crate) const ALL: [Self; 7] = [
        Self::Shortest,
        Self::RightlyUnsolvable,
        Self::Longer,
        Self::Solves,
        Self::Wrong,
        Self::Blank,
        Self::Unreadable,
    ];

    /// Whether the answer is anything but right and shortest.
    pub fn needs_a_look(self) -> bool {
        !matches!(self, Self::Shortest | Self::RightlyUnsolvable)
    }

    /// As scripts and spreadsheets read it: `shortest`, `wrong` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Shortest => "shortest",
            Self::RightlyUnsolvable => "rightly-unsolvable",
            Self::Longer => "longer",
            Self::Solves => "solves",
            Self::Wrong => "wrong",
            Self::Blank => "blank",
            Self::Unreadable => "unreadable",
        }
    }
}

/// Each `answer` is what the solver knows of the row's board.
impl Marking {
    pub fn new(written: &str, answer: &Answer, form: Option<Notation>) -> Self {
        let is_blank = written.trim().is_empty();
        let attempt = match answer.problem() {
            Some(problem) if is_blank && problem.is_solved() => {
                Attempt::Moves(Checked::of_no_moves(problem).into())
            }
            _ if is_blank => Attempt::Blank,
            _ if Expected::is_denial(written) => Attempt::SaysUnsolvable,
            Some(problem) => check(problem, written, form)
                .map_or_else(Attempt::Unreadable, |checked| Attempt::Moves(checked.into())),
            None => unreadable(written, answer).map_or(Attempt::Untried, Attempt::Unreadable),
        };
        Self { written: written.into(), attempt, good: 0, bad: None, is_stuck: false }
    }

    pub fn checked(&self) -> Option<&Checked> {
        if let Attempt::Moves(checked) = &self.attempt { Some(checked) } else { None }
    }

    /// The moves, if they solve the board.
    pub fn solution(&self) -> Option<&[Direction]> {
        self.checked().filter(|checked| checked.solves()).map(|checked| &checked.moves[..])
    }

    /// In the problem's metric. Moves that cannot be made count too.
    pub fn length(&self) -> Option<usize> {
        let checked = self.checked()?;
        let unmade = checked.written.saturating_sub(checked.moves.len());
        Some(checked.end.metric().count(&checked.moves) + unmade)
    }

    pub fn standing(&self, answer: &Answer) -> Option<Standing> {
        Some(Standing::of(self.solution()?, answer.proof()?))
    }

    pub fn grade(&self, answer: &Answer) -> Grade {
        match (&self.attempt, answer) {
            (_, Answer::Unread(_)) | (Attempt::Unreadable(_), _) => Grade::Unreadable,
            (Attempt::Blank, _) => Grade::Blank,
            (Attempt::SaysUnsolvable, Answer::Unsolvable(..)) => Grade::RightlyUnsolvable,
            _ if self.solution().is_none() => Grade::Wrong,
            _ => match self.standing(answer) {
                Some(Standing::Shortest) => Grade::Shortest,
                Some(Standing::Longer { .. } | Standing::LongerByBetween(1.., _)) => Grade::Longer,
                _ => Grade::Solves,
            },
        }
    }

    /// Counted from 1, in single moves.
    pub fn first_wrong_move(&self) -> Option<usize> {
        let checked = self.checked()?;
        match checked.impossible {
            Some(_) => Some(checked.moves.len() + 1),
            None => (self.bad == Some(self.good + 1)).then(|| self.first(self.good).len() + 1),
        }
    }

    /// The moves before the first wrong one. An answer that only stops short has no such move.
    #[cfg(feature = "page")]
    pub fn before_the_mistake(&self) -> &[Direction] {
        match self.checked() {
            Some(checked) if checked.impossible.is_some() => &checked.moves,
            _ => self.first(self.good),
        }
    }

    /// The next position whose shortest length would narrow down the first wrong move.
    pub fn question(&self, answer: &Answer) -> Option<Solvable> {
        answer.problem()?.after(self.first(self.steps_to_try(answer)?))
    }

    /// `proof` is of the position that [`Self::question`] gives.
    pub fn hear(&mut self, answer: &Answer, proof: &Proof) {
        let Some((steps, shortest)) = self.steps_to_try(answer).zip(answer.shortest()) else {
            return;
        };
        if steps + proof.at_least() > shortest {
            self.bad = Some(steps);
        } else if proof.at_most().is_some_and(|left| steps + left == shortest) {
            self.good = steps;
        } else {
            self.is_stuck = true;
        }
    }

    /// The whole answer comes first: it may only stop short, with no wrong move.
    fn steps_to_try(&self, answer: &Answer) -> Option<usize> {
        let checked = self.checked().filter(|it| it.impossible.is_none() && !self.is_stuck)?;
        let all = checked.end.metric().count(&checked.moves).min(answer.shortest()? + 1);
        let steps = self.bad.map_or(all, |bad| self.good.midpoint(bad));
        (steps > self.good).then_some(steps)
    }

    /// The moves of so many steps.
    fn first(&self, steps: usize) -> &[Direction] {
        let Some(Checked { moves, end, .. }) = self.checked() else { return &[] };
        &moves[..end.metric().steps(moves).take(steps).map(<[_]>::len).sum()]
    }
}

/// Words for an unsolvable board may be a right answer, mistyped. Only moves are surely wrong.
fn unreadable(written: &str, answer: &Answer) -> Option<MovesError> {
    let Answer::Unsolvable(board, _) = answer else { return None };
    check(&Solvable::solved(&Target::new(board.clone())), written, None).err()
}
