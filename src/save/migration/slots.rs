//! The slots in which release 2db68a7 kept its games: `game.N`, `daily.N` and `link`, each also
//! with `.displaced`. Release 99b954f shelved those, and left marked copies there.

use crate::game::play::{Game, Origin};
use crate::save::head::{Head, Key};
use crate::save::merge;
use crate::save::storage::Storage;

const DISPLACED: &str = ".displaced";
/// How a marked copy ends.
const SHELVED: &str = "\"shelved\":true}";

pub fn is_slot(key: &str) -> bool {
    let slots = ["game.3", "game.4", "game.5", "daily.3", "daily.4", "daily.5", "link"];
    slots.contains(&key.strip_suffix(DISPLACED).unwrap_or(key))
}

pub fn rewrite(storage: &mut Storage, slot: &str, now: u64) -> Option<()> {
    if storage.text(slot)?.ends_with(SHELVED) {
        return Some(());
    }
    let game: Game = storage.read(slot)?;
    // It was played before the game that displaced it.
    let played_at = now.saturating_sub(slot.ends_with(DISPLACED).into());
    let is_own = game.origin == Origin::Shuffle && slot == format!("game.{}", game.size().width());
    if let Some(key) = shelve(storage, &game, played_at).filter(|_| is_own) {
        storage.make_own(game.category(), key);
    }
    Some(())
}

/// Gives its place. A game that is won or not begun matters only as what its address shows, so it
/// is left out if another with moves is there.
pub fn shelve(storage: &mut Storage, game: &Game, played_at: u64) -> Option<Key> {
    let mut head = Head::of(game, Key::usual(game), played_at);
    if game.is_in_progress() {
        return Some(merge::add(storage, head));
    }
    // There, a result had the id of its game.
    head.result = game.is_won().then_some(game.id);
    let mut copies = storage.heads();
    copies.retain(|copy| copy.is_copy_of(&head));
    if let Some(won) = copies.iter().find(|copy| copy.is_won()) {
        return Some(won.key);
    }
    match copies.first().filter(|_| game.is_won()) {
        Some(copy) => head.key = copy.key,
        None if merge::is_free(storage, head.key) => {}
        None => return None,
    }
    storage.shelve_whole(&mut head);
    Some(head.key)
}
