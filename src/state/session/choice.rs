//! Which game an address names, found on the shelf or dealt.

use rand::Rng;

use crate::game::daily::{self, Date};
use crate::game::levels::Level;
use crate::game::play::{Game, Origin};
use crate::game::records::GameResult;
use crate::game::relay::Relay;
use crate::game::size_text;
use crate::game::stage::Stage;
use crate::game::variant::{Category, Variant};
use crate::puzzle::{Goal, Size, Solvable};
use crate::save::{Head, Key, Shelved, Storage, bin};

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Own(Category),
    /// With a place, it is an attempt of its own at that board.
    Link(Solvable, Variant, Option<Key>),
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
            Choice::Own(category) => Some(self.own(category)),
            Choice::Link(start, variant, key) => {
                Some(self.attempt(Origin::Link, variant, start, key))
            }
            Choice::Daily(size, date) => Some(self.daily(size, date)),
            Choice::Level(level) => {
                Some(self.attempt(Origin::Level(level), Variant::Classic, level.start(), None))
            }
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
        self.begin(origin, Variant::Classic, start, Some(key))
    }

    /// Help with one board is help with the whole relay.
    pub fn next_leg(&mut self, before: &Game, size: Size, key: Key) -> Shelved {
        let start = Solvable::shuffled(size, Goal::GapLast, self.random);
        let mut next = self.begin(before.origin, before.variant, start, Some(key));
        next.game.helped = before.helped;
        self.storage.save_standing(&mut next);
        next
    }

    pub fn drill(&mut self, size: Size, stage: Stage, key: Key) -> Shelved {
        let start = stage.drill(size, self.random);
        self.begin(Origin::Drill(stage), Variant::Classic, start, Some(key))
    }

    pub fn own(&mut self, category: Category) -> Shelved {
        let stored = self.storage.own(category).and_then(|key| self.storage.take_down(key));
        stored.filter(|shelved| shelved.game.category() == category).unwrap_or_else(|| {
            let shelved = self.shuffle(category, None);
            self.storage.make_own(category, shelved.key);
            shelved
        })
    }

    pub fn shuffle(&mut self, category: Category, key: Option<Key>) -> Shelved {
        let start = category.deal(self.random);
        self.begin(Origin::Shuffle, category.variant, start, key)
    }

    /// What takes the place of a game that was given up, deleted, or won on another device.
    pub fn after(&mut self, ended: &Shelved) -> Shelved {
        let Shelved { key, ref game, .. } = *ended;
        match game.origin {
            Origin::Shuffle | Origin::Retry => self.shuffle(game.category(), Some(key)),
            Origin::Relay(relay, _) => self.relay(relay, key),
            Origin::Drill(stage) => self.drill(game.size(), stage, key),
            Origin::Daily(date) | Origin::OtherDay(date) => self.daily(game.size(), date),
            Origin::Link | Origin::Level(_) => {
                self.begin(game.origin, game.variant, game.start().clone(), Some(key))
            }
        }
    }

    /// A new game, over whatever is in its place.
    pub fn begin(
        &mut self,
        origin: Origin,
        variant: Variant,
        start: Solvable,
        key: Option<Key>,
    ) -> Shelved {
        let mut game = Game::new(self.random.next_u64(), origin, start);
        game.variant = variant;
        let mut shelved = Shelved::new(key.unwrap_or_else(|| Key::usual(&game)), game, self.now);
        self.storage.shelve(&mut shelved);
        shelved
    }

    /// The game of this board that is in its place, or else a new one there.
    fn attempt(
        &mut self,
        origin: Origin,
        variant: Variant,
        start: Solvable,
        key: Option<Key>,
    ) -> Shelved {
        let place = key.unwrap_or_else(|| usual_place(origin, variant, &start));
        match self.storage.take_down(place) {
            Some(shelved) if *shelved.game.start() == start => shelved,
            // The address names another game's place, which is not for this one to take.
            Some(_) => self.attempt(origin, variant, start, Some(Key(place.0.wrapping_add(1)))),
            None => self.begin(origin, variant, start, Some(place)),
        }
    }

    /// A game keeps the place where it was begun, though the date decides whether it counts.
    fn daily(&mut self, size: Size, date: Date) -> Shelved {
        let start = daily::board(date, size);
        if let Some(result) = bin::results::daily_result(self.storage, date, size) {
            return self.finished(start, &result);
        }
        let is_today = date == self.today;
        let origins = [Origin::Daily(date), Origin::OtherDay(date)];
        let places = origins.map(|origin| usual_place(origin, Variant::Classic, &start));
        // One that was won ahead of its date must not stand in the way of the streak.
        let is_to_be_shown = |head: &Head| {
            head.origin.day() == Some(date) && (head.is_in_progress() || head.is_won() && !is_today)
        };
        let mut heads = places.into_iter().filter_map(|place| self.storage.head(place));
        let place = heads.find(is_to_be_shown).map(|head| head.key);
        self.attempt(origins[usize::from(!is_today)], Variant::Classic, start, place)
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

fn usual_place(origin: Origin, variant: Variant, start: &Solvable) -> Key {
    let mut game = Game::new(0, origin, start.clone());
    game.variant = variant;
    Key::usual(&game)
}
