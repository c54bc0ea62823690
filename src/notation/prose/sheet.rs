//! Sorts the tokens of a text into rows of cells, and remarks.

use super::remarks::{Remark, Says, remarks};
use crate::notation::findings::{Break, Label};
use crate::notation::tokens::{Kind, Token, glyphs, tokens};
use crate::notation::vocabulary::{Sense, has_sense, words};

/// Among words, fewer cells than this are only figures.
const CELLS_IN_A_PHRASE: usize = 3;
/// More than the longest list needs, with a goal for each board.
const MOST_ROWS: usize = 250_000;

pub struct Row<'a> {
    pub cells: Vec<Token<'a>>,
    /// Its place among all rows.
    pub nth: usize,
    /// From 0.
    pub line: usize,
    /// From the row before.
    pub apart: Break,
    /// An unknown word at its end: a title, or a mistyped tile.
    pub stray: Option<&'a str>,
    pub has_arrow: bool,
    pub is_in_comment: bool,
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub remarks: Vec<Remark>,
    /// It had too many rows to be read to its end.
    pub is_cut_short: bool,
    /// Whether `867` is a row, and not a number.
    has_packed_rows: bool,
    /// Whether the last line has one.
    has_colon: bool,
    line: usize,
    apart: Break,
    is_in_comment: bool,
    /// Whether the line above is a comment with tiles, or with a label for some.
    continues_comment: bool,
}

impl<'a> Sheet<'a> {
    /// `even` is `written`, evened out.
    pub fn of(even: &'a str, written: &str) -> Self {
        let mut sheet = Self { has_packed_rows: has_packed_rows(even), ..Self::default() };
        for (line, (even, written)) in even.split('\n').zip(written.split('\n')).enumerate() {
            sheet.is_cut_short = sheet.rows.len() + sheet.remarks.len() > MOST_ROWS;
            if sheet.is_cut_short {
                break;
            }
            sheet.line = line;
            let leads_on =
                sheet.apart == Break::Label || sheet.rows.last().is_some_and(|it| it.is_in_comment);
            sheet.continues_comment = std::mem::take(&mut sheet.is_in_comment) && leads_on;
            sheet.widen_break(Break::Line);
            if even.trim().is_empty() {
                sheet.take_caption();
            }
            sheet.take_line(even, written);
            sheet.has_colon = even.contains([':', '=']);
        }
        sheet.line += 1;
        sheet.take_caption();
        sheet.join_columns();
        sheet
    }

    fn widen_break(&mut self, apart: Break) {
        self.apart = self.apart.max(apart);
    }

    /// At the end of a paragraph. A label that closes it, right under tiles, is about those.
    fn take_caption(&mut self) {
        let is_under_tiles = self.rows.last().is_some_and(|row| row.line + 2 == self.line);
        let is_label =
            |it: &&mut Remark| matches!(it.says, Says::Label(Label::Start | Label::Goal));
        let labels = self
            .remarks
            .iter_mut()
            .rev()
            .take_while(|it| it.line + 1 == self.line)
            .filter(is_label);
        labels.for_each(|label| label.is_trailing |= is_under_tiles && !self.has_colon);
    }

    fn take_line(&mut self, line: &'a str, written: &str) {
        let mut tokens = tokens(line);
        if self.has_packed_rows
            && line.len() == 3
            && matches!(tokens[..], [Token { text, .. }] if text.len() == 2)
        {
            // Its space is the gap.
            tokens[0] = Token { kind: Kind::Packed, text: line, at: 0 };
        }
        let is_drawing = |token: &Token| token.text.bytes().all(|it| it.is_ascii_punctuation());
        if tokens.iter().all(|token| is_drawing(token) && token.kind != Kind::Arrow)
            && (line.trim().len() > 2 || !tokens.iter().any(Token::is_cell))
        {
            let is_empty = tokens.iter().all(|token| matches!(token.text, "," | ";" | "\t"));
            let empty =
                if self.apart == Break::EmptyLine { Break::EmptyLines } else { Break::EmptyLine };
            return self.widen_break(if is_empty { empty } else { Break::Rule });
        }
        let stray = self.sort_out(&mut tokens);
        let ends_phrase = |token: &Token| {
            matches!(token.kind, Kind::Word | Kind::Colon | Kind::Comment | Kind::Size(..))
        };
        if !tokens.iter().any(ends_phrase) && tokens.iter().any(Token::is_cell) {
            return self.take_phrase(&tokens, None);
        }
        let (mut said_from, mut at) = (0, 0);
        for phrase in tokens.split(ends_phrase) {
            let next = at + phrase.len() + 1;
            let is_tiles = |it: &[Token]| {
                it.iter().map(|token| self.weight(token)).sum::<usize>() >= CELLS_IN_A_PHRASE
            };
            // As in `(31 moves)`, a bracket may open before the words do.
            let bracket = phrase.iter().rposition(|it| matches!(it.kind, Kind::Open | Kind::Close));
            let aside =
                bracket.filter(|&nth| phrase[nth].kind == Kind::Open && !is_tiles(&phrase[nth..]));
            let phrase = &phrase[..aside.unwrap_or(phrase.len())];
            if is_tiles(phrase) {
                let opening = phrase.iter().take_while(|token| !token.is_cell()).count();
                self.take_words(&tokens[said_from..at + opening], (line, written), true);
                let follows_word = at > 0 && tokens[at - 1].kind == Kind::Word;
                self.take_phrase(&phrase[if follows_word { opening } else { 0 }..], stray);
                said_from = at + phrase.len();
            }
            at = next;
        }
        self.take_words(&tokens[said_from..], (line, written), false);
    }

    /// Settles the tokens that are cells on some lines and not on others. Returns a stray word.
    fn sort_out(&self, tokens: &mut [Token<'a>]) -> Option<&'a str> {
        if let [first, second, ..] = tokens
            && first.number().is_some()
            && (second.kind == Kind::Close
                || first.text.ends_with('.') && !second.text.contains('.') && second.is_cell())
        {
            // It numbers the line.
            first.kind = Kind::Word;
        }
        if let [.., width, Token { text: "x" | "*", .. }, height] = tokens
            && let (Kind::Number(side @ ..100), true) = (width.kind, width.kind == height.kind)
        {
            width.kind = Kind::Size(side as u8, side as u8);
        }
        if let [
            bullet @ Token { text: "-" | "*", .. },
            Token { kind: Kind::Open | Kind::Packed, .. },
            ..,
        ] = tokens
        {
            bullet.kind = Kind::Separator;
        }
        for at in 0..tokens.len() {
            if matches!(tokens[at].kind, Kind::Number(_) | Kind::Separator) {
                continue;
            }
            let follows_word = at > 0 && tokens[at - 1].kind == Kind::Word;
            let next = tokens.get(at + 1).map(|token| token.kind);
            tokens[at].kind = match (tokens[at].kind, tokens[at].text) {
                (Kind::Word | Kind::Size(..), text)
                    if self.has_packed_rows && is_packed_row(text) =>
                {
                    Kind::Odd
                }
                (Kind::Comment, "#") if self.is_hash_a_cell(tokens, at) => Kind::Gap,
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
        let is_wordy = |it: &&Token| matches!(it.kind, Kind::Word | Kind::Colon | Kind::Comment);
        let mut wordy = tokens.iter().filter(is_wordy);
        let word =
            *wordy.next().filter(|word| word.kind == Kind::Word && word.number().is_none())?;
        let is_label = words(word.text)
            .iter()
            .any(|it| it.is_known() && it.text.len() > 1 && !it.is(Sense::Id));
        let is_numbering = word.at == tokens[0].at && word.text.starts_with(char::is_numeric);
        if wordy.next().is_some() || is_label || is_numbering {
            return None;
        }
        let at = tokens.iter().position(|token| *token == word)?;
        let has_cell = |side: &[Token]| side.iter().any(Token::is_cell);
        let is_symbol = word.text.chars().count() == 1 && !word.text.is_ascii();
        if has_cell(&tokens[..at]) && has_cell(&tokens[at..]) || is_symbol {
            tokens[at].kind = Kind::Odd;
            return None;
        }
        let is_in_a_row = tokens.iter().filter(|token| token.is_cell()).count() == 2
            && tokens.iter().any(|token| token.kind == Kind::Separator);
        if is_in_a_row {
            tokens[at].kind = Kind::Odd;
        }
        Some(word.text).filter(|_| tokens.iter().all(|token| token.kind != Kind::Open))
    }

    /// `#` opens a comment if words follow it, or if a row has ended before it.
    fn is_hash_a_cell(&self, tokens: &[Token], at: usize) -> bool {
        const LONGEST_LINE: usize = 250;
        if tokens.len() > LONGEST_LINE {
            return false;
        }
        let before: usize = tokens[..at].iter().map(|token| self.weight(token)).sum();
        let above = self.rows.last().filter(|row| row.line + 1 == self.line);
        let has_gap = tokens.iter().any(|token| token.is_gap() && token.text != "#");
        let is_whole = before > 3 && has_gap || tokens.iter().any(|it| it.kind == Kind::Packed);
        let has_ended = above.is_some_and(|row| row.cells.len() == before) || is_whole;
        let is_wordless = tokens.iter().all(|it| !matches!(it.kind, Kind::Word | Kind::Colon));
        is_wordless && !has_ended && !(at == 0 && (has_gap || self.continues_comment))
    }

    /// About how many cells a token stands for.
    fn weight(&self, token: &Token) -> usize {
        let is_varied = || {
            3 * token.text.bytes().collect::<rustc_hash::FxHashSet<_>>().len()
                > 2 * token.text.len().min(16)
        };
        match token.kind {
            Kind::Packed if is_varied() => CELLS_IN_A_PHRASE,
            _ if self.is_packed(token) => 2,
            Kind::Odd if token.text.contains('.') => 0,
            _ => token.is_cell().into(),
        }
    }

    fn is_packed(&self, token: &Token) -> bool {
        token.kind == Kind::Packed
            || self.has_packed_rows && token.is_cell() && is_packed_row(token.text)
    }

    fn take_words(&mut self, tokens: &[Token], line: (&str, &str), precedes_tiles: bool) {
        if tokens.iter().all(|it| matches!(it.kind, Kind::Separator | Kind::Open | Kind::Close)) {
            return;
        }
        let follows_tiles = self.rows.last().is_some_and(|row| row.line == self.line);
        self.is_in_comment |= tokens.iter().any(|token| token.kind == Kind::Comment);
        self.is_in_comment &= tokens.iter().all(|token| token.text != "*/");
        // A comment parts no rows, unless it is a label.
        if !self.is_in_comment && !follows_tiles {
            self.widen_break(Break::Words);
        }
        let is_trailing = follows_tiles && !precedes_tiles;
        for says in remarks(tokens, line, precedes_tiles, is_trailing) {
            self.remark(says, is_trailing);
        }
    }

    fn remark(&mut self, says: Says, is_trailing: bool) {
        if matches!(says, Says::Label(_)) && !is_trailing {
            self.widen_break(Break::Label);
        }
        self.remarks.push(Remark {
            says,
            before_row: self.rows.len(),
            line: self.line,
            is_trailing,
        });
    }

    /// One row; or several, where a separator stands between groups of cells.
    fn take_phrase(&mut self, tokens: &[Token<'a>], stray: Option<&'a str>) {
        let mut marks = String::new();
        let mut is_packed = false;
        for token in tokens {
            is_packed |= token.text.len() > 2 && self.is_packed(token);
            marks.extend(mark(token).filter(|&mark| !marks.contains(mark)));
        }
        let has_several = |group: &[Token]| {
            let mut cells = group.iter().filter(|token| token.is_cell());
            cells.next().is_some_and(|first| self.is_packed(first) || cells.next().is_some())
        };
        let groups = |by: char| tokens.split(move |token| mark(token) == Some(by));
        let parts_rows = |&by: &char| match by {
            _ if !marks.contains(by) => false,
            // Between boards that stand side by side, an arrow is only part of the space.
            '>' => {
                is_packed
                    || marks.contains(['[', '/'])
                    || groups(by)
                        .next()
                        .is_some_and(|it| it.iter().filter(|it| it.is_cell()).count() > 5)
            }
            '[' | '/' => groups(by).any(has_several),
            _ => {
                let mut filled = groups(by).filter(|group| group.iter().any(Token::is_cell));
                filled.clone().all(has_several) && filled.nth(1).is_some()
            }
        };
        if let Some(by) = ['>', '[', '/', ';', '|', ',', '\t'].into_iter().find(parts_rows) {
            for (nth, group) in groups(by).enumerate() {
                if nth > 0 && by == '>' {
                    self.remark(Says::Label(Label::Next), false);
                }
                self.take_phrase(group, stray);
            }
            return;
        }
        if !is_packed {
            return self.push_row(cells(tokens), stray, marks.contains('>'));
        }
        let groups: Vec<_> =
            tokens.chunk_by(|a, b| !self.is_packed(a) && !self.is_packed(b)).collect();
        for group in groups {
            let cells = if self.is_packed(&group[0]) { unpacked(&group[0]) } else { cells(group) };
            self.push_row(cells, None, false);
        }
    }

    fn push_row(&mut self, cells: Vec<Token<'a>>, stray: Option<&'a str>, has_arrow: bool) {
        if cells.iter().any(Token::is_cell) {
            let Self { line, is_in_comment, .. } = *self;
            let (nth, apart) = (self.rows.len(), std::mem::take(&mut self.apart));
            self.rows.push(Row { cells, nth, line, apart, stray, has_arrow, is_in_comment });
        }
    }

    /// Numbers down the page are one row, if they are many or have commas between them.
    fn join_columns(&mut self) {
        let is_lone = |row: &Row| row.cells.iter().filter(|cell| cell.is_cell()).count() == 1;
        let mut at = 0;
        let mut joined = Vec::with_capacity(self.rows.len());
        while at < self.rows.len() {
            let rest = &mut self.rows[at..];
            let is_next = |it: &&[Row]| it.iter().all(is_lone) && it[1].apart == Break::Line;
            let length = 1 + rest.windows(2).take_while(is_next).count();
            let has_size = rest[0].cells[0]
                .number()
                .is_some_and(|side| side.checked_pow(2) == Some(length - 1));
            let is_column = length > 3 || length > 1 && rest[0].cells.len() > 1;
            let taken = if is_column && !has_size { length } else { 1 };
            let mut cells = std::mem::take(&mut rest[0].cells);
            if taken > 1 {
                cells.extend(rest[1..taken].iter().flat_map(|row| &row.cells));
                cells.retain(Token::is_cell);
            }
            joined.push(Row { cells, ..rest[0] });
            at += taken;
        }
        self.rows = joined;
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

fn unpacked<'a>(packed: &Token<'a>) -> Vec<Token<'a>> {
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

fn is_packed_row(text: &str) -> bool {
    let is_glyph = |glyph: u8| glyph.is_ascii_hexdigit() || b"x_-.*?#".contains(&glyph);
    let is_size = text.split_once('x').is_some_and(|(width, height)| width == height);
    (3..8).contains(&text.len()) && text.bytes().all(is_glyph) && !is_size
}

/// Whether most digits at the top of a text stand in runs too long for tiles.
fn has_packed_rows(text: &str) -> bool {
    let top = &text.as_bytes()[..text.len().min(400)];
    let (mut packed, mut others) = (0, 0);
    for run in top.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_') {
        let digits = run.iter().filter(|byte| byte.is_ascii_digit()).count();
        *(if (3..8).contains(&run.len()) { &mut packed } else { &mut others }) += digits;
    }
    packed > others && !top.windows(2).any(|pair| pair == b"e+")
}
