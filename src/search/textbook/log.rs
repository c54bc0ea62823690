//! What a run notes of each node, when it is traced.

use crate::puzzle::Cell;

pub struct Entry {
    pub parent: Option<usize>,
    pub gap: Cell,
    pub estimate: usize,
    /// Of its iteration, in the searches that have them.
    pub bound: Option<usize>,
    /// It was dropped, since its position had been reached before.
    pub is_repeat: bool,
}

/// A run that is only counted has a log that is off, and notes nothing.
#[derive(Default)]
pub struct Log {
    is_on: bool,
    /// Each with the number of expansions that had begun when it was generated.
    pub entries: Vec<(Entry, usize)>,
    /// These two name entries by their indices.
    pub expanded: Vec<usize>,
    pub goal: Option<usize>,
}

impl Log {
    pub fn on() -> Self {
        Self { is_on: true, ..Self::default() }
    }

    /// Gives the entry's index.
    pub fn note(&mut self, entry: Entry) -> usize {
        let index = self.entries.len();
        if self.is_on {
            self.entries.push((entry, self.expanded.len()));
        }
        index
    }

    pub fn note_expansion(&mut self, index: usize) {
        if self.is_on {
            self.expanded.push(index);
        }
    }
}
