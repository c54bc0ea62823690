//! The solver for library users: the page's crew, with one worker, on the caller's thread.

use super::{Activity, Command, Crew, Device, Effort, Engine, Proof};
use crate::puzzle::{Direction, Solvable, Tile};

/// Finds shortest solutions. It builds tables when a board needs them and keeps them for the next board.
///
/// ```
/// use fifteen::{Board, Goal, Solver};
///
/// let board: Board = "8 6 7/2 5 4/3 _ 1".parse().unwrap();
/// let problem = board.check(Goal::GapLast).unwrap();
/// let solution = Solver::new().solve(&problem, |_| true);
/// assert!(solution.is_proved_optimal());
/// assert_eq!(solution.tiles.len(), 31);
/// ```
pub struct Solver {
    crew: Crew,
    engine: Engine,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No solution has fewer moves.
    pub at_least: usize,
    /// The length of the best solution so far.
    pub found: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The way that each tile slides.
    pub moves: Vec<Direction>,
    /// The tile that each move slides.
    pub tiles: Vec<Tile>,
    /// No solution has fewer moves.
    pub at_least: usize,
    /// Children generated.
    pub nodes: u64,
}

impl Solution {
    pub fn is_proved_optimal(&self) -> bool {
        self.moves.len() == self.at_least
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    pub fn new() -> Self {
        Self { crew: Crew::new(Device { cores: 1, roomy: true }), engine: Engine::default() }
    }

    /// Searches until the answer is proved or `keep_going`, which is asked every few milliseconds, says
    /// no. There is a solution either way. A hard 5×5 board is never proved, so give it a limit.
    pub fn solve(&mut self, problem: &Solvable, mut keep_going: impl FnMut(Progress) -> bool) -> Solution {
        let mut proof = Proof::new(problem.clone());
        self.crew.start(proof.clone(), Effort::Full);
        let progress = |proof: &Proof| Progress { at_least: proof.at_least(), found: proof.at_most() };
        while self.crew.activity() != Activity::Finished
            && self.crew.proof().map(progress).is_some_and(&mut keep_going)
        {
            for command in self.crew.take_commands() {
                match command {
                    Command::Send(_, request) => self.engine.receive(request),
                    Command::Dismiss(_) => self.engine = Engine::default(),
                }
            }
            let reply = self.engine.step().unwrap_or_else(|| self.engine.heartbeat());
            self.crew.receive(0, reply);
        }
        proof = self.crew.proof().cloned().unwrap_or(proof);
        proof.offer_quick_solution();
        let moves = proof.best().unwrap_or_default().to_vec();
        let tiles = problem.board().tiles_moved(&moves).unwrap_or_default();
        Solution { moves, tiles, at_least: proof.at_least(), nodes: self.crew.work().nodes }
    }
}
