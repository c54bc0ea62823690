//! Addresses. They are a promise: every form here keeps working in later releases.

use super::session::Choice;
use crate::game::daily::{self, Date};
use crate::game::levels::Level;
use crate::game::play::GameId;
use crate::game::relay::Relay;
use crate::game::stage::Stage;
use crate::game::variant::{Category, Variant};
use crate::game::{SIZES, read_size, size_text};
use crate::language::Lang;
use crate::notation::moves::{self, Notation};
use crate::notation::{ReadError, Reading, link, read_link};
use crate::puzzle::{Board, Direction, Metric, Size, Solvable, Target};
use crate::save::{Job, Key, id_text};

pub const PLAY: &str = "#/play";
pub const SOLVE: &str = "#/solve";
pub const GUIDE: &str = "#/guide";
pub const STATS: &str = "#/stats";
pub const BACKUP: &str = "#/stats?at=backup";
pub const CLASS: &str = "#/class";
const REVIEW: &str = "#/review";
const EMBED: &str = "#/embed";
const TODAY: &str = "today";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Solve,
    Guide,
    Stats,
    Review,
    Embed,
    Class,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    pub query: String,
}

impl Route {
    pub fn read(hash: &str) -> Self {
        let (path, query) = hash.split_once(['?', '&']).unwrap_or((hash, ""));
        let page = match path.trim_end_matches('/') {
            SOLVE => Page::Solve,
            GUIDE => Page::Guide,
            STATS => Page::Stats,
            REVIEW => Page::Review,
            EMBED => Page::Embed,
            CLASS => Page::Class,
            _ => Page::Play,
        };
        Self { page, query: query.into() }
    }

    /// Such a visit has nothing around its page, and stores nothing.
    pub fn is_embedded(&self) -> bool {
        self.page == Page::Embed
    }

    pub fn get(&self, name: &str) -> Option<String> {
        link::parameter(&self.query, name).map(Result::unwrap_or_default)
    }

    pub fn metric(&self) -> Option<Metric> {
        link::metric_of(&self.query)?.ok()
    }

    /// The game that a play route asks for. `None` for the player's own.
    pub fn game(&self, today: Date) -> Option<Result<Choice, LinkProblem>> {
        if self.page != Page::Play {
            return None;
        }
        if let Some(date) = self.get("daily") {
            let date = if date == TODAY { Some(today) } else { Date::read(&date) };
            let size = self.get("size").and_then(|size| read_size(&size));
            let size = size.filter(|size| SIZES.contains(size));
            let daily = size.zip(date).map(|(size, date)| Choice::Daily(size, date));
            return Some(daily.ok_or(LinkProblem::Unread(ReadError::DamagedLink)));
        }
        if let Some(level) = self.get("level") {
            return Some(Level::read(&level).map(Choice::Level).ok_or(LinkProblem::NoSuchLevel));
        }
        if let Some(relay) = self.get("relay") {
            return Some(Relay::read(&relay).map(Choice::Relay).ok_or(LinkProblem::NoSuchRelay));
        }
        if let Some(stage) = self.get("drill") {
            let drill = self.get("size").and_then(|size| read_size(&size)).zip(Stage::read(&stage));
            let drill = drill.filter(|&(size, stage)| stage.is_on(size));
            let drill = drill.map(|(size, stage)| Choice::Drill(size, stage));
            return Some(drill.ok_or(LinkProblem::Unread(ReadError::DamagedLink)));
        }
        let variant = self.get("variant").map(|name| Variant::read(&name.to_ascii_lowercase()));
        let Some(variant) = variant.unwrap_or(Some(Variant::Classic)) else {
            return Some(Err(LinkProblem::NoSuchVariant));
        };
        let key = self.get("game").map(|key| Key::read(&key));
        let Some(reading) = read_link(&self.query) else {
            return match key {
                Some(key) => Some(key.map(Choice::Shelved).ok_or(LinkProblem::NotOnShelf)),
                None => self.own_game(variant),
            };
        };
        let start = reading.map_err(LinkProblem::Unread).and_then(|it| playable(it, variant));
        Some(start.and_then(|start| match variant.fits(start.target()) {
            true => Ok(Choice::Link(start, variant, key.flatten())),
            false => Err(LinkProblem::Unread(ReadError::DamagedLink)),
        }))
    }

    fn own_game(&self, variant: Variant) -> Option<Result<Choice, LinkProblem>> {
        let size = match self.get("size") {
            Some(size) => read_size(&size).ok_or(LinkProblem::NoSuchSize),
            None => variant.unless_classic().map(|_| Ok(Size::FOUR))?,
        };
        Some(size.map(|size| Choice::Own(Category { size, variant })))
    }
}

/// Why a link's board cannot be played.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkProblem {
    Unread(ReadError),
    Unsolvable(Board, Target),
    NoSuchSize,
    NoSuchVariant,
    NoSuchLevel,
    NoSuchRelay,
    Solved,
    NotOnShelf,
}

fn playable(reading: Reading, variant: Variant) -> Result<Solvable, LinkProblem> {
    let target = reading.goal.unwrap_or_else(|| variant.target_for(&reading.board));
    let board = reading.board;
    match board.check_for(&target) {
        Some(start) if start.is_solved() => Err(LinkProblem::Solved),
        Some(start) => Ok(start),
        None => Err(LinkProblem::Unsolvable(board, target)),
    }
}

/// Without the parameter of this name.
pub fn without(name: &str, hash: &str) -> String {
    let is_named = |part: &str| part.split_once('=').is_some_and(|(before, _)| before == name);
    let mut parts = hash.split(['?', '&']).filter(|part| !is_named(part));
    let path = parts.next().unwrap_or_default();
    parts.enumerate().fold(path.into(), |hash, (nth, part)| {
        format!("{hash}{}{part}", if nth == 0 { '?' } else { '&' })
    })
}

pub fn play(problem: &Solvable) -> String {
    format!("{PLAY}?{}", link::write(problem.board(), problem.target()))
}

/// The same board, played in the same way.
pub fn play_as(problem: &Solvable, variant: Variant) -> String {
    match variant.unless_classic() {
        Some(variant) => format!("{}&variant={}", play(problem), variant.name()),
        None => play(problem),
    }
}

/// The player's own game. A classic one is of the size that they last chose.
pub fn own(Category { size, variant }: Category) -> String {
    match variant.unless_classic() {
        Some(variant) => format!("{PLAY}?variant={}&size={}", variant.name(), size_text(size)),
        None => PLAY.into(),
    }
}

pub fn daily(date: Date, size: Size) -> String {
    format!("{PLAY}?daily={date}&size={}", size.width())
}

/// The date is settled when the link is followed, which may be after midnight.
pub fn todays_daily(size: Size) -> String {
    format!("{PLAY}?daily={TODAY}&size={}", daily::size_for(size).width())
}

pub fn level(level: Level) -> String {
    format!("{PLAY}?level={level}")
}

pub fn relay(relay: Relay) -> String {
    format!("{PLAY}?relay={relay}")
}

pub fn drill(size: Size, stage: Stage) -> String {
    format!("{PLAY}?drill={stage}&size={}", size_text(size))
}

/// An attempt at this board that is apart from any other.
pub fn play_afresh(problem: &Solvable, variant: Variant, key: Key) -> String {
    format!("{}&game={key}", play_as(problem, variant))
}

pub fn shelved(key: Key) -> String {
    format!("{PLAY}?game={key}")
}

pub fn solve(board: &Board, goal: &Target) -> String {
    format!("{SOLVE}?{}", link::write(board, goal))
}

/// A route to a board, for its shortest solution in this metric.
pub fn counting(metric: Metric, route: String) -> String {
    route + &link::metric_part(metric)
}

pub fn solve_at_once(problem: &Solvable) -> String {
    counting(problem.metric(), solve(problem.board(), problem.target())) + "&start=1"
}

/// Whatever board another page's route holds, even one that cannot be read.
pub fn solve_as_asked(route: &Route) -> String {
    without("lang", &format!("{SOLVE}?{}", route.query))
}

pub fn embed(board: &Board, goal: &Target, lang: Lang) -> String {
    format!("{EMBED}?{}&lang={}", link::write(board, goal), lang.code())
}

pub fn review_game(id: GameId) -> String {
    format!("{REVIEW}?game={}", id_text(id))
}

pub fn review_moves(start: &Solvable, moves: &[Direction]) -> String {
    let moves = moves::write(start.board(), moves, Notation::TileDirections);
    let board = link::write(start.board(), start.target());
    counting(start.metric(), format!("{REVIEW}?{board}&moves={moves}"))
}

/// The review that a route asks for, whichever metric that named.
pub fn review_counting(metric: Metric, route: &Route) -> String {
    without("metric", &format!("{REVIEW}?{}", route.query)) + &format!("&metric={metric}")
}

pub fn class(job: Job) -> String {
    format!("{CLASS}?view={}", job.name())
}

/// The steps of the list's row with this index.
pub fn class_row(index: usize) -> String {
    format!("{}&row={}", class(Job::Mark), index + 1)
}

pub fn class_with(job: Job, problem: &Solvable) -> String {
    format!("{}&{}", class(job), link::write(problem.board(), problem.target()))
}

pub fn guide(section: &str) -> String {
    format!("{GUIDE}?at={section}")
}
