//! What a grammar found in a text, with everything that it could not use, for the judge.

use super::choice::Meaning;
use super::error::ReadError;
use super::reading::{Column, Expected, Reading};
use crate::puzzle::{Cell, Goal, Target};

pub const MOST_BOARDS: usize = 10_000;
/// Each board may have a goal of its own.
pub const MOST_ENTRIES: usize = 2 * MOST_BOARDS;

#[derive(Clone, Default)]
pub struct Findings {
    pub entries: Vec<Entry>,
    /// What is said after the last entry so far.
    pub pending: Lead,
    pub columns: Vec<Column>,
    /// Each could change the answer, and has no use.
    pub left_over: Vec<ReadError>,
    /// Words that may be about the goal, and the goal that they seem to name.
    pub mention: Option<(String, Option<Goal>)>,
    /// A sign that the numbers are not the tiles row by row, and what else they may be.
    pub other_order: Option<(ReadError, Meaning)>,
    pub has_words: bool,
    /// Besides those that give the goal.
    pub has_unused_words: bool,
    pub speaks_of_gap: bool,
}

/// A board, or what seems to be meant as one.
#[derive(Clone)]
pub struct Entry {
    pub lead: Lead,
    /// From 1.
    pub line: usize,
    pub reading: Result<Reading, ReadError>,
    pub cells: usize,
    /// How far it stands from the entry before.
    pub apart: Break,
    pub is_one_line: bool,
    /// Those that are given on its own line, as names or as boards.
    pub goals: Vec<Aim>,
    pub expected: Option<Expected>,
    /// From a second column, in the other metric.
    pub also_expected: Option<Expected>,
    pub solution: Option<String>,
}

/// What is said between a board and the one before.
#[derive(Clone, Default)]
pub struct Lead {
    pub label: Option<Label>,
    /// With their lines.
    pub titles: Vec<(usize, String)>,
    /// Each group of one or two numbers that no word explains. -1 is `None`.
    pub numbers: Vec<Vec<Option<usize>>>,
    pub length: Option<Expected>,
    pub goals: Vec<Aim>,
    pub width: Option<usize>,
    pub height: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Start,
    Goal,
    /// A sentence with a word for the goal leads up to it.
    MaybeGoal,
    /// An arrow leads to it.
    Next,
    Moves,
}

/// A goal, as the text gives it.
#[derive(Clone, PartialEq)]
pub enum Aim {
    Named(Goal),
    /// The tiles in order, around a gap in this cell.
    GapAt(Cell),
    Shown(Reading),
    Unread(ReadError),
}

/// What stands between two rows, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    Inline,
    Line,
    Rule,
    EmptyLine,
    EmptyLines,
    Words,
    Label,
}

impl Findings {
    /// The entry takes what has been said since the one before.
    pub fn add(&mut self, line: usize, reading: Result<Reading, ReadError>) -> &mut Entry {
        let cells = reading.as_ref().map_or(usize::MAX, |reading| reading.board.size().cells());
        let lead = std::mem::take(&mut self.pending);
        let nth = self.entries.len();
        self.entries.push(Entry {
            lead,
            line,
            reading,
            cells,
            apart: Break::Line,
            is_one_line: true,
            goals: Vec::new(),
            expected: None,
            also_expected: None,
            solution: None,
        });
        &mut self.entries[nth]
    }

    pub fn boards(&self) -> usize {
        self.entries.iter().filter(|entry| entry.reading.is_ok()).count()
    }

    /// Past the limit there is no need to read on.
    pub fn is_full(&self) -> bool {
        self.entries.len() > MOST_ENTRIES
    }
}

impl Aim {
    /// Whether nobody would give it as a board to solve.
    pub fn is_usual(&self) -> bool {
        match self {
            Self::Named(_) => true,
            Self::Shown(reading) => Target::new(reading.board.clone()).goal().is_named(),
            Self::GapAt(_) | Self::Unread(_) => false,
        }
    }

    pub fn shown(reading: Result<Reading, ReadError>) -> Self {
        match reading {
            Ok(reading) => Self::Shown(reading),
            Err(ReadError::WrongTiles { size, tiles, wrong }) => {
                Self::Unread(ReadError::WrongGoalTiles { size, tiles, wrong })
            }
            Err(_) => Self::Unread(ReadError::UnreadableGoal),
        }
    }
}
