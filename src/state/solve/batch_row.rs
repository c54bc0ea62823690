use crate::notation::list::{Expected, Row};
use crate::notation::moves::{Form, write};
use crate::notation::{Reading, check_fit};
use crate::puzzle::{Goal, Target, TargetKind};
use crate::solver::Answer;

#[derive(Clone, Debug, PartialEq)]
pub struct BatchRow {
    pub line: usize,
    pub id: Option<String>,
    pub expected: Option<Expected>,
    pub answer: Answer,
    pub is_being_searched: bool,
}

impl BatchRow {
    /// `goal` is for a row that names none.
    pub(super) fn new(row: &Row, goal: TargetKind) -> Self {
        let aimed = |mut reading: Reading| {
            // The default also suits a puzzle with another tile taken out.
            if reading.goal.is_none() && goal != TargetKind::Usual(Goal::GapLast) {
                reading.goal = Target::of_kind(goal, reading.board.size());
            }
            check_fit(&reading.board, &reading.target()).map(|()| reading)
        };
        Self {
            line: row.line,
            id: row.id.clone(),
            expected: row.expected,
            answer: Answer::before_search(row.reading.clone().and_then(aimed)),
            is_being_searched: false,
        }
    }

    pub fn differs(&self) -> bool {
        self.expected.is_some_and(|expected| self.answer.differs_from(expected))
    }

    /// The tiles to slide, if there are any yet.
    pub fn solution(&self) -> String {
        let proof = self.answer.proof();
        let tiles = proof.and_then(|it| Some(write(it.problem().board(), it.best()?, Form::Tiles)));
        tiles.unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub all: usize,
    pub waiting: usize,
    pub proved: usize,
    pub unproved: usize,
    pub unsolvable: usize,
    pub unread: usize,
    pub differing: usize,
}

impl Counts {
    pub(super) fn of<'batch>(rows: impl Iterator<Item = &'batch BatchRow>) -> Self {
        let mut counts = Self::default();
        for row in rows {
            let kind = match &row.answer {
                Answer::Unread(_) => &mut counts.unread,
                Answer::Unsolvable(..) => &mut counts.unsolvable,
                Answer::Waiting(_) => &mut counts.waiting,
                Answer::Searched { proof, .. } if proof.is_proved() => &mut counts.proved,
                Answer::Searched { .. } => &mut counts.unproved,
            };
            *kind += 1;
            counts.all += 1;
            counts.differing += usize::from(row.differs());
        }
        counts
    }
}
