//! Reads a goal that is named in words.
//!
//! Every word after a goal's label must be known. One that is not may change the meaning, as in
//! "reverse spiral", so the goal is refused rather than taken for the nearest.

use super::ReadError;
use crate::puzzle::{Goal, TargetKind};

const GOAL_LABELS: [&str; 2] = ["goal", "target"];
/// These label a goal only before a word for a board: a final state is one, a final exam is not.
const END_LABELS: [&str; 4] = ["final", "end", "desired", "solved"];
const BOARD_WORDS: [&str; 6] = ["state", "board", "position", "configuration", "layout", "order"];

const GAP_WORDS: [&str; 7] = ["gap", "blank", "empty", "space", "hole", "zero", "0"];
const SNAIL_WORDS: [&str; 2] = ["snail", "spiral"];
/// Words that fit any goal with a name, or that speak of the task, as in `Goal: solve it`.
const NEUTRAL_WORDS: &str = "a all an and as at be comes find for get in is it its of possible the \
    them these this to with board boards cell each goal numbers puzzle puzzles square state target \
    tile tiles ascending classic default none normal null numerical order ordered solved sort sorted \
    standard usual few fewest least minimal minimum moves number optimal optimally path shortest \
    solution solve steps under";
/// Chinese has no spaces, so its words are put into English first. Longer ones come first.
const CHINESE: [(&str, &str); 12] = [
    ("目标状态", " goal "),
    ("目标", " goal "),
    ("空格在", " gap "),
    ("最前", " first "),
    ("最后", " last "),
    ("螺旋", " snail "),
    ("还原", " solve "),
    ("最少", " fewest "),
    ("步数", " moves "),
    ("按顺序", " order "),
    ("标准", " standard "),
    ("默认", " default "),
];
/// With so many digits, what follows a label is a board.
const DIGITS_IN_A_BOARD: usize = 4;

/// For an evened line. `None` if it names no goal, or only says that the board is to be solved.
pub fn goal_in_words(line: &str) -> Option<Result<TargetKind, ReadError>> {
    let parts: Vec<&str> = line.split([':', '=']).collect();
    if let [sentence] = parts[..] {
        let is_telling = |word: &String| is_any(word, &GAP_WORDS) || is_any(word, &SNAIL_WORDS);
        return meaning(sentence).filter(|_| words(sentence).iter().any(is_telling));
    }
    (1..parts.len()).filter(|&nth| is_goal_label(parts[nth - 1])).find_map(|nth| {
        let is_last = nth + 1 == parts.len();
        meaning(if is_last { parts[nth] } else { without_next_label(parts[nth]) })
    })
}

/// Whether the text before a `:` or `=` ends in a label for the goal.
fn is_goal_label(text: &str) -> bool {
    let words = words(text.rsplit([',', ';', '.']).next().unwrap_or(text));
    words.iter().any(|word| GOAL_LABELS.iter().any(|label| word.starts_with(label)))
        || matches!(&words[..], [.., end, board]
            if is_any(end, &END_LABELS) && is_any(board, &BOARD_WORDS))
}

/// `snail` of `snail, board`, where a `:` follows. A lone word is kept: it may name the goal.
fn without_next_label(text: &str) -> &str {
    let text = text.trim_end_matches(|mark: char| !mark.is_alphanumeric());
    let before = text.trim_end_matches(|mark: char| mark.is_alphanumeric() || mark == '_');
    if before.contains(char::is_alphanumeric) { before } else { text }
}

fn meaning(name: &str) -> Option<Result<TargetKind, ReadError>> {
    let holds_a_board = name.matches(char::is_numeric).count() >= DIGITS_IN_A_BOARD;
    let mut words = words(name);
    let counts = words.iter().any(|word| is_any(word, &["moves", "steps"]));
    if holds_a_board || counts || words.iter().all(|word| is_number(word)) {
        words.retain(|word| !is_number(word));
    } else if let Some(first) = words.iter().position(|word| word == "1") {
        // As in `1 to 15, gap last`.
        let range = words.split_off(first);
        words.extend(range.into_iter().filter(|word| word == "0" || !is_number(word)));
    }
    words.retain(|word| !NEUTRAL_WORDS.split_whitespace().any(|neutral| neutral == word));
    let speaks_of_gap = words.iter().any(|word| is_any(word, &GAP_WORDS));
    words.retain(|word| !is_any(word, &GAP_WORDS));
    words.sort();
    words.dedup();

    let kind = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] if !speaks_of_gap => return None,
        ["first"] => TargetKind::Usual(Goal::GapFirst),
        ["last"] => TargetKind::Usual(Goal::GapLast),
        ["corner", "left", "top"] | ["left", "top"] if speaks_of_gap => {
            TargetKind::Usual(Goal::GapFirst)
        }
        ["bottom", "corner", "right"] | ["bottom", "right"] | ["end"] if speaks_of_gap => {
            TargetKind::Usual(Goal::GapLast)
        }
        [word] if !speaks_of_gap && is_any(word, &SNAIL_WORDS) => TargetKind::Snail,
        // Code round a board, such as `np.array(`.
        _ if holds_a_board && name.contains(['(', '[', '{']) => return None,
        _ => {
            let name = name.trim_matches(|mark: char| !mark.is_alphanumeric());
            return Some(Err(ReadError::UnknownGoal { name: name.into() }));
        }
    };
    Some(Ok(kind))
}

fn words(text: &str) -> Vec<String> {
    let english = |text: String, (chinese, english)| text.replace(chinese, english);
    let text = CHINESE.into_iter().fold(text.into(), english);
    let words = text.split(|mark: char| !mark.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn is_any(word: &str, known: &[&str]) -> bool {
    known.contains(&word)
}

fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}
