//! The lexer, for boards, lists, headings and moves alike. It drops only spaces and quotes.

use super::vocabulary::{Sense, has_sense};

/// What a spreadsheet shows for a bad cell. Each is one word, not a comment or the end of a row.
const CELL_ERRORS: [&str; 7] = ["#n/a", "n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!"];
const GAP_MARKS: &[u8] = b"_-.*?#@~=";
/// A run of so many characters may be a whole board.
const GLYPHS_IN_A_BOARD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u32),
    /// From 0 for `a`.
    Letter(u8),
    /// A mark or a word for the gap.
    Gap,
    /// Nothing between two separators: the gap, or only a stray separator.
    Blank,
    /// It stands where a tile might, and is none.
    Odd,
    /// A board with one character for each cell: `867254301`.
    Packed,
    Word,
    /// Such as `4x3`.
    Size(u8, u8),
    Separator,
    Open,
    Close,
    /// `:` or `=`, which end a name.
    Colon,
    Arrow,
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Its first byte's place in the line.
    pub at: usize,
}

impl Token<'_> {
    pub fn is_cell(&self) -> bool {
        use Kind::{Gap, Letter, Number, Odd, Packed};
        matches!(self.kind, Number(_) | Letter(_) | Gap | Odd | Packed)
    }

    pub fn is_gap(&self) -> bool {
        matches!(self.kind, Kind::Gap | Kind::Number(0))
    }

    pub fn number(&self) -> Option<usize> {
        if let Kind::Number(number) = self.kind { Some(number as usize) } else { None }
    }

    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

/// For a line that has been evened out.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let bytes = line.as_bytes();
    let mut tokens = Vec::with_capacity(bytes.len().min(256) / 2 + 1);
    let mut at = 0;
    while at < bytes.len() {
        // Nearly all of a long list is these.
        let tile = match bytes[at..] {
            [ones @ b'0'..=b'9', b' ' | b',' | b'/' | b'\t', ..] => Some((1, ones - b'0')),
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b' ' | b',' | b'/' | b'\t', ..] => {
                Some((2, 10 * (tens - b'0') + ones - b'0'))
            }
            _ => None,
        };
        if let Some((length, tile)) = tile.filter(|_| !is_packed_around_a_space(bytes, at)) {
            tokens.push(Token {
                kind: Kind::Number(tile.into()),
                text: &line[at..at + length],
                at,
            });
            at += length + usize::from(bytes[at + length] == b' ');
            continue;
        }
        let opens_quote = || at == 0 || b" ,;|[({".contains(&bytes[at - 1]);
        let (kind, length) = match bytes[at..] {
            [b'1'..=b'8' | b' ', ..] if is_packed_around_a_space(bytes, at) => {
                (Some(Kind::Packed), 9)
            }
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (None, 3),
            [b'"', b'"', ..] | [b'\'', b'\'', ..] if opens_quote() => (Some(Kind::Gap), 2),
            [b'"', b' ', b'"', ..] | [b'\'', b' ', b'\'', ..] if opens_quote() => {
                (Some(Kind::Gap), 3)
            }
            [b' ' | b'\r' | b'"' | b'\'' | b'`', ..] => (None, 1),
            [b'(' | b'[', b')' | b']', ..] if opens_quote() => (Some(Kind::Gap), 2),
            [b'[' | b'(', b' ', b']' | b')', ..] => (Some(Kind::Gap), 3),
            [b'[', b' ', b' ', b']', ..] => (Some(Kind::Gap), 4),
            // The row and column numbers that R prints.
            [b'[', b'1'..=b'9', b',', b']', ..] | [b'[', b',', b'1'..=b'9', b']', ..] => (None, 4),
            [b'-', b'-', b'>', ..] => (Some(Kind::Arrow), 3),
            [b'-' | b'=', b'>', ..] => (Some(Kind::Arrow), 2),
            [b'<', b'-', ..] => (Some(Kind::Word), 2),
            [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] => (Some(Kind::Comment), 2),
            [b'%', ..] => (Some(Kind::Comment), 1),
            [b',' | b';' | b'|' | b'\t' | b'/' | b'&', ..] => (Some(Kind::Separator), 1),
            [b'[' | b'(' | b'{', ..] => (Some(Kind::Open), 1),
            [b']' | b')' | b'}', ..] => (Some(Kind::Close), 1),
            [b':' | b'=', ..] => (Some(Kind::Colon), 1),
            _ => {
                at = push_run(&mut tokens, line, at);
                continue;
            }
        };
        if let Some(kind) = kind {
            tokens.push(Token { kind, text: &line[at..at + length], at });
        }
        at += length;
    }
    tokens
}

/// As in `"1238 4765"`, in quotes or as a whole line.
fn is_packed_around_a_space(line: &[u8], at: usize) -> bool {
    let is_edge = |byte: Option<&u8>| matches!(byte, None | Some(b'"' | b'\''));
    is_edge(line[..at].last())
        && is_edge(line.get(at + 9))
        && line.get(at..at + 9).is_some_and(|run| b" 12345678".iter().all(|it| run.contains(it)))
}

/// Returns where the run ends.
fn push_run<'a>(tokens: &mut Vec<Token<'a>>, line: &'a str, at: usize) -> usize {
    let text = &line[at..at + run_length(&line[at..])];
    let kind = kind_of(text);
    if matches!(kind, Kind::Odd | Kind::Word)
        && let Some(joiner) = joiner_in(text, text.len() == line.trim().len())
    {
        for part in text.split(joiner) {
            tokens.push(Token { kind: kind_of(part), text: part, at });
        }
    } else if text.starts_with('#') && kind != Kind::Packed && !CELL_ERRORS.contains(&text) {
        tokens.push(Token { kind: Kind::Comment, text: &text[..1], at });
        return at + 1;
    } else {
        tokens.push(Token { kind, text, at });
    }
    at + text.len()
}

fn run_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    if matches!(bytes[0], b'#' | b'n')
        && let Some(error) = CELL_ERRORS.iter().find(|error| rest.starts_with(*error))
    {
        return error.len();
    }
    let mut length = 0;
    loop {
        match bytes[length..] {
            [b'-', b'>', ..] | [b'-', b'-', b'>', ..] | [b'*', b'/', ..] => break,
            // Among packed digits it is a cell, and ends no name.
            [b'=', b'0'..=b'9', ..] if length >= 3 && bytes[..3].iter().all(u8::is_ascii_digit) => {
            }
            [b'0'..=b'9' | b'a'..=b'z', ..] => {}
            [b'_' | b'-' | b'.' | b'*' | b'?' | b'#' | b'@' | b'~' | b'+', ..] => {}
            _ => break,
        }
        length += 1;
    }
    if length > 0 {
        return length;
    }
    // Chinese puts no space between a word and a number. Any other symbol stands alone.
    let is_foreign = |letter: char| letter.is_alphabetic() && !letter.is_ascii();
    let word = rest.len() - rest.trim_start_matches(is_foreign).len();
    word.max(rest.chars().next().map_or(0, char::len_utf8))
}

fn kind_of(text: &str) -> Kind {
    let is_mark = |byte: &u8| GAP_MARKS.contains(byte);
    match *text.as_bytes() {
        [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] => text.parse().map_or(Kind::Odd, Kind::Number),
        [letter @ b'a'..=b'z'] => Kind::Letter(letter - b'a'),
        [b'-', b'1'] | [b'-', b'1', b'.'] | [b'-', b'1', b'.', b'0'] => Kind::Gap,
        _ if text.bytes().all(|byte| is_mark(&byte)) || has_sense(text, Sense::Gap) => Kind::Gap,
        _ if text == "→" || text == "⇒" => Kind::Arrow,
        _ if is_packed(text) => Kind::Packed,
        _ => match (whole_number(text), size(text)) {
            (Some(number), _) => Kind::Number(number),
            (_, Some((width, height))) => Kind::Size(width, height),
            _ if text.bytes().all(|byte| byte.is_ascii_digit() || is_mark(&byte)) => Kind::Odd,
            // A tile with a slip of the finger.
            _ if text.len() <= 3 && text.starts_with(|it: char| it.is_ascii_digit()) => Kind::Odd,
            _ => Kind::Word,
        },
    }
}

/// What stands between cells in `7-8-e`. One alone joins two only if they are a whole line.
fn joiner_in(text: &str, is_whole_line: bool) -> Option<char> {
    let is_cell = |part: &str| part.len() < 4 && kind_of(part) != Kind::Word;
    let is_cell = |part: &str| is_cell(part) || has_sense(part, Sense::Gap);
    let joins = |&joiner: &char| {
        let is_pair = is_whole_line && joiner == '-' && text.len() > 2;
        text.matches(joiner).count() > usize::from(!is_pair) && text.split(joiner).all(is_cell)
    };
    ['-', '_', '.', '+'].into_iter().find(joins)
}

fn is_packed(text: &str) -> bool {
    let glyphs = glyphs(text);
    let count = |is_it: fn(&u8) -> bool| glyphs.bytes().filter(is_it).count();
    if !(GLYPHS_IN_A_BOARD - 1..=36).contains(&glyphs.len()) || text.len() < GLYPHS_IN_A_BOARD {
        return false;
    }
    let marks = glyphs.len() - count(u8::is_ascii_alphanumeric);
    let is_fraction = glyphs.contains('.') && glyphs.contains('0');
    let is_alphabet =
        || (b'a'..b'a' + glyphs.len() as u8 - 1).all(|it| glyphs.contains(it as char));
    marks <= 1 && (count(u8::is_ascii_digit) >= 7 && !is_fraction || is_alphabet())
}

/// A packed board or row, without what makes it a number in code or ends a sentence.
pub fn glyphs(text: &str) -> std::borrow::Cow<'_, str> {
    match text.strip_prefix("0x") {
        Some(digits) => {
            let end = digits.find(|it: char| !it.is_ascii_hexdigit() && it != '_');
            digits[..end.unwrap_or(digits.len())].replace('_', "").into()
        }
        None if text.len().isqrt().pow(2) == text.len() || text.len() == 3 => text.into(),
        None => text.strip_suffix(".0").unwrap_or(text.trim_end_matches(['.', '?'])).into(),
    }
}

fn size(text: &str) -> Option<(u8, u8)> {
    let (width, height) = text.trim_end_matches('.').split_once(['x', '*'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
        .filter(|sides: &(u8, u8)| sides.0.min(sides.1) > 1)
}

/// A whole number, however a program or a sentence may end it: `08`, `8.`, `8.0` or `1.20e+01`.
pub fn whole_number(text: &str) -> Option<u32> {
    let (mantissa, exponent) = text.split_once("e+").unwrap_or((text.trim_end_matches('?'), "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (shifted, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let is_whole = whole.starts_with(|digit: char| digit.is_ascii_digit())
        && rest.bytes().all(|digit| digit == b'0');
    [whole, shifted].concat().parse().ok().filter(|_| is_whole)
}
