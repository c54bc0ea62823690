//! The textbook algorithms on one board, one after another, in a worker of their own.

use super::pool::Pool;
use super::pool::spare::Loan;
use crate::puzzle::{Metric, Solvable};
use crate::search::Strength;
use crate::search::textbook::{Estimate, Method};
use crate::worker::{Report, Request, Task, Tried};

/// Long enough for a worker that is still downloading.
const PATIENCE_MS: u64 = 25_000;

pub struct Comparison {
    problem: Solvable,
    pub methods: Vec<Method>,
    /// For the first so many methods.
    pub results: Vec<Tried>,
    pub has_failed: bool,
    /// `None` once it has ended.
    loan: Option<Loan>,
    heard_at: u64,
}

impl Comparison {
    pub fn start(pool: &mut Pool, problem: Solvable, now: u64) -> Self {
        let methods = Method::all_for(problem.size());
        let loan = Some(pool.lend_spare());
        let comparison =
            Self { problem, methods, results: Vec::new(), has_failed: false, loan, heard_at: now };
        // Built first, so that no method's time includes them.
        if comparison.methods.iter().any(|method| method.estimate == Some(Estimate::Patterns)) {
            comparison.send(pool, Task::Build(Strength::Quick));
        } else {
            comparison.send(pool, Task::Try(comparison.methods[0]));
        }
        comparison
    }

    pub fn is_running(&self) -> bool {
        self.loan.is_some()
    }

    pub fn stop(&mut self) {
        self.loan = None;
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.is_running().then_some(self.heard_at + PATIENCE_MS)
    }

    /// Says whether there is anything new to show.
    pub fn update(&mut self, pool: &mut Pool, now: u64) -> bool {
        let Some(reports) = self.loan.as_ref().map(Loan::take_reports) else { return false };
        let done = self.results.len();
        for report in reports {
            self.heard_at = now;
            match report {
                Some(Report::Working(_)) => {}
                Some(Report::Built(_)) => self.try_next(pool),
                Some(Report::Tried(result)) => {
                    self.results.push(result);
                    self.try_next(pool);
                }
                _ => self.has_failed = true,
            }
        }
        self.has_failed |= now >= self.heard_at + PATIENCE_MS;
        if self.has_failed {
            self.stop();
        }
        self.results.len() > done || self.has_failed
    }

    fn try_next(&mut self, pool: &mut Pool) {
        match self.methods.get(self.results.len()) {
            Some(&method) => self.send(pool, Task::Try(method)),
            None => self.stop(),
        }
    }

    fn send(&self, pool: &mut Pool, task: Task) {
        // As the user has it, since the order of moves is theirs.
        let board = self.problem.board().to_string();
        let goal = self.problem.target().board().to_string();
        pool.spare.send(Request::Start { id: 0, board, goal, metric: Metric::Moves, task });
    }
}
