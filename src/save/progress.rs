//! How far the user had come with the last few boards on the solver page.
//!
//! No bound is kept: a stored solution is replayed, and a proof is made again.

use serde::{Deserialize, Serialize};

use super::record::{Saved, saved_as_it_is};
use super::storage::Storage;
use crate::notation::{TEXT_LIMIT, link};
use crate::puzzle::{Direction, Goal, Solvable};

const KEY: &str = "solving";
/// Enough for Back to pass through a few links.
const MOST_BOARDS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The board, its goal and its metric.
    problem: String,
    pub best: Moves,
    /// Once they must no longer change: the moves made, and those still to make.
    pub followed: Option<[Moves; 2]>,
    pub by_hand: bool,
    /// The same as `followed`, for the method that is not shown.
    #[serde(default)]
    pub set_aside: Option<[Moves; 2]>,
    pub checker_text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves(pub String);

impl Moves {
    pub fn of(moves: &[Direction]) -> Self {
        Self(moves.iter().map(|direction| direction.letter()).collect())
    }

    pub fn to_vec(&self) -> Vec<Direction> {
        self.0.chars().filter_map(Direction::from_letter).collect()
    }
}

impl Progress {
    pub fn new(problem: &Solvable) -> Self {
        // It finds what was stored, so it stays as it is whatever becomes of links.
        let goal = match problem.goal() {
            Goal::GapLast => String::new(),
            _ => format!("&goal={}", link::goal_text(problem.target())),
        };
        let name =
            format!("board={}{goal}{}", problem.board(), link::metric_part(problem.metric()));
        Self { problem: name.replace(' ', ","), ..Self::default() }
    }
}

impl Storage {
    pub fn progress(&mut self, problem: &Solvable) -> Option<Progress> {
        let wanted = Progress::new(problem).problem;
        self.recent().boards.into_iter().find(|progress| progress.problem == wanted)
    }

    pub fn save_progress(&mut self, mut progress: Progress) {
        if progress.checker_text.len() > TEXT_LIMIT {
            progress.checker_text.clear();
        }
        let mut recent = self.recent();
        if recent.boards.first() != Some(&progress) {
            recent.boards.retain(|other| other.problem != progress.problem);
            recent.boards.insert(0, progress);
            recent.boards.truncate(MOST_BOARDS);
            self.write(KEY, &recent);
        }
    }

    /// In seconds, for each board of a list.
    pub fn list_time_limit(&mut self) -> Option<u64> {
        self.recent().list_seconds
    }

    pub fn save_list_time_limit(&mut self, seconds: u64) {
        let recent = Recent { list_seconds: Some(seconds), ..self.recent() };
        self.write(KEY, &recent);
    }

    /// A board that is entered afresh is begun afresh.
    pub fn forget_progress(&mut self, problem: &Solvable) {
        if let Some(known) = self.progress(problem) {
            let mut recent = self.recent();
            recent.boards.retain(|other| *other != known);
            self.write(KEY, &recent);
        }
    }

    fn recent(&mut self) -> Recent {
        self.read(KEY).unwrap_or(Recent {
            v: Recent::VERSION,
            boards: Vec::new(),
            list_seconds: None,
        })
    }
}

/// The latest first.
#[derive(Clone, Serialize, Deserialize)]
struct Recent {
    v: u32,
    boards: Vec<Progress>,
    #[serde(default)]
    list_seconds: Option<u64>,
}

saved_as_it_is!(Recent, 1);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::board;
    use crate::puzzle::{Metric, Target};

    #[test]
    fn a_problem_is_named_as_released() {
        let named = |text, metric| {
            let problem = board(text).check_for(&Target::assumed_for(&board(text))).unwrap();
            Progress::new(&problem.with_metric(metric)).problem
        };
        assert_eq!(named("1 2/0 3", Metric::Moves), "board=1,2/0,3");
        assert_eq!(named("2 0/3 4", Metric::Moves), "board=2,0/3,4&goal=0,2/3,4");
        assert_eq!(named("1 2/0 3", Metric::Taps), "board=1,2/0,3&metric=taps");
    }
}
