use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use super::cache::Cache;
use super::crew::Crew;
use super::journal::Journal;
use super::machine;
use super::pace::Pace;
use super::solution::{Progress, Solution};
use crate::puzzle::Solvable;
use crate::search::{Stock, Store};
use crate::solver::{Effort, Pool, Proof, Search, TimeLimit};

/// By then the layer method's solution is made, in case the search has none.
const FIRST_ANSWER_MS: u64 = 100;
/// A century, which leaves room to add it to a clock.
const LONGEST_LIMIT: Duration = Duration::from_secs(100 * 365 * 24 * 60 * 60);
/// What a thread's beam, or the table that it is filling, may take.
const BYTES_FOR_A_THREAD: usize = 58_000_000;
/// Up to here, every proof takes less time than a look at the disk is worth.
const CELLS_WITHOUT_JOURNAL: usize = 12;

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
    pub(super) settings: Settings,
    pub(super) stock: Arc<Stock>,
    pool: Pool,
    crew: Crew,
}

#[derive(Clone)]
pub(super) struct Settings {
    pub threads: usize,
    time_limit: Option<Duration>,
    memory: usize,
    cache: Option<Arc<Cache>>,
}

impl Settings {
    /// The threads get no more than a third of the memory, and the tables the rest.
    fn bytes_for_a_thread(&self) -> usize {
        BYTES_FOR_A_THREAD.min(self.memory / 3 / self.threads)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Settings { threads, time_limit, memory, .. } = &self.settings;
        let mut solver = f.debug_struct("Solver");
        solver.field("threads", threads).field("time_limit", time_limit);
        solver.field("memory", memory).field("cache", &self.cache_folder());
        solver.finish_non_exhaustive()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The least that [`Self::with_memory`] takes.
    pub const LEAST_MEMORY: usize = 100_000_000;

    /// Works on the caller's thread, with no time limit, at most a quarter of the machine's memory,
    /// and the user's cache folder.
    pub fn new() -> Self {
        let cache = machine::cache_folder().map(Cache::new).map(Arc::new);
        let memory = machine::memory().max(Self::LEAST_MEMORY);
        Self::of(Settings { threads: 1, time_limit: None, memory, cache })
    }

    /// Uses up to `count` threads, and no more than the machine has cores: `usize::MAX` takes them
    /// all. They share one set of tables, and build it together.
    #[must_use]
    pub fn with_threads(self, count: usize) -> Self {
        let cores = available_parallelism().map_or(1, usize::from);
        Self::of(Settings { threads: count.clamp(1, cores), ..self.settings })
    }

    /// Keeps its tables and searches within about so many bytes. It has no use for much more than
    /// 1.1 GB on one board, and with less a hard 5×5 takes longer.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self::of(Settings { memory: bytes.max(Self::LEAST_MEMORY), ..self.settings })
    }

    /// Where the tables for 5×5 and unfinished proofs are kept, if anywhere. By default that is the
    /// folder named by `FIFTEEN_CACHE`, or else `fifteen` in the user's cache folder.
    #[must_use]
    pub fn with_cache_folder(self, folder: Option<PathBuf>) -> Self {
        Self::of(Settings { cache: folder.map(Cache::new).map(Arc::new), ..self.settings })
    }

    /// It is made only when there is something to keep.
    pub fn cache_folder(&self) -> Option<&Path> {
        self.cache().map(|cache| cache.folder())
    }

    /// Gives each board this long, table building included. The search plans for it, and so ends
    /// with a shorter solution than one that `keep_going` cuts off after as long.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.settings.time_limit = Some(limit.min(LONGEST_LIMIT));
        self
    }

    /// Searches until the answer is proved, the time is up, or `keep_going`, which is asked every
    /// few milliseconds, says no. There is a solution in any case. A random 5×5 takes seconds
    /// or far more, and goes on from where an earlier search of it stopped. A larger random board is
    /// never proved, so give it a limit.
    pub fn solve(
        &mut self,
        problem: &Solvable,
        keep_going: impl FnMut(Progress) -> bool,
    ) -> Solution {
        self.search(Proof::new(problem.clone()), keep_going)
    }

    pub(crate) fn cache(&self) -> Option<&Arc<Cache>> {
        self.settings.cache.as_ref()
    }

    fn of(settings: Settings) -> Self {
        let bytes = settings.memory - settings.threads * settings.bytes_for_a_thread();
        let store = settings.cache.clone().map(|cache| cache as Arc<dyn Store>);
        let threads = settings.threads;
        Self::sharing(settings, threads, Arc::new(Stock::new(bytes, store)))
    }

    /// With so many of the settings' threads.
    pub(super) fn sharing(settings: Settings, threads: usize, stock: Arc<Stock>) -> Self {
        let pool = Pool::with_workers(threads, settings.bytes_for_a_thread());
        Self { crew: Crew::of(threads, &stock), settings, stock, pool }
    }

    /// Goes on from what `proof` knows.
    pub(super) fn search(
        &mut self,
        mut proof: Proof,
        mut keep_going: impl FnMut(Progress) -> bool,
    ) -> Solution {
        let Self { pool, crew, settings, .. } = self;
        // Wasm may have no clock, so there it is read only for a time limit.
        let has_clock = settings.time_limit.is_some() || !cfg!(target_family = "wasm");
        let began = has_clock.then(Instant::now);
        let now = || began.map_or(0, |began| began.elapsed().as_millis() as u64);
        let limit = settings.time_limit.map(|limit| {
            let total_ms = limit.as_millis() as u64;
            TimeLimit { first_answer_ms: total_ms.min(FIRST_ANSWER_MS), total_ms }
        });
        let may_be_long = proof.problem().size().cells() > CELLS_WITHOUT_JOURNAL;
        let cache = settings.cache.clone().filter(|_| may_be_long);
        let mut journal = cache.map(|cache| Journal::new(cache, proof.problem()));
        journal.iter_mut().for_each(|journal| journal.resume(&mut proof));

        let mut pace = Pace::default();
        let mut search = Search::start(pool, proof, Effort::Full, limit, now());
        while search.is_running() && keep_going(Progress::of(&search, &mut pace, now())) {
            crew.obey(pool);
            crew.work_a_moment(pool, limit.is_some());
            search.update(pool, now());
            journal.iter_mut().for_each(|journal| journal.keep_up(search.proof(), now()));
        }
        search.stop(pool, now());
        crew.obey(pool);
        if let Some(journal) = journal {
            journal.close(search.proof(), now());
        }
        Solution::of(&search)
    }
}
