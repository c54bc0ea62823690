//! Finished games. Both earlier releases kept results under `result.` and three sizes' bests under
//! their sides. Release 99b954f put what 2db68a7 could not read under `other-` keys.

use serde::{Deserialize, Serialize};

use crate::game::play::Game;
use crate::game::records::{Bests, GameResult};
use crate::game::size_with_side;
use crate::puzzle::Size;
use crate::save::bin::{self, Deleted};
use crate::save::format::{ResultRecord, bests_key, fingerprint};
use crate::save::record::{BESTS, Saved, known};
use crate::save::storage::Storage;

const OTHER: &str = "other-";

pub fn is_bests(key: &str) -> bool {
    size_of_bests(key).is_some()
}

pub fn rewrite_bests(storage: &mut Storage, key: &str, _: u64) -> Option<()> {
    let category = size_of_bests(key)?.into();
    let old: Bests = storage.read(key)?;
    let known = storage.read(&bests_key(category));
    let known = known.unwrap_or_else(|| Bests::of(storage.history().of(category)));
    storage.write(&bests_key(category), &known.merged(old));
    Some(())
}

fn size_of_bests(key: &str) -> Option<Size> {
    size_with_side(key.strip_prefix(BESTS)?.parse().ok()?)
}

pub fn is_result(key: &str) -> bool {
    key.strip_prefix(OTHER).unwrap_or(key).starts_with("result.")
}

pub fn rewrite_result(storage: &mut Storage, key: &str, _: u64) -> Option<()> {
    let old: GameResult = storage.read(key)?;
    let result = match storage.result(old.id) {
        // A run that broke off may have stored it, but not yet its bests.
        Some(known) if fingerprint(&known) == fingerprint(&old) => known,
        Some(_) => GameResult { id: fingerprint(&old), ..old },
        None => old,
    };
    if bin::results::is_marked_deleted(storage, &result) != Some(true) {
        storage.add(&result, None);
    }
    Some(())
}

pub fn is_replay(key: &str) -> bool {
    key.starts_with("other-replay.")
}

pub fn rewrite_replay(storage: &mut Storage, key: &str, _: u64) -> Option<()> {
    let replay: Game = storage.read(key)?;
    storage.write(key.strip_prefix(OTHER)?, &replay);
    Some(())
}

pub fn is_deleted(key: &str) -> bool {
    key.starts_with("deleted.")
}

/// A deletion left no mark then.
pub fn rewrite_deleted(storage: &mut Storage, key: &str, _: u64) -> Option<()> {
    let OldDeleted(deleted) = storage.read(key)?;
    if bin::results::is_marked_deleted(storage, &deleted.item) != Some(false) {
        deleted.store(storage);
        bin::results::mark(storage, &deleted.item, true);
    }
    Some(())
}

/// The result at an old key, even if it is deleted.
pub fn old_result(storage: &mut Storage, key: &str) -> Option<GameResult> {
    if is_deleted(key) {
        return storage.read(key).map(|OldDeleted(deleted)| deleted.item);
    }
    is_result(key).then(|| storage.read(key))?
}

struct OldDeleted(Deleted<GameResult>);

#[derive(Serialize, Deserialize)]
struct DeletedRecord {
    v: u32,
    at: u64,
    result: ResultRecord,
}

impl Saved for OldDeleted {
    const VERSION: u32 = 1;
    type Record = DeletedRecord;

    fn record(&self) -> DeletedRecord {
        DeletedRecord { v: Self::VERSION, at: self.0.deleted_at, result: self.0.item.record() }
    }

    fn load(record: DeletedRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        Some(Self(Deleted::new(GameResult::load(record.result)?, record.at)))
    }
}
