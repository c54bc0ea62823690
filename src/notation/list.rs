//! What a text is read as. One board is a list of one.

use super::error::ReadError;
use super::reading::{Column, Expected, Reading, Role};
use crate::puzzle::{Board, Metric, Size, Target};

/// In characters: a 10×10 board with its goal. JSON may have every row on one line.
const LONGEST_KEPT_TEXT: usize = 700;

/// The problems of a text, each in a [`Row`]. One board is a list of one.
///
/// ```text
/// id, board,      goal
/// a,  123456708,
/// b,  283164705,  snail
/// c,  123456778,           a typo, which spoils only its row
/// ```
///
/// ```
/// use fifteen::{Goal, List};
///
/// let list = List::read("id,board,goal\na,123456708,\nb,283164705,snail\nc,123456778,")?;
/// let [a, b, c] = list.rows() else { panic!() };
/// assert_eq!((a.id(), a.board_and_goal()?.1), (Some("a"), Goal::GapLast));
/// assert_eq!(b.board_and_goal()?.1, Goal::Snail);
/// assert!(c.board_and_goal().unwrap_err().to_string().starts_with("7 is repeated"));
/// # Ok::<(), fifteen::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub(crate) rows: Vec<Row>,
    /// How a table was read. Other texts have none.
    pub(crate) columns: Vec<Column>,
    /// The count that the text opens with, if that is not the number of rows.
    pub(crate) wrong_count: Option<usize>,
    /// Whether a second board was taken as the goal only because it is one of the usual goals.
    pub(crate) may_be_list: bool,
    /// Whether the text writes a gap as `_`.
    pub(crate) has_underscore_gap: bool,
    /// The one that the text asks for, in a link or a column.
    pub(crate) metric: Option<Metric>,
}

/// One problem, or what stands in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Where it begins, from 1.
    pub(crate) line: usize,
    /// As the user wrote it.
    pub(crate) id: Option<String>,
    pub(crate) expected: Option<Expected>,
    /// From a second column, in the other metric.
    pub(crate) also_expected: Option<Expected>,
    /// Somebody's moves, from a column of them.
    pub(crate) solution: Option<String>,
    /// How it begins as it was written, if it cannot be read.
    pub(crate) text: Option<String>,
    pub(crate) reading: Result<Reading, ReadError>,
}

impl List {
    /// Whether it expects lengths that answers in this metric cannot be compared with.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub(crate) fn expects_another_metric(&self, metric: Metric) -> bool {
        self.rows
            .iter()
            .filter_map(|row| row.expected_in(metric)?.length())
            .any(|(_, its)| its != metric)
    }

    /// Whether it has a column of solutions to mark.
    pub fn has_solutions(&self) -> bool {
        self.columns.iter().any(|column| column.role == Role::Solution)
    }

    /// Gives each row that cannot be read its lines of `text`, so that a table of answers has them.
    pub(super) fn keep_unread_text(&mut self, text: &str) {
        let lines: Vec<&str> = text.split('\n').collect();
        let mut next_line = lines.len() + 1;
        for row in self.rows.iter_mut().rev() {
            if row.reading.is_err() {
                let own =
                    lines.get(row.line - 1..(next_line - 1).max(row.line)).unwrap_or_default();
                let characters = own.iter().flat_map(|line| line.chars().chain(['\n']));
                let kept: String = characters.take(LONGEST_KEPT_TEXT).collect();
                row.text = Some(kept.trim().into());
            }
            next_line = row.line;
        }
    }

    pub(crate) fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.rows.iter().filter_map(|row| row.reading.as_ref().ok())
    }
}

impl Row {
    pub(crate) fn unread(line: usize, error: ReadError) -> Self {
        Self {
            line,
            id: None,
            expected: None,
            also_expected: None,
            solution: None,
            text: None,
            reading: Err(error),
        }
    }

    /// The answer that the list gives for it: the one in this metric, if it gives two.
    pub fn expected_in(&self, metric: Metric) -> Option<Expected> {
        let is_in_metric = |it: &Expected| it.length().is_some_and(|(_, its)| its == metric);
        self.also_expected.filter(is_in_metric).or(self.expected)
    }
}

impl Reading {
    /// A goal that the text names is never overruled in silence.
    pub fn aimed_at(mut self, goal: Target) -> Result<Self, ReadError> {
        check_fit(&self.board, &goal)?;
        match self.goal.replace(goal.clone()) {
            Some(own) if own != goal => Err(ReadError::TwoGoals),
            _ => Ok(self),
        }
    }
}

/// Names the difference between a board and a goal that is not for it.
pub fn check_fit(board: &Board, goal: &Target) -> Result<(), ReadError> {
    check_size(board.size(), goal)?;
    if goal.fits(board) {
        return Ok(());
    }
    Err(ReadError::GoalWithOtherTiles {
        only_on_board: goal.board().absent_number(),
        only_in_goal: board.absent_number(),
    })
}

pub fn check_size(board: Size, goal: &Target) -> Result<(), ReadError> {
    if goal.size() == board {
        Ok(())
    } else {
        Err(ReadError::GoalOfOtherSize { board, goal: goal.size() })
    }
}
