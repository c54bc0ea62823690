use super::findings::Findings;
use crate::classroom::{Grade, Marking};
use crate::game::draft::Draft;
use crate::notation::moves::{Notation, write};
use crate::notation::{Expected, Note, Row};
use crate::puzzle::{Metric, Solvable};
use crate::solver::Answer;

#[derive(Clone, Debug, PartialEq)]
pub struct BatchRow {
    pub line: usize,
    pub id: Option<String>,
    /// As it was written, if it cannot be read.
    pub text: Option<String>,
    pub expected: Option<Expected>,
    /// What reading it assumed.
    pub guesses: Vec<Note>,
    pub answer: Answer,
    /// In a list with a column of solutions.
    pub mark: Option<(Marking, Grade)>,
    pub is_being_searched: bool,
}

impl BatchRow {
    pub(super) fn new(row: &Row, draft: &Draft, metric: Metric) -> Self {
        let reading = row.reading.as_ref().map_err(Clone::clone).and_then(|it| draft.aimed(it));
        let notes = reading.iter().flat_map(|reading| &reading.notes);
        Self {
            line: row.line,
            id: row.id.clone(),
            text: row.text.clone(),
            expected: row.expected_in(metric),
            guesses: notes.filter(|note| note.is_a_guess()).cloned().collect(),
            answer: Answer::before_search(reading, metric),
            mark: None,
            is_being_searched: false,
        }
    }

    pub(super) fn marked(self, written: &str, form: Option<Notation>) -> Self {
        let marking = Marking::new(written, &self.answer, form);
        let grade = marking.grade(&self.answer);
        Self { mark: Some((marking, grade)), ..self }
    }

    pub fn marking(&self) -> Option<&Marking> {
        self.mark.as_ref().map(|(marking, _)| marking)
    }

    pub fn grade(&self) -> Option<Grade> {
        self.mark.as_ref().map(|(_, grade)| *grade)
    }

    pub fn differs(&self) -> bool {
        self.expected.and_then(|expected| self.answer.differs_from(expected)) == Some(true)
    }

    pub fn needs_a_look(&self) -> bool {
        let is_in_doubt = match (self.grade(), &self.answer) {
            (Some(grade), _) => grade.needs_a_look(),
            (None, Answer::Unread(_)) => true,
            (None, Answer::Unsolvable(..)) => self.expected.is_none(),
            (None, Answer::Waiting(_)) => false,
            (None, Answer::Searched { proof, .. }) => !proof.is_proved(),
        };
        is_in_doubt || self.differs() || !self.guesses.is_empty()
    }

    /// The tiles to slide, if there are any yet.
    pub fn solution(&self) -> String {
        let proof = self.answer.proof();
        let tiles =
            proof.and_then(|it| Some(write(it.problem().board(), it.best()?, Notation::Tiles)));
        tiles.unwrap_or_default()
    }

    /// A position that must be searched to find the answer's first wrong move.
    pub(super) fn question(&self) -> Option<Solvable> {
        self.marking()?.question(&self.answer)
    }

    /// Takes what has been found for its board, in this row or another, and for its answer.
    pub(super) fn learn(&mut self, findings: &Findings) {
        if let Some((answer, _)) = self.answer.problem().and_then(|it| findings.answers.get(it)) {
            self.answer = answer.clone();
        }
        let Some((marking, grade)) = &mut self.mark else { return };
        while let Some(proof) = marking.question(&self.answer).and_then(|it| findings.position(&it))
        {
            marking.hear(&self.answer, proof);
        }
        *grade = marking.grade(&self.answer);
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
    pub needing_a_look: usize,
    /// In the order of [`Grade::ALL`].
    pub grades: [usize; Grade::ALL.len()],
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
            counts.needing_a_look += usize::from(row.needs_a_look());
            row.grade().into_iter().for_each(|grade| counts.grades[grade as usize] += 1);
        }
        counts
    }
}
