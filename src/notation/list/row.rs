use crate::notation::tokens::whole_number;
use crate::notation::{ReadError, Reading, even_out};

/// One board of a list, or what stands in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    /// As the user wrote it.
    pub id: Option<String>,
    pub expected: Option<Expected>,
    pub reading: Result<Reading, ReadError>,
}

impl Row {
    pub fn new(line: usize, reading: Result<Reading, ReadError>) -> Self {
        Self { line, id: None, expected: None, reading }
    }
}

/// The answer that the list gives for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Moves(usize),
    Unsolvable,
}

impl Expected {
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub fn moves(self) -> Option<usize> {
        if let Self::Moves(moves) = self { Some(moves) } else { None }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let text = even_out(text);
        let text = text.trim().trim_end_matches("moves").trim_end();
        let is_refusal = ["-1", "unsolvable", "impossible", "no solution", "无解"].contains(&text);
        whole_number(text).map(Self::Moves).or(is_refusal.then_some(Self::Unsolvable))
    }
}
