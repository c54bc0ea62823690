//! Deleting and restoring finished games. Their replays stay where they are.

use super::entry::Deleted;
use crate::game::daily::Date;
use crate::game::play::{GameId, Origin};
use crate::game::records::GameResult;
use crate::puzzle::Size;
use crate::save::format::{fingerprint, replay_key};
use crate::save::marks::Mark;
use crate::save::storage::Storage;

/// What can be restored, the latest deleted first. Whatever is too old goes for good.
pub fn list(storage: &mut Storage, now: u64) -> Vec<Deleted<GameResult>> {
    let all = Deleted::<GameResult>::all(storage);
    let (expired, kept): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.has_expired(now));
    for deleted in expired {
        deleted.forget(storage);
        if storage.result(deleted.item.id).is_none() {
            storage.remove(&replay_key(&deleted.item));
        }
    }
    kept
}

pub fn delete(storage: &mut Storage, id: GameId, now: u64) {
    let Some(result) = storage.result(id) else { return };
    storage.unlist(&result);
    // A win that waits for room comes before the chance to undo.
    storage.use_new_room();
    mark(storage, &result, true);
    Deleted::new(result, now).store(storage);
}

pub fn restore(storage: &mut Storage, id: GameId) {
    for deleted in Deleted::<GameResult>::all(storage).iter().filter(|it| it.item.id == id) {
        deleted.forget(storage);
        storage.add(&deleted.item, None);
        mark(storage, &deleted.item, false);
    }
}

/// The first win of a day's board. Deleting it does not make that board new again.
pub fn daily_result(storage: &mut Storage, date: Date, size: Size) -> Option<GameResult> {
    let deleted = Deleted::all(storage).into_iter().map(|deleted| deleted.item);
    let mut results = storage.history().0.into_iter().chain(deleted);
    results.find(|result| result.origin == Origin::Daily(date) && result.size == size)
}

/// `None` if it has never been deleted.
pub(in crate::save) fn is_marked_deleted(
    storage: &mut Storage,
    result: &GameResult,
) -> Option<bool> {
    Mark::of(storage, fingerprint(result)).map(|mark| mark.is_deleted)
}

pub(in crate::save) fn mark(storage: &mut Storage, result: &GameResult, is_deleted: bool) {
    if is_marked_deleted(storage, result) != Some(is_deleted) {
        let mark = Mark::next(storage, fingerprint(result), is_deleted);
        Mark { won: Some(result.game), ..mark }.merge(storage);
    }
}
