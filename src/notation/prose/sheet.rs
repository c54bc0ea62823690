//! Sorts the tokens of a text into rows of cells, and remarks.

use super::line::{self, Above};
use super::phrase::{self, Piece};
use super::remarks::{Remark, Says, remarks, transposition};
use super::spelling::Spelling;
use crate::notation::findings::{Break, Label};
use crate::notation::tokens::{Kind, Token, tokens};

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
    spelling: Spelling,
    /// Whether the last line has one.
    has_colon: bool,
    /// Whether the last line ends in a comma.
    runs_on: bool,
    line: usize,
    apart: Break,
    is_in_comment: bool,
}

impl<'a> Sheet<'a> {
    /// `even` is `written`, evened out.
    pub fn of(even: &'a str, written: &str) -> Self {
        let mut sheet = Self { spelling: Spelling::of(even), ..Self::default() };
        for (line, (even, written)) in even.split('\n').zip(written.split('\n')).enumerate() {
            sheet.is_cut_short = sheet.rows.len() + sheet.remarks.len() > MOST_ROWS;
            if sheet.is_cut_short {
                break;
            }
            sheet.line = line;
            let last = sheet.rows.last();
            let leads_on = sheet.apart == Break::Label || last.is_some_and(|row| row.is_in_comment);
            let above = Above {
                width: last.filter(|row| row.line + 1 == line).map(|row| row.cells.len()),
                is_open_comment: std::mem::take(&mut sheet.is_in_comment) && leads_on,
                runs_on: sheet.runs_on,
            };
            sheet.widen_break(Break::Line);
            if even.trim().is_empty() {
                sheet.take_caption();
            }
            sheet.take_line(even, written, &above);
            transposition(even).into_iter().for_each(|says| sheet.remark(says, false));
            sheet.runs_on = even.trim_end().ends_with(',');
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

    fn take_line(&mut self, line: &'a str, written: &str, above: &Above) {
        let mut tokens = tokens(line);
        let is_drawing = |token: &Token| token.text.bytes().all(|it| it.is_ascii_punctuation());
        if tokens.iter().all(|token| is_drawing(token) && token.kind != Kind::Arrow)
            && (line.trim().len() > 2 || !tokens.iter().any(Token::is_cell))
        {
            let is_empty = tokens.iter().all(|token| matches!(token.text, "," | ";" | "\t"));
            let empty =
                if self.apart == Break::EmptyLine { Break::EmptyLines } else { Break::EmptyLine };
            return self.widen_break(if is_empty { empty } else { Break::Rule });
        }
        line::settle(&mut tokens, line, self.spelling, above);
        let stray = line::stray_word(&mut tokens);
        let ends_phrase = |token: &Token| {
            matches!(token.kind, Kind::Word | Kind::Colon | Kind::Comment | Kind::Size(..))
        };
        if !tokens.iter().any(ends_phrase) && tokens.iter().any(Token::is_cell) {
            return self.take_phrase(&tokens, None);
        }
        let (mut said_from, mut at) = (0, 0);
        for phrase in tokens.split(ends_phrase) {
            let next = at + phrase.len() + 1;
            let spelling = self.spelling;
            // As in `(31 moves)`, a bracket may open before the words do.
            let bracket = phrase.iter().rposition(|it| matches!(it.kind, Kind::Open | Kind::Close));
            let open = bracket.filter(|&nth| phrase[nth].kind == Kind::Open);
            // As in `start = [8,`, the tiles may go on below.
            let begins_list = next > tokens.len()
                && line.trim_end().ends_with(',')
                && open.is_some_and(|nth| phrase[nth..].iter().any(Token::is_cell));
            let aside = open.filter(|&nth| !begins_list && !spelling.are_tiles(&phrase[nth..]));
            let phrase = &phrase[..aside.unwrap_or(phrase.len())];
            if begins_list || spelling.are_tiles(phrase) {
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

    fn take_phrase(&mut self, tokens: &[Token<'a>], stray: Option<&'a str>) {
        let mut pieces = Vec::new();
        phrase::part(tokens, self.spelling, &mut pieces);
        for piece in pieces {
            match piece {
                Piece::Arrow => self.remark(Says::Label(Label::Next), false),
                Piece::Row(cells, has_arrow) if cells.iter().any(Token::is_cell) => {
                    let Self { line, is_in_comment, .. } = *self;
                    let (nth, apart) = (self.rows.len(), std::mem::take(&mut self.apart));
                    self.rows.push(Row {
                        cells,
                        nth,
                        line,
                        apart,
                        stray,
                        has_arrow,
                        is_in_comment,
                    });
                }
                Piece::Row(..) => {}
            }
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
