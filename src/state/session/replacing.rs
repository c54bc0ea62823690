//! Putting another game on the screen by Shuffle or Restart, and taking that back.

use super::on_screen::{Replaced, Session};
use crate::game::play::Origin;
use crate::puzzle::Solvable;
use crate::save::{Key, bin};

impl Session {
    /// What Undo brings back, until a move is made in the game that replaced it.
    pub(super) fn just_replaced(&self) -> Option<&Replaced> {
        let (id, replaced) = self.replaced.as_ref()?;
        let game = self.game();
        (game.id == *id && !game.is_in_progress() && !game.is_won()).then_some(replaced)
    }

    pub(super) fn shuffle(&mut self) {
        self.save_clock();
        if let Some(dealt) = self.next_race() {
            return self.switch_to(dealt);
        }
        let game = self.game();
        let category = game.category();
        let has_nothing_to_lose = game.origin == Origin::Shuffle && !game.is_in_progress();
        let replaced = match self.just_replaced() {
            _ if game.is_won() => None,
            // A game that waits matters more than the boards that were passed over since.
            Some(waiting @ Replaced::Shelved(_)) => Some(waiting.clone()),
            _ if has_nothing_to_lose => Some(Replaced::Unmoved(game.start().clone())),
            _ => Some(Replaced::Shelved(self.key())),
        };
        let key = has_nothing_to_lose.then_some(self.key());
        let dealt = self.dealer().shuffle(category, key);
        self.replaced = replaced.map(|replaced| (dealt.game.id, replaced));
        self.switch_to(dealt);
    }

    /// A game that can set a best stays won where it is, and its board is played beside it.
    pub(super) fn restart(&mut self) {
        let start = self.game().start().clone();
        match self.game().origin {
            origin if origin.can_set_a_best() => self.begin(Origin::Retry, start, None),
            origin => self.begin(origin, start, Some(self.key())),
        }
    }

    /// The moves so far are deleted like any game's, so they stay gone on other devices too.
    pub(super) fn start_over(&mut self) {
        self.save_clock();
        let Some(head) = self.storage.head(self.key()) else { return };
        bin::games::delete(&mut self.storage, head.key, self.now.calendar);
        self.restart();
        self.replaced = Some((self.game().id, Replaced::Deleted(head.copy_id())));
    }

    pub(super) fn put_back(&mut self, replaced: Replaced) {
        match replaced {
            Replaced::Shelved(key) => self.bring_back(key),
            Replaced::Unmoved(start) => self.begin(Origin::Shuffle, start, Some(self.key())),
            Replaced::Deleted(copy_id) => self.restore(copy_id, None),
        }
    }

    pub(super) fn bring_back(&mut self, key: Key) {
        self.save_clock();
        if let Some(shelved) = self.storage.take_down(key) {
            self.leaving_race(|session| session.switch_to(shelved));
        }
    }

    /// It returns to its old place, unless that is `spared`.
    pub(super) fn restore(&mut self, copy_id: u64, spared: Option<Key>) {
        bin::games::restore(&mut self.storage, copy_id, spared, self.now.calendar);
        self.follow_other_tabs();
        self.look_around();
    }

    fn begin(&mut self, origin: Origin, start: Solvable, key: Option<Key>) {
        let variant = self.game().variant;
        let shelved = self.dealer().begin(origin, variant, start, key);
        self.switch_to(shelved);
    }
}
