//! Playing, and saving each step.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::choice::{Choice, Dealer};
use super::unfinished::Unfinished;
use crate::game::daily::Date;
use crate::game::hint::{Hint, hint_after};
use crate::game::play::{Game, GameId, Origin};
use crate::game::records::{Bests, GameResult};
use crate::game::speed::attempts::Logged;
use crate::puzzle::{Cell, Direction, Solvable, Tile};
use crate::save::bin::{self, Deleted};
use crate::save::{Head, Key, Shelved, Step, Storage, migration};

/// The time of an action.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Milliseconds on a clock that only runs forward. Games are timed by this alone.
    pub steady: u64,
    /// Milliseconds since 1970 began, to date a result.
    pub calendar: u64,
    /// The date where the player is.
    pub today: Date,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Open(Choice),
    Tap(Cell),
    Slide(Direction),
    Undo,
    Redo,
    Hint,
    /// The position is being taken to the solver.
    AskSolver,
    Shuffle,
    TogglePause,
    /// The same start board again, for a game that is won. It can set no best.
    Restart,
    /// The same start board again, for a game that is under way and can set no best.
    StartOver,
    BringBack(Key),
    /// An unfinished game that is not on the screen.
    Delete(Key),
    /// By [`Head::copy_id`].
    Restore(u64),
    /// Whether the player can see the board.
    Watch(bool),
    /// Whether a sheet stands over the board.
    Cover(bool),
    /// Something else has changed the storage.
    Refresh,
}

/// What the last action did, for the caption and for screen readers.
#[derive(Clone, Debug, PartialEq)]
pub struct Slid {
    pub direction: Direction,
    pub tiles: Vec<Tile>,
    pub is_hint: bool,
}

/// What became of a game that another has replaced on the screen.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Replaced {
    Shelved(Key),
    /// A shuffle with no move, whose place was taken.
    Unmoved(Solvable),
    /// It is in the bin, with this `Head::copy_id`.
    Deleted(u64),
}

pub struct Session {
    pub(in crate::state) storage: Storage,
    random: Xoshiro256PlusPlus,
    pub(super) now: Moment,
    pub(super) shelved: Shelved,
    /// Whether it shows the player's own game of a category, whichever another tab makes that.
    shows_own: bool,
    unfinished: Unfinished,
    pub(super) bests: Bests,
    pub(super) slid: Option<Slid>,
    /// The last that was given.
    hint: Option<Hint>,
    /// A game that has taken another's place on the screen, and how Undo brings that back.
    pub(super) replaced: Option<(GameId, Replaced)>,
    /// While the board is watched and not covered, the game's clock runs.
    pub(super) is_watched: bool,
    pub(super) is_covered: bool,
    /// `None` unless Speed is on.
    pub(super) logged: Option<Vec<Logged>>,
}

/// For the interface.
impl Session {
    pub fn game(&self) -> &Game {
        &self.shelved.game
    }

    pub fn key(&self) -> Key {
        self.shelved.key
    }

    /// Once the game is won, the id of its result.
    pub fn result(&self) -> Option<GameId> {
        self.shelved.result
    }

    pub fn shows_own(&self) -> bool {
        self.shows_own
    }

    /// All but the one on the screen, the latest played first.
    pub fn unfinished(&self) -> &[Head] {
        &self.unfinished.heads
    }

    /// What a Shuffle has most likely just put on the shelf.
    pub fn last_left(&self) -> Option<&Head> {
        self.unfinished.last_left(self.game().category()).filter(|_| self.shows_own)
    }

    /// The unfinished games that can be restored, the latest deleted first.
    pub fn deleted(&self) -> &[Deleted<Head>] {
        &self.unfinished.deleted
    }

    pub fn bests(&self) -> Bests {
        self.bests
    }

    /// Whether the game on the screen holds the best for moves, and for time.
    pub fn bests_held(&self) -> [bool; 2] {
        self.result().map_or([false; 2], |result| self.bests.held_by(result))
    }

    pub fn slid(&self) -> Option<&Slid> {
        self.slid.as_ref()
    }

    /// The last hint, for as long as its advice holds.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|hint| hint.holds_for(self.game().position()))
    }

    pub fn is_paused(&self) -> bool {
        self.shelved.is_paused && self.game().is_in_progress()
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo() && !self.is_paused() || self.just_replaced().is_some()
    }

    /// Milliseconds since 1970 began, at the game's last move.
    pub fn played_at(&self) -> u64 {
        self.shelved.played_at
    }
}

impl Session {
    pub fn new(mut storage: Storage, mut random: Xoshiro256PlusPlus, now: Moment) -> Self {
        migration::run(&mut storage, now.calendar);
        let size = storage.settings().size;
        let shelved = dealer(&mut storage, &mut random, now).own(size.into());
        Self {
            bests: storage.bests(size),
            storage,
            random,
            now,
            shelved,
            shows_own: true,
            unfinished: Unfinished::default(),
            slid: None,
            hint: None,
            replaced: None,
            is_watched: false,
            is_covered: false,
            logged: None,
        }
    }

    pub fn apply(&mut self, action: Action, now: Moment) {
        self.keep_time(now);
        if matches!(action, Action::Refresh | Action::Watch(true)) {
            self.storage.use_new_room();
        }
        // A tab that was frozen has missed its storage events, so look before every action. But one
        // that shows no board, or is leaving with nothing to save, has no need to.
        let needs_to_look = match action {
            Action::Refresh => self.is_watched,
            Action::Watch(false) => self.clock_zero().is_some(),
            _ => true,
        };
        if needs_to_look {
            self.follow_other_tabs();
        }
        self.take(action);
    }

    fn take(&mut self, action: Action) {
        match action {
            Action::Open(choice) => self.leaving_race(|session| session.open(choice)),
            Action::Tap(_) | Action::Slide(_) | Action::Undo | Action::Redo | Action::Hint
                if self.is_paused() => {}
            Action::Tap(cell) => self.play(Step::Slide, |game| {
                let tile = *game.board().tiles().get(cell)?;
                let (direction, tiles) = game.board().line_to_gap(tile)?;
                game.slide(direction, tiles)
            }),
            Action::Slide(direction) => self.play(Step::Slide, |game| game.slide(direction, 1)),
            Action::Undo => match self.just_replaced() {
                Some(replaced) => self.put_back(replaced.clone()),
                None => self.play(Step::Undo, Game::undo),
            },
            Action::Redo => self.play(Step::Redo, Game::redo),
            Action::Hint => self.play_hint(),
            Action::AskSolver if !self.game().is_won() => {
                self.shelved.game.helped = true;
                self.save_standing();
            }
            Action::Shuffle => self.shuffle(),
            Action::TogglePause if self.game().is_in_progress() => {
                self.shelved.is_paused ^= true;
                self.save_standing();
            }
            Action::Restart if self.game().is_won() => self.restart(),
            Action::StartOver if self.game().can_start_over() => self.start_over(),
            Action::AskSolver | Action::TogglePause | Action::Restart | Action::StartOver => {}
            Action::BringBack(key) => self.bring_back(key),
            Action::Delete(key) if key == self.key() => {}
            Action::Delete(key) => {
                bin::games::delete(&mut self.storage, key, self.now.calendar);
                self.replaced.take_if(|(_, replaced)| *replaced == Replaced::Shelved(key));
                self.look_around();
            }
            Action::Restore(copy_id) => self.restore(copy_id, Some(self.key())),
            Action::Watch(is_watched) if is_watched == self.is_watched => {}
            Action::Watch(is_watched) => {
                self.save_clock();
                self.is_watched = is_watched;
                self.look_around();
            }
            Action::Cover(is_covered) => {
                self.save_clock();
                self.is_covered = is_covered;
            }
            Action::Refresh => self.look_around(),
        }
    }

    pub(super) fn open(&mut self, choice: Choice) {
        self.save_clock();
        self.shows_own = matches!(choice, Choice::Own(_));
        match self.dealer().open(choice) {
            Some(shelved) => self.show(shelved),
            None => self.open(Choice::Own(self.game().category())),
        }
    }

    /// A shuffle becomes the player's own game, unless that would displace one not on the screen.
    pub(super) fn switch_to(&mut self, shelved: Shelved) {
        let category = shelved.game.category();
        let own = self.storage.own(category);
        self.shows_own = shelved.game.origin == Origin::Shuffle
            && (own == Some(self.key())
                || own == Some(shelved.key)
                || !self.storage.is_own_game_in_progress(category));
        if self.shows_own {
            self.storage.make_own(category, shelved.key);
        }
        self.show(shelved);
    }

    pub(super) fn show(&mut self, mut shelved: Shelved) {
        let game = &mut shelved.game;
        if !game.is_won() {
            game.judge_day(self.now.today, game.is_in_progress());
        }
        // Advice outlasts a visit to its lesson.
        self.hint.take_if(|_| game.id != self.shelved.game.id);
        self.shelved = shelved;
        self.slid = None;
        self.look_around();
    }

    fn play(&mut self, step: Step, gesture: impl FnOnce(&mut Game) -> Option<Direction>) {
        let before = self.game().board().clone();
        self.note_start_of_race();
        let Some(direction) = gesture(&mut self.shelved.game) else { return };
        let length = before.size().distance(before.gap(), self.game().board().gap());
        let tiles = before.tiles_moved(&vec![direction; length]).unwrap_or_default();
        self.slid = Some(Slid { direction, tiles, is_hint: false });
        // A stage that has been finished is not brought up again if its tiles are disturbed.
        self.hint.take_if(|hint| !hint.holds_for(self.shelved.game.position()));

        let is_won = self.game().is_won();
        // A move comes after the one before it, even if that was made by a clock that is ahead.
        let earliest = if is_won { 0 } else { self.shelved.played_at + 1 };
        self.shelved.played_at = self.now.calendar.max(earliest).min(Date::LAST_MS);
        let win = is_won.then(|| self.record_win());
        let may_be_stored = win.as_ref().is_none_or(|&(_, is_stored)| is_stored);
        self.storage.save_step(&mut self.shelved, step, may_be_stored);
        if let Some((result, is_stored)) = win {
            let now = self.now.calendar;
            if is_stored && bin::games::delete_copies(&mut self.storage, result.game, now) {
                self.look_around();
            }
            self.finish_race(result);
        }
    }

    fn play_hint(&mut self) {
        let Some(hint) = hint_after(self.hint.as_ref(), self.game().position()) else { return };
        self.shelved.game.helped = true;
        self.play(Step::Slide, |game| game.slide(hint.direction, 1));
        if let Some(slid) = &mut self.slid {
            slid.is_hint = true;
        }
        // In a relay, the next board may have come.
        self.hint = self.slid.is_some().then_some(hint);
    }

    /// Gives the result, and whether it is stored. It has an id of its own, since copies of one
    /// game can be won on several devices.
    fn record_win(&mut self) -> (GameResult, bool) {
        let size = self.game().size();
        self.shelved.game.judge_day(self.now.today, true);
        // A day's board counts once.
        if let Origin::Daily(date) = self.game().origin
            && bin::results::daily_result(&mut self.storage, date, size).is_some()
        {
            self.shelved.game.origin = Origin::Retry;
        }
        let mut replay = self.game().clone();
        replay.id = self.random.next_u64();
        self.shelved.result = Some(replay.id);
        let result =
            GameResult { game: self.game().id, ..GameResult::of(&replay, self.shelved.played_at) };
        let is_stored = self.storage.add(&result, Some(&replay));
        self.bests = self.storage.bests(result.category());
        (result, is_stored)
    }

    pub(super) fn look_around(&mut self) {
        if self.is_watched {
            self.bests = self.storage.bests(self.game().category());
            self.unfinished = Unfinished::beside(self.key(), &mut self.storage, self.now.calendar);
        }
    }

    pub(super) fn save_clock(&mut self) {
        if self.clock_zero().is_some() {
            self.save_standing();
        }
    }

    fn save_standing(&mut self) {
        self.storage.save_standing(&mut self.shelved);
    }

    pub(super) fn dealer(&mut self) -> Dealer<'_, Xoshiro256PlusPlus> {
        dealer(&mut self.storage, &mut self.random, self.now)
    }
}

fn dealer<'a, R>(storage: &'a mut Storage, random: &'a mut R, now: Moment) -> Dealer<'a, R> {
    Dealer { storage, random, now: now.calendar.min(Date::LAST_MS), today: now.today }
}
