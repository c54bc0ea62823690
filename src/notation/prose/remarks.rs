//! What the words around the boards say. Comments are read like any others.

use crate::notation::characters::shortened;
use crate::notation::choice::Meaning;
use crate::notation::findings::{Aim, Label};
use crate::notation::goal_names::{
    Named, after_goal_word, goal_hinted, goal_named, tell_of_a_goal,
};
use crate::notation::tokens::{Kind, Token};
use crate::notation::vocabulary::{Sense, Word, has, words};
use crate::notation::{Expected, ReadError};
use crate::puzzle::Goal;

/// With more, a label is a sentence, and may be about anything.
const WORDS_IN_A_LABEL: usize = 4;
const LONGEST_TITLE: usize = 200;

pub struct Remark {
    pub says: Says,
    pub before_row: usize,
    /// From 0.
    pub line: usize,
    /// It ends a line that has tiles, and so is about those.
    pub is_trailing: bool,
}

pub enum Says {
    Title(String),
    Label(Label),
    Goal(Aim),
    /// Words that may be about the goal, and the goal that they seem to name.
    Mention(String, Option<Goal>),
    Length(Expected),
    Width(usize),
    Height(usize),
    OtherOrder(ReadError, Meaning),
    /// Something about the gap, which may be where it is.
    Gap,
    /// The board may no longer be as it was written.
    Change(String),
}

/// `name: value`, or words with no colon.
struct Clause<'a> {
    text: &'a str,
    name: Vec<Word<'a>>,
    value: Option<&'a str>,
}

/// For a stretch of a line that holds no tiles. The line is given evened out, and as written.
pub fn remarks(
    tokens: &[Token],
    (line, written): (&str, &str),
    precedes_tiles: bool,
    is_trailing: bool,
) -> Vec<Says> {
    let mut said = Vec::new();
    if tokens.iter().all(|token| token.kind == Kind::Arrow) {
        return vec![Says::Label(Label::Next)];
    }
    let clauses = clauses(tokens, line);
    for (nth, clause) in clauses.iter().enumerate() {
        let leads_on = precedes_tiles && nth + 1 == clauses.len();
        let says = about_goal(clause, leads_on, is_trailing).or_else(|| figure(clause));
        if matches!(says, None | Some(Says::Label(Label::MaybeGoal))) {
            said.extend(mention(clause));
        }
        said.extend(says.into_iter().chain(about_gap(clause)).chain(change(clause)));
    }
    let is_title = said
        .iter()
        .all(|says| matches!(says, Says::Label(Label::Start | Label::Moves) | Says::Gap));
    if is_title && tokens[0].kind != Kind::Comment && line[..tokens[0].at].trim().len() < 2 {
        let end = tokens[tokens.len() - 1].end();
        let title: String =
            written.chars().take(line[..end].chars().take(LONGEST_TITLE).count()).collect();
        let title = title.trim_end_matches([':', '：', '=', ' ', '\t', ',', ';', '[', '(', '{']);
        said.push(Says::Title(title.trim().into()));
    }
    said.extend(
        size(tokens, line)
            .into_iter()
            .flat_map(|(across, down)| [Says::Width(across), Says::Height(down)]),
    );
    said.extend(other_order(span(tokens, line), line));
    said
}

fn span<'a>(tokens: &[Token], line: &'a str) -> &'a str {
    let span = tokens.first().zip(tokens.last());
    span.and_then(|(first, last)| line.get(first.at..last.end())).unwrap_or_default()
}

/// A name begins after a comma or, failing that, is the one word before its colon.
fn clauses<'a>(tokens: &[Token], line: &'a str) -> Vec<Clause<'a>> {
    let mut starts = vec![0];
    let mut from = 0;
    for colon in (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Colon) {
        let between = &tokens[from..colon];
        let is_type = between.len() < 2 || between.iter().any(|token| token.kind == Kind::Open);
        match between.iter().rposition(|token| token.kind == Kind::Separator) {
            // As in `goal: [u8; 9] =`.
            _ if from > 0 && is_type && tokens[colon].text != tokens[from - 1].text => {}
            Some(comma) if from > 0 && between.len() - comma <= WORDS_IN_A_LABEL => {
                starts.push(from + comma + 1);
            }
            _ if from > 0 && !between.is_empty() => starts.push(colon - 1),
            _ => {}
        }
        from = colon + 1;
    }
    starts.push(tokens.len());
    let clause = |ends: &[usize]| {
        let tokens = &tokens[ends[0]..ends[1]];
        let is_colon = |token: &Token| token.kind == Kind::Colon;
        let name = tokens.split(is_colon).next().unwrap_or_default();
        let value = tokens.iter().rposition(is_colon).map(|colon| span(&tokens[colon + 1..], line));
        Clause { text: span(tokens, line), name: words(span(name, line)), value }
    };
    starts.windows(2).map(clause).collect()
}

/// A goal's name, or a board's label. `leads_on` if tiles follow on its line.
fn about_goal(clause: &Clause, leads_on: bool, is_trailing: bool) -> Option<Says> {
    let Clause { text, name, value } = clause;
    let is_code = leads_on && text.contains(['[', '(', '{']);
    let said = value.filter(|_| !is_code).map(words).unwrap_or_default();
    let has_goal_word = after_goal_word(name).is_some();
    if !said.is_empty() && has_goal_word && !tell_of_a_goal(name) && !has(name, Sense::Length) {
        let name =
            shortened(value.unwrap_or(text).trim_matches(['"', '\'', ',', ';', '.', '}', ' ']));
        return match goal_named(&said) {
            Named::Goal(kind) => Some(Says::Goal(Aim::Named(kind))),
            Named::Nothing => leads_on.then_some(Says::Label(Label::MaybeGoal)),
            Named::Unknown => Some(Says::Goal(Aim::Unread(ReadError::UnknownGoal { name }))),
        };
    }
    let all = [&name[..], &said].concat();
    if tell_of_a_goal(&all) && !(is_code && has_goal_word) {
        let Named::Goal(kind) = goal_named(&all) else { return None };
        return (has_goal_word || is_trailing).then_some(Says::Goal(Aim::Named(kind)));
    }
    const BARE: [Sense; 5] = [Sense::Goal, Sense::End, Sense::Start, Sense::Board, Sense::Filler];
    let is_bare = name.iter().all(|word| word.is_any(&BARE) || word.is_number());
    let points_on = leads_on || value.is_some();
    let is_sure =
        is_code || (points_on || has_goal_word) && (name.len() <= WORDS_IN_A_LABEL || is_bare);
    label(name, is_sure, is_code)
        .filter(|_| said.is_empty() && (points_on || is_bare))
        .map(Says::Label)
}

fn label(name: &[Word], is_sure: bool, is_code: bool) -> Option<Label> {
    let start = name.iter().position(|word| word.is(Sense::Start) || word.text == "and");
    let goal = name.iter().position(|word| word.is_any(&[Sense::Goal, Sense::End]));
    let is_goal = goal.is_some() || name.last()?.text == "to";
    let is_plain = |word: &Word| word.is_known() || word.is_number() || has(name, Sense::Goal);
    let is_plain = is_code || name.iter().all(is_plain) && !has(name, Sense::Task);
    match (is_goal, start.is_some()) {
        // Over two boards, it gives their order.
        (true, true) if name.iter().all(Word::is_known) && goal.is_some() => {
            Some(if start < goal { Label::Start } else { Label::MaybeGoal })
        }
        (true, true) => None,
        (true, false) if is_sure && is_plain => Some(Label::Goal),
        (true, false) => Some(Label::MaybeGoal),
        (false, true) => Some(Label::Start),
        (false, false) => has(name, Sense::Moves).then_some(Label::Moves),
    }
}

fn mention(clause: &Clause) -> Option<Says> {
    let all = words(clause.text);
    // As in `final = range(9)`.
    let is_end = |word: &Word| word.is_any(&[Sense::End, Sense::Board]);
    let defines_end = has(&clause.name, Sense::End)
        && clause.name.iter().all(is_end)
        && clause.value.is_some_and(|it| it.contains(['(', '[']));
    // French for a goal, and code that makes one.
    let implies_goal = clause.value.is_some()
        && matches!(clause.name[..], [word] if word.text == "but")
        || clause.text.contains("sorted(");
    if implies_goal {
        return Some(Says::Mention(shortened(clause.text), None));
    }
    let speaks_of_goal =
        defines_end || after_goal_word(&all).is_some() && !has(&clause.name, Sense::Length);
    let tells_of_one = tell_of_a_goal(&all) && !has(&all, Sense::Former);
    let kind = match (speaks_of_goal || tells_of_one).then(|| goal_named(&all))? {
        Named::Nothing => return None,
        Named::Goal(kind) => Some(kind),
        Named::Unknown => goal_hinted(&all),
    };
    Some(Says::Mention(shortened(clause.text.trim_start_matches(['#', '/', '%'])), kind))
}

/// As in `oops, swap 8 and 6` or `then I moved 5`. A solution's steps are told without a speaker.
fn change(clause: &Clause) -> Option<Says> {
    let all = words(clause.text);
    let is_own_move = |pair: &[Word]| {
        ["i", "we", "ve"].contains(&pair[0].text)
            && ["moved", "slid", "swapped"].contains(&pair[1].text)
    };
    let tells_of_one = has(&all, Sense::Correction) || all.windows(2).any(is_own_move);
    // The 8 of `8 puzzle` is no tile.
    let is_tile =
        |at: usize| all[at].is_number() && !has(&all[at..all.len().min(at + 2)], Sense::Board);
    (tells_of_one && (0..all.len()).any(is_tile)).then(|| Says::Change(shortened(clause.text)))
}

/// As in `8 is the blank`.
fn about_gap(clause: &Clause) -> Option<Says> {
    let all = words(clause.text);
    let numbers: Vec<_> =
        all.iter().filter(|word| word.is_number()).map(|word| word.text).collect();
    match numbers[..] {
        _ if !has(&all, Sense::Gap) => None,
        [gap @ ("8" | "15" | "24")] if !clause.text.contains("puzzle") => {
            let cause = ReadError::CountedFromZero { gap: gap.into(), missing: gap.parse().ok()? };
            Some(Says::OtherOrder(cause, Meaning::FromZero))
        }
        _ => Some(Says::Gap),
    }
}

/// A number with a name: `"width": 3`, `Output: 5`.
fn figure(Clause { name, value, .. }: &Clause) -> Option<Says> {
    let figure = Expected::read((*value)?.trim_end_matches([',', ';', ']', ')', '}']))?;
    let last = name.last()?;
    match figure.moves() {
        Some(side) if last.is(Sense::Width) => Some(Says::Width(side)),
        Some(side) if last.is(Sense::Height) => Some(Says::Height(side)),
        _ => (has(name, Sense::Length) || has(name, Sense::Expected))
            .then_some(Says::Length(figure.named(name))),
    }
}

/// `4x3` has the width first unless it says otherwise, and `reshape(3, 4)` the height.
fn size(tokens: &[Token], line: &str) -> Option<(usize, usize)> {
    tokens.iter().enumerate().find_map(|(at, token)| match token.kind {
        Kind::Size(height, width)
            if line
                .find("row")
                .zip(line.find("col"))
                .is_some_and(|(rows, columns)| rows < columns) =>
        {
            Some((width.into(), height.into()))
        }
        Kind::Size(width, height) => Some((width.into(), height.into())),
        Kind::Word if has(&words(token.text), Sense::Shape) => {
            let mut numbers = tokens[at..].iter().take(7).filter_map(Token::number);
            numbers.next().and_then(|height| Some((numbers.next()?, height)))
        }
        _ => None,
    })
}

/// R fills by columns unless told otherwise, MATLAB and Julia always do, and NumPy does if asked.
fn other_order(said: &str, line: &str) -> Option<Says> {
    const BY_COLUMNS: &str = "order='f;order=\"f;from_col;by col;column-major;column major;col1;col 1;column 1;cbind(;按列;第一列";
    let has_any = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    let is_by_rows = || line.replace(' ', "").contains("byrow=t");
    if has_any(&["matrix(c(", "matrix(data"]) && !is_by_rows()
        || has_any(&["reshape(["]) && !has_any(&[".reshape"])
        || BY_COLUMNS.split(';').any(|sign| said.contains(sign))
        || [".t", "columns:"].contains(&said)
        || has_any(&["transpose"])
    {
        return Some(Says::OtherOrder(ReadError::FilledByColumns, Meaning::ByColumns));
    }
    let is_of_tiles = has_any(&["each tile", "of tile", "of the tile"]);
    (is_of_tiles && has_any(&["position", "cell", "index", "location"]))
        .then_some(Says::OtherOrder(ReadError::CellsOfTiles, Meaning::CellsOfTiles))
}

/// MATLAB's sign for a transposed matrix, unless it closes a quotation.
pub fn transposition(line: &str) -> Option<Says> {
    let (before, after) = line.split_once('\'')?;
    (before.trim_end_matches('.').ends_with(']') && !after.contains('\''))
        .then_some(Says::OtherOrder(ReadError::FilledByColumns, Meaning::ByColumns))
}
