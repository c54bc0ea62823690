use std::hash::Hasher;
use std::rc::Rc;

use fnv::FnvHasher;

use crate::notation::{List, Meaning, ReadError, Reading, read_list};

/// A change of so many characters was typed.
const KEYSTROKES: usize = 3;

/// Names a long text in storage. It is the same for the same text.
pub type TextKey = u64;

/// A text, with what it is read as. Nothing else is kept of it, so nothing can disagree with it.
#[derive(Debug)]
pub struct Text {
    pub written: Rc<str>,
    pub key: TextKey,
    /// What the user has said that it means.
    pub answers: Vec<Meaning>,
    pub read: Result<List, ReadError>,
}

impl Text {
    pub fn new(written: Rc<str>, answers: Vec<Meaning>) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(written.as_bytes());
        Self { read: read_list(&written, &answers), key: hasher.finish(), written, answers }
    }

    /// `None` for a list.
    pub fn reading(&self) -> Option<Result<&Reading, &ReadError>> {
        match self.read.as_ref().map(|list| &list.rows[..]) {
            Ok([row]) => Some(row.reading.as_ref()),
            Ok(_) => None,
            Err(error) => Some(Err(error)),
        }
    }

    /// The answers that hold for an edit of it. One about words goes when those words change.
    pub fn answers_for(&self, next: &str) -> Vec<Meaning> {
        let is_about_words =
            |answer: &Meaning| matches!(answer, Meaning::Goal(_) | Meaning::LeaveOut);
        let lasting: Vec<_> =
            self.answers.iter().copied().filter(|it| !is_about_words(it)).collect();
        let doubt = |text| match read_list(text, &lasting) {
            Err(ReadError::Ambiguous { cause, .. }) => Some(cause),
            _ => None,
        };
        let has_other_doubt = || doubt(next).is_some_and(|next| Some(next) != doubt(&self.written));
        if lasting != self.answers && has_other_doubt() { lasting } else { self.answers.clone() }
    }

    /// Whether `next` is this text with something added, mended or taken out, and not another.
    pub fn is_edited_in(&self, next: &str) -> bool {
        let (before, next) = (self.written.as_bytes(), next.as_bytes());
        let head = before.iter().zip(next).take_while(|(a, b)| a == b).count();
        let tails = before[head..].iter().rev().zip(next[head..].iter().rev());
        let kept = head + tails.take_while(|(a, b)| a == b).count();
        let is_list = self.reading().is_none();
        before.len() - kept <= KEYSTROKES
            || next.len() - kept <= KEYSTROKES && kept > KEYSTROKES
            || is_list && 2 * kept >= before.len()
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        (&self.written, &self.answers) == (&other.written, &other.answers)
    }
}
