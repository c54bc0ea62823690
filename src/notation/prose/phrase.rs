//! Parts a run of cells and separators into rows.

use super::spelling::{Spelling, unpacked};
use crate::notation::tokens::{Kind, Token};

/// The strongest first.
const MARKS: [char; 7] = ['>', '[', '/', ';', '|', ',', '\t'];
/// Of a board that stands beside another.
const WIDEST_ROW: usize = 5;

pub enum Piece<'a> {
    /// With whether an arrow stands among its cells.
    Row(Vec<Token<'a>>, bool),
    /// Between two boards.
    Arrow,
}

/// One row; or several, where a separator stands between groups of cells.
pub fn part<'a>(tokens: &[Token<'a>], spelling: Spelling, pieces: &mut Vec<Piece<'a>>) {
    let mut marks = String::new();
    let mut is_packed = false;
    for token in tokens {
        is_packed |= token.text.len() > 2 && spelling.is_packed(token);
        marks.extend(mark(token).filter(|&mark| !marks.contains(mark)));
    }
    let has_several = |group: &[Token]| {
        let mut cells = group.iter().filter(|token| token.is_cell());
        cells.next().is_some_and(|first| spelling.is_packed(first) || cells.next().is_some())
    };
    let groups = |by: char| tokens.split(move |token| mark(token) == Some(by));
    let parts_rows = |&by: &char| match by {
        _ if !marks.contains(by) => false,
        // Between boards that stand side by side, an arrow is only part of the space.
        '>' => {
            let before = groups(by).take(1).flatten().filter(|token| token.is_cell());
            is_packed || marks.contains(['[', '/']) || before.count() > WIDEST_ROW
        }
        '[' | '/' => groups(by).any(has_several),
        _ => {
            let mut filled = groups(by).filter(|group| group.iter().any(Token::is_cell));
            filled.clone().all(has_several) && filled.nth(1).is_some()
        }
    };
    if let Some(by) = MARKS.into_iter().find(parts_rows) {
        for (nth, group) in groups(by).enumerate() {
            pieces.extend((nth > 0 && by == '>').then_some(Piece::Arrow));
            part(group, spelling, pieces);
        }
    } else if is_packed {
        for group in tokens.chunk_by(|a, b| !spelling.is_packed(a) && !spelling.is_packed(b)) {
            let cells =
                if spelling.is_packed(&group[0]) { unpacked(&group[0]) } else { cells(group) };
            pieces.push(Piece::Row(cells, false));
        }
    } else {
        pieces.push(Piece::Row(cells(tokens), marks.contains('>')));
    }
}

/// What kind of break a token may make between rows.
fn mark(token: &Token) -> Option<char> {
    match token.kind {
        Kind::Arrow => Some('>'),
        Kind::Open | Kind::Close => Some('['),
        Kind::Separator => Some(token.text.as_bytes()[0].into()),
        _ => None,
    }
}

/// The cells, with a blank for each field that has none.
fn cells<'a>(mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    if let [Token { text: "|", .. }, inside @ .., Token { text: "|", .. }] = tokens {
        tokens = inside;
    }
    let mut cells = Vec::with_capacity(tokens.len());
    for field in tokens.split(|token| token.kind == Kind::Separator) {
        let filled = cells.len();
        cells.extend(field.iter().filter(|token| token.is_cell()));
        if cells.len() == filled {
            cells.push(Token { kind: Kind::Blank, text: "", at: 0 });
        }
    }
    cells
}
