//! A solution as steps that a person can follow.

use crate::puzzle::{Board, Cell, Direction, Metric, Solvable, Tile};
use crate::search::layers::{self, Aim, Method};

/// Tiles that slide together along one line, the one next to the gap first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub direction: Direction,
    pub tiles: Vec<Tile>,
    /// If a stage of the layer method begins here: its aim and its tiles.
    pub stage: Option<(Aim, Vec<Tile>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub start: Solvable,
    pub moves: Vec<Direction>,
    pub steps: Vec<Step>,
}

impl Walkthrough {
    pub fn new(start: &Solvable, moves: &[Direction]) -> Self {
        Self::of_parts(start, [(None, moves.to_vec())])
    }

    /// A step ends where `made` does.
    pub fn in_two(start: &Solvable, made: &[Direction], rest: &[Direction]) -> Self {
        Self::of_parts(start, [(None, made.to_vec()), (None, rest.to_vec())])
    }

    pub fn by_hand(start: &Solvable) -> Self {
        let stages = layers::stages(start, Method::Rows);
        Self::of_parts(start, stages.map(|stage| (Some((stage.aim, stage.tiles)), stage.moves)))
    }

    fn of_parts(
        start: &Solvable,
        parts: impl IntoIterator<Item = (Option<(Aim, Vec<Tile>)>, Vec<Direction>)>,
    ) -> Self {
        let mut walkthrough = Self { start: start.clone(), moves: Vec::new(), steps: Vec::new() };
        let mut board = start.board().clone();
        for (mut stage, moves) in parts {
            for line in moves.chunk_by(PartialEq::eq) {
                let tiles = line.iter().filter_map(|&direction| board.slide(direction)).collect();
                walkthrough.steps.push(Step { direction: line[0], tiles, stage: stage.take() });
            }
            walkthrough.moves.extend(moves);
        }
        walkthrough
    }

    /// For whoever follows it. A stage may end in the middle of a line, which then takes two taps.
    pub fn length(&self, metric: Metric) -> usize {
        match metric {
            Metric::Moves => self.moves.len(),
            Metric::Taps => self.steps.len(),
        }
    }

    /// The single-tile moves in the first `steps` steps.
    pub fn moves_in(&self, steps: usize) -> usize {
        self.steps.iter().take(steps).map(|step| step.tiles.len()).sum()
    }

    /// The steps that are complete after this many moves.
    pub fn steps_in(&self, moves: usize) -> usize {
        let ends = self.steps.iter().scan(0, |made, step| {
            *made += step.tiles.len();
            Some(*made)
        });
        ends.take_while(|&end| end <= moves).count()
    }

    /// For each of a few steps from this one, the cell of the tile to tap, which the gap then takes.
    pub fn cells_to_tap(&self, from: usize, count: usize) -> Vec<Cell> {
        let mut board = self.board_after(from);
        let make = |step: &Step| {
            for _ in &step.tiles {
                board.slide(step.direction);
            }
            board.gap()
        };
        self.steps.iter().skip(from).take(count).map(make).collect()
    }

    pub fn board_after(&self, steps: usize) -> Board {
        let start = self.start.board();
        start.after(&self.moves[..self.moves_in(steps)]).unwrap_or_else(|| start.clone())
    }

    /// The stage that the step with this index belongs to.
    pub fn stage_of(&self, step: usize) -> Option<&(Aim, Vec<Tile>)> {
        self.steps.get(..=step)?.iter().rev().find_map(|step| step.stage.as_ref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Direction::{Down, Left, Up};
    use crate::puzzle::{Goal, testing::solvable};

    #[test]
    fn moves_along_one_line_are_one_step() {
        let start = solvable("5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12");
        let walkthrough =
            Walkthrough::new(&start, &[Down, Down, Down, Left, Left, Up, Up, Left, Up]);
        let expected: [&[Tile]; 5] = [&[13, 9, 5], &[1, 2], &[3, 7], &[11], &[12]];
        assert_eq!(
            walkthrough.steps.iter().map(|step| &step.tiles[..]).collect::<Vec<_>>(),
            expected
        );
        assert_eq!(walkthrough.board_after(1).to_string(), "0 1 2 4/5 6 3 8/9 10 7 11/13 14 15 12");

        let by_hand = Walkthrough::by_hand(&start);
        assert!(by_hand.board_after(by_hand.steps.len()).is_solved(Goal::GapLast));
        assert_eq!(by_hand.stage_of(0), Some(&(Aim::Tile, vec![1])));
    }
}
