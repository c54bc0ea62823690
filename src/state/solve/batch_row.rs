use crate::game::draft::Draft;
use crate::notation::moves::{Notation, write};
use crate::notation::{Expected, Note, Row};
use crate::puzzle::Metric;
use crate::solver::Answer;

#[derive(Clone, Debug, PartialEq)]
pub struct BatchRow {
    pub line: usize,
    pub id: Option<String>,
    pub expected: Option<Expected>,
    /// What reading it assumed.
    pub guesses: Vec<Note>,
    pub answer: Answer,
    pub is_being_searched: bool,
}

impl BatchRow {
    pub(super) fn new(row: &Row, draft: &Draft, metric: Metric) -> Self {
        let reading = row.reading.as_ref().map_err(Clone::clone).and_then(|it| draft.aimed(it));
        let notes = reading.iter().flat_map(|reading| &reading.notes);
        Self {
            line: row.line,
            id: row.id.clone(),
            expected: row.expected_in(metric),
            guesses: notes.filter(|note| note.is_a_guess()).cloned().collect(),
            answer: Answer::before_search(reading, metric),
            is_being_searched: false,
        }
    }

    pub fn differs(&self) -> bool {
        self.expected.and_then(|expected| self.answer.differs_from(expected)) == Some(true)
    }

    /// The tiles to slide, if there are any yet.
    pub fn solution(&self) -> String {
        let proof = self.answer.proof();
        let tiles =
            proof.and_then(|it| Some(write(it.problem().board(), it.best()?, Notation::Tiles)));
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
