use std::time::Duration;

use super::pace::Pace;
use crate::puzzle::{Direction, Metric, Tile};
use crate::solver::{Bounds, Proof, Search, Status};

/// How far a search has come. Lengths are in the problem's [`Metric`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution is shorter.
    pub at_least: usize,
    /// The length of the best solution so far.
    pub found: Option<usize>,
    /// While tables are being built: how far that has come, in percent.
    pub building: Option<u8>,
    /// While the last shorter length is being ruled out: how much of that is done, in percent.
    pub proving: Option<u8>,
    /// About how long the rest of that will take, once there is enough to go by.
    pub time_left: Option<Duration>,
}

/// The best that a search found. It solves the board, whether or not it is proved shortest.
///
/// ```text
/// 1 2 3     5 up     1 2 3    8 left    1 2 3
/// 4 _ 6      →       4 5 6      →       4 5 6
/// 7 5 8              7 _ 8              7 8 _
/// ```
///
/// ```
/// use fifteen::{Board, Direction, Goal, Solver};
///
/// let problem = "1 2 3/4 _ 6/7 5 8".parse::<Board>()?.check(Goal::GapLast)?;
/// let solution = Solver::new().solve(&problem, |_| true);
/// assert_eq!(solution.tiles, [5, 8]);
/// assert_eq!(solution.moves, [Direction::Up, Direction::Left]);
/// assert!(solution.is_proved_optimal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The way that each tile slides.
    pub moves: Vec<Direction>,
    /// The tile that each move slides.
    pub tiles: Vec<Tile>,
    /// No solution is shorter.
    pub at_least: usize,
    /// Children generated.
    pub nodes: u64,
    pub(crate) proof: Proof,
}

impl Progress {
    pub(super) fn of(search: &Search, pace: &mut Pace, now: u64) -> Self {
        let building = match search.status() {
            Status::Building(_, percent) => Some(percent),
            _ => None,
        };
        let proof = search.proof();
        let shares = proof.last_shares();
        Self {
            at_least: at_least(proof),
            found: proof.at_most(),
            building,
            proving: shares.map(|(done, all)| (100 * done / all) as u8),
            time_left: pace.time_left(shares, now),
        }
    }
}

impl Solution {
    pub(super) fn of(search: &Search) -> Self {
        let mut proof = search.proof().clone();
        proof.offer_quick_solution();
        let moves = proof.best().unwrap_or_default().to_vec();
        Self {
            tiles: proof.problem().board().tiles_moved(&moves).unwrap_or_default(),
            moves,
            at_least: at_least(&proof),
            nodes: search.cost().nodes,
            proof,
        }
    }

    /// How many taps the moves take.
    pub fn taps(&self) -> usize {
        Metric::Taps.count(&self.moves)
    }

    /// The problem's: what it is shortest in, and what [`Self::at_least`] counts.
    pub fn metric(&self) -> Metric {
        self.proof.metric()
    }

    /// Whether it has been shown that no solution is shorter, in the problem's metric.
    pub fn is_proved_optimal(&self) -> bool {
        self.proof.bounds().shortest() == Some(self.metric().count(&self.moves))
    }
}

fn at_least(proof: &Proof) -> usize {
    match proof.bounds() {
        Bounds::Proved(at_least) | Bounds::Open { at_least, .. } => at_least,
        // A bound that is known to be wrong is not passed on.
        Bounds::Crossed { .. } => 0,
    }
}
