//! Moves from the solved board, as speed-solvers give a board: `R3 D3 L2 U`.

use super::moves::directions_in;
use super::reading::{Note, ReadError, Reading};
use super::tokens::{Kind, Spelling, tokens};
use crate::puzzle::{Board, Direction, Goal, Size};

/// Fewer letters are more likely the beginning of something else.
const FEWEST_MOVES: usize = 3;

/// `None` if the text is not directions. Unless it gives a size, that is the smallest square from
/// 3×3 up on which they can all be made.
pub fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    let declared = tokens(text, Spelling::Numbers).into_iter().find_map(|token| match token.kind {
        Kind::Size(width, height) => Some((token.text, Size::new(width, height)?)),
        _ => None,
    });
    let text = declared.map_or_else(|| text.into(), |(written, _)| text.replacen(written, "", 1));
    let mut moves = directions_in(&text).filter(|moves| moves.len() >= FEWEST_MOVES)?;
    // With the gap last no tile can go up or left, so such a first move is the gap's.
    if matches!(moves[0], Direction::Up | Direction::Left) {
        moves.iter_mut().for_each(|way| *way = way.opposite());
    }
    let sizes: Vec<Size> = match declared {
        Some((_, size)) => vec![size],
        None => (3..=Size::MAX_SIDE).filter_map(|side| Size::new(side, side)).collect(),
    };
    let mut possible = 0;
    for size in sizes {
        let mut board = Board::solved(size, Goal::GapLast);
        possible = moves.iter().take_while(|&&way| board.slide(way).is_some()).count();
        if possible == moves.len() {
            let notes = vec![Note::Scramble(moves.len(), size)];
            return Some(Ok(Reading { board, goal: None, notes }));
        }
    }
    Some(Err(ReadError::ImpossibleScramble { nth: possible + 1 }))
}
