//! Settles the tokens that are cells on some lines and not on others.

use super::spelling::Spelling;
use crate::notation::tokens::{Kind, Token};
use crate::notation::vocabulary::{Sense, has_sense, words};

/// In tokens. On a longer line, `#` opens a comment.
const LONGEST_ROW: usize = 250;

/// What the line above shows.
pub struct Above {
    /// Of its last row, if it has one.
    pub width: Option<usize>,
    /// It is a comment with tiles, or with a label for some.
    pub is_open_comment: bool,
    /// It ends in a comma, so a number and a bracket below it close a list, and number nothing.
    pub runs_on: bool,
}

pub fn settle<'a>(tokens: &mut [Token<'a>], line: &'a str, spelling: Spelling, above: &Above) {
    match tokens {
        // Its space is the gap.
        [row] if spelling.has_packed_rows && line.len() == 3 && row.text.len() == 2 => {
            *row = Token { kind: Kind::Packed, text: line, at: 0 };
        }
        [first, second, ..] if numbers_the_line(first, second) && !above.runs_on => {
            first.kind = Kind::Word
        }
        [bullet, next, ..]
            if ["-", "*"].contains(&bullet.text)
                && matches!(next.kind, Kind::Open | Kind::Packed) =>
        {
            bullet.kind = Kind::Separator;
        }
        [.., width, Token { text: "x" | "*", .. }, height] => {
            if let (Kind::Number(side @ ..100), true) = (width.kind, width.kind == height.kind) {
                width.kind = Kind::Size(side as u8, side as u8);
            }
        }
        _ => {}
    }
    for at in 0..tokens.len() {
        if matches!(tokens[at].kind, Kind::Number(_) | Kind::Separator) {
            continue;
        }
        let follows_word = at > 0 && tokens[at - 1].kind == Kind::Word;
        let next = tokens.get(at + 1).map(|token| token.kind);
        tokens[at].kind = match (tokens[at].kind, tokens[at].text) {
            (Kind::Word | Kind::Size(..), text) if spelling.is_packed_row(text) => Kind::Odd,
            (Kind::Comment, "#") if is_hash_a_cell(tokens, at, above) => Kind::Gap,
            (Kind::Letter(_), "a" | "i") if follows_word => Kind::Word,
            (Kind::Letter(_), _) if next == Some(Kind::Open) => Kind::Word,
            (Kind::Gap, text) if next == Some(Kind::Word) && has_sense(text, Sense::Gap) => {
                Kind::Word
            }
            (Kind::Arrow, _) if follows_word => Kind::Colon,
            (Kind::Word, "<-") if at > 0 && at < 3 => Kind::Colon,
            (kind, _) => kind,
        };
    }
}

/// One unknown word among cells is a mistyped tile. At their end it may be a title too, and is
/// returned.
pub fn stray_word<'a>(tokens: &mut [Token<'a>]) -> Option<&'a str> {
    let is_wordy =
        |&at: &usize| matches!(tokens[at].kind, Kind::Word | Kind::Colon | Kind::Comment);
    let mut wordy = (0..tokens.len()).filter(is_wordy);
    let at = wordy.next().filter(|&at| tokens[at].kind == Kind::Word && wordy.next().is_none())?;
    let word = tokens[at].text;
    let is_label =
        words(word).iter().any(|it| it.is_known() && it.text.len() > 1 && !it.is(Sense::Id));
    if is_label || at == 0 && word.starts_with(char::is_numeric) {
        return None;
    }
    let cells = |side: &[Token]| side.iter().filter(|token| token.is_cell()).count();
    let has = |kind| tokens.iter().any(|token| token.kind == kind);
    let is_symbol = word.chars().count() == 1 && !word.is_ascii();
    let is_inside = cells(&tokens[..at]) > 0 && cells(&tokens[at..]) > 0;
    if is_inside || is_symbol || cells(tokens) == 2 && has(Kind::Separator) {
        tokens[at].kind = Kind::Odd;
        return None;
    }
    (!has(Kind::Open)).then_some(word)
}

/// As `1)` does, and `1.` unless the tiles have stops too.
fn numbers_the_line(first: &Token, second: &Token) -> bool {
    let has_stop = first.text.ends_with('.') && !second.text.contains('.') && second.is_cell();
    first.number().is_some() && (second.kind == Kind::Close || has_stop)
}

/// `#` opens a comment if words follow it, or if a row has ended before it.
fn is_hash_a_cell(tokens: &[Token], at: usize, above: &Above) -> bool {
    if tokens.len() > LONGEST_ROW {
        return false;
    }
    let before = tokens[..at].iter().filter(|token| token.is_cell()).count();
    let has_gap = tokens.iter().any(|token| token.is_gap() && token.text != "#");
    let is_whole = before > 3 && has_gap || tokens.iter().any(|it| it.kind == Kind::Packed);
    let has_ended = above.width == Some(before) || is_whole;
    let is_wordless = tokens.iter().all(|it| !matches!(it.kind, Kind::Word | Kind::Colon));
    is_wordless && !has_ended && !(at == 0 && (has_gap || above.is_open_comment))
}
