//! Boards and rows that are packed, with one character for each cell.

use rustc_hash::FxHashSet;

use crate::notation::tokens::{Kind, Token, glyphs};

/// Among words, fewer cells than this are only figures.
const CELLS_IN_A_PHRASE: usize = 3;
/// In bytes.
const TOP: usize = 400;

#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// Whether `867` is a row, and not a number.
    pub has_packed_rows: bool,
}

impl Spelling {
    /// Rows are packed if most digits at the top of the text stand in runs too long for tiles.
    pub fn of(text: &str) -> Self {
        let top = &text.as_bytes()[..text.len().min(TOP)];
        let (mut packed, mut others) = (0, 0);
        for run in top.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_') {
            let count = if (3..8).contains(&run.len()) { &mut packed } else { &mut others };
            *count += run.iter().filter(|byte| byte.is_ascii_digit()).count();
        }
        let has_exponents = || top.windows(2).any(|pair| pair == b"e+");
        Self { has_packed_rows: packed > others && !has_exponents() }
    }

    pub fn is_packed(self, token: &Token) -> bool {
        token.kind == Kind::Packed || token.is_cell() && self.is_packed_row(token.text)
    }

    pub fn is_packed_row(self, text: &str) -> bool {
        let is_glyph = |glyph: u8| glyph.is_ascii_hexdigit() || b"x_-.*?#".contains(&glyph);
        let is_size = || text.split_once('x').is_some_and(|(width, height)| width == height);
        self.has_packed_rows
            && (3..8).contains(&text.len())
            && text.bytes().all(is_glyph)
            && !is_size()
    }

    /// Whether these tokens, among words, are enough to be tiles. A date or a time stamp is not.
    pub fn are_tiles(self, tokens: &[Token]) -> bool {
        let is_varied =
            |text: &str| 3 * text.bytes().collect::<FxHashSet<_>>().len() > 2 * text.len().min(16);
        let cells = |token: &Token| match token.kind {
            Kind::Packed if is_varied(token.text) => CELLS_IN_A_PHRASE,
            _ if self.is_packed(token) => 2,
            Kind::Odd if token.text.contains('.') => 0,
            _ => token.is_cell().into(),
        };
        tokens.iter().map(cells).sum::<usize>() >= CELLS_IN_A_PHRASE
    }
}

pub fn unpacked<'a>(packed: &Token<'a>) -> Vec<Token<'a>> {
    let glyphs = glyphs(packed.text);
    let cell = |(nth, glyph): (usize, char)| {
        let text = packed.text.matches(glyph).next().unwrap_or("0");
        let kind = match glyph.to_digit(36) {
            Some(digit @ ..10) => Kind::Number(digit),
            Some(letter) => Kind::Letter(letter as u8 - 10),
            None => Kind::Gap,
        };
        Token { kind, text, at: packed.at + nth }
    };
    // Printed in hexadecimal, a number has lost any leading 0.
    let zero = (packed.text.starts_with("0x") && !glyphs.contains('0')).then_some('0');
    zero.into_iter().chain(glyphs.chars()).enumerate().map(cell).collect()
}
