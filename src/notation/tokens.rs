//! Splits one line into numbers, gap marks, words and punctuation.

use std::str::FromStr;

use crate::puzzle::Tile;

const GAP_WORDS: [&str; 18] = [
    "x",
    "xx",
    "b",
    "e",
    "o",
    "-1",
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "undefined",
    "blank",
    "empty",
    "gap",
    "space",
    "空",
    "空格",
];
/// What a spreadsheet shows for a bad cell. Each is one word, not a comment or the end of a row.
pub const CELL_ERRORS: [&str; 7] =
    ["#n/a", "n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!"];
/// Tokens that punctuation within them does not split.
const FIXED: [(Kind, &[&str]); 3] = [
    (Kind::Gap, &["\"\"", "\" \"", "[ ]", "[  ]"]),
    (Kind::Mark('>'), &["-->", "->", "=>", "→", "⇒"]),
    (Kind::Word, &CELL_ERRORS),
];
const GAP_MARKS: &str = "_-.*?#@~";
const PUNCTUATION: &str = ",;|\t/[]:=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// Decimal numbers with something between them.
    Numbers,
    /// The same, where `#` is the gap rather than a comment.
    HashForGap,
    /// One character for each cell, with letters for 10 and up.
    Characters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(Tile),
    Letter(Tile),
    Gap,
    /// Nothing between two separators: the gap, or just a stray separator.
    Blank,
    /// A number that no tile has.
    Odd,
    Word,
    /// Such as `4x3`.
    Size(usize, usize),
    Mark(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The column of its first character.
    pub at: usize,
}

impl Token<'_> {
    pub fn is_cell(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Letter(_) | Kind::Gap | Kind::Odd)
    }

    pub fn end(&self) -> usize {
        self.at + self.text.chars().count()
    }
}

pub fn tokens(line: &str, spelling: Spelling) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    // One hyphen joins cells only where it makes a whole row.
    if let Some((left, right)) = line.trim().split_once('-')
        && [left, right].iter().all(|it| !it.is_empty() && is_cell(it))
    {
        return [left, right].map(|text| Token { kind: kind_of(text), text, at: 0 }).into();
    }
    let mut rest = line;
    let mut at = 0;
    while let Some(first) = rest.chars().next() {
        let fixed = FIXED.iter().find_map(|&(kind, texts)| {
            Some((kind, texts.iter().find(|&text| rest.starts_with(text))?.len()))
        });
        let text = &rest[..fixed.map_or_else(|| run_length(rest, first), |(_, length)| length)];
        match (fixed, first) {
            (Some((kind, _)), _) => tokens.push(Token { kind, text, at }),
            (_, ' ' | '"') => {}
            _ if PUNCTUATION.contains(first) => {
                tokens.push(Token { kind: Kind::Mark(first), text, at })
            }
            _ => push_run(&mut tokens, text, at, spelling, rest[text.len()..].starts_with(':')),
        }
        rest = &rest[text.len()..];
        at += text.chars().count();
    }
    tokens
}

fn run_length(rest: &str, first: char) -> usize {
    let ends_run =
        |character| character == ' ' || character == '"' || PUNCTUATION.contains(character);
    // Chinese puts no space between a word and a number.
    let ends_here = |&(index, character): &(usize, char)| {
        ends_run(first)
            || ends_run(character)
            || character.is_ascii() != first.is_ascii()
            || rest[index..].starts_with("->")
    };
    rest.char_indices().skip(1).find(ends_here).map_or(rest.len(), |(index, _)| index)
}

fn push_run<'a>(
    tokens: &mut Vec<Token<'a>>,
    text: &'a str,
    at: usize,
    spelling: Spelling,
    before_colon: bool,
) {
    let by_character = spelling == Spelling::Characters;
    let is_size =
        |&(width, height): &(usize, usize)| !by_character || before_colon || width == height;
    if let Some((width, height)) = size(text).filter(is_size) {
        tokens.push(Token { kind: Kind::Size(width, height), text, at });
    } else if let Some(joiner) = ['-', '_', '.', '+'].into_iter().find(|&it| is_joined(text, it)) {
        for part in text.split(joiner) {
            let part = if part.is_empty() { "_" } else { part };
            push_run(tokens, part, at, spelling, false);
        }
    } else if by_character && is_glyphs(text) {
        let glyph = |(index, glyph): (usize, char)| {
            let kind = match glyph.to_digit(25) {
                Some(digit @ ..10) => Kind::Number(digit as Tile),
                Some(letter) => Kind::Letter(letter as Tile),
                None => Kind::Gap,
            };
            Token { kind, text: &text[index..=index], at: at + index }
        };
        tokens.extend(text.char_indices().map(glyph));
    } else {
        tokens.push(Token { kind: kind_of(text), text, at });
    }
}

fn is_cell(text: &str) -> bool {
    text.len() <= 2 && matches!(kind_of(text), Kind::Number(_) | Kind::Gap)
}

/// Whether `joiner` stands between cells, of which one may be the gap's mark: `7-8-e`.
fn is_joined(text: &str, joiner: char) -> bool {
    let is_mark = |part: &str| kind_of(part) == Kind::Gap || part.chars().count() == 1;
    let mut others = text.split(joiner).filter(|part| number(part).is_none());
    text.matches(joiner).count() > 1 && others.next().is_none_or(is_mark) && others.next().is_none()
}

pub fn is_gap_word(word: &str) -> bool {
    GAP_WORDS.contains(&word)
}

fn size(text: &str) -> Option<(usize, usize)> {
    let (width, height) =
        text.split_once(['x', '*']).filter(|sides| sides.0.len().max(sides.1.len()) <= 2)?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

fn is_glyphs(text: &str) -> bool {
    let is_glyph = |glyph: char| glyph.is_digit(25) || glyph == 'x' || GAP_MARKS.contains(glyph);
    let is_no_word = text.contains(|glyph: char| glyph.is_ascii_digit())
        || !text.contains(|glyph| ('g'..'x').contains(&glyph));
    text.chars().all(is_glyph) && (is_no_word || text.len() == 1)
}

fn kind_of(text: &str) -> Kind {
    if let Some(number) = number(text) {
        Kind::Number(number)
    } else if GAP_WORDS.contains(&text)
        || text.starts_with("-1.")
        || text.chars().all(|mark| GAP_MARKS.contains(mark))
    {
        Kind::Gap
    } else if text.chars().all(|digit| digit.is_ascii_digit() || GAP_MARKS.contains(digit)) {
        Kind::Odd
    } else {
        Kind::Word
    }
}

fn number(text: &str) -> Option<Tile> {
    whole_number(text)
}

/// A whole number, however a program may print it: `8`, `08`, `8.`, `8.0` or `1.20e+01`.
pub fn whole_number<T: FromStr>(text: &str) -> Option<T> {
    let (mantissa, exponent) = text.split_once("e+").unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (shifted, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_whole = whole.starts_with(|digit: char| digit.is_ascii_digit())
        && rest.bytes().all(|digit| digit == b'0');
    [whole, shifted].concat().parse().ok().filter(|_| is_whole)
}
