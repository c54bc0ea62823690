//! A solve in time: its pauses, and its stages by the method that it really followed.

use std::ops::Range;

use crate::game::order::sorted;
use crate::game::play::Game;
use crate::game::records::Score;
use crate::game::stage::{Method, Stage, are_filled};
use crate::puzzle::{Direction, Goal, Solvable};

/// In milliseconds. A hand takes less than this to turn a corner.
pub const SHORTEST_PAUSE: u32 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Solve {
    pub start: Solvable,
    pub moves: Vec<Direction>,
    /// Of each move, in milliseconds.
    pub times: Vec<u32>,
}

/// What is known of the fewest moves for a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fewest {
    pub at_least: usize,
    pub at_most: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    pub stage: Stage,
    /// Where it began, and after how many moves.
    pub position: Solvable,
    pub first_move: usize,
    pub score: Score,
    pub paused_ms: u32,
    /// Once it has been worked out.
    pub fewest: Option<Fewest>,
}

impl Solve {
    pub fn of(game: &Game) -> Self {
        let (moves, times) = game.moves().unzip();
        Self { start: game.start().clone(), moves, times }
    }

    /// The time at which this many moves had been made.
    pub fn time_after(&self, moves: usize) -> u32 {
        moves.checked_sub(1).and_then(|last| self.times.get(last).copied()).unwrap_or(0)
    }

    pub fn ms(&self) -> u32 {
        self.time_after(self.moves.len())
    }

    /// Each wait of [`SHORTEST_PAUSE`] or more that is also over twice the solve's median wait,
    /// with the move that ended it. A steady slow hand is not pausing.
    pub fn pauses(&self) -> Vec<(usize, Range<u32>)> {
        let waits =
            || (0..self.moves.len()).map(|nth| (nth, self.time_after(nth)..self.times[nth]));
        let lengths = waits().map(|(_, wait)| wait.len()).filter(|&length| length > 0);
        let lengths = sorted(lengths, |&length| [length as u64, 0]);
        let median = lengths.get(lengths.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let is_pause = |length: usize| length >= SHORTEST_PAUSE as usize && length / 2 > median;
        waits().filter(|(_, wait)| is_pause(wait.len())).collect()
    }

    /// The stages that were finished. Only the usual goal has any.
    pub fn splits(&self) -> Vec<Split> {
        self.splits_by(self.method())
    }

    /// A stage ends when its tiles and all earlier ones are first home together.
    pub fn splits_by(&self, method: Method) -> Vec<Split> {
        if self.start.target().goal() != Goal::GapLast {
            return Vec::new();
        }
        let pauses = self.pauses();
        let mut position = self.start.clone();
        let mut made = 0;
        let split = |stage: Stage| {
            let moves = made..made + moves_until(stage, &position, &self.moves[made..])?;
            let within = pauses.iter().filter(|(next_move, _)| moves.contains(next_move));
            let ms = self.time_after(moves.end) - self.time_after(moves.start);
            let end = position.after(&self.moves[moves.clone()])?;
            made = moves.end;
            Some(Split {
                stage,
                position: std::mem::replace(&mut position, end),
                first_move: moves.start,
                score: Score { moves: moves.len() as u32, ms },
                paused_ms: within.map(|(_, pause)| pause.len() as u32).sum(),
                fewest: None,
            })
        };
        method.stages(self.start.size()).map_while(split).collect()
    }

    /// By fringe if the left column was home before the second row. On a side of three, the two
    /// methods are one.
    fn method(&self) -> Method {
        let size = self.start.size();
        let done_after = |method, nth| {
            moves_until(Stage { method, nth }, &self.start, &self.moves).unwrap_or(usize::MAX)
        };
        let can_differ = size.width().min(size.height()) > 3;
        if can_differ && done_after(Method::Fringe, 0) < done_after(Method::Rows, 1) {
            Method::Fringe
        } else {
            Method::Rows
        }
    }
}

/// How many of these moves it takes until the stage is done.
pub fn moves_until(stage: Stage, from: &Solvable, moves: &[Direction]) -> Option<usize> {
    let homes = stage.homes(from.size());
    let mut board = from.board().clone();
    let mut made = 0;
    while !are_filled(&homes, &board) {
        board.slide(*moves.get(made)?)?;
        made += 1;
    }
    Some(made)
}

/// The taps that stand in a game: gestures that go one way in a row are one.
pub fn taps_of(game: &Game) -> usize {
    game.gestures().0.chunk_by(|one, next| one.direction == next.direction).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Direction::{Down, Left, Up};
    use crate::puzzle::testing::{seeded, solvable};
    use crate::puzzle::{Metric, Size};
    use crate::search::layers;

    #[test]
    fn a_pause_belongs_to_the_stage_that_it_holds_up() {
        let solve = Solve {
            start: solvable("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12"),
            moves: vec![Down, Down, Down, Left, Left, Up, Up, Left, Up],
            times: vec![0, 50, 100, 399, 450, 500, 1400, 1450, 1750],
        };
        assert_eq!(Metric::Taps.count(&solve.moves), 5);
        assert_eq!(solve.pauses(), [(6, 500..1400), (8, 1450..1750)]);
        let figures = |split: &Split| [split.score.moves, split.score.ms, split.paused_ms];
        let by = |method| solve.splits_by(method).iter().map(figures).collect::<Vec<_>>();
        assert_eq!(by(Method::Rows), [[6, 500, 0], [1, 900, 900], [2, 350, 300]]);
        assert_eq!(by(Method::Fringe), [[6, 500, 0], [3, 1250, 1200]]);
    }

    #[test]
    fn splits_follow_the_method_that_was_used() {
        let mut random = seeded(1);
        let methods =
            [(layers::Method::Rows, Method::Rows), (layers::Method::Peel, Method::Fringe)];
        for size in [Size::FOUR, Size::FIVE].repeat(10) {
            let start = Solvable::shuffled(size, Goal::GapLast, &mut random);
            for (used, expected) in methods {
                let moves: Vec<_> = layers::stages(&start, used).flat_map(|it| it.moves).collect();
                let times = (0..moves.len() as u32).map(|nth| nth * 700).collect();
                let solve = Solve { start: start.clone(), moves, times };
                let splits = solve.splits();
                assert_eq!(splits[0].stage.method, expected);
                assert_eq!(splits.iter().map(|split| split.score.ms).sum::<u32>(), solve.ms());
                assert_eq!(solve.pauses(), []);
            }
        }
    }
}
