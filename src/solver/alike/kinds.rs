//! Which tiles look alike, and what follows from that alone.

use crate::puzzle::{Board, Cell, Direction, GAP, Metric, Size, Solvable, Target, Tile};

/// Groups of two or more tiles. No tile is in two, and the gap is in none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kinds(Vec<Vec<Tile>>);

impl Kinds {
    /// From groups of a board's cells. Those that overlap are one kind.
    pub fn on(board: &Board, groups: &[Vec<Cell>]) -> Self {
        let mut kinds: Vec<Vec<Tile>> = Vec::new();
        for cells in groups {
            let tiles = cells.iter().filter_map(|&cell| board.tiles().get(cell).copied());
            let own: Vec<Tile> = tiles.filter(|&tile| tile != GAP).collect();
            let overlapping = kinds.extract_if(.., |kind| kind.iter().any(|it| own.contains(it)));
            let joined: Vec<Tile> = overlapping.flatten().collect();
            let is_in_kind = |tile: &Tile| own.contains(tile) || joined.contains(tile);
            kinds.push(board.numbers().filter(is_in_kind).collect());
        }
        kinds.retain(|kind| kind.len() > 1);
        Self(kinds)
    }

    /// The board with `target` if it can reach that, or else with a goal that looks the same.
    pub fn solvable(&self, board: &Board, target: &Target) -> Option<Solvable> {
        board.check_for(target).or_else(|| {
            let [one, other] = *self.exchanges(target).first()?;
            let mut goal = target.board().clone();
            goal.swap(one, other);
            board.check_for(&Target::new(goal))
        })
    }

    /// The problem with the goal that these moves reach, if that looks like its own.
    pub fn reached_by(&self, problem: &Solvable, moves: &[Direction]) -> Option<Solvable> {
        let end = problem.board().after(moves)?;
        let looks_finished = self.look_of(&end) == self.look_of(problem.target().board());
        with_goal(problem, end).filter(|_| looks_finished)
    }

    /// For each cell, the lowest tile that looks like the one there.
    pub(super) fn look_of(&self, board: &Board) -> Vec<Tile> {
        let kind_of = |tile| self.0.iter().find(|kind| kind.contains(tile));
        board.tiles().iter().map(|tile| kind_of(tile).map_or(*tile, |kind| kind[0])).collect()
    }

    /// Every pair of cells that are homes of one kind.
    pub(super) fn exchanges(&self, target: &Target) -> Vec<[Cell; 2]> {
        let look = self.look_of(target.board());
        let pairs = (0..look.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
        pairs.filter(|&[one, other]| look[one] == look[other]).collect()
    }

    /// In how many ways the homes can be shared out. It stops at the largest number.
    pub(super) fn ways(&self) -> usize {
        self.0.iter().flat_map(|kind| 1..=kind.len()).fold(1, usize::saturating_mul)
    }

    /// A length below which no goal is reached.
    ///
    /// If more tiles of a kind are on one side of a border than have homes there, the rest must
    /// cross it, and a move takes one tile over one border. With no kinds, that adds up to the
    /// Manhattan distance.
    pub(super) fn least_length(&self, problem: &Solvable) -> usize {
        let size = problem.size();
        let looks = [problem.board(), problem.target().board()].map(|board| self.look_of(board));
        let crossings = |line_of: fn(Size, Cell) -> usize, border: usize| -> usize {
            let mut surplus = vec![0_isize; size.cells() + 1];
            for cell in (0..size.cells()).filter(|&cell| line_of(size, cell) < border) {
                surplus[usize::from(looks[0][cell])] += 1;
                surplus[usize::from(looks[1][cell])] -= 1;
            }
            surplus[usize::from(GAP)] = 0;
            surplus.into_iter().map(isize::unsigned_abs).sum()
        };
        let between_rows = (1..size.height()).map(|border| crossings(Size::row, border));
        let between_columns = (1..size.width()).map(|border| crossings(Size::column, border));
        between_rows.chain(between_columns).sum::<usize>().div_ceil(longest_step(problem))
    }
}

/// `None` if the board cannot reach it.
pub(super) fn with_goal(problem: &Solvable, goal: Board) -> Option<Solvable> {
    Some(problem.board().check_for(&Target::new(goal))?.with_metric(problem.metric()))
}

/// The most moves that count as one.
pub(super) fn longest_step(problem: &Solvable) -> usize {
    match problem.metric() {
        Metric::Moves => 1,
        Metric::Taps => problem.size().width().max(problem.size().height()) - 1,
    }
}
