//! One game: its start, the gestures made, and the time spent.

use super::daily::Date;
use super::levels::Level;
use super::relay::Relay;
use super::stage::Stage;
use super::variant::{Category, Variant};
use crate::puzzle::{Board, Direction, Size, Solvable};

/// Random, so that games and results from different tabs and devices can be merged.
pub type GameId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Shuffle,
    Link,
    /// A day's board that counts for the streak.
    Daily(Date),
    /// A day's board that is played on another date.
    OtherDay(Date),
    Level(Level),
    /// A board that the player has already won.
    Retry,
    /// One board of a relay, with the id that the boards of one run share.
    Relay(Relay, GameId),
    /// A board with every stage before this one done.
    Drill(Stage),
}

impl Origin {
    /// Any other board could have been chosen to be easy, or is known beforehand.
    pub fn can_set_a_best(self) -> bool {
        matches!(self, Self::Shuffle | Self::Daily(_))
    }

    pub fn is_for_speed(self) -> bool {
        matches!(self, Self::Relay(..) | Self::Drill(_))
    }

    /// The date of a day's board.
    pub fn day(self) -> Option<Date> {
        match self {
            Self::Daily(date) | Self::OtherDay(date) => Some(date),
            _ => None,
        }
    }
}

/// One tap, swipe or key press: a line of tiles that slid together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub direction: Direction,
    pub tiles: usize,
    /// On the game's clock, in milliseconds.
    pub at: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: GameId,
    pub origin: Origin,
    pub variant: Variant,
    /// Never taken back.
    pub helped: bool,
    start: Solvable,
    position: Solvable,
    /// Undone ones too, for redo.
    gestures: Vec<Gesture>,
    done: usize,
    move_count: usize,
    elapsed: u32,
}

impl Game {
    pub fn new(id: GameId, origin: Origin, start: Solvable) -> Self {
        Self {
            id,
            origin,
            variant: Variant::Classic,
            helped: false,
            position: start.clone(),
            start,
            gestures: Vec::new(),
            done: 0,
            move_count: 0,
            elapsed: 0,
        }
    }

    /// Plays the gestures again, then undoes all but `done`. `None` if no player could have made
    /// them.
    pub fn replayed(mut self, gestures: &[Gesture], done: usize, elapsed: u32) -> Option<Self> {
        for gesture in gestures {
            self.elapsed = gesture.at;
            self.slide(gesture.direction, gesture.tiles)?;
        }
        for _ in 0..gestures.len().checked_sub(done)? {
            self.undo()?;
        }
        let made = &gestures[..done];
        let is_in_order = made.is_sorted_by_key(|gesture| gesture.at)
            && made.iter().all(|gesture| gesture.at <= elapsed);
        (is_in_order && !self.start.is_solved()).then_some(Self { elapsed, ..self })
    }

    /// A win of which only the score is left.
    pub fn won_without_gestures(self, moves: usize, ms: u32) -> Self {
        let position = Solvable::solved(self.start.target());
        Self { position, move_count: moves, elapsed: ms, ..self }
    }

    pub fn start(&self) -> &Solvable {
        &self.start
    }

    pub fn position(&self) -> &Solvable {
        &self.position
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub fn category(&self) -> Category {
        Category { size: self.size(), variant: self.variant }
    }

    /// Those that stand, and those that were undone.
    pub fn gestures(&self) -> (&[Gesture], &[Gesture]) {
        self.gestures.split_at(self.done)
    }

    /// Each single-tile move that stands, with its time.
    pub fn moves(&self) -> impl Iterator<Item = (Direction, u32)> {
        self.gestures()
            .0
            .iter()
            .flat_map(|gesture| std::iter::repeat_n((gesture.direction, gesture.at), gesture.tiles))
    }

    pub fn move_count(&self) -> usize {
        self.move_count
    }

    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    pub fn is_won(&self) -> bool {
        self.position.is_solved()
    }

    /// From the first move, even if that is undone, to the win.
    pub fn is_in_progress(&self) -> bool {
        !self.gestures.is_empty() && !self.is_won()
    }

    /// Whether its clock has started and not stopped. A relay's runs on from board to board.
    pub fn is_timed(&self) -> bool {
        let is_later_leg =
            matches!(self.origin, Origin::Relay(relay, _) if relay.first() != self.size());
        self.is_in_progress() || is_later_leg && !self.is_won()
    }

    pub fn hides_numbers(&self) -> bool {
        self.variant == Variant::Blind && self.is_in_progress()
    }

    /// A game that can set a best is timed from its one start.
    pub fn can_start_over(&self) -> bool {
        self.is_in_progress() && !self.origin.can_set_a_best() && !self.origin.is_for_speed()
    }

    /// A day's board counts on its date. One that was under way then counts for a day longer, so
    /// that it can be finished after midnight. `is_begun` is whether it has had a move.
    pub fn judge_day(&mut self, today: Date, is_begun: bool) {
        let Some(date) = self.origin.day() else { return };
        let was_under_way = is_begun && self.origin == Origin::Daily(date);
        let counts = today == date || was_under_way && today.ms() <= date.ms() + Date::DAY_MS;
        self.origin = if counts { Origin::Daily(date) } else { Origin::OtherDay(date) };
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0 && !self.is_won()
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.gestures.len()
    }

    pub fn pass_time(&mut self, ms: u32) {
        if self.is_timed() {
            self.elapsed = self.elapsed.saturating_add(ms);
        }
    }

    /// Turns the clock back by up to `ms`, but not past a gesture. Returns by how much.
    pub fn take_back_time(&mut self, ms: u32) -> u32 {
        let last = self.gestures().0.last().map_or(0, |gesture| gesture.at);
        let taken = ms.min(self.elapsed.saturating_sub(last));
        self.elapsed -= taken;
        taken
    }

    /// Each of these three returns the way the tiles went, or `None` if nothing could be done.
    pub fn slide(&mut self, direction: Direction, tiles: usize) -> Option<Direction> {
        self.shift(direction, tiles)?;
        self.gestures.truncate(self.done);
        self.gestures.push(Gesture { direction, tiles, at: self.elapsed });
        self.done += 1;
        self.move_count += tiles;
        Some(direction)
    }

    pub fn undo(&mut self) -> Option<Direction> {
        let gesture = *self.gestures().0.last()?;
        self.shift(gesture.direction.opposite(), gesture.tiles)?;
        self.done -= 1;
        self.move_count -= gesture.tiles;
        Some(gesture.direction.opposite())
    }

    pub fn redo(&mut self) -> Option<Direction> {
        let gesture = *self.gestures().1.first()?;
        self.shift(gesture.direction, gesture.tiles)?;
        self.gestures[self.done].at = self.elapsed;
        self.done += 1;
        self.move_count += gesture.tiles;
        Some(gesture.direction)
    }

    fn shift(&mut self, direction: Direction, tiles: usize) -> Option<()> {
        let moves = [direction; Size::MAX_SIDE];
        let moves = moves.get(..tiles).filter(|_| tiles > 0 && !self.is_won())?;
        self.position = self.position.after(moves)?;
        Some(())
    }
}
