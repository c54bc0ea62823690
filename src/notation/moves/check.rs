//! Tries somebody's solution on a board.

use std::borrow::Cow;

use serde::Deserialize;

use super::error::MovesError;
use super::steps::{Step, meanings};
use super::write::Notation;
use crate::notation::characters::{even_out, tidy};
use crate::notation::findings::{Entry, Findings};
use crate::notation::{TEXT_LIMIT, prose};
use crate::puzzle::{Board, Direction, Metric, Solvable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    pub form: Notation,
    /// The tiles' directions, as far as they were possible.
    pub moves: Vec<Direction>,
    /// The step after those, as it was written, if it cannot be made.
    pub impossible: Option<Step>,
    /// The moves that were read, possible or not.
    pub written: usize,
    pub end: Solvable,
    /// If the board was solved on the way: after how many moves.
    pub solved_after: Option<usize>,
}

impl Checked {
    pub fn of_no_moves(problem: &Solvable) -> Self {
        follow(problem, &[], Notation::Tiles)
    }

    pub fn solves(&self) -> bool {
        self.impossible.is_none() && self.end.is_solved()
    }

    /// As scripts read it.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn status(&self) -> &'static str {
        if self.solves() { "solves" } else { "does-not-solve" }
    }
}

impl Solvable {
    /// Reads moves from this board in any ordinary form, and gives the way that each tile slides.
    /// They need not solve it. Unless `notation` says whether directions are the tiles' or the
    /// gap's, the reading that solves the board, or else goes furthest, is taken.
    pub fn read_moves(
        &self,
        text: &str,
        notation: Option<Notation>,
    ) -> Result<Vec<Direction>, MovesError> {
        let checked = check(self, text, notation)?;
        match checked.impossible {
            Some(_) => Err(MovesError::Impossible { nth: checked.moves.len() + 1 }),
            None => Ok(checked.moves),
        }
    }
}

/// The moves in an answer of `fifteen solve`, whose other figures are no moves.
fn own_solution(text: &str) -> Option<Cow<'_, str>> {
    #[derive(Deserialize)]
    struct Answer {
        solution: String,
    }
    if text.trim_start().starts_with('{') {
        return serde_json::from_str(text).ok().map(|it: Answer| it.solution.into());
    }
    let mut lines = text.splitn(4, '\n');
    let is_own = lines.next()?.starts_with("Board: ") && lines.next()?.starts_with("Goal: ");
    let is_own = is_own && lines.next()?.contains("proved");
    lines.next().filter(|_| is_own).map(Cow::from)
}

/// Of the things that the text may mean, the one that fares best is taken. `form` settles whether
/// directions are the tiles' or the gap's.
pub fn check(
    problem: &Solvable,
    text: &str,
    form: Option<Notation>,
) -> Result<Checked, MovesError> {
    if text.len() > TEXT_LIMIT {
        return Err(MovesError::TooMany);
    }
    let text = &tidy(text);
    let text = &*own_solution(text).unwrap_or(text.clone());
    if let Some(boards) = boards_in(text, problem.board()) {
        return Ok(follow(problem, &boards?, Notation::Boards));
    }
    let mut tried = Vec::new();
    for steps in meanings(&even_out(text))? {
        let forms = match (steps.first(), form) {
            (Some(Step::Tile(_)), _) => vec![Notation::Tiles],
            (_, Some(form @ (Notation::TileDirections | Notation::GapDirections))) => vec![form],
            _ => vec![Notation::TileDirections, Notation::GapDirections],
        };
        tried.extend(forms.into_iter().map(|form| follow(problem, &steps, form)));
    }
    let fared = |checked: &Checked| {
        let tiles_home = problem.target().tiles_in_place(checked.end.board());
        (checked.solves(), checked.moves.len(), tiles_home)
    };
    // Among equals the last would win, and the likeliest is the first.
    let best = tried.into_iter().rev().max_by_key(fared).ok_or(MovesError::NoMoves)?;
    match coordinates_in(text).filter(|_| !best.solves()) {
        Some(cell) => Err(MovesError::NotAMove(cell.into())),
        None => Ok(best),
    }
}

/// Such as `(2,1)`, which is no pair of tiles.
fn coordinates_in(text: &str) -> Option<&str> {
    let is_pair =
        |inside: &&str| inside.split(',').map(|it| it.trim().parse::<u8>().is_ok()).eq([true; 2]);
    text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).find(is_pair)
}

/// `None` unless the text is boards. The start may be among them, and any may be shown twice.
fn boards_in(text: &str, start: &Board) -> Option<Result<Vec<Step>, MovesError>> {
    let mut findings = Findings::default();
    prose::find(text, 1, &mut findings);
    let board = |Entry { reading, line, .. }| {
        reading.map(|it| it.board).or(Err(MovesError::UnreadableBoard { line }))
    };
    let boards: Vec<_> = findings.entries.into_iter().map(board).collect();
    // Tiles to slide may happen to be each tile once, but have no gap among them.
    let is_position = |board: &Board| board.size() == start.size();
    let positions = boards.iter().flatten().filter(|board| is_position(board)).count();
    let is_one_move = |board: &Board| start.move_to(board).is_some();
    if positions < 2 && !boards.iter().flatten().any(is_one_move) {
        return None;
    }
    let steps = |mut boards: Vec<Board>| {
        boards.insert(0, start.clone());
        boards.dedup();
        boards.into_iter().skip(1).map(Step::Board).collect()
    };
    Some(boards.into_iter().collect::<Result<_, _>>().map(steps))
}

fn follow(problem: &Solvable, steps: &[Step], form: Notation) -> Checked {
    let mut checked = Checked {
        form,
        moves: Vec::new(),
        impossible: None,
        written: steps.len(),
        end: problem.clone(),
        solved_after: None,
    };
    for step in steps {
        let line = line_of(step, &checked.end, form).map(|(way, tiles)| vec![way; tiles]);
        let Some((next, line)) = line.and_then(|line| Some((checked.end.after(&line)?, line)))
        else {
            return Checked { impossible: Some(step.clone()), ..checked };
        };
        checked.written += line.len() - 1;
        checked.moves.extend(line);
        checked.solved_after =
            checked.solved_after.or(next.is_solved().then_some(checked.moves.len()));
        checked.end = next;
    }
    checked
}

/// Which way tiles slide, and how many. In taps, a tile takes along those between it and the gap.
fn line_of(step: &Step, position: &Solvable, form: Notation) -> Option<(Direction, usize)> {
    let board = position.board();
    let of_tile = |tile| {
        board.line_to_gap(tile).filter(|line| line.1 == 1 || position.metric() == Metric::Taps)
    };
    let as_the_tiles =
        |way: Direction| if form == Notation::GapDirections { way.opposite() } else { way };
    match step {
        Step::Tile(tile) => of_tile(*tile),
        Step::Way(way) => Some((as_the_tiles(*way), 1)),
        Step::TileAndWay(tile, way) => of_tile(*tile).filter(|line| line.0 == as_the_tiles(*way)),
        Step::Board(next) => Some((board.move_to(next)?, 1)),
    }
}
