//! Backups of version 1, from both earlier releases. Each record is put where its release stored
//! it, and is then migrated like any other.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{settings, slots};
use crate::game::SIZES;
use crate::game::daily::Date;
use crate::game::play::{Game, Origin};
use crate::game::records::GameResult;
use crate::save::format::{GameRecord, ResultRecord, id_text, replay_key};
use crate::save::record::{BESTS, SETTINGS, Saved};
use crate::save::settings::{Named, Setting};
use crate::save::speed::{DnfRecord, SessionRecord};
use crate::save::storage::Storage;

#[derive(Deserialize)]
struct BackupRecord {
    settings: Option<Box<RawValue>>,
    draft: Option<Box<RawValue>>,
    bests: [Box<RawValue>; SIZES.len()],
    /// Of each size, the player's own comes first.
    games: Vec<GameRecord>,
    results: Vec<ResultRecord>,
    replays: Vec<GameRecord>,
    // Only release 99b954f wrote the rest.
    #[serde(default)]
    other_games: Vec<GameRecord>,
    #[serde(default)]
    other_results: Vec<ResultRecord>,
    #[serde(default)]
    other_replays: Vec<GameRecord>,
    /// For each of `games`, and then of `other_games`.
    #[serde(default)]
    played_at: Vec<u64>,
    #[serde(default)]
    more_settings: Named,
    #[serde(default)]
    dnfs: Vec<DnfRecord>,
    #[serde(default)]
    sessions: Vec<SessionRecord>,
}

/// Into an empty storage. `None` if a record cannot be right.
pub fn unpack_backup(text: &str, storage: &mut Storage) -> serde_json::Result<Option<()>> {
    serde_json::from_str(text).map(|backup| unpack(backup, storage))
}

fn unpack(backup: BackupRecord, storage: &mut Storage) -> Option<()> {
    let bests = SIZES.iter().zip(backup.bests);
    let bests = bests.map(|(size, bests)| (format!("{BESTS}{}", size.width()), Some(bests)));
    let singles = [(settings::BASICS.into(), backup.settings), ("draft".into(), backup.draft)];
    for (key, record) in bests.chain(singles) {
        record.into_iter().for_each(|record| storage.write_text(&key, record.get().into()));
    }
    for (name, value) in backup.more_settings {
        storage.write(&format!("{SETTINGS}{name}"), &Setting::new(value));
    }
    for record in backup.dnfs {
        storage.add_dnf(Saved::load(record)?);
    }
    for record in backup.sessions {
        storage.merge_session_start(Saved::load(record)?);
    }

    let result_key = |id| format!("result.{}", id_text(id));
    for record in backup.results.into_iter().chain(backup.other_results) {
        let result = GameResult::load(record)?;
        storage.write(&result_key(result.id), &result);
    }
    for record in backup.replays.into_iter().chain(backup.other_replays) {
        let replay = Game::load(record)?;
        let result = storage.read(&result_key(replay.id))?;
        storage.write(&replay_key(&result), &replay);
    }
    for (nth, record) in backup.games.into_iter().chain(backup.other_games).enumerate() {
        let game = Game::load(record)?;
        let played_at = backup.played_at.get(nth).map_or(0, |&at| at.min(Date::LAST_MS));
        let is_own = game.origin == Origin::Shuffle && storage.own(game.category()).is_none();
        if let Some(key) = slots::shelve(storage, &game, played_at).filter(|_| is_own) {
            storage.make_own(game.category(), key);
        }
    }
    Some(())
}
