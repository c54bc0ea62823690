//! Following what other tabs do to the game on the screen.

use super::choice::Choice;
use super::on_screen::Session;
use crate::save::{GameMark, Mark, Shelved, merge};

impl Session {
    pub(super) fn follow_other_tabs(&mut self) {
        let own = self.storage.own(self.game().category()).filter(|_| self.shows_own());
        if self.storage.has_changed_elsewhere(&self.shelved) {
            match self.storage.take_down(self.key()) {
                Some(theirs) => self.follow(theirs),
                None if self.game().is_won() => {}
                None => self.follow_removal(),
            }
        }
        if own.is_some_and(|own| own != self.key()) {
            self.open(Choice::Own(self.game().category()));
        }
    }

    /// The game's place is empty. Unless the game has ended, it is put back.
    fn follow_removal(&mut self) {
        let ours = self.shelved.clone();
        let has_ended = GameMark::has_ended(&mut self.storage, &ours.to_copy())
            || Mark::has_ended(&mut self.storage, ours.game.id, ours.played_at);
        let next = if has_ended {
            Some(self.dealer().after(&ours))
        } else if ours.game.is_in_progress() {
            // A copy that is further on may stand for it elsewhere.
            let key = merge::add(&mut self.storage, ours.to_copy());
            self.storage.take_down(key)
        } else {
            None
        };
        match next {
            Some(shelved) => self.show(shelved),
            None => self.storage.shelve(&mut self.shelved),
        }
    }

    fn follow(&mut self, theirs: Shelved) {
        let ours = std::mem::replace(&mut self.shelved, theirs);
        let game = &mut self.shelved.game;
        self.slid.take_if(|_| ours.game.board() != game.board());
        if ours.game.id == game.id {
            game.helped |= ours.game.helped && !game.is_won();
            // This tab's clock may have run while the other was hidden.
            game.pass_time(ours.game.elapsed().saturating_sub(game.elapsed()));
        }
        let is_the_same_win =
            ours.game.id == game.id && ours.game.move_count() == game.move_count() && game.is_won();
        if let Some(result) = ours.result.filter(|_| is_the_same_win)
            && self
                .shelved
                .result
                .is_some_and(|theirs| theirs != result && self.storage.result(theirs).is_some())
        {
            // Two tabs made the last move at once.
            self.storage.withdraw(result);
        } else if !ours.is_stored() && ours.game.is_in_progress() {
            merge::add(&mut self.storage, ours.to_copy());
        }
        self.bests = self.storage.bests(self.game().category());
    }
}
