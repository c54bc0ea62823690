//! Asking. Whichever step of the reader meets a doubt puts it to an [`Asker`], and the text is then
//! read once for each answer.

use super::choice::{Choice, Meaning};
use super::error::ReadError;
use super::list::List;

const MOST_CHOICES: usize = 12;

pub struct Asker {
    answers: Vec<Meaning>,
    /// The first question that the answers do not settle.
    open: Option<(ReadError, Vec<Meaning>)>,
}

impl Asker {
    pub fn new(answers: &[Meaning]) -> Self {
        Self { answers: answers.to_vec(), open: None }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// What has been said already, though nobody need have asked. The latest word stands.
    pub fn answer_among(&self, is_option: impl Fn(Meaning) -> bool) -> Option<Meaning> {
        self.answers.iter().rev().copied().find(|&answer| is_option(answer))
    }

    /// Until the question is answered, the first option stands in.
    pub fn ask(&mut self, cause: ReadError, options: &[Meaning]) -> Meaning {
        self.answer_among(|answer| options.contains(&answer)).unwrap_or_else(|| {
            self.open.get_or_insert((cause, options.to_vec()));
            options[0]
        })
    }

    /// Reads until no question is open. Readings that agree are one, and need no question.
    pub fn settle(mut self, read: &Read) -> Result<List, ReadError> {
        let usual = read(&mut self);
        let Some((cause, options)) = self.open.take() else { return usual };
        let mut choices = Vec::new();
        let mut are_all_read = options.len() > 1;
        let mut waiting: Vec<Vec<Meaning>> = options.iter().rev().map(|&it| vec![it]).collect();
        while let Some(meanings) = waiting.pop().filter(|_| choices.len() < MOST_CHOICES) {
            let mut asker = Self::new(&[&self.answers[..], &meanings].concat());
            match (read(&mut asker), asker.open) {
                (_, Some((_, options))) => {
                    are_all_read &= options.len() > 1;
                    waiting.extend(options.iter().rev().map(|&it| [&meanings[..], &[it]].concat()));
                }
                (Ok(list), None) if list.readings().next().is_some() => {
                    let readings = list.readings().cloned().collect();
                    let choice = Choice { meanings, readings, rows: list.rows.len() };
                    if !choices.iter().any(|it: &Choice| it.problems().eq(choice.problems())) {
                        choices.push(choice);
                    }
                }
                _ => are_all_read = false,
            }
        }
        match choices.len() {
            0 => usual,
            1 if are_all_read => usual,
            _ => Err(ReadError::Ambiguous { cause: cause.into(), choices }),
        }
    }
}

type Read<'a> = dyn Fn(&mut Asker) -> Result<List, ReadError> + 'a;
