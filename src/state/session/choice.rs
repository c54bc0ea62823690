//! Which game an address names, found on the shelf or dealt.

use rand::Rng;

use crate::game::daily::{self, Date};
use crate::game::levels::Level;
use crate::game::play::{Game, Origin};
use crate::game::records::GameResult;
use crate::game::relay::Relay;
use crate::game::size_text;
use crate::game::stage::Stage;
use crate::puzzle::{Goal, Size, Solvable};
use crate::save::{Key, Shelved, Storage, bin};

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Own(Size),
    /// With a place, it is an attempt of its own at that board.
    Link(Solvable, Option<Key>),
    Daily(Size, Date),
    Level(Level),
    Shelved(Key),
    Relay(Relay),
    Drill(Size, Stage),
}

pub struct Dealer<'a, R> {
    pub storage: &'a mut Storage,
    pub random: &'a mut R,
    /// Milliseconds since 1970 began.
    pub now: u64,
    pub today: Date,
}

impl<R: Rng> Dealer<'_, R> {
    /// `None` for a place on the shelf that is empty.
    pub fn open(&mut self, choice: Choice) -> Option<Shelved> {
        match choice {
            Choice::Own(size) => Some(self.own(size)),
            Choice::Link(start, key) => Some(self.attempt(Origin::Link, start, key)),
            Choice::Daily(size, date) => Some(self.daily(size, date)),
            Choice::Level(level) => Some(self.attempt(Origin::Level(level), level.start(), None)),
            Choice::Shelved(key) => self.storage.take_down(key),
            Choice::Relay(relay) => {
                let key = Key::named(&format!("relay {relay}"));
                self.storage.take_down(key).or_else(|| Some(self.relay(relay, key)))
            }
            Choice::Drill(size, stage) => {
                let key = Key::named(&format!("drill {} {stage}", size_text(size)));
                self.storage.take_down(key).or_else(|| Some(self.drill(size, stage, key)))
            }
        }
    }

    /// The first board of a new run.
    pub fn relay(&mut self, relay: Relay, key: Key) -> Shelved {
        let origin = Origin::Relay(relay, self.random.next_u64());
        let start = Solvable::shuffled(relay.first(), Goal::GapLast, self.random);
        self.begin(origin, start, Some(key))
    }

    /// Help with one board is help with the whole relay.
    pub fn next_leg(&mut self, before: &Game, size: Size, key: Key) -> Shelved {
        let start = Solvable::shuffled(size, Goal::GapLast, self.random);
        let mut next = self.begin(before.origin, start, Some(key));
        next.game.helped = before.helped;
        self.storage.save_standing(&mut next);
        next
    }

    pub fn drill(&mut self, size: Size, stage: Stage, key: Key) -> Shelved {
        let start = stage.drill(size, self.random);
        self.begin(Origin::Drill(stage), start, Some(key))
    }

    pub fn own(&mut self, size: Size) -> Shelved {
        let stored = self.storage.own(size).and_then(|key| self.storage.take_down(key));
        stored.filter(|shelved| shelved.game.size() == size).unwrap_or_else(|| {
            let shelved = self.shuffle(size, None);
            self.storage.make_own(size, shelved.key);
            shelved
        })
    }

    pub fn shuffle(&mut self, size: Size, key: Option<Key>) -> Shelved {
        let start = Solvable::shuffled(size, Goal::GapLast, self.random);
        self.begin(Origin::Shuffle, start, key)
    }

    /// What takes the place of a game that was given up, deleted, or won on another device.
    pub fn after(&mut self, ended: &Shelved) -> Shelved {
        let Shelved { key, ref game, .. } = *ended;
        match game.origin {
            Origin::Shuffle | Origin::Retry => self.shuffle(game.size(), Some(key)),
            Origin::Relay(relay, _) => self.relay(relay, key),
            Origin::Drill(stage) => self.drill(game.size(), stage, key),
            Origin::Daily(date) | Origin::OtherDay(date) => self.daily(game.size(), date),
            Origin::Link | Origin::Level(_) => {
                self.begin(game.origin, game.start().clone(), Some(key))
            }
        }
    }

    /// A new game, over whatever is in its place.
    pub fn begin(&mut self, origin: Origin, start: Solvable, key: Option<Key>) -> Shelved {
        let game = Game::new(self.random.next_u64(), origin, start);
        let mut shelved = Shelved::new(key.unwrap_or_else(|| Key::usual(&game)), game, self.now);
        self.storage.shelve(&mut shelved);
        shelved
    }

    fn attempt(&mut self, origin: Origin, start: Solvable, key: Option<Key>) -> Shelved {
        let place = key.unwrap_or_else(|| usual_place(origin, &start));
        match self.storage.take_down(place) {
            Some(shelved) if *shelved.game.start() == start => shelved,
            // The address names another game's place, which is not for this one to take.
            Some(_) => self.attempt(origin, start, Some(Key(place.0.wrapping_add(1)))),
            None => self.begin(origin, start, Some(place)),
        }
    }

    fn daily(&mut self, size: Size, date: Date) -> Shelved {
        let start = daily::board(date, size);
        if let Some(result) = bin::results::daily_result(self.storage, date, size) {
            return self.finished(start, &result);
        }
        let was_opened = self.storage.head(usual_place(Origin::Daily(date), &start)).is_some();
        // Another day's board can be played, but not for the streak.
        let counts = date == self.today || was_opened;
        self.attempt(if counts { Origin::Daily(date) } else { Origin::OtherDay(date) }, start, None)
    }

    /// A win from the history. It is only shown, so its place stays empty.
    fn finished(&mut self, start: Solvable, result: &GameResult) -> Shelved {
        let game = self.storage.replay(result).unwrap_or_else(|| {
            let mut game = Game::new(result.id, result.origin, start);
            game.helped = result.helped;
            game.won_without_gestures(result.score.moves as usize, result.score.ms)
        });
        let mut shelved = Shelved::new(Key(self.random.next_u64()), game, result.finished_at);
        shelved.result = Some(result.id);
        shelved
    }
}

fn usual_place(origin: Origin, start: &Solvable) -> Key {
    Key::usual(&Game::new(0, origin, start.clone()))
}
