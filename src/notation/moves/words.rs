//! Finds the numbers and directions in a text, and leaves out only what cannot be a move.

use super::error::{MOVE_LIMIT, MovesError};
use crate::notation::grid::shortened;
use crate::puzzle::Direction;

const NAMES: [&[&str]; 4] = [
    &["up", "north", "↑", "^", "上", "u"],
    &["left", "west", "←", "<", "左", "l"],
    &["right", "east", "→", "右", "r"],
    &["down", "south", "↓", "v", "下", "d"],
];
/// After a number, these make it a count.
const UNITS: [&str; 5] = ["moves", "steps", "slides", "stm", "步"];
const FILLERS: [&str; 34] = [
    "move",
    "moved",
    "step",
    "path",
    "solution",
    "slide",
    "tile",
    "tiles",
    "then",
    "and",
    "the",
    "to",
    "in",
    "of",
    "is",
    "gap",
    "blank",
    "space",
    "solved",
    "solvable",
    "found",
    "total",
    "optimal",
    "start",
    "goal",
    "done",
    "action",
    "actions",
    "direction",
    "length",
    "cost",
    "scramble",
    "answer",
    "go",
];
const CHINESE_FILLERS: &str = "向移动把和滑第共解法空格";
const SEPARATORS: &str = " \t,;\"[/|-";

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

#[derive(Clone, Debug, PartialEq)]
enum Piece<'a> {
    Number(usize),
    /// With a stop, a colon or a bracket after it, as if it numbered what follows.
    Marked(usize),
    Ways(Vec<Direction>),
    /// `→`, which may be a move or may only stand between two.
    Arrow,
    Colon,
    Filler(&'a str),
    Unknown(&'a str),
}

use Piece::{Arrow, Colon, Filler, Marked, Number, Unknown, Ways};

impl Piece<'_> {
    fn is_move(&self) -> bool {
        matches!(self, Number(_) | Marked(_) | Ways(_) | Arrow)
    }

    fn is_way(&self) -> bool {
        matches!(self, Ways(_) | Arrow)
    }
}

/// `text` has been evened out.
pub fn words(text: &str) -> Result<Words, MovesError> {
    let text = with_plain_arrows(text);
    let mut lines = Vec::new();
    let mut room = MOVE_LIMIT;
    for line in text.lines().filter(|line| !is_comment(line)) {
        lines.push(pieces(line, &mut room)?);
    }
    drop_numbering(&mut lines);
    drop_figures(&mut lines);
    for line in &mut lines {
        drop_labels_and_counts(line);
    }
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
        for piece in line {
            match piece {
                Number(number) | Marked(number) => found.words.push(Word::Number(*number)),
                Ways(ways) => found.words.extend(ways.iter().copied().map(Word::Way)),
                Arrow if has_arrows_between => {}
                Arrow => found.words.push(Word::Way(Direction::Right)),
                Unknown(word) => return Err(MovesError::NotAMove(shortened(word))),
                Colon | Filler(_) => {}
            }
        }
    }
    Ok(found)
}

/// Drawn with two characters, an arrow only separates moves, unless some point the other way.
fn with_plain_arrows(text: &str) -> String {
    let drawn = if text.contains("<-") { "→" } else { " " };
    text.replace("->", drawn).replace("=>", " ").replace('⇒', " ").replace('>', "→")
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') || line.trim_start().starts_with("//")
}

fn pieces<'a>(line: &'a str, room: &mut usize) -> Result<Vec<Piece<'a>>, MovesError> {
    let mut pieces = Vec::new();
    for run in line.split(|mark| SEPARATORS.contains(mark) || CHINESE_FILLERS.contains(mark)) {
        for part in run.split_inclusive([':', '=', ']']) {
            let word = part.trim_end_matches([':', '=', ']', '.', '!']);
            let word =
                word.strip_prefix("direction.").or(word.strip_prefix("move.")).unwrap_or(word);
            match word.parse() {
                _ if word.is_empty() => {}
                Ok(number) if word != part => pieces.push(Marked(number)),
                Ok(number) => pieces.push(Number(number)),
                Err(_) => push_word(&mut pieces, word, room)?,
            }
            pieces.extend(part.ends_with([':', '=']).then_some(Colon));
        }
    }
    Ok(pieces)
}

fn push_word<'a>(
    pieces: &mut Vec<Piece<'a>>,
    word: &'a str,
    room: &mut usize,
) -> Result<(), MovesError> {
    let after_number = word.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if FILLERS.contains(&word) || UNITS.contains(&word) {
        pieces.push(Filler(word));
    } else if word == "→" {
        pieces.push(Arrow);
    } else if let Ok(number) = word[..word.len() - after_number.len()].parse()
        && !after_number.starts_with('.')
    {
        pieces.push(Number(number));
        // In `13→9→5` the numbers are tiles, not counts.
        match after_number.strip_prefix('→').filter(|rest| !rest.is_empty()) {
            Some(rest) => rest.split('→').try_for_each(|word| {
                pieces.push(Arrow);
                match word.parse() {
                    Ok(number) => pieces.push(Number(number)),
                    Err(_) if word.is_empty() => {}
                    Err(_) => pieces.push(ways(word, room)?),
                }
                Ok(())
            })?,
            None if UNITS.contains(&after_number) => pieces.push(Filler(after_number)),
            None => pieces.push(ways(after_number, room)?),
        }
    } else if word.contains('→') && word.contains(char::is_alphabetic) {
        for (nth, word) in word.split('→').enumerate() {
            pieces.extend((nth > 0).then_some(Arrow));
            if !word.is_empty() {
                pieces.push(ways(word, room)?);
            }
        }
    } else {
        pieces.push(ways(word, room)?);
    }
    Ok(())
}

/// Letters, names or arrows, each with an optional count after it.
fn ways<'a>(word: &'a str, room: &mut usize) -> Result<Piece<'a>, MovesError> {
    let mut runs = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let named = |(way, names): (Direction, &[&str])| {
            names.iter().find_map(|name| Some((way, rest.strip_prefix(name)?)))
        };
        let Some((way, after)) = Direction::ALL.into_iter().zip(NAMES).find_map(named) else {
            // In a long run, the place of the fault says more than the run's beginning.
            return Ok(Unknown(if word.len() > 20 && !runs.is_empty() { rest } else { word }));
        };
        rest = after.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let digits = &after[..after.len() - rest.len()];
        runs.push((way, if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) }));
    }
    let mut ways = Vec::new();
    for (way, count) in runs {
        *room = room.checked_sub(count).ok_or(MovesError::TooMany)?;
        ways.extend(std::iter::repeat_n(way, count));
    }
    Ok(Ways(ways))
}

/// Marked numbers that count up, each with something after it on its line: `1. down`, `Move 2: 5`.
fn drop_numbering(lines: &mut [Vec<Piece>]) {
    let numbering_at = |line: &[Piece], at: usize| match line[at] {
        Marked(number) if line[at + 1..].iter().any(Piece::is_move) => Some(number),
        _ => None,
    };
    let in_line = |line: &Vec<Piece>| -> Vec<usize> {
        (0..line.len()).filter_map(|at| numbering_at(line, at)).collect()
    };
    let numbers: Vec<usize> = lines.iter().flat_map(in_line).collect();
    let counts_up = |first: usize| numbers.iter().copied().eq((first..).take(numbers.len()));
    let has_other_moves =
        lines.iter().flatten().filter(|it| it.is_move()).count() >= 2 * numbers.len();
    if (counts_up(0) || counts_up(1)) && has_other_moves {
        for line in lines {
            let last_move = line.iter().rposition(Piece::is_move).unwrap_or(0);
            for piece in line[..last_move].iter_mut().filter(|piece| matches!(piece, Marked(_))) {
                *piece = Filler("");
            }
        }
    }
}

/// A lone number with a name of its own, as in `nodes_expanded: 41`, beside moves elsewhere. A name
/// that comes again, as in `tile: 5`, is that of a move.
fn drop_figures(lines: &mut Vec<Vec<Piece>>) {
    fn name<'line, 'text>(line: &'line [Piece<'text>]) -> Option<&'line [Piece<'text>]> {
        let colon = line.iter().position(|piece| *piece == Colon)?;
        let (name, value) = line.split_at(colon);
        let is_name = !name.is_empty() && !name.iter().any(|it| it.is_move() || *it == Filler(""));
        let is_figure = |piece: &&Piece| match piece {
            Unknown(word) => word.starts_with(|digit: char| digit.is_ascii_digit()),
            piece => piece.is_move(),
        };
        let is_lone =
            value.iter().filter(is_figure).count() == 1 && !value.iter().any(Piece::is_way);
        (is_name && is_lone).then_some(name)
    }
    let mut names: Vec<&[Piece]> = lines.iter().filter_map(|line| name(line)).collect();
    let count = names.len();
    names.dedup();
    let is_kept: Vec<bool> = lines.iter().map(|line| name(line).is_none()).collect();
    let has_other_moves =
        |(line, &is_kept): (&Vec<Piece>, &bool)| is_kept && line.iter().any(Piece::is_move);
    if names.len() == count && lines.iter().zip(&is_kept).any(has_other_moves) {
        let mut is_kept = is_kept.into_iter();
        lines.retain(|_| is_kept.next().unwrap_or(true));
    }
}

/// The words before a colon, and a number with its unit: `(9 moves)`, but not `5 moves down`.
fn drop_labels_and_counts(line: &mut Vec<Piece>) {
    let mut kept: Vec<Piece> = Vec::new();
    for (at, piece) in line.iter().enumerate() {
        let is_unit = |word: &&str| match line.get(at + 1) {
            None if *word == "move" => kept.last() == Some(&Number(1)),
            next => UNITS.contains(word) && !next.is_some_and(Piece::is_way),
        };
        match piece {
            Colon => while kept.pop_if(|word| matches!(word, Unknown(_))).is_some() {},
            Filler(word) if is_unit(word) && matches!(line[..at].last(), Some(Number(_))) => {
                kept.pop();
            }
            Filler(_) => {}
            piece => kept.push(piece.clone()),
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
