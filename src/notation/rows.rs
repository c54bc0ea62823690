//! Finds the rows in a text, leaving out comments, labels, rules and prose.

use super::ReadError;
use super::goal_names::goal_in_words;
use super::tokens::{CELL_ERRORS, Kind, Spelling, Token, tokens};
use crate::puzzle::TargetKind;

const GOAL_WORDS: [&str; 10] =
    ["goal", "target", "final", "end", "solved", "desired", "to", "目标", "终", "结束"];
const START_WORDS: [&str; 8] = ["start", "init", "from", "current", "scramble", "初", "起", "开始"];

/// What stands between a row and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// An empty line, or words that name neither.
    Break,
    Start,
    Goal,
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    pub items: Vec<Token<'a>>,
    pub label: Option<Label>,
    /// Whether it is a line of its own, so that its items' columns mean something.
    pub is_line: bool,
}

impl Row<'_> {
    /// The left (0) or right (1) half.
    pub fn half(&self, side: usize) -> Self {
        let items: Vec<_> =
            self.items.iter().copied().filter(|item| item.kind != Kind::Word).collect();
        let halves: [_; 2] = items.split_at(items.len() / 2).into();
        Self { items: halves[side].to_vec(), ..*self }
    }
}

#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    /// A width and height written like `4x3`.
    pub size: Option<(usize, usize)>,
    pub has_words: bool,
    /// A goal that is named, with no board to show it.
    pub goal_in_words: Option<Result<TargetKind, ReadError>>,
    /// Whether the last word before the first board is "goal" or "target", and none is for the start.
    pub opens_with_goal: bool,
    has_start_word: bool,
    next_label: Option<Label>,
    /// In nested lists, only a bracket ends a row.
    depth: usize,
    open: Vec<Token<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn of(text: &'a str, spelling: Spelling) -> Self {
        let mut sheet = Self::default();
        for line in text.split('\n') {
            let line = if spelling == Spelling::HashForGap { line } else { without_comment(line) };
            if line.trim().is_empty() {
                sheet.label(Label::Break);
            } else if !is_rule(line) {
                sheet.take_line(line, spelling);
            }
        }
        sheet.end_row(false, spelling);
        sheet
    }

    /// Whether most items are too long to be tiles, as in `867 254 301`.
    pub fn looks_run_together(&self) -> bool {
        let items =
            || self.rows.iter().flat_map(|row| &row.items).filter(|item| item.kind != Kind::Blank);
        2 * items().filter(|item| item.text.len() > 2 && !item.text.contains('.')).count()
            > items().count()
    }

    fn label(&mut self, label: Label) {
        self.next_label = self.next_label.max(Some(label));
    }

    fn take_line(&mut self, line: &'a str, spelling: Spelling) {
        let mut tokens = tokens(line, spelling);
        if tokens.iter().filter(|token| token.kind == Kind::Mark('>')).count() == 1
            && self.depth == 0
            && !line.contains(['/', '['])
            && (4..16).contains(&tokens.len())
        {
            // An arrow between two boards that stand side by side.
            tokens.retain(|token| token.kind != Kind::Mark('>'));
        }
        let is_boxed = tokens.chunks(3).all(|chunk| {
            matches!(
                chunk,
                [Token { kind: Kind::Mark('['), .. }, _, Token { kind: Kind::Mark(']'), .. }]
            )
        });
        let is_boxed =
            is_boxed || line.contains("[ ]") && !line.contains(',') || line.contains("[  ]");
        let mut is_line = true;
        let mut names_goal = false;
        for token in tokens {
            match token.kind {
                Kind::Mark('[' | ']') if is_boxed => {}
                Kind::Size(width, height) => self.size = self.size.or(Some((width, height))),
                Kind::Mark(':' | '=') => names_goal |= self.end_label(spelling),
                Kind::Mark(mark @ ('/' | '[' | ']' | '>')) => {
                    self.end_row(false, spelling);
                    is_line = false;
                    self.depth = self
                        .depth
                        .saturating_add_signed(isize::from(mark == '[') - isize::from(mark == ']'));
                    if mark == '>' {
                        self.label(Label::Goal);
                    }
                }
                _ => self.open.push(token),
            }
        }
        if self.depth < 2 {
            self.end_row(is_line, spelling);
        }
        let named = line.contains([':', '=']).then(|| goal_in_words(line)).flatten();
        if let Some(named) = named {
            // Before the first row, it would make the start pass for the goal.
            self.next_label.take_if(|_| self.rows.is_empty() && named.is_ok());
            let is_second = self.goal_in_words.as_ref().is_some_and(|first| *first != named);
            self.goal_in_words = Some(if is_second { Err(ReadError::TwoGoals) } else { named });
        } else if names_goal && self.next_label == Some(Label::Goal) && !self.rows.is_empty() {
            self.goal_in_words = Some(Err(ReadError::UnreadableGoal));
        }
    }

    /// Takes what stands before a `:` or `=` as a label, and says whether it names the goal.
    fn end_label(&mut self, spelling: Spelling) -> bool {
        let tail = self.open.iter().rev().take(3).position(|token| token.kind == Kind::Word);
        match tail {
            Some(after_word) => self.open.truncate(self.open.len() - after_word),
            // A number alone, as in `42: 5 1 2…`, or the `[3][3]` of a declaration.
            None if self.open.len() <= 2 => {
                self.has_words |= !self.open.is_empty();
                self.open.clear();
                while self
                    .rows
                    .pop_if(|row| {
                        row.items.len() == 1 && !row.is_line && row.items[0].text.len() <= 2
                    })
                    .is_some()
                {}
            }
            None => {}
        }
        let label_begins =
            self.open.iter().rposition(|token| token.kind != Kind::Word).map_or(0, |last| last + 1);
        let words = self.open.split_off(label_begins);
        self.end_row(false, spelling);
        words.iter().for_each(|word| self.take_word(word));
        self.next_label == Some(Label::Goal)
    }

    fn take_word(&mut self, word: &Token) {
        self.has_words = true;
        let label = label_of(word.text);
        self.label(label);
        self.has_start_word |= label == Label::Start;
        let is_lone = |row: &Row| row.items.iter().filter(|item| item.is_cell()).count() == 1;
        let has_no_board_yet = self.rows.len() <= 2 && self.rows.iter().all(is_lone);
        if has_no_board_yet && word.text != "state" {
            let is_plain = ["goal", "target", "目标"].iter().any(|it| word.text.contains(it));
            self.opens_with_goal = is_plain && !self.has_start_word;
        }
    }

    fn end_row(&mut self, is_line: bool, spelling: Spelling) {
        let tokens = std::mem::take(&mut self.open);
        let words: Vec<_> = tokens.iter().filter(|token| token.kind == Kind::Word).collect();
        let cells = tokens.iter().filter(|token| token.is_cell()).count();
        // One unknown word among numbers may be a mistyped tile, or somebody's mark for the gap.
        if words.is_empty()
            || words.len() == 1 && cells >= 2 && label_of(words[0].text) == Label::Break
        {
            return self.take_cells(&tokens, is_line, spelling);
        }
        for piece in tokens.split_inclusive(|token| token.kind == Kind::Word) {
            let word = piece.last().filter(|token| token.kind == Kind::Word);
            let run = &piece[..piece.len() - usize::from(word.is_some())];
            let is_long = |token: &Token| {
                token.is_cell() && token.text.len() >= 8 && token.text.matches('-').count() < 2
            };
            if run.iter().filter(|token| token.is_cell()).count() >= 3 || run.iter().any(is_long) {
                self.take_cells(run, false, spelling);
            }
            word.into_iter().for_each(|word| self.take_word(word));
        }
    }

    /// One row; or several, if a separator stands between groups rather than between cells.
    fn take_cells(&mut self, tokens: &[Token<'a>], is_line: bool, spelling: Spelling) {
        let count = |group: &[Token]| {
            group.iter().filter(|token| !matches!(token.kind, Kind::Mark(_))).count()
        };
        let are_rows = |groups: &Vec<&[Token]>| {
            groups.len() > 1 && groups.iter().all(|group| count(group) > 1)
        };
        let split_at = |mark| {
            tokens
                .split(|token| token.kind == Kind::Mark(mark))
                .filter(|group| count(group) > 0)
                .collect()
        };
        let runs = (spelling == Spelling::Characters).then(|| {
            tokens.chunk_by(|a, b| a.end() == b.at && a.is_cell() && b.is_cell()).collect()
        });
        let runs =
            runs.filter(|runs: &Vec<&[Token]>| runs.iter().all(|run| run.len() == runs[0].len()));
        if let Some(groups) =
            [';', '|', ',', '\t'].map(split_at).into_iter().chain(runs).find(are_rows)
        {
            return groups
                .into_iter()
                .for_each(|group| self.take_cells(group, false, Spelling::Numbers));
        }
        if count(tokens) > 0 {
            self.goal_in_words.take_if(|named| *named == Err(ReadError::UnreadableGoal));
            self.rows.push(Row { items: items(tokens), label: self.next_label.take(), is_line });
        }
    }
}

/// The cells, with a blank for each field that has none.
fn items<'a>(mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    if let [Token { kind: Kind::Mark('|'), .. }, inside @ .., Token { kind: Kind::Mark('|'), .. }] =
        tokens
    {
        tokens = inside;
    }
    let blank = [Token { kind: Kind::Blank, text: "", at: 0 }];
    let fields = tokens.split(|token| matches!(token.kind, Kind::Mark(_)));
    fields.flat_map(|field| if field.is_empty() { &blank } else { field }).copied().collect()
}

pub fn label_of(word: &str) -> Label {
    let names = |known: &&str| match known.len() {
        _ if !known.is_ascii() => word.contains(known),
        ..=3 => word == *known,
        _ => {
            word.split(['_', '-', '*']).any(|part| part.starts_with(known) || part.ends_with(known))
        }
    };
    match (GOAL_WORDS.iter().any(names), START_WORDS.iter().any(names)) {
        (true, _) => Label::Goal,
        (_, true) => Label::Start,
        _ => Label::Break,
    }
}

/// A comment that speaks of the goal is kept, since a goal is never ignored.
pub fn without_comment(line: &str) -> &str {
    let begins = ["#", "//", "%"].into_iter().filter_map(|mark| line.find(mark)).min();
    match begins.map(|index| line.split_at(index)) {
        Some((_, rest)) if CELL_ERRORS.iter().any(|error| rest.starts_with(error)) => line,
        Some((before, comment)) if before.trim().is_empty() && comment.contains("goal") => {
            comment.trim_start_matches(['#', '/', '%'])
        }
        Some((before, _)) => before,
        None => line,
    }
}

/// A line of a drawn table.
fn is_rule(line: &str) -> bool {
    line.chars().all(|mark| "-=+|:_*~ \t".contains(mark)) && line.trim().len() > 2
}
