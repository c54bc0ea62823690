//! Finished games, and what follows from them: bests, averages and the time spent on each stage.

use super::play::{Game, GameId, Origin};
use super::variant::{Category, Variant};
use crate::puzzle::{Reflection, Size};

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub id: GameId,
    /// The game that was won. Copies of it on other devices are over too.
    pub game: GameId,
    pub size: Size,
    pub variant: Variant,
    /// Milliseconds since 1970 began.
    pub finished_at: u64,
    pub score: Score,
    pub helped: bool,
    pub origin: Origin,
    /// Each row but the last two, then the finish.
    pub stages: Vec<Score>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub moves: u32,
    pub ms: u32,
}

impl Score {
    pub fn plus(self, other: Self) -> Self {
        Self { moves: self.moves.saturating_add(other.moves), ms: self.ms.saturating_add(other.ms) }
    }
}

impl GameResult {
    pub fn of(game: &Game, finished_at: u64) -> Self {
        let score = Score { moves: game.move_count() as u32, ms: game.elapsed() };
        let helped = game.helped;
        let origin = game.origin;
        Self {
            id: game.id,
            game: game.id,
            size: game.size(),
            variant: game.variant,
            finished_at,
            score,
            helped,
            origin,
            stages: stages(game),
        }
    }

    pub fn category(&self) -> Category {
        Category { size: self.size, variant: self.variant }
    }

    /// For sorting by age, in the same way on every device.
    pub fn date_and_id(&self) -> [u64; 2] {
        [self.finished_at, self.id]
    }

    /// Whether it counts towards bests and averages.
    pub fn counts(&self) -> bool {
        !self.helped && self.origin.can_set_a_best()
    }
}

pub const MOST_STARS: usize = 3;

/// Three within one and a half times the shortest, and two within two and a half. Help earns one.
pub fn stars(moves: usize, shortest: usize, helped: bool) -> usize {
    let is_within = |halves: usize| !helped && moves <= shortest * halves / 2;
    1 + usize::from(is_within(5)) + usize::from(is_within(3))
}

/// A stage ends when its row, and every row further from the gap's home, is first complete.
pub fn stages(game: &Game) -> Vec<Score> {
    let size = game.size();
    let reflection = Reflection::to_bottom_right(game.start().target());
    let goal = reflection.board(game.start().target().board());
    let mut board = reflection.board(game.start().board());
    let mut moves = game.moves();
    let mut now = Score::default();
    let mut before = Score::default();
    let needed = (1..size.height() - 1).map(|rows| rows * size.width()).chain([size.cells() - 1]);
    let stage = |needed: usize| {
        while board.tiles()[..needed] != goal.tiles()[..needed] {
            let Some((direction, ms)) = moves.next() else { break };
            board.slide(reflection.undo(direction));
            now = Score { moves: now.moves + 1, ms };
        }
        let spent = Score { moves: now.moves - before.moves, ms: now.ms - before.ms };
        before = now;
        spent
    };
    needed.map(stage).collect()
}

/// Fewest moves and fastest time, which may come from different games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub moves: Option<Best>,
    pub ms: Option<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub value: u32,
    pub game: GameId,
}

impl Bests {
    pub fn of<'a>(results: impl IntoIterator<Item = &'a GameResult>) -> Self {
        let own = |result: &GameResult| {
            let best = |value| Some(Best { value, game: result.id });
            Self { moves: best(result.score.moves), ms: best(result.score.ms) }
        };
        results
            .into_iter()
            .filter(|result| result.counts())
            .map(own)
            .fold(Self::default(), Self::merged)
    }

    /// On a tie, `self` stands. The clock starts with the first gesture, so a board that one
    /// gesture solves takes 0 ms: that is no time, and could never be beaten.
    pub fn merged(self, other: Self) -> Self {
        let better = |a: Option<Best>, b| {
            a.into_iter().chain(b).filter(|best| best.value > 0).min_by_key(|best| best.value)
        };
        Self { moves: better(self.moves, other.moves), ms: better(self.ms, other.ms) }
    }

    pub fn without(self, game: GameId) -> Self {
        Self {
            moves: self.moves.filter(|best| best.game != game),
            ms: self.ms.filter(|best| best.game != game),
        }
    }

    /// Whether this game holds the best for moves, and for time.
    pub fn held_by(self, game: GameId) -> [bool; 2] {
        [self.moves, self.ms].map(|best| best.is_some_and(|best| best.game == game))
    }
}

/// Each stage's mean over the games that count.
pub fn stage_averages<'a>(results: impl Iterator<Item = &'a GameResult>) -> Vec<Score> {
    let mut sums = Vec::<[u64; 2]>::new();
    let mut games = 0;
    for result in results.filter(|result| result.counts()) {
        sums.resize(result.stages.len(), [0; 2]);
        for (sum, stage) in sums.iter_mut().zip(&result.stages) {
            *sum = [sum[0] + u64::from(stage.moves), sum[1] + u64::from(stage.ms)];
        }
        games += 1;
    }
    let mean = |sum: u64| ((sum + games / 2) / games) as u32;
    sums.into_iter().map(|[moves, ms]| Score { moves: mean(moves), ms: mean(ms) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Direction::{Down, Left, Up};
    use crate::puzzle::testing::solvable;

    #[test]
    fn stars_follow_the_share_of_the_shortest() {
        assert_eq!([20, 30, 32, 50, 52].map(|moves| stars(moves, 20, false)), [3, 3, 2, 2, 1]);
        assert_eq!(stars(20, 20, true), 1);
    }

    #[test]
    fn stages_add_up_to_the_game() {
        let mut game =
            Game::new(1, Origin::Shuffle, solvable("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12"));
        for (direction, tiles) in [(Down, 3), (Left, 2), (Up, 1), (Up, 1), (Left, 1), (Up, 1)] {
            game.pass_time(100);
            game.slide(direction, tiles).unwrap();
        }
        let expected = [(6, 200), (1, 100), (2, 200)].map(|(moves, ms)| Score { moves, ms });
        assert_eq!(stages(&game), expected);
    }
}
