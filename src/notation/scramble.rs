//! The grammar for moves from the solved board, as speed-solvers give a board: `R3 D3 L2 U`.

use super::asker::Asker;
use super::choice::Meaning;
use super::findings::{Findings, MOST_ENTRIES};
use super::moves::directions_in;
use super::tokens::{Kind, tokens};
use super::vocabulary::{Sense, has, words};
use super::{Note, ReadError, Reading, TEXT_LIMIT, even_out};
use crate::puzzle::{Board, Direction, Goal, Size};

/// Fewer letters are more likely the beginning of something else.
const FEWEST_MOVES: usize = 3;
/// The lines that may give a size, or say what the moves are.
const TOP: usize = 5;

struct Scramble {
    line: usize,
    id: Option<String>,
    moves: Vec<Direction>,
}

/// Puts a board for each scramble in place of the entries, if the text is directions. The goals
/// that its words name still stand. Unless it gives a size, that is the smallest square from 3×3 up
/// on which all the moves can be made.
pub fn find(text: &str, findings: &mut Findings, asker: &mut Asker) {
    let mut text = even_out(text);
    let top = &text
        .lines()
        .take(TOP)
        .filter(|line| line.len() <= TEXT_LIMIT)
        .collect::<Vec<_>>()
        .join("\n");
    let is_called_a_solution = has(&words(top), Sense::Moves) && !has(&words(top), Sense::Start);
    let declared = top.split('\n').flat_map(tokens).find_map(|token| match token.kind {
        Kind::Size(width, height) => {
            Some((token.text.to_owned(), Size::new(width.into(), height.into())?))
        }
        _ => None,
    });
    let sizes = match declared {
        Some((written, size)) => {
            text = text.replace(&written, "");
            vec![size]
        }
        None => (3..=Size::MAX_SIDE).filter_map(|side| Size::new(side, side)).collect(),
    };
    let Some(mut scrambles) = one_on_each_line(&text).or_else(|| Some(vec![scramble(&text, 1)?]))
    else {
        return;
    };
    // With the gap last no tile can go up or left, so such a first move is the gap's or no scramble's.
    let is_of_tiles = matches!(scrambles[0].moves[0], Direction::Down | Direction::Right);
    if is_called_a_solution || !is_of_tiles {
        let options = [Meaning::Scramble, Meaning::Solution];
        if asker.ask(ReadError::ScrambleOrSolution, &options) == Meaning::Solution {
            scrambles.iter_mut().for_each(|scramble| scramble.moves.reverse());
        }
        for Scramble { moves, .. } in &mut scrambles {
            if matches!(moves[0], Direction::Up | Direction::Left) {
                moves.iter_mut().for_each(|way| *way = way.opposite());
            }
        }
    }
    let fitting = |scramble: &Scramble| sizes.iter().position(|&size| made(scramble, size).is_ok());
    let size = sizes[scrambles.iter().filter_map(fitting).max().unwrap_or(sizes.len() - 1)];
    findings.entries.clear();
    findings.pending.titles.clear();
    findings.pending.numbers.clear();
    findings.pending.label = None;
    for scramble in scrambles {
        findings.pending.titles.extend(scramble.id.clone().map(|id| (scramble.line, id)));
        findings.add(scramble.line, made(&scramble, size));
    }
}

/// A line that is no scramble leaves the text to be one scramble, or none.
fn one_on_each_line(text: &str) -> Option<Vec<Scramble>> {
    let lines = text.split('\n').zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut scrambles = Vec::new();
    for (line, nth) in lines.take(MOST_ENTRIES + 1) {
        match scramble(line, nth) {
            None if scrambles.is_empty() && nth <= 3 => {}
            scramble => scrambles.push(scramble?),
        }
    }
    let begins_one = |it: &Scramble| {
        it.id.is_some() || made(it, Size::new(10, 10).unwrap_or(Size::FIVE)).is_ok()
    };
    (scrambles.len() > 1 && scrambles.iter().all(begins_one)).then_some(scrambles)
}

fn scramble(text: &str, line: usize) -> Option<Scramble> {
    let text = Some(text).filter(|text| text.len() <= TEXT_LIMIT)?;
    let numbered = text
        .split_once(['.', ')', ':'])
        .filter(|(id, _)| id.trim().parse::<u32>().is_ok() && !text.contains('\n'));
    let moves = directions_in(numbered.map_or(text, |(_, moves)| moves))?;
    let id = numbered.map(|(id, _)| id.trim().into());
    (moves.len() >= FEWEST_MOVES).then_some(Scramble { line, id, moves })
}

fn made(Scramble { moves, .. }: &Scramble, size: Size) -> Result<Reading, ReadError> {
    let mut board = Board::solved(size, Goal::GapLast);
    match moves.iter().position(|&way| board.slide(way).is_none()) {
        Some(index) => Err(ReadError::ImpossibleScramble { nth: index + 1 }),
        None => Ok(Reading::of(board).noting(Note::Scramble(moves.len(), size))),
    }
}
