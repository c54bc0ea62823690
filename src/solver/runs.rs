//! Textbook algorithms on boards, one run after another, for any one worker to do.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use crate::puzzle::{GoalClass, Metric, Solvable};
use crate::search::Strength;
use crate::search::textbook::{Estimate, Method};
use crate::worker::{Report, Request, Task, Tried};

/// How each run ended.
pub type Results = FxHashMap<Solvable, BTreeMap<Method, Tried>>;

pub struct Runs {
    /// The next comes first.
    left: VecDeque<(Solvable, Method)>,
    done: usize,
    /// The tables that the worker built last.
    built: Option<GoalClass>,
}

impl Runs {
    pub fn new(left: VecDeque<(Solvable, Method)>) -> Self {
        Self { left, done: 0, built: None }
    }

    /// Those that have ended, and all of them.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.done + self.left.len())
    }

    /// The worker's next task. Tables are built apart, so that no run's time includes them.
    pub fn request(&self) -> Option<Request> {
        let (problem, method) = self.left.front()?;
        let lacks_tables =
            method.estimate == Some(Estimate::Patterns) && self.built != Some(problem.class());
        let task = if lacks_tables { Task::Build(Strength::Quick) } else { Task::Try(*method) };
        // As the user has it, since the order of moves is theirs.
        let (board, goal) = (problem.board().to_string(), problem.target().board().to_string());
        Some(Request::Start { id: 0, board, goal, metric: Metric::Moves, task })
    }

    /// Takes the report that ends that task, and says whether the task was done.
    pub fn hear(&mut self, report: &Report, results: &mut Results) -> bool {
        match (report, self.left.front()) {
            (Report::Built(_), Some((problem, _))) => self.built = Some(problem.class()),
            (Report::Tried(result), Some((problem, method))) => {
                results.entry(problem.clone()).or_default().insert(*method, *result);
                self.left.pop_front();
                self.done += 1;
            }
            _ => return false,
        }
        true
    }
}
