//! A [`List`] as outsiders read it and look into it.

use crate::language::Lang;
use crate::notation::{Expected, List, Meaning, ReadError, Reading, Row, decode, read_list};
use crate::puzzle::{Board, Goal, Metric, Target};
use crate::solver::{Offer, other_meanings};

impl List {
    /// Reads boards in any ordinary form: lines, blocks, CSV or JSON. A row that cannot be read
    /// spoils no other. A text that can mean two things is [`ReadError::Ambiguous`].
    pub fn read(text: &str) -> Result<Self, ReadError> {
        Self::read_as(text, "", None)
    }

    /// Like [`Self::read`], for the content of a file in UTF-8 or UTF-16.
    pub fn read_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::read(&decode(bytes))
    }

    /// Like [`Self::read`], as the [`Choice`](crate::Choice) with this name, and for `goal`. That
    /// never overrules the text: a row that names another is [`ReadError::TwoGoals`].
    pub fn read_as(text: &str, choice: &str, goal: Option<Goal>) -> Result<Self, ReadError> {
        let mut answers = Vec::from_iter(goal.filter(|goal| goal.is_named()).map(Meaning::Goal));
        answers.extend(Meaning::read(choice).unwrap_or_default());
        let mut read = read_list(text, &answers);
        let Some(goal) = goal else { return read };
        let aimed = |it: &Reading| it.clone().aimed_at(Target::of(it.board.size(), goal));
        match &mut read {
            Ok(list) => {
                for row in &mut list.rows {
                    row.reading = row.reading.as_ref().map_err(Clone::clone).and_then(aimed);
                }
            }
            Err(ReadError::Ambiguous { choices, .. }) => {
                for choice in choices {
                    choice.readings = choice.readings.iter().flat_map(aimed).collect();
                }
            }
            Err(_) => {}
        }
        read
    }

    /// In the order of the text. There is at least one.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The metric that the text asks for, in a link or in a column headed `metric`.
    pub fn metric(&self) -> Option<Metric> {
        self.metric
    }

    /// What else the boards that name no goal may be meant as, the likeliest first.
    pub fn offers(&self) -> Vec<Offer> {
        other_meanings(self)
    }
}

impl Row {
    /// The line where it begins, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its name, as the list has it.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// The answer that the list gives for it.
    pub fn expected(&self) -> Option<Expected> {
        self.expected
    }

    /// What it has in the list's column of solutions, if anything.
    pub fn solution(&self) -> Option<&str> {
        self.solution.as_deref()
    }

    /// Its board and its goal, which is the tiles in order unless another was named.
    pub fn board_and_goal(&self) -> Result<(&Board, Goal), ReadError> {
        let reading = self.reading.as_ref().map_err(Clone::clone)?;
        Ok((&reading.board, reading.target().goal()))
    }

    /// What the reader assumed, as sentences in English.
    pub fn notes(&self) -> Vec<String> {
        let notes = self.reading.iter().flat_map(|reading| &reading.notes);
        notes.filter(|note| note.is_a_guess()).map(|note| Lang::En.note(note)).collect()
    }
}
