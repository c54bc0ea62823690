//! Merging unfinished games.

use std::collections::BTreeMap;

use super::report::Imported;
use super::results::offer;
use crate::game::order::{sorted, sorted_down};
use crate::game::play::{GameId, Origin};
use crate::save::bin::{self, Deleted};
use crate::save::contents::Contents;
use crate::save::endings::{Ending, Endings};
use crate::save::head::Head;
use crate::save::journal::Journal;
use crate::save::marks::Mark;
use crate::save::merge::{self, Arrival, Survivor};
use crate::save::storage::Storage;

/// The whole heads of one game.
#[derive(Default)]
struct Copies {
    here: Vec<Head>,
    arriving: Vec<Head>,
}

pub fn merge(storage: &mut Storage, from: &Contents, now: u64, counts: &mut Imported) {
    let mut endings = Endings::read(storage);
    // A game that is won stays won, even if there is no room for its result.
    for result in &from.history.0 {
        endings.add_win(result, from.replays.get(&result.id));
    }
    let mut games: BTreeMap<(GameId, String), Copies> = BTreeMap::new();
    let name = |head: &Head| (head.id, head.start.board().to_string());
    for head in storage.heads().iter().filter(|head| !head.is_won()) {
        games.entry(name(head)).or_default().here.extend(storage.whole(head));
    }
    for head in from.games.iter().filter(|head| head.is_in_progress()) {
        // Leaving it here is no reason to give it up.
        let head = Head { is_raced: false, ..head.clone() };
        games.entry(name(&head)).or_default().arriving.push(head);
    }

    let mut survivors = Vec::new();
    for Copies { here, arriving } in games.into_values() {
        for survivor in merge::survivors(here, arriving.clone()) {
            let is_in_backup = arriving.iter().any(|head| survivor.head.follows_from(head));
            survivors.push((survivor, is_in_backup));
        }
    }

    let mut kept = Vec::new();
    let mut in_bin = bin::games::list(storage, now);
    // Those that need a place come last, since they may take that of a board with no moves.
    for (survivor, is_in_backup) in sorted(survivors, |(it, _)| [it.replaces.is_empty().into(), 0])
    {
        let Some(ending) = endings.of(&survivor.head) else {
            kept.push(keep(storage, survivor, is_in_backup, now, counts));
            continue;
        };
        let was_here = end(storage, &survivor, ending, counts);
        let head = survivor.head;
        let is_worth_keeping = ending == Ending::Deleted || was_here && !is_in_replay(&head, from);
        if head.is_in_progress() && is_worth_keeping && !is_among(&head, &in_bin) {
            let deleted = Deleted::new(head, now);
            deleted.store(storage);
            in_bin.push(deleted);
        }
    }
    choose_own_games(storage, from, &kept);

    let is_on_shelf = |head: &Head| kept.iter().any(|kept| kept.head.follows_from(head));
    for deleted in from.deleted_games.iter().filter(|deleted| !deleted.has_expired(now)) {
        if !is_among(&deleted.item, &in_bin) && !is_on_shelf(&deleted.item) {
            offer(storage, &deleted.key(), deleted);
        }
    }
    in_bin.iter().filter(|deleted| is_on_shelf(&deleted.item)).for_each(|it| it.forget(storage));
}

/// The boards that were dealt there, but not begun.
pub fn take_unmoved_boards(storage: &mut Storage, from: &Contents) {
    let endings = Endings::read(storage);
    let own = from.games.iter().filter(|head| from.own.contains(&head.key));
    for head in own.filter(|head| !endings.has_id(head.id)) {
        let size = head.board.size();
        let is_unmoved = !head.is_in_progress() && !head.is_won();
        if is_unmoved && !storage.is_own_game_in_progress(size) && merge::is_free(storage, head.key)
        {
            storage.shelve_whole(&mut head.clone());
            storage.make_own(size, head.key);
        }
    }
}

fn keep(
    storage: &mut Storage,
    mut survivor: Survivor,
    is_in_backup: bool,
    now: u64,
    counts: &mut Imported,
) -> Survivor {
    // The first release did not note it.
    if survivor.head.played_at == 0 {
        survivor.head.played_at = now;
    }
    let is_stored = survivor.store(storage) || storage.is_blocked();
    let counts = &mut counts.unfinished;
    counts.unsaved += usize::from(!is_stored);
    match survivor.arrival {
        Arrival::New => counts.new += 1,
        Arrival::Further => counts.further += 1,
        Arrival::Diverged => counts.diverged += 1,
        Arrival::Known => counts.known += usize::from(is_in_backup),
    }
    survivor
}

/// Says whether it was in progress here.
fn end(storage: &mut Storage, survivor: &Survivor, ending: Ending, counts: &mut Imported) -> bool {
    for copy in &survivor.replaces {
        storage.unshelve(copy.key);
        // For any tab that shows it.
        Mark::end_game(storage, copy.id, copy.played_at);
    }
    let was_here = survivor.replaces.iter().any(Head::is_in_progress);
    *match (ending, was_here) {
        (Ending::Won, true) => &mut counts.unfinished.won_elsewhere,
        (Ending::Won, false) => &mut counts.unfinished.won_since,
        (Ending::Deleted, true) => &mut counts.deletions.came,
        (Ending::Deleted, false) => &mut counts.deletions.stood,
    } += usize::from(survivor.head.is_in_progress());
    was_here
}

/// A shuffle that came in becomes the player's own game of its size, where that has no moves. The
/// backup's own comes first, and then the latest played.
fn choose_own_games(storage: &mut Storage, from: &Contents, kept: &[Survivor]) {
    let own_there = from.games.iter().filter(|head| from.own.contains(&head.key));
    let own_there: Vec<_> = own_there.map(|head| head.id).collect();
    let came = kept.iter().filter(|it| it.arrival != Arrival::Known).map(|it| &it.head);
    let shuffles = came.filter(|head| head.origin == Origin::Shuffle);
    for head in sorted_down(shuffles, |it| [own_there.contains(&it.id).into(), it.played_at]) {
        if !storage.is_own_game_in_progress(head.board.size()) {
            storage.make_own(head.board.size(), head.key);
        }
    }
}

/// Whether a win in the backup has all of its moves.
fn is_in_replay(head: &Head, from: &Contents) -> bool {
    let mut replays = from.replays.values().filter(|replay| *replay.start() == head.start);
    replays.any(|replay| Journal::of(replay).has_passed_through(&head.journal))
}

fn is_among(head: &Head, deleted: &[Deleted<Head>]) -> bool {
    deleted.iter().any(|deleted| deleted.item.follows_from(head))
}
