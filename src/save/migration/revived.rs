//! An import in release 99b954f brought back, unfinished, a game that had been won.

use super::history;
use crate::save::closing::close;
use crate::save::endings::{Ending, Endings};
use crate::save::head::Head;
use crate::save::storage::Storage;

/// Closes such games as an import does. It goes by the old results among `keys`, so it must come
/// before those are rewritten: then a run that breaks off is made again.
pub fn settle(storage: &mut Storage, keys: &[String], now: u64) {
    let results: Vec<_> = keys.iter().filter_map(|key| history::old_result(storage, key)).collect();
    if results.is_empty() {
        return;
    }
    let mut heads = storage.heads();
    heads.retain(Head::is_in_progress);
    let mut endings = Endings::default();
    let mut replays = Vec::new();
    for result in &results {
        let is_size_in_play = heads.iter().any(|head| head.board.size() == result.size);
        let replay = is_size_in_play.then(|| storage.replay(result)).flatten();
        endings.add_win(result, replay.as_ref());
        replays.extend(replay);
    }
    let replays: Vec<_> = replays.iter().collect();
    for head in &heads {
        if let Some(head) = storage.whole(head).filter(|head| endings.of(head).is_some()) {
            close(storage, &head, std::slice::from_ref(&head), Ending::Won, &replays, now);
        }
    }
}
