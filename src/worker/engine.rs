//! A worker's state: its tables and the task in hand, which advances a step at a time.

use std::sync::Arc;

use super::deepening::{Deepening, DeepeningLimits};
use super::message::{Reply, Report, Request, Task, Tried};
use super::shelf::Shelf;
use crate::puzzle::{Board, GoalClass, Solvable, StandardBoard, Target};
use crate::search::textbook::{self, Ending, Trial};
use crate::search::{Attempt, Built, Instance, Refused, Resumable, Stock, Strength};

/// About a millisecond's work.
const STEP_NODES: u64 = 16_000;

#[derive(Default)]
pub struct Engine {
    shelf: Shelf,
    job: Option<Job>,
    id: u32,
    is_paused: bool,
    reported_nodes: u64,
    /// On the task in hand.
    spent_ms: f64,
}

/// Any deepening that is to follow a build.
type Sequel = Option<(StandardBoard, DeepeningLimits)>;

enum Job {
    Build(Sequel),
    Deepen(Box<Deepening>),
    Search(Box<dyn Resumable>),
    /// Its ending waits for one more step, so that the time of the last is counted.
    Try(Box<dyn Trial>, Option<Ending>),
    Done(Report),
}

impl Job {
    fn nodes(&self) -> u64 {
        match self {
            Self::Deepen(deepening) => deepening.nodes(),
            Self::Search(search) => search.nodes(),
            Self::Build(_) | Self::Try(..) | Self::Done(_) => 0,
        }
    }
}

impl Engine {
    pub fn new(stock: Arc<Stock>) -> Self {
        Self { shelf: Shelf::new(stock), ..Self::default() }
    }

    /// Lets go of its task and its tables.
    pub fn reset(&mut self) {
        *self = Self::new(Arc::clone(&self.shelf.stock));
    }

    pub fn receive(&mut self, request: Request) {
        self.is_paused = request == Request::Pause;
        if let Request::Start { id, board, goal, metric, task } = request {
            self.id = id;
            self.reported_nodes = 0;
            self.spent_ms = 0.0;
            // The old job's memory is freed before the new one asks for any.
            self.job = None;
            let job = read_problem(&board, &goal)
                .and_then(|it| self.job_for(&it.with_metric(metric), task).ok());
            self.job = Some(job.unwrap_or(Job::Done(Report::Refused)));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() && !self.is_paused
    }

    /// Works for a moment, and returns the task's last reply if that ends it.
    pub fn step(&mut self) -> Option<Reply> {
        let report = match self.job.as_mut()? {
            Job::Build(then) => match self.shelf.build_more() {
                Ok(false) => None,
                Ok(true) => {
                    let then = then.take();
                    self.job = Some(self.after_build(then));
                    None
                }
                Err(Refused) => Some(Report::Refused),
            },
            Job::Deepen(deepening) => deepening.advance(STEP_NODES).map(Report::Deepened),
            Job::Search(search) => search.advance(STEP_NODES).map(Report::Searched),
            Job::Try(trial, ending @ None) => {
                *ending = trial.advance(STEP_NODES);
                None
            }
            Job::Try(trial, Some(ending)) => {
                let ms = self.spent_ms as u64;
                Some(Report::Tried(Tried { ending: *ending, tally: trial.tally(), ms }))
            }
            Job::Done(report) => Some(report.clone()),
        }?;
        let reply = self.reply(report);
        self.job = None;
        Some(reply)
    }

    /// Says how long the last step took. Without this, no beam keeps to its time.
    pub fn spend(&mut self, ms: f64) {
        self.spent_ms += ms;
        if let Some(Job::Search(search)) = &mut self.job {
            search.keep_time(self.spent_ms);
        }
    }

    /// Tells the page that the worker is alive.
    pub fn heartbeat(&mut self) -> Reply {
        self.reply(Report::Working((self.shelf.progress() * 100.0) as u8))
    }

    fn reply(&mut self, report: Report) -> Reply {
        let nodes = self.job.as_ref().map_or(0, |job| job.nodes() - self.reported_nodes);
        self.reported_nodes += nodes;
        Reply { id: self.id, nodes, memory: 0, report }
    }

    fn job_for(&mut self, problem: &Solvable, task: Task) -> Result<Job, Refused> {
        let board = &problem.standard();
        let (class, stock) = (board.class(), &self.shelf.stock);
        Ok(match task {
            Task::Build(strength) if stock.has_stored(class) => self
                .build(class, Strength::Strong, None)
                .or_else(|_| self.build(class, strength, None))?,
            Task::Build(strength) => self.build(class, strength, None)?,
            Task::Weigh { strength, limits, may_build } => {
                let has_room =
                    strength < Strength::Strong || stock.has_room_beside(class, strength);
                if !(has_room && (may_build || stock.has_stored(class))) {
                    return Err(Refused);
                }
                self.build(class, strength, Some((board.clone(), limits)))?
            }
            Task::Deepen(limits) => self.deepening(board, limits),
            Task::Iteration { bound, share } => {
                Job::Search(self.instance(board).iteration(bound, share))
            }
            Task::Beam(plan) => {
                let goal = class.goal();
                Job::Search(Box::new(Attempt::new(board.board(), &goal, problem.metric(), plan)?))
            }
            Task::Try(method) => {
                let tables = self.shelf.tables(class).and_then(Built::for_moves);
                let trial = textbook::begin(problem, method, tables);
                Job::Try(trial.ok_or(Refused)?, None)
            }
        })
    }

    fn build(
        &mut self,
        class: GoalClass,
        strength: Strength,
        then: Sequel,
    ) -> Result<Job, Refused> {
        let is_there = self.shelf.ask_for(class, strength)?;
        Ok(if is_there { self.after_build(then) } else { Job::Build(then) })
    }

    fn after_build(&self, then: Sequel) -> Job {
        match then {
            Some((board, limits)) => self.deepening(&board, limits),
            None => Job::Done(Report::Built(self.shelf.held())),
        }
    }

    fn deepening(&self, board: &StandardBoard, limits: DeepeningLimits) -> Job {
        Job::Deepen(Box::new(Deepening::new(self.instance(board), board.class(), limits)))
    }

    fn instance(&self, board: &StandardBoard) -> Instance {
        Instance::new(board, self.shelf.tables(board.class()))
    }
}

fn read_problem(board: &str, goal: &str) -> Option<Solvable> {
    let target = Target::new(Board::from_canonical(goal)?);
    Board::from_canonical(board)?.check_for(&target)
}
