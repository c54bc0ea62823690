//! Merging unfinished games.

use std::collections::BTreeMap;

use super::report::Imported;
use super::results::offer;
use crate::game::order::{sorted, sorted_down};
use crate::game::play::{GameId, Origin};
use crate::save::bin;
use crate::save::closing::{close, is_among};
use crate::save::contents::Contents;
use crate::save::endings::{Ending, Endings};
use crate::save::game_marks::GameMark;
use crate::save::head::Head;
use crate::save::merge::{self, Arrival, Survivor};
use crate::save::storage::Storage;

/// The whole heads of one game.
#[derive(Default)]
struct Copies {
    here: Vec<Head>,
    arriving: Vec<Head>,
}

impl Copies {
    fn going_on(&self, endings: &Endings) -> Vec<Head> {
        let all = self.here.iter().chain(&self.arriving);
        all.filter(|head| endings.of(head).is_none()).cloned().collect()
    }

    /// Parts off those that have ended, so that they take no other with them. One that gives way
    /// to a copy that goes on stays with that.
    fn part(mut self, endings: &Endings) -> [Self; 2] {
        let going_on = self.going_on(endings);
        let has_ended = |head: &mut Head| !going_on.iter().any(|it| it.follows_from(head));
        let ended = Self {
            here: self.here.extract_if(.., has_ended).collect(),
            arriving: self.arriving.extract_if(.., has_ended).collect(),
        };
        [ended, self]
    }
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
    for copies in games.into_values().flat_map(|it| it.part(&endings)) {
        let going_on = copies.going_on(&endings);
        let Copies { here, arriving } = copies;
        for mut survivor in merge::survivors(here, arriving.clone()) {
            // Two copies may each have been through the other, and only one of them be deleted.
            if endings.of(&survivor.head).is_some()
                && going_on.iter().any(|head| survivor.head.follows_from(head))
            {
                GameMark::outlive(storage, &mut survivor.head);
            }
            let is_in_backup = arriving.iter().any(|head| survivor.head.follows_from(head));
            survivors.push((survivor, is_in_backup));
        }
    }

    let mut kept = Vec::new();
    let replays: Vec<_> = from.replays.values().collect();
    // Those that need a place come last, since they may take that of a board with no moves.
    for (survivor, is_in_backup) in sorted(survivors, |(it, _)| [it.replaces.is_empty().into(), 0])
    {
        let Some(ending) = endings.of(&survivor.head) else {
            kept.push(keep(storage, survivor, is_in_backup, now, counts));
            continue;
        };
        let is_restorable =
            close(storage, &survivor.head, &survivor.replaces, ending, &replays, now);
        // For any tab that shows one.
        for copy in &survivor.replaces {
            if !GameMark::has_ended(storage, copy) {
                GameMark::of(copy).merge(storage);
            }
        }
        count_ending(&survivor, ending, is_restorable, counts);
    }
    choose_own_games(storage, from, &kept);

    let in_bin = bin::games::list(storage, now);
    let is_on_shelf = |head: &Head| kept.iter().any(|kept| kept.head.follows_from(head));
    for deleted in from.deleted_games.iter().filter(|deleted| !deleted.has_expired(now)) {
        if !is_among(&deleted.item, &in_bin) && !is_on_shelf(&deleted.item) {
            let deleted = deleted.clone().apart(storage);
            offer(storage, &deleted.key(), &deleted);
        }
    }
    in_bin.iter().filter(|deleted| is_on_shelf(&deleted.item)).for_each(|it| it.forget(storage));
}

/// The boards that were dealt there, but not begun.
pub fn take_unmoved_boards(storage: &mut Storage, from: &Contents) {
    let endings = Endings::read(storage);
    let own = from.games.iter().filter(|head| from.own.contains(&head.key));
    for head in own.filter(|head| !endings.has_id(head.id)) {
        let category = head.category();
        let is_unmoved = !head.is_in_progress() && !head.is_won();
        if is_unmoved
            && !storage.is_own_game_in_progress(category)
            && merge::is_free(storage, head.key)
        {
            storage.shelve_whole(&mut head.clone());
            storage.make_own(category, head.key);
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
    survivor.store(storage);
    let counts = &mut counts.unfinished;
    match survivor.arrival {
        _ if storage.is_unsaved(survivor.head.key) => counts.unsaved += usize::from(is_in_backup),
        Arrival::New => counts.new += 1,
        Arrival::Further => counts.further += 1,
        Arrival::Diverged => counts.diverged += 1,
        Arrival::Known => counts.known += usize::from(is_in_backup),
    }
    survivor
}

fn count_ending(survivor: &Survivor, ending: Ending, is_restorable: bool, counts: &mut Imported) {
    let was_here = survivor.replaces.iter().any(Head::is_in_progress);
    *match (ending, was_here) {
        (Ending::Won, true) => &mut counts.unfinished.won_elsewhere,
        (Ending::Won, false) => &mut counts.unfinished.won_since,
        (Ending::Deleted, true) => &mut counts.deletions.came,
        (Ending::Deleted, false) => &mut counts.deletions.stood,
    } += usize::from(survivor.head.is_in_progress());
    match ending {
        Ending::Won => counts.unfinished.won_but_restorable += usize::from(is_restorable),
        Ending::Deleted => counts.deletions.has_unfinished |= is_restorable,
    }
}

/// A shuffle that came in becomes the player's own game of its category, where that has no moves. The
/// backup's own comes first, and then the latest played.
fn choose_own_games(storage: &mut Storage, from: &Contents, kept: &[Survivor]) {
    let own_there = from.games.iter().filter(|head| from.own.contains(&head.key));
    let own_there: Vec<_> = own_there.map(|head| head.id).collect();
    let came = kept.iter().filter(|it| it.arrival != Arrival::Known).map(|it| &it.head);
    let shuffles = came.filter(|head| head.origin == Origin::Shuffle);
    for head in sorted_down(shuffles, |it| [own_there.contains(&it.id).into(), it.played_at]) {
        if !storage.is_own_game_in_progress(head.category()) {
            storage.make_own(head.category(), head.key);
        }
    }
}
