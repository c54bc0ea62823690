//! Reads a goal that is named in words.
//!
//! Every word must be known. One that is not may change the meaning, as in "reverse spiral", so
//! the goal is refused rather than taken for the nearest.

use super::vocabulary::Sense::{self, *};
use super::vocabulary::{Word, has};
use crate::puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    /// The words only say that the board is to be solved.
    Nothing,
    Goal(puzzle::Goal),
    Unknown,
}

pub fn goal_named(words: &[Word]) -> Named {
    const PLACES: [Sense; 7] = [First, Last, Top, Bottom, Left, Right, Snail];
    let counts_moves = has(words, Length);
    // As in `1 to 15, gap last`.
    let range = words
        .iter()
        .position(|word| word.text == "1")
        .filter(|&one| words[one + 1..].iter().any(|word| word.is_number() && !word.is(Zero)));
    let is_understood = |(nth, word): (usize, &Word)| {
        word.is_any(&[Gap, Zero, Goal, Board, Task, Filler])
            || word.is_any(&PLACES) && word.text.len() > 1
            || word.is_number() && (counts_moves || range.is_some_and(|one| nth >= one))
    };
    if !words.iter().enumerate().all(is_understood) {
        return Named::Unknown;
    }
    let is_gap = |word: &Word| word.is_any(&[Gap, Zero]) && !["none", "null"].contains(&word.text);
    let speaks_of_gap = words.iter().any(is_gap);
    let places: Vec<Sense> = PLACES.into_iter().filter(|&place| has(words, place)).collect();
    match (&places[..], speaks_of_gap) {
        ([], false) => Named::Nothing,
        ([First], _) | ([Top, Left], true) => Named::Goal(puzzle::Goal::GapFirst),
        ([Last], _) | ([Bottom, Right], true) => Named::Goal(puzzle::Goal::GapLast),
        ([Snail], false) => Named::Goal(puzzle::Goal::Snail),
        _ => Named::Unknown,
    }
}

/// Whether the words tell how a board looks when it is solved, with or without a word for a goal.
pub fn tell_of_a_goal(words: &[Word]) -> bool {
    let is_place = |(nth, word): (usize, &Word)| {
        let before = nth.checked_sub(1).map_or("", |nth| words[nth].text);
        word.is_any(&[First, Last, Top, Bottom, Place])
            && !["breadth", "depth", "best"].contains(&before)
            || word.text == "start" && before == "at"
    };
    let is_order =
        |word: &Word| ["order", "sorted", "ascending", "顺序", "按顺序"].contains(&word.text);
    has(words, Snail)
        || has(words, Pattern)
        || words.iter().enumerate().any(is_place) && words.iter().any(|it| it.is_any(&[Gap, Zero]))
        || words.iter().any(is_order) && has(words, Zero) && !has(words, Gap)
}

/// The goal that words which are not all known seem to name.
pub fn goal_hinted(words: &[Word]) -> Option<puzzle::Goal> {
    let is_first = has(words, First) || has(words, Top) && has(words, Left);
    let gap_first = is_first.then_some(puzzle::Goal::GapFirst);
    has(words, Snail).then_some(puzzle::Goal::Snail).or(gap_first)
}

/// Where the first word for a goal ends.
pub fn after_goal_word(words: &[Word]) -> Option<usize> {
    let ends_one = |&nth: &usize| {
        words[nth].is(Goal) || nth > 0 && words[nth - 1].is(End) && words[nth].is(Board)
    };
    Some((0..words.len()).find(ends_one)? + 1)
}
