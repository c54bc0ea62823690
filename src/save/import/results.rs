//! Merging finished games.

use std::collections::{HashMap, HashSet};

use super::report::{Deletions, Imported};
use crate::game::order::{sorted, sorted_down};
use crate::game::play::{Game, Origin};
use crate::game::records::{Bests, GameResult};
use crate::save::bin::{self, Deleted};
use crate::save::contents::Contents;
use crate::save::format::{fingerprint, replay_key, result_key};
use crate::save::history::smallest_first;
use crate::save::record::Saved;
use crate::save::storage::Storage;

/// Moves results into and out of the bin, as their marks now say.
pub fn follow_marks(storage: &mut Storage, now: u64, counts: &mut Deletions) {
    for deleted in Deleted::<GameResult>::all(storage) {
        if bin::results::is_marked_deleted(storage, &deleted.item) == Some(false) {
            deleted.forget(storage);
            storage.add(&deleted.item, None);
            counts.undone += 1;
        }
    }
    for result in storage.history().0 {
        if bin::results::is_marked_deleted(storage, &result) == Some(true) {
            bin::results::delete(storage, result.id, now);
            counts.came += 1;
            counts.has_finished = true;
        }
    }
}

/// The backup's results, the newest first.
pub struct Arriving<'a>(Vec<Incoming<'a>>);

struct Incoming<'a> {
    /// With the id that it has or will have here.
    result: GameResult,
    replay: Option<&'a Game>,
    was_here: bool,
    is_here: bool,
    /// If it is deleted, when it goes or went to the bin.
    deleted_at: Option<u64>,
}

impl<'a> Arriving<'a> {
    pub fn new(storage: &mut Storage, from: &'a Contents, now: u64, counts: &mut Imported) -> Self {
        let in_bin = bin::results::list(storage, now).into_iter().map(|deleted| deleted.item);
        let here: Vec<_> = storage.history().0.into_iter().chain(in_bin).collect();
        let prints: HashMap<_, _> = here.iter().map(|it| (it.id, fingerprint(it))).collect();
        let ids: HashMap<_, _> = here.iter().map(|it| (fingerprint(it), it.id)).collect();

        let listed = from.history.0.iter().map(|result| (result, None));
        let deleted = from.deleted_results.iter().filter(|deleted| !deleted.has_expired(now));
        let deleted = deleted.map(|deleted| (&deleted.item, Some(deleted.deleted_at)));
        let incoming = |(result, deleted_at): (&GameResult, Option<u64>)| {
            let print = fingerprint(result);
            // Migrated results from two devices may share an id, or know one win by two.
            let id = match (prints.get(&result.id), ids.get(&print)) {
                (Some(&known), _) if known == print => result.id,
                (_, Some(&id)) => id,
                (Some(_), None) => print,
                (None, None) => result.id,
            };
            let is_here = ids.contains_key(&print);
            let is_deleted = bin::results::is_marked_deleted(storage, result);
            let is_deleted = is_deleted.unwrap_or(deleted_at.is_some());
            if deleted_at.is_none() {
                counts.deletions.stood += usize::from(is_deleted);
                counts.deletions.has_finished |= is_deleted;
                counts.already_here += usize::from(is_here && !is_deleted);
            }
            Incoming {
                result: GameResult { id, ..result.clone() },
                replay: from.replays.get(&result.id),
                was_here: is_here,
                is_here,
                deleted_at: is_deleted.then(|| deleted_at.unwrap_or(now)),
            }
        };
        let all = sorted_down(listed.chain(deleted).map(incoming), |it| it.result.date_and_id());
        // Those that have just come out of the bin are counted there.
        counts.already_here = counts.already_here.saturating_sub(counts.deletions.undone);
        Self(all)
    }

    pub fn add_bests(&mut self, storage: &mut Storage, counts: &mut Imported) {
        let listed =
            || self.0.iter().rev().filter(|it| it.deleted_at.is_none()).map(|it| &it.result);
        let bests_of = |category| Bests::of(listed().filter(|it| it.category() == category));
        let categories = smallest_first(listed().map(GameResult::category));
        let bests: Vec<_> = categories.into_iter().map(bests_of).collect();
        for incoming in &mut self.0 {
            if bests.iter().any(|bests| bests.held_by(incoming.result.id).contains(&true)) {
                incoming.add(storage, counts);
            }
        }
    }

    pub fn add_the_rest(&mut self, storage: &mut Storage, counts: &mut Imported) {
        let (mut listed, deleted): (Vec<_>, Vec<_>) =
            self.0.iter_mut().partition(|incoming| incoming.deleted_at.is_none());
        for incoming in &mut listed {
            if !incoming.add(storage, counts) {
                break;
            }
        }
        counts.results_left_out = listed.iter().filter(|incoming| !incoming.is_here).count();
        for incoming in listed.iter().filter(|incoming| incoming.is_here) {
            let Some(replay) = incoming.missing_replay(storage) else { continue };
            if counts.replays_left_out == 0
                && offer(storage, &replay_key(&incoming.result), &replay)
            {
                counts.replays_added += usize::from(incoming.was_here);
            } else {
                counts.replays_left_out += 1;
            }
        }
        deleted.iter().for_each(|incoming| incoming.add_to_bin(storage));
    }
}

impl Incoming<'_> {
    /// False if there is no room for it.
    fn add(&mut self, storage: &mut Storage, counts: &mut Imported) -> bool {
        let key = result_key(self.result.id);
        if !self.is_here
            && (offer(storage, &key, &self.result) || storage.try_write(&key, &self.result).is_ok())
        {
            self.is_here = true;
            counts.added.push(self.result.category());
        }
        self.is_here
    }

    fn add_to_bin(&self, storage: &mut Storage) {
        let Some(deleted_at) = self.deleted_at else { return };
        let deleted = Deleted { item: self.result.clone(), deleted_at };
        if (self.is_here || offer(storage, &deleted.key(), &deleted))
            && let Some(replay) = self.missing_replay(storage)
        {
            offer(storage, &replay_key(&self.result), &replay);
        }
    }

    fn missing_replay(&self, storage: &Storage) -> Option<Game> {
        let mut replay = self.replay.filter(|_| !storage.has_replay(&self.result))?.clone();
        replay.id = self.result.id;
        Some(replay)
    }
}

/// Keeps a record if nothing has to make way for it. Says whether it did.
pub fn offer(storage: &mut Storage, key: &str, value: &impl Saved) -> bool {
    if storage.is_blocked() {
        storage.hold(key, value);
        return true;
    }
    storage.write_if_room(key, value).is_ok()
}

/// Of the wins of one game, or of one day's board, only the first counts. The others become
/// retries. Gives how many did.
pub fn count_boards_once(storage: &mut Storage, arriving: &Arriving) -> usize {
    let arrived = arriving.0.iter().map(|incoming| &incoming.result);
    // The other device may have seen a first win that is gone now.
    let retries: HashSet<_> =
        arrived.filter(|result| result.origin == Origin::Retry).map(|result| result.id).collect();
    let listed = storage.history().0.into_iter().map(|result| (result, None));
    let in_bin = Deleted::<GameResult>::all(storage).into_iter();
    let all = listed.chain(in_bin.map(|deleted| (deleted.item, Some(deleted.deleted_at))));
    let mut games = HashSet::new();
    let mut days = HashSet::new();
    let mut count = 0;
    for (result, deleted_at) in sorted(all, |(it, _)| [it.finished_at, fingerprint(it)]) {
        let is_first_of_day = match result.origin {
            Origin::Daily(date) => days.insert((date, result.size.cells())),
            _ => true,
        };
        let is_first =
            games.insert(result.game) && is_first_of_day && !retries.contains(&result.id);
        if is_first || !result.origin.can_set_a_best() {
            continue;
        }
        if let Some(deleted_at) = deleted_at {
            Deleted { item: GameResult { origin: Origin::Retry, ..result }, deleted_at }
                .store(storage);
        } else {
            storage.make_retry(&result);
            count += 1;
        }
    }
    count
}
