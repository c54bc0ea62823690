//! The list of old kinds of record, and the pass over them.

use super::{draft, history, revived, settings, slots};
use crate::save::storage::Storage;

struct OldKind {
    /// Whether a key can hold one. This is asked of every key at every start.
    has_key: fn(&str) -> bool,
    /// Reads the record at a key and writes its successors, given the time. The old record then
    /// goes, unless a successor has its key. `None` leaves it: it is unreadable, or not old.
    /// Where the key stays, it must ask `is_newer` first, or today's shape is told as a newer one.
    rewrite: fn(&mut Storage, &str, u64) -> Option<()>,
    /// If `rewrite` takes in several records at once: all of their keys, in the order in which they go.
    group: &'static [&'static str],
}

/// In this order. Slots and bests come first, since they mostly free room for the rest.
const OLD_KINDS: [OldKind; 7] = [
    OldKind { has_key: slots::is_slot, rewrite: slots::rewrite, group: &[] },
    OldKind { has_key: history::is_bests, rewrite: history::rewrite_bests, group: &[] },
    OldKind { has_key: history::is_replay, rewrite: history::rewrite_replay, group: &[] },
    OldKind { has_key: history::is_result, rewrite: history::rewrite_result, group: &[] },
    OldKind { has_key: history::is_deleted, rewrite: history::rewrite_deleted, group: &[] },
    OldKind { has_key: settings::is_old, rewrite: settings::rewrite, group: &settings::KEYS },
    OldKind { has_key: draft::is_draft, rewrite: draft::rewrite, group: &[] },
];
/// How many of them come before the results.
const BEFORE_RESULTS: usize = 3;

/// `now` is in milliseconds since 1970 began. Says whether it found any.
pub fn run(storage: &mut Storage, now: u64) -> bool {
    let keys = old_keys(storage);
    let (first, rest) = OLD_KINDS.split_at(BEFORE_RESULTS);
    rewrite(storage, first, &keys, now);
    revived::settle(storage, &keys, now);
    rewrite(storage, rest, &keys, now);
    // What did not fit at its turn may do now.
    storage.use_new_room();
    !keys.is_empty()
}

/// It leaves a revived game for the import to settle, and to tell of.
pub fn run_on_backup(storage: &mut Storage) {
    let keys = old_keys(storage);
    rewrite(storage, &OLD_KINDS, &keys, 0);
}

fn old_keys(storage: &Storage) -> Vec<String> {
    let under_way = storage.being_replaced();
    let is_old = |key: &str| OLD_KINDS.iter().any(|kind| (kind.has_key)(key));
    storage.keys_where(&|key| is_old(key) && !under_way.contains(key))
}

fn rewrite(storage: &mut Storage, kinds: &[OldKind], keys: &[String], now: u64) {
    for kind in kinds {
        for key in keys.iter().filter(|key| (kind.has_key)(key)) {
            let group = kind.group.iter().map(|&key| key.into());
            let old = if kind.group.is_empty() { vec![key.clone()] } else { group.collect() };
            storage.replace(&old, |storage| (kind.rewrite)(storage, key, now));
        }
    }
}
