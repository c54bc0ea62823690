//! Deleting and restoring unfinished games.

use super::entry::Deleted;
use crate::game::daily::Date;
use crate::game::play::{GameId, Origin};
use crate::save::endings::{Ending, Endings};
use crate::save::game_marks::GameMark;
use crate::save::head::{Head, Key};
use crate::save::marks::Mark;
use crate::save::merge;
use crate::save::record::digest;
use crate::save::storage::Storage;

/// What can be restored, the latest deleted first. Whatever is too old goes for good.
pub fn list(storage: &mut Storage, now: u64) -> Vec<Deleted<Head>> {
    let all = Deleted::<Head>::all(storage);
    let (expired, kept): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.has_expired(now));
    expired.iter().for_each(|deleted| deleted.forget(storage));
    kept
}

pub fn delete(storage: &mut Storage, key: Key, now: u64) {
    let Some(head) = storage.head(key).filter(Head::is_in_progress) else { return };
    let Some(head) = storage.whole(&head) else { return };
    storage.unshelve(key);
    // A win that waits for room comes before the chance to undo.
    storage.use_new_room();
    GameMark::of(&head).merge(storage);
    // The player has seen the other copies here, and left them.
    for other in copies(storage, head.id) {
        let Some(mut whole) = storage.whole(&other) else { continue };
        if GameMark::outlive(storage, &mut whole) {
            storage.write(&other.key.in_storage(), &Head { restores: whole.restores, ..other });
        }
    }
    Deleted::new(head, now).apart(storage).store(storage);
}

/// For a game that has just been won: its other copies are over. Says whether it had any.
pub fn delete_copies(storage: &mut Storage, id: GameId, now: u64) -> bool {
    let copies = copies(storage, id);
    copies.iter().for_each(|copy| delete(storage, copy.key, now));
    !copies.is_empty()
}

/// A copy of a game that has ended since comes back as a game of its own, which can set no best.
/// It does not take the place that is `on_screen`.
pub fn restore(storage: &mut Storage, copy_id: u64, on_screen: Option<Key>, now: u64) {
    let mut all = Deleted::<Head>::all(storage).into_iter();
    let Some(deleted) = all.find(|deleted| deleted.item.copy_id() == copy_id) else { return };
    let endings = Endings::read(storage);
    let mut head = Head { is_raced: false, ..deleted.item.clone() };
    let is_won = endings.of(&head) == Some(Ending::Won);
    GameMark::outlive(storage, &mut head);
    if let Some(given_up) = Mark::of(storage, head.id).filter(|mark| mark.at >= head.played_at) {
        head.played_at = (given_up.at + 1).min(Date::LAST_MS);
    }
    if is_won || endings.of(&head).is_some() {
        // Two devices that both restore it give it the same id.
        while endings.has_id(head.id) {
            head.id = digest(&format!("{} {}", head.id, head.journal.rank()[1]));
        }
        head.played_at = now.min(Date::LAST_MS);
        if head.origin.can_set_a_best() || head.origin.is_for_speed() {
            head.origin = Origin::Retry;
        }
    }
    if Some(head.key) == on_screen {
        head.key = Key(copy_id);
    }
    if head.game().is_some() {
        deleted.forget(storage);
        merge::add(storage, head);
    }
}

fn copies(storage: &mut Storage, id: GameId) -> Vec<Head> {
    storage.heads().into_iter().filter(|head| head.id == id && head.is_in_progress()).collect()
}
