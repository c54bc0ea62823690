//! A worker's state: its tables and the task in hand, which advances a step at a time.

use std::rc::Rc;

use super::message::{Deepened, Deepening, News, Reply, Request, Task};
use super::plan::GROWTH;
use crate::puzzle::solver::{self, Outcome, Refused, Search, Share, Strength, Tables, TablesBuild};
use crate::puzzle::{Board, Goal, Size};

/// About a millisecond's work.
const STEP_NODES: u64 = 16_000;

#[derive(Default)]
pub struct Engine {
    tables: Option<Rc<Tables>>,
    /// Outlives its task, so that a build which was stopped goes on where it was.
    build: Option<TablesBuild>,
    job: Option<Job>,
    id: u32,
    paused: bool,
    unreported_nodes: u64,
}

enum Job {
    Build,
    Deepen(Box<Deepen>),
    Search(Box<dyn Search>),
    Done(News),
}

impl Engine {
    pub fn receive(&mut self, request: Request) {
        self.paused = request == Request::Pause;
        if let Request::Start { id, board, task } = request {
            // The old job's memory is freed before the new one asks for any.
            (self.id, self.job, self.unreported_nodes) = (id, None, 0);
            let problem = Board::from_canonical(&board).and_then(|board| board.check(Goal::GapLast).ok());
            let job = problem.ok_or(Refused).and_then(|problem| self.job_for(problem.board(), task));
            self.job = Some(job.unwrap_or(Job::Done(News::Refused)));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() && !self.paused
    }

    /// Works for a moment, and returns the task's last reply if that ends it.
    pub fn step(&mut self) -> Option<Reply> {
        let news = match self.job.as_mut()? {
            Job::Build => self.build_more(),
            Job::Deepen(deepen) => deepen.step(&mut self.unreported_nodes).map(News::Deepened),
            Job::Search(search) => counted(&mut **search, &mut self.unreported_nodes).map(News::Searched),
            Job::Done(news) => Some(news.clone()),
        }?;
        self.job = None;
        Some(self.reply(news))
    }

    /// Tells the page that the worker is alive.
    pub fn heartbeat(&mut self) -> Reply {
        let progress = self.build.as_ref().map_or(0.0, TablesBuild::progress);
        self.reply(News::Working((progress * 100.0) as u8))
    }

    fn reply(&mut self, news: News) -> Reply {
        Reply { id: self.id, nodes: std::mem::take(&mut self.unreported_nodes), memory: 0, news }
    }

    fn job_for(&mut self, board: &Board, task: Task) -> Result<Job, Refused> {
        let tables = self.tables.clone().filter(|tables| tables.size == board.size());
        Ok(match task {
            Task::Build(strength) => {
                self.tables = tables;
                self.begin_build(board.size(), strength)
            }
            Task::Deepen(limits) => Job::Deepen(Box::new(Deepen::new(tables, board, limits))),
            Task::Sweep { bound, share } => Job::Search(solver::sweep(tables, board, bound, share)),
            Task::Beam(plan) => Job::Search(solver::beam(tables, board, plan)?),
        })
    }

    fn begin_build(&mut self, size: Size, strength: Strength) -> Job {
        if self.tables.as_ref().is_some_and(|tables| tables.strength >= strength) {
            return Job::Done(News::Built);
        }
        if !self.build.as_ref().is_some_and(|build| build.makes(size, strength)) {
            self.build = Some(TablesBuild::new(size, strength));
        }
        Job::Build
    }

    fn build_more(&mut self) -> Option<News> {
        let built = self.build.as_mut()?.advance().transpose()?;
        self.build = None;
        Some(built.map_or(News::Refused, |tables| {
            self.tables = Some(Rc::new(tables));
            News::Built
        }))
    }
}

fn counted(search: &mut dyn Search, nodes: &mut u64) -> Option<Outcome> {
    let before = search.nodes();
    let outcome = search.advance(STEP_NODES);
    *nodes += search.nodes() - before;
    outcome
}

struct Deepen {
    tables: Option<Rc<Tables>>,
    board: Board,
    limits: Deepening,
    iteration: Option<Box<dyn Search>>,
    result: Deepened,
}

impl Deepen {
    fn new(tables: Option<Rc<Tables>>, board: &Board, limits: Deepening) -> Self {
        let estimate =
            tables.as_ref().map_or_else(|| solver::plain_estimate(board), |tables| tables.estimate(board));
        let result = Deepened { estimate, at_least: estimate.max(limits.at_least), ..Deepened::default() };
        Self { tables, board: board.clone(), limits, iteration: None, result }
    }

    fn step(&mut self, nodes: &mut u64) -> Option<Deepened> {
        self.goes_on(nodes).is_none().then(|| self.result.clone())
    }

    fn goes_on(&mut self, nodes: &mut u64) -> Option<()> {
        let result = &mut self.result;
        if result.at_least >= self.limits.shorter_than {
            return None;
        }
        let begin = || solver::sweep(self.tables.clone(), &self.board, result.at_least, Share::WHOLE);
        let iteration = self.iteration.get_or_insert_with(begin);
        let outcome = counted(&mut **iteration, nodes);
        let cost = iteration.nodes();
        match outcome {
            None => {
                result.next_cost = result.next_cost.max(2 * cost);
                (cost < 2 * GROWTH * self.limits.costly).then_some(())
            }
            Some(Outcome::Exhausted) => {
                // A slide changes the distance by exactly one, so only every second bound can hold a solution.
                (result.at_least, result.next_cost) = (result.at_least + 2, cost * GROWTH);
                self.iteration = None;
                (cost < self.limits.costly).then_some(())
            }
            Some(Outcome::Found(moves)) => {
                result.found = Some(moves);
                None
            }
            Some(Outcome::GaveUp) => None,
        }
    }
}
