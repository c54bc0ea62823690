//! The review of a game: the fewest moves left after each move, worked out while the page is open.

use rand::Rng;

use super::effect::{Effect, Place};
use super::follower::{Follow, Follower};
use super::route;
use super::services::Services;
use super::speed::replay::{self, Replay};
use crate::game::records::{GameResult, Score, stage_averages};
use crate::game::review::MOVE_LIMIT;
use crate::game::speed::splits::Solve;
use crate::game::walkthrough::Walkthrough;
use crate::notation::moves::{Notation, check};
use crate::notation::read_link;
use crate::puzzle::{Direction, Metric, Solvable};
use crate::save::{Key, read_id};
use crate::solver::{Analysis, Proof};

/// Positions come in far faster than a chart is worth drawing.
const REDRAW_MS: u64 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Moves through the game, or through the better line while that is shown.
    Follow(Follow),
    /// Goes to the position after this many of the game's steps, which are moves or taps.
    Seek(usize),
    /// Goes to the position after this many moves, and brings the board into view.
    Show(usize),
    Metric(Metric),
    WatchBetterLine,
    LeaveBetterLine,
    Retry,
    Replay(replay::Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoReview {
    DamagedLink,
    ReplayGone,
    TooLong,
}

pub struct ReviewPage(pub Result<Review, NoReview>);

pub struct Review {
    pub subject: Subject,
    pub analysis: Analysis,
    /// The moves made in the position that is shown.
    pub at: usize,
    pub better_line: Option<Follower>,
    /// While Speed is on.
    pub replay: Option<Replay>,
    drawn_at: u64,
    /// Random, so that each "play on" is an attempt of its own.
    attempt: u64,
}

/// What an address asks to have reviewed: a game from the history, or a board and its moves.
#[derive(Clone)]
pub struct Subject {
    pub start: Solvable,
    pub moves: Vec<Direction>,
    /// Of each move of a game that was played here.
    times: Vec<u32>,
    /// For a game that was played here: its result, and the player's average for each stage.
    pub played: Option<(GameResult, Vec<Score>)>,
}

impl ReviewPage {
    pub(super) fn open(services: &mut Services) -> Self {
        Self(Review::begin(services))
    }

    /// For the page as it was left.
    pub(super) fn reopen(&mut self, services: &mut Services) {
        if let Ok(review) = &mut self.0 {
            review.attempt = services.random.next_u64();
        }
    }

    /// Ends its search, so an analysis that was under way will begin again.
    pub(super) fn leave(&mut self) {
        let Ok(review) = &mut self.0 else { return };
        if let Some(line) = &mut review.better_line {
            line.next_step_at = None;
        }
        review.replay.iter_mut().for_each(|replay| replay.stop_after(review.at));
        if !review.analysis.is_complete() {
            review.analyse_afresh(review.analysis.metric());
        }
    }

    pub(super) fn apply(&mut self, action: Action, services: &mut Services) {
        let Ok(review) = &mut self.0 else { return };
        match (action, &mut review.better_line) {
            (Action::Follow(step), Some(line)) => line.apply(step, services),
            (Action::Follow(Follow::Back), None) => {
                review.seek_step(review.step().saturating_sub(1))
            }
            (Action::Follow(_), None) => review.seek_step(review.step() + 1),
            (Action::Seek(step), _) => review.seek_step(step),
            (Action::Show(at), _) => {
                review.seek(at);
                services.ask(Effect::Reveal(Place::Board));
            }
            (Action::Replay(action), _) => {
                let Some(replay) = &mut review.replay else { return };
                replay.apply(action, &mut review.at, services.now.steady);
            }
            (Action::Metric(metric), _) => {
                services.storage().change_settings(|settings| settings.metric = metric);
                if metric != review.analysis.metric() {
                    review.analyse_afresh(metric);
                    review.seek_step(review.step());
                }
                services.rewrite_address(route::review_counting(metric, &services.route));
            }
            (Action::WatchBetterLine, _) => {
                review.seek_step(review.step());
                let here = review.here();
                let walkthrough = Walkthrough::new(here.problem(), here.best().unwrap_or_default());
                let line = review.better_line.insert(Follower::new(walkthrough));
                line.apply(Follow::PlayOrPause, services);
                services.ask(Effect::Focus(Place::WaysOn));
            }
            (Action::LeaveBetterLine, _) => {
                review.better_line = None;
                services.ask(Effect::Focus(Place::WaysOn));
            }
            (Action::Retry, _) => review.analysis.retry(&mut services.pool, services.now.steady),
        }
    }

    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let Ok(review) = &mut self.0 else { return false };
        let has_stepped = review.better_line.as_mut().is_some_and(|line| line.catch_up(services));
        let has_analysed = review.analyse(services);
        review.keep_replay(services) || has_analysed || has_stepped
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        let replay = self.0.as_ref().ok()?.replay.as_ref().and_then(Replay::next_wake);
        self.better_line().and_then(|line| line.next_step_at).into_iter().chain(replay).min()
    }

    pub(super) fn better_line(&self) -> Option<&Follower> {
        self.0.as_ref().ok()?.better_line.as_ref()
    }
}

impl Review {
    /// The steps made in the position that is shown. A tap shows once all its tiles have moved.
    pub fn step(&self) -> usize {
        self.analysis.steps_in(self.at)
    }

    /// The fewest steps left at each position, where that is proved.
    pub fn distances(&self) -> Vec<Option<usize>> {
        self.analysis.proofs().iter().map(|proof| proof.bounds().shortest()).collect()
    }

    pub fn here(&self) -> &Proof {
        &self.analysis.proofs()[self.step()]
    }

    /// Whether a line is known from here that is shorter than the player's, or theirs never ends.
    pub fn has_better_line(&self) -> bool {
        let is_solved = self.analysis.proofs().last().is_some_and(|end| end.problem().is_solved());
        let steps_left = if is_solved { self.analysis.steps() - self.step() } else { usize::MAX };
        self.here().at_most().is_some_and(|best| 0 < best && best < steps_left)
    }

    /// The address of a new game from the position that is shown, unless that is solved.
    pub fn play_on(&self) -> Option<String> {
        let made =
            self.better_line.as_ref().map(|line| line.made_and_rest()[0]).unwrap_or_default();
        let position = self.here().problem().after(made).filter(|it| !it.is_solved())?;
        let nth = (self.at as u64) << 32 | made.len() as u64;
        let variant = self.subject.played.as_ref().map(|(result, _)| result.variant);
        Some(route::play_afresh(
            &position,
            variant.unwrap_or_default(),
            Key(self.attempt.wrapping_add(nth)),
        ))
    }

    fn begin(services: &mut Services) -> Result<Self, NoReview> {
        let subject = match services.route.get("game") {
            Some(id) => Subject::played(&id, services).ok_or(NoReview::ReplayGone)?,
            None => Subject::linked(services).ok_or(NoReview::DamagedLink)?,
        };
        if subject.moves.len() > MOVE_LIMIT {
            return Err(NoReview::TooLong);
        }
        let remembered = services.session.is_speed().then(|| services.storage().settings().metric);
        let metric = services.route.metric().or(remembered).unwrap_or_default();
        let analysis = subject.analysis(metric).ok_or(NoReview::DamagedLink)?;
        let attempt = services.random.next_u64();
        Ok(Self { subject, analysis, at: 0, better_line: None, replay: None, drawn_at: 0, attempt })
    }

    /// Says whether it is time to draw what has come in.
    fn analyse(&mut self, services: &mut Services) -> bool {
        if self.analysis.is_complete() {
            return false;
        }
        let now = services.now.steady;
        self.analysis.update(&mut services.pool, now);
        let has_ended = self.analysis.is_complete() || self.analysis.has_failed();
        let is_due = has_ended || now >= self.drawn_at + REDRAW_MS;
        if is_due {
            self.drawn_at = now;
        }
        is_due
    }

    fn analyse_afresh(&mut self, metric: Metric) {
        if let Some(afresh) = self.subject.analysis(metric) {
            self.analysis = afresh;
        }
    }

    fn seek_step(&mut self, step: usize) {
        self.seek(self.analysis.moves_in(step));
    }

    fn seek(&mut self, at: usize) {
        self.at = at.min(self.subject.moves.len());
        self.better_line = None;
        self.replay.iter_mut().for_each(|replay| replay.stop_after(self.at));
    }

    /// Says whether it has anything new to show.
    fn keep_replay(&mut self, services: &mut Services) -> bool {
        if !services.session.is_speed() {
            return self.replay.take().is_some();
        }
        let replay = self.replay.get_or_insert_with(|| {
            let Subject { start, moves, times, played } = self.subject.clone();
            let origin = played.map(|(result, _)| result.origin);
            let mut replay = Replay::new(Solve { start, moves, times }, origin, services);
            replay.stop_after(self.at);
            replay
        });
        replay.catch_up(&mut self.at, &self.analysis, services)
    }
}

impl Subject {
    fn analysis(&self, metric: Metric) -> Option<Analysis> {
        Analysis::new(&self.start.clone().with_metric(metric), &self.moves)
    }

    fn linked(services: &Services) -> Option<Self> {
        let route = &services.route;
        let reading = read_link(&route.query)?.ok()?;
        let start = reading.board.check_for(&reading.target())?;
        let checked = check(&start, &route.get("moves")?, Some(Notation::TileDirections)).ok()?;
        checked.impossible.is_none().then_some(Self {
            start,
            moves: checked.moves,
            times: Vec::new(),
            played: None,
        })
    }

    fn played(id: &str, services: &mut Services) -> Option<Self> {
        let id = read_id(id)?;
        let session = &services.session;
        let game = if session.result() == Some(id) && session.game().moves().next().is_some() {
            session.game().clone()
        } else {
            let result = services.storage().result(id)?;
            services.storage().replay(&result)?
        };
        let averages = stage_averages(services.storage().history().of(game.category()));
        let Solve { start, moves, times } = Solve::of(&game);
        Some(Self { start, moves, times, played: Some((GameResult::of(&game, 0), averages)) })
    }
}
