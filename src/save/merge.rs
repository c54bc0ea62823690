//! Putting copies of one unfinished game together.
//!
//! A copy gives way to one whose player has been through all of its moves. So only copies that
//! have each gone a way of their own stay side by side, whichever device they meet on.

use super::head::{Head, Key};
use super::record::digest;
use super::storage::Storage;
use crate::game::order::sorted_down;
use crate::game::play::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// It replaces a copy that was not as far on.
    Further,
    /// It stands beside a copy that went another way.
    Diverged,
    /// It was here already.
    Known,
}

/// A copy that gives way to no other.
pub(super) struct Survivor {
    pub head: Head,
    pub arrival: Arrival,
    /// The copies on the shelf that it stands for. If it is one of them, it comes first.
    pub replaces: Vec<Head>,
}

/// Shelves a whole head of a game in progress. Gives the place of the copy that stands for it.
pub fn add(storage: &mut Storage, head: Head) -> Key {
    let mut here = storage.heads();
    here.retain(|other| other.is_copy_of(&head) && other.is_in_progress());
    let here = here.iter().filter_map(|other| storage.whole(other)).collect();
    let mut place = head.key;
    for mut survivor in survivors(here, vec![head.clone()]) {
        survivor.store(storage);
        if survivor.head.follows_from(&head) {
            place = survivor.head.key;
        }
    }
    place
}

/// Of the whole heads of one game.
pub(super) fn survivors(here: Vec<Head>, arriving: Vec<Head>) -> Vec<Survivor> {
    let is_new = !here.iter().any(Head::is_in_progress);
    let here = here.into_iter().map(|head| (head, true));
    let copies = here.chain(arriving.into_iter().map(|head| (head, false)));
    // Of two that have been through each other, the first stays.
    let copies = sorted_down(copies, |(head, _)| [head.ms.into(), 0]);
    let mut copies = sorted_down(copies, |(head, _)| head.journal.rank());
    let mut survivors = Vec::new();
    while !copies.is_empty() {
        let gives_way = |head: &Head| {
            copies.iter().any(|(other, _)| other.follows_from(head) && !head.follows_from(other))
        };
        let first = copies.iter().position(|(head, _)| !gives_way(head)).unwrap_or(0);
        let (mut head, is_here) = copies.remove(first);
        let mut replaces = Vec::from_iter(is_here.then(|| head.clone()));
        let behind: Vec<_> = copies.extract_if(.., |(other, _)| head.follows_from(other)).collect();
        for (other, is_here) in behind {
            head.helped |= other.helped;
            head.restores = head.restores.max(other.restores);
            head.played_at = head.played_at.max(other.played_at);
            replaces.extend(is_here.then_some(other));
        }
        let arrival = match replaces.first() {
            Some(known) if known.journal == head.journal => Arrival::Known,
            _ if is_new => Arrival::New,
            Some(_) => Arrival::Further,
            None => Arrival::Diverged,
        };
        survivors.push(Survivor { head, arrival, replaces });
    }
    survivors
}

impl Survivor {
    pub fn store(&mut self, storage: &mut Storage) {
        self.head.key = match self.replaces.first() {
            Some(replaced) => replaced.key,
            None => free_place(storage, &self.head),
        };
        let is_unchanged = self.replaces.first() == Some(&self.head);
        let is_stored = is_unchanged || storage.shelve_whole(&mut self.head.clone());
        for replaced in self.replaces.iter().skip(1).filter(|_| is_stored) {
            storage.unshelve(replaced.key);
        }
    }
}

/// Whether nothing would be lost by writing over this place.
pub(super) fn is_free(storage: &mut Storage, key: Key) -> bool {
    storage.head(key).is_none_or(|head| {
        let is_later_leg =
            matches!(head.origin, Origin::Relay(relay, _) if relay.first() != head.board.size());
        !head.is_in_progress() && !head.is_won() && !is_later_leg
    })
}

fn free_place(storage: &mut Storage, head: &Head) -> Key {
    let mut key = head.key;
    while !is_free(storage, key) {
        key = Key(digest(&format!("{key} {}", head.id)));
    }
    key
}
