use std::fmt;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use super::crew::Crew;
use super::solution::{Progress, Solution};
use crate::puzzle::Solvable;
use crate::solver::{Effort, Pool, Proof, Search, TimeLimit};

/// By then the layer method's solution is made, in case the search has none.
const FIRST_ANSWER_MS: u64 = 100;
/// A century, which leaves room to add it to a clock.
const LONGEST_LIMIT: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);

/// Finds shortest solutions. It builds tables when a board needs them, and keeps them for the
/// next board. It stays on the thread that made it.
///
/// ```text
/// 2 8 3                1 2 3
/// 1 6 4    5 moves     8 _ 4
/// 7 _ 5       →        7 6 5
/// ```
///
/// ```
/// use std::time::Duration;
///
/// use fifteen::{Board, Goal, Solver};
///
/// let problem = "2 8 3/1 6 4/7 _ 5".parse::<Board>()?.check(Goal::Snail)?;
/// let mut solver = Solver::new().with_threads(2).with_time_limit(Duration::from_secs(15));
/// let solution = solver.solve(&problem, |_| true);
/// assert!(solution.is_proved_optimal());
/// assert_eq!(solution.tiles, [6, 8, 2, 1, 8]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pub(super) threads: usize,
    pub(super) time_limit: Option<Duration>,
    pool: Pool,
    crew: Crew,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("threads", &self.threads).field("time_limit", &self.time_limit);
        solver.finish_non_exhaustive()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// Works on the caller's thread, with no time limit.
    pub fn new() -> Self {
        Self::of(1, None)
    }

    /// Uses up to `count` threads, and no more than the machine has cores: `usize::MAX` takes them
    /// all. Each builds its own tables, of up to about 100 MB.
    #[must_use]
    pub fn with_threads(self, count: usize) -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Self::of(count.clamp(1, cores), self.time_limit)
    }

    /// Gives each board this long, table building included. The search plans for it, and so ends
    /// with a shorter solution than one that `keep_going` cuts off after as long.
    #[must_use]
    pub fn with_time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit.min(LONGEST_LIMIT)), ..self }
    }

    /// Searches until the answer is proved, the time is up, or `keep_going`, which is asked every
    /// few milliseconds, says no. There is a solution in any case. A hard 5×5 board is never
    /// proved, so give it a limit.
    pub fn solve(
        &mut self,
        problem: &Solvable,
        keep_going: impl FnMut(Progress) -> bool,
    ) -> Solution {
        self.search(Proof::new(problem.clone()), keep_going)
    }

    pub(super) fn of(threads: usize, time_limit: Option<Duration>) -> Self {
        Self { threads, time_limit, pool: Pool::with_workers(threads), crew: Crew::of(threads) }
    }

    /// Goes on from what `proof` knows.
    pub(super) fn search(
        &mut self,
        proof: Proof,
        mut keep_going: impl FnMut(Progress) -> bool,
    ) -> Solution {
        // Not every target has a clock, so it is read only for a time limit.
        let began = self.time_limit.map(|_| Instant::now());
        let now = || began.map_or(0, |began| began.elapsed().as_millis() as u64);
        let limit = self.time_limit.map(|limit| {
            let total_ms = limit.as_millis() as u64;
            TimeLimit { first_answer_ms: total_ms.min(FIRST_ANSWER_MS), total_ms }
        });
        let Self { pool, crew, .. } = self;
        let mut search = Search::start(pool, proof, Effort::Full, limit, now());
        while search.is_running() && keep_going(Progress::of(&search)) {
            crew.obey(pool);
            crew.work_a_moment(pool, limit.is_some());
            search.update(pool, now());
        }
        search.stop(pool, now());
        crew.obey(pool);
        Solution::of(&search)
    }
}
