use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;

/// What a solution's length is counted in, and so what "shortest" means.
///
/// ```text
/// 1 2 3    2 moves,    1 2 3
/// _ 4 5     1 tap      4 5 _
/// ```
///
/// ```
/// use fifteen::{Board, Goal, Metric, Solver};
///
/// let problem = "1 2 3/_ 4 5".parse::<Board>()?.check(Goal::GapLast)?;
/// let solution = Solver::new().solve(&problem.with_metric(Metric::Taps), |_| true);
/// assert_eq!((solution.moves.len(), solution.taps()), (2, 1));
/// assert!(solution.is_proved_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// Each tile that slides counts.
    #[default]
    Moves,
    /// Tiles that slide the same way, one after another, count once: a tap pushes their whole line.
    Taps,
}

impl Metric {
    /// The default first.
    pub const ALL: [Self; 2] = [Self::Moves, Self::Taps];

    /// The length of these moves.
    pub fn count(self, moves: &[Direction]) -> usize {
        self.steps(moves).count()
    }

    /// The moves, in the runs that count as one.
    pub fn steps(self, moves: &[Direction]) -> impl Iterator<Item = &[Direction]> {
        moves.chunk_by(move |first, second| self == Self::Taps && first == second)
    }

    pub(crate) fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// The least by which two solutions' lengths can differ. In moves, all of a board's are odd or
    /// all are even.
    pub(crate) fn stride(self) -> usize {
        match self {
            Self::Moves => 2,
            Self::Taps => 1,
        }
    }
}

/// `moves` or `taps`.
impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Moves => "moves",
            Self::Taps => "taps",
        })
    }
}
