//! Finds the numbers and directions in a text, and leaves out only what cannot be a move.

use super::error::{MOVE_LIMIT, MovesError};
use crate::notation::characters::shortened;
use crate::notation::tokens::{Kind, Token, tokens};
use crate::notation::vocabulary::{self, Sense};
use crate::puzzle::Direction;

/// In the order of [`Direction::ALL`].
const WAYS: [Sense; 4] = [Sense::Up, Sense::Left, Sense::Right, Sense::Down];
const FILLERS: [Sense; 5] = [Sense::Sliding, Sense::Moves, Sense::Length, Sense::Gap, Sense::Start];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Number(usize),
    Way(Direction),
}

pub struct Words {
    pub words: Vec<Word>,
    /// A number on a line of its own, before or after the rest, with its place among the words.
    pub lone_numbers: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Piece<'a> {
    Number(usize),
    /// With a stop, a colon or a bracket after it, as if it numbered what follows.
    Marked(usize),
    /// So many times.
    Way(Direction, usize),
    /// `→`, which may be a move or may only stand between two.
    Arrow,
    Colon,
    Comma,
    Filler(&'a str),
    Unknown(&'a str),
}

use Piece::{Arrow, Colon, Comma, Filler, Marked, Number, Unknown, Way};

impl Piece<'_> {
    fn is_move(&self) -> bool {
        matches!(self, Number(_) | Marked(_)) || self.is_way()
    }

    fn is_way(&self) -> bool {
        matches!(self, Way(..) | Arrow)
    }
}

/// `text` has been evened out.
pub fn words(text: &str) -> Result<Words, MovesError> {
    // Drawn with two characters, an arrow only separates moves, unless some point the other way.
    let has_drawn_arrows = text.contains("<-");
    let mut lines: Vec<_> = text.lines().map(|line| pieces(line, has_drawn_arrows)).collect();
    drop_numbering(&mut lines);
    drop_figures(&mut lines);
    lines.iter_mut().for_each(drop_labels_and_counts);
    lines.retain(|line| !line.is_empty());
    let first = lines.iter().position(|line| !is_prose(line)).unwrap_or(0);
    let end = lines.iter().rposition(|line| !is_prose(line)).map_or(lines.len(), |last| last + 1);
    let lines = &lines[first..end];

    let has_arrows_between =
        !text.contains(['↑', '↓', '←', '^', '<']) && are_all_between(&lines.concat());
    let mut found = Words { words: Vec::new(), lone_numbers: Vec::new() };
    for (nth, line) in lines.iter().enumerate() {
        if matches!(line[..], [Number(_)]) && (nth == 0 || nth + 1 == lines.len()) {
            found.lone_numbers.push(found.words.len());
        }
        for &piece in line {
            match piece {
                Number(number) | Marked(number) => found.words.push(Word::Number(number)),
                Way(_, count) if count > (2 * MOVE_LIMIT).saturating_sub(found.words.len()) => {
                    return Err(MovesError::TooMany);
                }
                Way(way, count) => found.words.extend(std::iter::repeat_n(Word::Way(way), count)),
                Arrow if has_arrows_between => {}
                Arrow => found.words.push(Word::Way(Direction::Right)),
                Unknown(word) => return Err(MovesError::NotAMove(shortened(word))),
                Colon | Comma | Filler(_) => {}
            }
        }
    }
    // The gap may be named as 0 beside its direction.
    if found.words.iter().any(|word| matches!(word, Word::Way(_))) && found.lone_numbers.is_empty()
    {
        found.words.retain(|word| *word != Word::Number(0));
    }
    Ok(found)
}

fn pieces(line: &str, has_drawn_arrows: bool) -> Vec<Piece<'_>> {
    let tokens = tokens(line);
    let mut pieces = Vec::new();
    for (nth, token) in tokens.iter().enumerate() {
        let is_attached = |other: &&Token| other.end() == token.at;
        let before = nth.checked_sub(1).map(|nth| &tokens[nth]).filter(is_attached);
        let is_marked = token.text.ends_with('.')
            || tokens.get(nth + 1).is_some_and(|it| matches!(it.kind, Kind::Colon | Kind::Close));
        match (token.kind, pieces.last_mut()) {
            (Kind::Comment, _) if token.text == "//" || nth == 0 => break,
            // In `↑3` the number is a count.
            (Kind::Number(count), Some(Way(_, times @ 1)))
                if before.is_some_and(|it| it.kind == Kind::Word) =>
            {
                *times = count as usize
            }
            (Kind::Number(number), _) if is_marked => pieces.push(Marked(number as usize)),
            (Kind::Number(number), _) => pieces.push(Number(number as usize)),
            (Kind::Arrow, _) if token.text == "→" || token.text == "->" && has_drawn_arrows => {
                pieces.push(Arrow)
            }
            (Kind::Colon, _) => pieces.push(Colon),
            (Kind::Separator, _) => pieces.push(Comma),
            (Kind::Arrow | Kind::Open | Kind::Close | Kind::Comment, _) => {}
            _ => push_word(&mut pieces, token.text),
        }
    }
    pieces
}

fn push_word<'a>(pieces: &mut Vec<Piece<'a>>, word: &'a str) {
    let word = word.trim_matches(['.', '!', '-']);
    let digits = word.len() - word.trim_start_matches(|it: char| it.is_ascii_digit()).len();
    // As in `Direction.UP`.
    let named = word.rsplit_once('.').filter(|_| digits == 0).map_or(word, |(_, name)| name);
    if word.contains('-') && word != "<-" {
        word.split('-').for_each(|part| push_word(pieces, part));
    } else if word == ">" {
        pieces.push(Arrow);
    } else if let Ok(number) = word[..digits].parse()
        && !word.contains('.')
    {
        pieces.push(Number(number));
        push_word(pieces, &word[digits..]);
    } else if let Some(ways) =
        letters(named).filter(|_| !vocabulary::Word::new(named).is_any(&FILLERS))
    {
        pieces.extend(ways);
    } else {
        let parts = vocabulary::words(named);
        let piece = |part: &vocabulary::Word<'a>| match way_of(part) {
            Some(way) if part.text.len() > 1 => Some(Way(way, 1)),
            _ => part.is_any(&FILLERS).then_some(Filler(part.text)),
        };
        let known: Option<Vec<_>> = parts.iter().map(piece).collect();
        pieces.extend(known.filter(|it| !it.is_empty()).unwrap_or(vec![Unknown(word)]));
    }
}

/// Names of directions run together, each with an optional count after it: `D3L2U`.
fn letters(mut word: &str) -> Option<Vec<Piece<'static>>> {
    const LONGEST_NAME: usize = 5;
    // Too many words are spelt with the points of the compass and one other letter.
    let is_compass = |letter: char| "nesw".contains(letter);
    let may_be_compass = word.chars().all(|it| is_compass(it) || it.is_ascii_digit());
    let mut ways = Vec::new();
    while !word.is_empty() {
        let names = (1..=LONGEST_NAME).rev().filter_map(|length| word.get(..length));
        let mut names = names.filter(|name| may_be_compass || !name.chars().all(is_compass));
        let (name, way) =
            names.find_map(|name| Some((name, way_of(&vocabulary::Word::new(name))?)))?;
        let after = &word[name.len()..];
        word = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &after[..after.len() - word.len()];
        ways.push(Way(
            way,
            if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) },
        ));
    }
    Some(ways)
}

fn way_of(word: &vocabulary::Word) -> Option<Direction> {
    WAYS.iter().position(|&way| word.is(way)).map(|nth| Direction::ALL[nth])
}

/// Marked numbers that count up, each with something after it on its line: `1. down`, `Move 2: 5`.
fn drop_numbering(lines: &mut [Vec<Piece>]) {
    let before_last_move = |line: &[Piece]| line.iter().rposition(Piece::is_move).unwrap_or(0);
    let marked = |piece: &Piece| if let Marked(number) = *piece { Some(number) } else { None };
    let numbers: Vec<usize> = lines
        .iter()
        .flat_map(|line| line[..before_last_move(line)].iter().filter_map(marked))
        .collect();
    let counts_up = |first: usize| numbers.iter().copied().eq((first..).take(numbers.len()));
    let has_other_moves =
        lines.iter().flatten().filter(|it| it.is_move()).count() >= 2 * numbers.len();
    if (counts_up(0) || counts_up(1)) && has_other_moves {
        for line in lines {
            let end = before_last_move(line);
            line[..end]
                .iter_mut()
                .filter(|it| matches!(it, Marked(_)))
                .for_each(|it| *it = Filler(""));
        }
    }
}

/// Lone numbers with names of their own, as in `nodes: 41, ms: 2`, beside moves elsewhere. A name
/// that comes again, as in `tile: 5`, is that of a move.
fn drop_figures(lines: &mut Vec<Vec<Piece>>) {
    fn name<'line, 'text>(clause: &'line [Piece<'text>]) -> Option<&'line [Piece<'text>]> {
        let (name, value) = clause.split_at(clause.iter().position(|piece| *piece == Colon)?);
        let is_name = !name.is_empty() && !name.iter().any(|it| it.is_move() || *it == Filler(""));
        let is_figure = |piece: &&Piece| match piece {
            Unknown(word) => word.starts_with(|digit: char| digit.is_ascii_digit()),
            piece => piece.is_move(),
        };
        let is_lone =
            value.iter().filter(is_figure).count() == 1 && !value.iter().any(Piece::is_way);
        (is_name && is_lone).then_some(name)
    }
    let is_figures = |line: &[Piece]| {
        line.split(|it| *it == Comma).all(|it| it.is_empty() || name(it).is_some())
    };
    let mut names: Vec<&[Piece]> = lines
        .iter()
        .filter(|it| is_figures(it))
        .filter_map(|line| name(line.split(|it| *it == Comma).next()?))
        .collect();
    let count = names.len();
    names.dedup();
    let has_other_moves =
        lines.iter().any(|line| !is_figures(line) && line.iter().any(Piece::is_move));
    if names.len() == count && has_other_moves {
        lines.retain(|line| !is_figures(line));
    }
}

/// The words before a colon, and a number with its unit: `(9 moves)`, but not `5 moves down`.
fn drop_labels_and_counts(line: &mut Vec<Piece>) {
    let mut kept: Vec<Piece> = Vec::new();
    for (at, piece) in line.iter().enumerate() {
        let is_unit = |word: &str| match line.get(at + 1) {
            None if word == "move" => kept.last() == Some(&Number(1)),
            next => vocabulary::has_sense(word, Sense::Length) && !next.is_some_and(Piece::is_way),
        };
        match *piece {
            Colon => while kept.pop_if(|word| matches!(word, Unknown(_))).is_some() {},
            Filler(word) if is_unit(word) && matches!(line[..at].last(), Some(Number(_))) => {
                kept.pop();
            }
            Filler(_) | Comma => {}
            piece => kept.push(piece),
        }
    }
    *line = kept;
}

/// One strange word may be a mistyped move, so it takes more to make a sentence.
fn is_prose(line: &[Piece]) -> bool {
    let unknown = line.iter().filter(|piece| matches!(piece, Unknown(_))).count();
    unknown >= 2 && 2 * unknown > line.len() && !line.iter().any(Piece::is_way)
}

fn are_all_between(pieces: &[Piece]) -> bool {
    let is_other_move = |at: Option<usize>| {
        at.and_then(|at| pieces.get(at)).is_some_and(|piece| *piece != Arrow && piece.is_move())
    };
    let mut arrows = (0..pieces.len()).filter(|&at| pieces[at] == Arrow);
    arrows.all(|at| is_other_move(at.checked_sub(1)) && is_other_move(Some(at + 1)))
}
