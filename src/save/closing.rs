//! Taking a game off the shelf because it turns out to have ended already.

use super::bin::{self, Deleted};
use super::endings::Ending;
use super::head::Head;
use super::journal::Journal;
use super::storage::Storage;
use crate::game::play::Game;

/// `head` stands for the `copies` on the shelf, and all are whole. It can be restored if it was
/// deleted, or if it was here and has moves that none of the `replays` has. Says whether it
/// can.
pub fn close(
    storage: &mut Storage,
    head: &Head,
    copies: &[Head],
    ending: Ending,
    replays: &[&Game],
    now: u64,
) -> bool {
    let was_here = copies.iter().any(Head::is_in_progress);
    let is_worth_keeping = head.is_in_progress()
        && (ending == Ending::Deleted || was_here && !is_in_replay(head, replays));
    let is_new_to_bin = is_worth_keeping && !is_among(head, &bin::games::list(storage, now));
    let deleted = is_new_to_bin.then(|| Deleted::new(head.clone(), now).apart(storage));
    // First if it fits, so that a crash loses nothing; else in the room that the copies leave.
    let unstored = deleted.filter(|it| storage.write_if_room(&it.key(), it).is_err());
    copies.iter().for_each(|copy| storage.unshelve(copy.key));
    if let Some(deleted) = unstored {
        deleted.store(storage);
    }
    is_worth_keeping
}

pub fn is_among(head: &Head, deleted: &[Deleted<Head>]) -> bool {
    deleted.iter().any(|deleted| deleted.item.follows_from(head))
}

fn is_in_replay(head: &Head, replays: &[&Game]) -> bool {
    let mut of_board = replays.iter().filter(|replay| *replay.start() == head.start);
    of_board.any(|replay| Journal::of(replay).has_passed_through(&head.journal))
}
