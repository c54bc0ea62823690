//! The things that a text may mean.

use super::reading::{Reading, Role};
use crate::puzzle::{Board, Cell, Goal, Size};

/// An answer to one doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    List,
    Pairs,
    /// The boards are the steps of one solution.
    Path,
    /// The board with this index is a goal.
    GoalAt(usize),
    GoalsAbove,
    GoalsBelow,
    Goal(Goal),
    /// The goal has the tiles in order, around a gap in this cell.
    GapAt(Cell),
    Shape(Size),
    AsWritten,
    ByColumns,
    BottomUp,
    CellsOfTiles,
    FromZero,
    LeadingZero,
    GapLeftOff,
    Scramble,
    Solution,
    /// So many numbers stand before the board.
    Skip(usize),
    /// What is in doubt is left out.
    LeaveOut,
    /// Columns count from 0.
    Column(usize, Role),
}

const NAMES: [(Meaning, &str); 18] = [
    (Meaning::List, "list"),
    (Meaning::Pairs, "pair"),
    (Meaning::Path, "path"),
    (Meaning::GoalsAbove, "goal-above"),
    (Meaning::GoalsBelow, "goal-below"),
    (Meaning::Goal(Goal::GapLast), "gap-last"),
    (Meaning::Goal(Goal::GapFirst), "gap-first"),
    (Meaning::Goal(Goal::Snail), "snail"),
    (Meaning::AsWritten, "written"),
    (Meaning::ByColumns, "columns"),
    (Meaning::BottomUp, "bottom-up"),
    (Meaning::CellsOfTiles, "cells"),
    (Meaning::FromZero, "from-zero"),
    (Meaning::LeadingZero, "leading-zero"),
    (Meaning::GapLeftOff, "gap-left-off"),
    (Meaning::Scramble, "scramble"),
    (Meaning::Solution, "solution"),
    (Meaning::LeaveOut, "found"),
];
const ROLES: [&str; 8] =
    ["id", "board", "goal", "expected", "solution", "width", "height", "unused"];

impl Meaning {
    fn name(self) -> String {
        match self {
            Self::GoalAt(index) => format!("goal-{}", index + 1),
            Self::Shape(size) => format!("{}x{}", size.width(), size.height()),
            Self::GapAt(home) => format!("gap-{}", home + 1),
            Self::Skip(count) => format!("skip-{count}"),
            Self::Column(index, role) => format!("{}={}", index + 1, ROLES[role as usize]),
            _ => NAMES.iter().filter(|(meaning, _)| *meaning == self).map(|it| it.1).collect(),
        }
    }

    fn named(name: &str) -> Option<Self> {
        if let Some(&(meaning, _)) = NAMES.iter().find(|(_, known)| *known == name) {
            return Some(meaning);
        }
        let index = |nth: &str| nth.parse::<usize>().ok()?.checked_sub(1);
        match name.split_once('=').or(name.split_once(['-', 'x', '×']))? {
            ("goal", nth) => index(nth).map(Self::GoalAt),
            ("gap", nth) => index(nth).map(Self::GapAt),
            ("skip", count) => count.parse().ok().map(Self::Skip),
            (left, right) => match ROLES.iter().position(|&role| role == right) {
                Some(role) => Some(Self::Column(index(left)?, Role::ALL[role])),
                None => Size::new(left.parse().ok()?, right.parse().ok()?).map(Self::Shape),
            },
        }
    }

    /// As in `--as` and in saves: `pair,4x3`.
    pub fn write(meanings: &[Self]) -> String {
        meanings.iter().map(|meaning| meaning.name()).collect::<Vec<_>>().join(",")
    }

    pub fn read(names: &str) -> Option<Vec<Self>> {
        names.split_terminator(',').map(|name| Self::named(name.trim())).collect()
    }
}

/// One way to read a text that can mean more than one thing. It is shown as a line that says how
/// it differs from the others.
///
/// ```text
///                   1 2 3        1 2
/// 1 2 3 4 0 5  is   4 _ 5   or   3 4
///                                _ 5
/// ```
///
/// ```
/// use fifteen::{Board, ReadError};
///
/// let Err(ReadError::Ambiguous { choices, .. }) = Board::read("1 2 3 4 0 5") else { panic!() };
/// assert_eq!(choices[0].to_string(), "3×2, with 3 in each row");
/// let (board, _) = Board::read_as("1 2 3 4 0 5", &choices[0].name())?;
/// assert_eq!(board.to_string(), "1 2 3/4 0 5");
/// # Ok::<(), ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub(crate) meanings: Vec<Meaning>,
    pub(crate) readings: Vec<Reading>,
    /// Those that cannot be read as well.
    pub(crate) rows: usize,
}

impl Choice {
    /// What picks it, in [`Board::read_as`] and in the terminal's `--as`.
    pub fn name(&self) -> String {
        Meaning::write(&self.meanings)
    }

    /// Each board that it would solve, with its goal.
    pub fn problems(&self) -> impl Iterator<Item = (Board, Board)> {
        self.readings
            .iter()
            .map(|reading| (reading.board.clone(), reading.target().board().clone()))
    }
}
