//! The daily streak and the levels' stars, noted once a day so that the game page need not read the
//! whole history.

use serde::{Deserialize, Serialize};

use super::record::{Saved, known, optional};
use super::storage::Storage;
use crate::game::daily::{Date, Streak};
use crate::game::journey::Journey;
use crate::game::levels::Level;
use crate::game::records::MOST_STARS;

const KEY: &str = "streak";

/// A record from before the stars were noted has no journey.
struct Summary(Streak, Option<Journey>);

impl Storage {
    pub fn summary(&mut self, today: Date) -> (Streak, Journey) {
        if let Some(Summary(streak, Some(journey))) = self.read(KEY)
            && streak.on == today
        {
            return (streak, journey);
        }
        let history = self.history();
        let (streak, journey) = (history.streak(today), Journey::of(&history.0));
        // It can always be worked out again, so it is not worth making room for.
        let _ = self.write_if_room(KEY, &Summary(streak, Some(journey)));
        (streak, journey)
    }

    /// To be called when the result of a daily or a level may have come or gone.
    pub(super) fn forget_summary(&mut self) {
        if self.read::<Summary>(KEY).is_some() {
            self.remove(KEY);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct SummaryRecord {
    v: u32,
    on: String,
    days: usize,
    done: bool,
    /// A digit for each level.
    #[serde(default)]
    stars: String,
    #[serde(default)]
    last_level: Option<String>,
    #[serde(default)]
    last_level_at: u64,
}

impl Saved for Summary {
    const VERSION: u32 = 1;
    type Record = SummaryRecord;

    fn record(&self) -> SummaryRecord {
        let Self(streak, journey) = self;
        let earned = journey.iter().flat_map(|journey| journey.earned);
        let last_won = journey.and_then(|journey| journey.last_won);
        SummaryRecord {
            v: Self::VERSION,
            on: streak.on.to_string(),
            days: streak.days,
            done: streak.is_done,
            stars: earned.map(|stars| char::from(b'0' + stars)).collect(),
            last_level: last_won.map(|(level, _)| level.to_string()),
            last_level_at: last_won.map_or(0, |(_, at)| at),
        }
    }

    fn load(record: SummaryRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let streak =
            Streak { on: Date::read(&record.on)?, days: record.days, is_done: record.done };
        let last_level = optional(record.last_level.as_deref(), Level::read)?;
        let last_won = last_level.map(|level| (level, record.last_level_at));
        let stars = |digit: u8| digit.checked_sub(b'0').filter(|&it| usize::from(it) <= MOST_STARS);
        let earned: Vec<u8> = record.stars.bytes().map(stars).collect::<Option<_>>()?;
        Some(Self(streak, earned.try_into().ok().map(|earned| Journey { earned, last_won })))
    }
}
