//! Games, results and bests as records.

use serde::{Deserialize, Serialize};

use super::record::{BESTS, REPLAYS, RESULTS, Saved, digest, known, optional};
use crate::game::daily::Date;
use crate::game::levels::Level;
use crate::game::play::{Game, GameId, Gesture, Origin};
use crate::game::records::{Best, Bests, GameResult, Score};
use crate::game::relay::Relay;
use crate::game::size_text;
use crate::game::stage::Stage;
use crate::game::variant::{Category, Variant};
use crate::notation::link::{canonical_goal, goal_text};
use crate::puzzle::{Board, Direction, Size, Solvable};

pub fn id_text(id: GameId) -> String {
    format!("{id:016x}")
}

pub fn read_id(text: &str) -> Option<GameId> {
    GameId::from_str_radix(text, 16).ok()
}

pub fn result_key(id: GameId) -> String {
    format!("{RESULTS}{}", id_text(id))
}

pub fn replay_key(result: &GameResult) -> String {
    dated_key(REPLAYS, result.finished_at, result.id)
}

/// The keys of one kind sort oldest first.
pub fn dated_key(kind: &str, at: u64, id: u64) -> String {
    format!("{kind}{at:015}.{}", id_text(id))
}

pub fn bests_key(category: Category) -> String {
    format!("{BESTS}{category}")
}

/// What tells one win from another on every device, whatever its id there and whether it counts.
pub fn fingerprint(result: &GameResult) -> u64 {
    let Score { moves, ms } = result.score;
    digest(&format!("{} {} {moves} {ms}", size_text(result.size), result.finished_at))
}

pub fn origin_text(origin: Origin) -> String {
    match origin {
        Origin::Shuffle => "shuffle".into(),
        Origin::Link => "link".into(),
        Origin::Daily(date) => format!("daily {date}"),
        Origin::OtherDay(date) => format!("other-day {date}"),
        Origin::Level(level) => format!("level {level}"),
        Origin::Retry => "retry".into(),
        Origin::Relay(relay, run) => format!("relay {relay} {}", id_text(run)),
        Origin::Drill(stage) => format!("drill {stage}"),
    }
}

pub fn read_origin(text: &str) -> Option<Origin> {
    match text {
        "shuffle" => Some(Origin::Shuffle),
        "link" => Some(Origin::Link),
        "retry" => Some(Origin::Retry),
        _ => match text.split_once(' ')? {
            ("daily", date) => Date::read(date).map(Origin::Daily),
            ("other-day", date) => Date::read(date).map(Origin::OtherDay),
            ("level", level) => Level::read(level).map(Origin::Level),
            ("relay", which) => {
                let (relay, run) = which.split_once(' ')?;
                Some(Origin::Relay(Relay::read(relay)?, read_id(run)?))
            }
            ("drill", stage) => Stage::read(stage).map(Origin::Drill),
            _ => None,
        },
    }
}

/// A classic game's record has none.
pub fn variant_field(variant: Variant) -> Option<String> {
    variant.unless_classic().map(|variant| variant.name().into())
}

pub fn read_variant(field: Option<&str>) -> Option<Variant> {
    field.map_or(Some(Variant::Classic), Variant::read)
}

pub fn read_start(board: &str, goal: &str) -> Option<Solvable> {
    let board = Board::from_canonical(board)?;
    board.check_for(&canonical_goal(goal, board.size())?)
}

pub fn gesture_text(gesture: &Gesture) -> String {
    format!("{}{}@{}", gesture.direction.letter(), gesture.tiles, gesture.at)
}

pub fn read_gesture(text: &str) -> Option<Gesture> {
    let direction = Direction::from_letter(text.chars().next()?)?;
    let (tiles, at) = text[1..].split_once('@')?;
    Some(Gesture { direction, tiles: tiles.parse().ok()?, at: at.parse().ok()? })
}

#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    v: u32,
    id: String,
    from: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    start: String,
    goal: String,
    gestures: String,
    done: usize,
    ms: u32,
    helped: bool,
}

impl Saved for Game {
    const VERSION: u32 = 1;
    type Record = GameRecord;

    fn record(&self) -> GameRecord {
        let (made, undone) = self.gestures();
        GameRecord {
            v: Self::VERSION,
            id: id_text(self.id),
            from: origin_text(self.origin),
            variant: variant_field(self.variant),
            start: self.start().board().to_string(),
            goal: goal_text(self.start().target()),
            gestures: made.iter().chain(undone).map(gesture_text).collect::<Vec<_>>().join(" "),
            done: made.len(),
            ms: self.elapsed(),
            helped: self.helped,
        }
    }

    fn load(record: GameRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let gestures: Vec<_> =
            record.gestures.split_terminator(' ').map(read_gesture).collect::<Option<_>>()?;
        let start = read_start(&record.start, &record.goal)?;
        let mut game = Self::new(read_id(&record.id)?, read_origin(&record.from)?, start);
        game.variant = read_variant(record.variant.as_deref())?;
        game.helped = record.helped;
        game.replayed(&gestures, record.done, record.ms)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ResultRecord {
    v: u32,
    id: String,
    /// Unless it is `id`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    from: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    /// The width, and the height too unless that is given.
    size: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    height: Option<usize>,
    at: u64,
    moves: u32,
    ms: u32,
    helped: bool,
    stages: Vec<[u32; 2]>,
}

impl Saved for GameResult {
    const VERSION: u32 = 1;
    type Record = ResultRecord;

    fn record(&self) -> ResultRecord {
        ResultRecord {
            v: Self::VERSION,
            id: id_text(self.id),
            game: (self.game != self.id).then(|| id_text(self.game)),
            from: origin_text(self.origin),
            variant: variant_field(self.variant),
            size: self.size.width(),
            height: Some(self.size.height()).filter(|&height| height != self.size.width()),
            at: self.finished_at,
            moves: self.score.moves,
            ms: self.score.ms,
            helped: self.helped,
            stages: self.stages.iter().map(|stage| [stage.moves, stage.ms]).collect(),
        }
    }

    fn load(record: ResultRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let size = Size::new(record.size, record.height.unwrap_or(record.size))?;
        let is_possible = record.at <= Date::LAST_MS
            && record.moves > 0
            && record.stages.len() + 1 == size.height();
        Some(Self {
            id: read_id(&record.id)?,
            game: read_id(record.game.as_ref().unwrap_or(&record.id))?,
            size: is_possible.then_some(size)?,
            variant: read_variant(record.variant.as_deref())?,
            finished_at: record.at,
            score: Score { moves: record.moves, ms: record.ms },
            helped: record.helped,
            origin: read_origin(&record.from)?,
            stages: record.stages.into_iter().map(|[moves, ms]| Score { moves, ms }).collect(),
        })
    }
}

/// Each best is its value and the id of the game that set it.
#[derive(Serialize, Deserialize)]
pub struct BestsRecord {
    v: u32,
    // A missing field is damage, not an absent best.
    #[serde(deserialize_with = "Option::deserialize")]
    moves: Option<(u32, String)>,
    #[serde(deserialize_with = "Option::deserialize")]
    ms: Option<(u32, String)>,
}

impl Saved for Bests {
    const VERSION: u32 = 1;
    type Record = BestsRecord;

    fn record(&self) -> BestsRecord {
        let [moves, ms] =
            [self.moves, self.ms].map(|best| best.map(|best| (best.value, id_text(best.game))));
        BestsRecord { v: Self::VERSION, moves, ms }
    }

    fn load(record: BestsRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let best = |(value, id): (u32, String)| Some(Best { value, game: read_id(&id)? });
        Some(Self { moves: optional(record.moves, best)?, ms: optional(record.ms, best)? })
    }
}
