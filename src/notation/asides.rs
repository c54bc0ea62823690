//! Numbers that code and programs put around a board, and that are no tiles: a figure with a name,
//! a type's dimensions, a shape, an index. They are blanked, so that columns still line up.

use std::cell::LazyCell;
use std::ops::Range;

use super::goal_names::goal_in_words;
use super::rows::{Label, label_of};
use super::tokens::Kind::{self, Gap, Mark, Number, Odd, Word};
use super::tokens::{Spelling, Token, tokens};

const WIDTH_WORDS: [&str; 7] = ["width", "w", "cols", "columns", "ncol", "ncols", "宽"];
const HEIGHT_WORDS: [&str; 6] = ["height", "h", "rows", "nrow", "nrows", "高"];
const SHAPE_WORDS: [&str; 4] = ["shape", "view", "resize", "dim"];
/// A number with more digits than this may be a whole board.
const LONGEST_FIGURE: usize = 7;
/// The squares that fit in 64 bits.
const PACKED_CELLS: [usize; 2] = [9, 16];

pub struct Bare {
    pub text: String,
    /// A width and height, if the asides gave either.
    pub size: Option<(usize, usize)>,
}

#[derive(Default)]
struct Sides {
    width: Option<usize>,
    height: Option<usize>,
}

/// R does unless told otherwise, MATLAB and Julia always do, and NumPy does when asked.
pub fn fills_by_columns(text: &str) -> bool {
    if !text.contains("matrix[") && !text.contains("reshape[") {
        return false;
    }
    let code: String = text.chars().filter(|&mark| mark != ' ' && mark != '"').collect();
    let has = |pattern| code.contains(pattern);
    (has("matrix[c[") || has("matrix[data=c[")) && !has("byrow=t")
        || has("reshape[[") && !has(".reshape[")
        || has("order=f")
}

pub fn strip(text: &str) -> Bare {
    let uncommented = without_block_comments(text);
    let mut sides = Sides::default();
    let lines: Vec<String> =
        uncommented.split('\n').map(|line| bare_line(line, &mut sides)).collect();
    let text = lines.join("\n");
    Bare { size: sides.of_board_in(&text), text }
}

impl Sides {
    /// One side is enough, since the highest tile tells the number of cells.
    fn of_board_in(&self, text: &str) -> Option<(usize, usize)> {
        let numbers = text.split(|mark: char| !mark.is_ascii_digit());
        let highest = numbers.filter_map(|number| number.parse::<usize>().ok()).max()?;
        let other = |side: usize| Some(highest.div_ceil(side.max(1)));
        self.width.or_else(|| other(self.height?)).zip(self.height.or_else(|| other(self.width?)))
    }
}

/// A board packed into a number, with a digit for each cell. Printed, it has lost any leading 0.
pub fn without_hex_prefixes(text: &str) -> String {
    let mut pieces = text.split("0x");
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|it: char| it.is_ascii_hexdigit() || it == '_');
        let digits = piece[..piece.len() - rest.len()].replace('_', "");
        let fits = |cells: &usize| (cells - 1..=*cells).contains(&digits.len());
        match PACKED_CELLS.into_iter().find(fits) {
            Some(cells) => {
                let after_suffix = rest.trim_start_matches(char::is_alphanumeric);
                bare += &format!("{digits:0>cells$}{after_suffix}");
            }
            None => bare += &format!("0x{piece}"),
        }
    }
    bare
}

/// A comment that speaks of the goal is kept, since a goal is never ignored.
fn without_block_comments(text: &str) -> String {
    let mut bare = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once("/*")
        && let Some((comment, after)) = opened.split_once("*/")
    {
        bare += before;
        bare += if comment.contains("goal") { comment } else { " " };
        rest = after;
    }
    bare + rest
}

fn bare_line(line: &str, sides: &mut Sides) -> String {
    let tokens = tokens(line, Spelling::Numbers);
    let columns = |aside: Range<usize>| tokens[aside.start].at..tokens[aside.end - 1].end();
    let mut asides: Vec<_> = declaration(&tokens).into_iter().map(columns).collect();
    let names_goal = LazyCell::new(|| goal_in_words(line).is_some());
    for start in 0..tokens.len() {
        // In `Goal state: blank first`, the second and third words are no figure.
        let follows_goal = start > 0 && label_of(tokens[start - 1].text) == Label::Goal;
        if follows_goal && *names_goal {
            continue;
        }
        let rest = &tokens[start..];
        let found = figure(rest, sides).or_else(|| shape(rest, sides)).or_else(|| index(rest));
        asides.extend(found.map(|aside| columns(start + aside.start..start + aside.end)));
    }
    let mut characters: Vec<char> = line.chars().collect();
    for aside in asides {
        characters.iter_mut().take(aside.end).skip(aside.start).for_each(|blanked| *blanked = ' ');
    }
    characters.into_iter().collect()
}

/// The type in `let board: [[u8; 3]; 3] = […]`.
fn declaration(tokens: &[Token]) -> Option<Range<usize>> {
    let equals = tokens.iter().position(|token| token.kind == Mark('='))?;
    let opens = tokens[..equals].iter().position(|token| token.kind == Mark('['))?;
    let numbers = tokens[opens..equals].iter().filter(|token| token.is_cell()).count();
    (numbers <= 2).then_some(opens..equals)
}

/// A lone number after a name: `"width": 3`, `nrow=3`, `Output: 5`.
fn figure(tokens: &[Token], sides: &mut Sides) -> Option<Range<usize>> {
    let [name, Token { kind: Mark(':' | '='), .. }, value, after @ ..] = tokens else {
        return None;
    };
    let next = after.iter().find(|token| token.kind != Mark(','));
    let is_lone = next.is_none_or(|next| {
        matches!(next.kind, Mark(']' | ';'))
            || next.text.starts_with(char::is_alphabetic) && next.kind == Word
    });
    let is_figure = name.text.starts_with(char::is_alphabetic)
        && label_of(name.text) == Label::Break
        && (value.kind == Gap || matches!(value.kind, Number(_) | Odd))
        && (value.text.len() <= LONGEST_FIGURE || value.text.starts_with("0."))
        && is_lone;
    if !is_figure {
        return None;
    }
    if WIDTH_WORDS.contains(&name.text) {
        sides.width = side(value);
    } else if HEIGHT_WORDS.contains(&name.text) {
        sides.height = side(value);
    }
    Some(0..3)
}

/// Rows and then columns, after a word for a shape or after R's vector: `.reshape(4, 4)`.
fn shape(tokens: &[Token], sides: &mut Sides) -> Option<Range<usize>> {
    let names_shape = SHAPE_WORDS.iter().any(|word| tokens[0].text.ends_with(word));
    let opening: &[Kind] = match tokens[0].kind {
        Word if names_shape => &[Mark('['), Mark('='), Mark(':')],
        Mark(']') => &[Mark(',')],
        _ => return None,
    };
    let first = 1 + tokens[1..].iter().take_while(|token| opening.contains(&token.kind)).count();
    let [rows, Token { kind: Mark(','), .. }, columns, after @ ..] = &tokens[first..] else {
        return None;
    };
    let ends_there =
        after.iter().find(|token| token.kind != Mark(',')).is_none_or(|it| !it.is_cell());
    if first == 1 || !rows.is_cell() || !columns.is_cell() || !ends_there {
        return None;
    }
    sides.width = side(columns);
    sides.height = side(rows);
    Some(first..first + 3)
}

/// R's `[1,]` and `[,1]`, and the dimensions in Go's `[3][3]int`.
fn index(tokens: &[Token]) -> Option<Range<usize>> {
    let kinds: Vec<Kind> = tokens.iter().take(7).map(|token| token.kind).collect();
    match kinds[..] {
        [Mark('['), Number(_), Mark(','), Mark(']'), ..]
        | [Mark('['), Mark(','), Number(_), Mark(']'), ..] => Some(0..4),
        [Mark('['), Number(_), Mark(']'), Word | Mark('['), ..] if !is_boxed_row(tokens) => {
            Some(0..3)
        }
        _ => None,
    }
}

/// Such as `[8] [6] [7]`, where no word or list follows the last box.
fn is_boxed_row(tokens: &[Token]) -> bool {
    tokens.chunks(3).all(|cell| cell.last().is_some_and(|last| last.kind == Mark(']')))
}

fn side(token: &Token) -> Option<usize> {
    token.text.parse().ok()
}
