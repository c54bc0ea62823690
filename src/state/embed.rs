//! A board and the playback of its solution, for a frame in somebody else's page.
//!
//! The search runs only while the board stands at its start. So the steps never change under the
//! viewer, and what is said of the search is always true of them.

use super::follower::{Follow, Follower};
use super::route::{self, Route};
use super::services::Services;
use crate::game::walkthrough::Walkthrough;
use crate::notation::{ReadError, read_link};
use crate::puzzle::{Board, Solvable, Target};
use crate::solver::{Effort, Proof, Search, Status, TimeLimit};

const TIME_LIMIT: TimeLimit = TimeLimit { first_answer_ms: 300, total_ms: 15_000 };

pub struct EmbedPage {
    pub playback: Result<Playback, NoPlayback>,
    /// The route to the same board in the solver, which can also ask what was meant.
    pub in_the_solver: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoPlayback {
    Unread(ReadError),
    Unsolvable(Board, Target),
}

pub struct Playback {
    pub search: Search,
    /// It has the best solution so far, and no steps until there is one.
    pub follower: Follower,
}

impl EmbedPage {
    pub(super) fn open(services: &mut Services) -> Self {
        let problem = problem_in(&services.route);
        let in_the_solver = match &problem {
            Ok(problem) => route::solve_at_once(problem),
            Err(_) => route::solve_as_asked(&services.route),
        };
        Self { playback: problem.map(|it| Playback::begin(it, services)), in_the_solver }
    }

    pub(super) fn apply(&mut self, action: Follow, services: &mut Services) {
        if let Ok(playback) = &mut self.playback {
            playback.apply(action, services);
        }
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        self.playback.as_mut().is_ok_and(|playback| playback.catch_up(services))
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let Playback { search, follower } = self.playback.as_ref().ok()?;
        search.next_wake().or(follower.next_step_at)
    }
}

fn problem_in(route: &Route) -> Result<Solvable, NoPlayback> {
    let reading = read_link(&route.query).unwrap_or(Err(ReadError::NoBoard));
    let reading = reading.map_err(NoPlayback::Unread)?;
    let target = reading.target();
    let problem =
        reading.board.check_for(&target).ok_or(NoPlayback::Unsolvable(reading.board, target))?;
    Ok(problem.with_metric(route.metric().unwrap_or_default()))
}

impl Playback {
    fn begin(problem: Solvable, services: &mut Services) -> Self {
        let follower = Follower::new(Walkthrough::new(&problem, &[]));
        // Nobody has asked for this search, so a large board gets only a brief one.
        let effort = Effort::for_a_game(problem.size());
        let (proof, now) = (Proof::new(problem), services.now.steady);
        let search = Search::start(&mut services.pool, proof, effort, Some(TIME_LIMIT), now);
        Self { search, follower }
    }

    fn apply(&mut self, action: Follow, services: &mut Services) {
        if self.follower.walkthrough.steps.is_empty() {
            return;
        }
        let now = services.now.steady;
        self.search.stop(&mut services.pool, now);
        self.show_the_best();
        self.follower.apply(action, services);
        let is_at_rest = self.follower.at == 0 && !self.follower.is_playing();
        if is_at_rest && self.search.status() == Status::Stopped {
            self.search.resume(&mut services.pool, now);
        }
    }

    fn catch_up(&mut self, services: &mut Services) -> bool {
        let has_news = self.search.update(&mut services.pool, services.now.steady);
        self.show_the_best();
        self.follower.catch_up(services) || has_news
    }

    fn show_the_best(&mut self) {
        let proof = self.search.proof();
        if let Some(best) = proof.best().filter(|&best| best != self.follower.walkthrough.moves) {
            self.follower = Follower::new(Walkthrough::new(proof.problem(), best));
        }
    }
}
