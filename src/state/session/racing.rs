//! What Speed adds to playing: DNFs, a relay's next board, and drills.

use super::on_screen::Session;
use crate::game::play::{Game, Origin};
use crate::game::records::GameResult;
use crate::game::relay::Relay;
use crate::game::speed::attempts::{Dnf, Event, Logged};
use crate::game::variant::Variant;
use crate::save::{Mark, Shelved};

impl Session {
    pub fn is_speed(&self) -> bool {
        self.logged.is_some()
    }

    pub(in crate::state) fn set_speed(&mut self, is_on: bool) {
        if is_on != self.is_speed() {
            self.logged = is_on.then(Vec::new);
        }
    }

    pub(in crate::state) fn take_logged(&mut self) -> Vec<Logged> {
        self.logged.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Whether leaving the game now ends it for good. One that was begun without Speed, or whose
    /// board can be opened again, waits on the shelf as ever.
    pub(in crate::state) fn is_racing(&self) -> bool {
        let is_raced = self.shelved.is_raced || self.game().origin.is_for_speed();
        self.is_speed() && is_raced && self.game().is_timed()
    }

    /// To be called before each gesture.
    pub(super) fn note_start_of_race(&mut self) {
        let game = self.game();
        if !game.is_in_progress() && !game.is_won() {
            let is_classic_shuffle =
                game.origin == Origin::Shuffle && game.variant == Variant::Classic;
            self.shelved.is_raced = self.is_speed() && is_classic_shuffle && !game.helped;
        }
    }

    /// Puts back the board of a race, as if no move had been made. A relay's clock may have been
    /// running before this board came, and then it is too late.
    pub(in crate::state) fn take_back_start(&mut self) {
        let Shelved { key, game, .. } = self.shelved.clone();
        if self.is_racing() && !game.helped && Event::of(&game).size() == game.size() {
            let again =
                self.dealer().begin(game.origin, game.variant, game.start().clone(), Some(key));
            self.show(again);
        }
    }

    /// What Shuffle deals in this game's own place, if it is one of Speed's.
    pub(super) fn next_race(&mut self) -> Option<Shelved> {
        let is_racing = self.is_racing();
        if is_racing {
            self.give_up(&self.shelved.clone());
        }
        let left = self.shelved.clone();
        (is_racing || left.game.origin.is_for_speed()).then(|| self.dealer().after(&left))
    }

    /// Lets `leave` show another game, and gives this one up if it was being raced.
    pub(super) fn leaving_race(&mut self, leave: impl FnOnce(&mut Self)) {
        let race = (self.is_watched && self.is_racing()).then(|| self.shelved.clone());
        leave(self);
        let Some(left) = race.filter(|left| left.key != self.key()) else { return };
        self.give_up(&left);
        // A new board takes its place, for any other tab that shows it to follow.
        self.dealer().after(&left);
        self.look_around();
    }

    /// To be called once a win is recorded.
    pub(super) fn finish_race(&mut self, result: GameResult) {
        let game = self.game().clone();
        self.logged.iter_mut().for_each(|logged| logged.push(Logged::Result(result.clone())));
        let is_relay = matches!(game.origin, Origin::Relay(..));
        match Relay::after(game.size()).filter(|_| is_relay) {
            Some(size) => {
                let key = self.key();
                let next = self.dealer().next_leg(&game, size, key);
                self.show(next);
            }
            None if game.helped && (is_relay || self.shelved.is_raced) => self.log_dnf(&game),
            None => {}
        }
    }

    fn give_up(&mut self, race: &Shelved) {
        self.log_dnf(&race.game);
        // It has no DNF to tell another device that it is over.
        if matches!(race.game.origin, Origin::Drill(_)) {
            Mark::end_game(&mut self.storage, race.game.id, race.played_at);
        }
    }

    fn log_dnf(&mut self, game: &Game) {
        let id = match game.origin {
            Origin::Relay(_, run) => run,
            Origin::Shuffle => game.id,
            _ => return,
        };
        let dnf = Dnf { id, event: Event::of(game), at: self.dealer().now };
        if let Some(logged) = &mut self.logged
            && self.storage.add_dnf(dnf)
        {
            logged.push(Logged::Dnf(dnf));
        }
    }
}
