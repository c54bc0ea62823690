//! What the numbers and directions of a text may mean.

use super::error::{MOVE_LIMIT, MovesError};
use super::words::Word::{self, Number, Way};
use super::words::{Words, words};
use crate::puzzle::{Board, Direction, Tile};

/// One move, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Tile(Tile),
    Way(Direction),
    TileAndWay(Tile, Direction),
    /// The board after it.
    Board(Board),
}

/// `None` unless the text, which has been evened out, has directions and no tile.
pub fn directions_in(text: &str) -> Option<Vec<Direction>> {
    let way = |step| if let Step::Way(way) = step { Some(way) } else { None };
    meanings(text).ok()?.into_iter().find_map(|steps| steps.into_iter().map(way).collect())
}

/// `text` has been evened out.
pub fn is_several_moves(text: &str) -> bool {
    meanings(text).is_ok_and(|meanings| meanings[0].len() > 1)
}

/// At least one, and the likeliest first. `text` has been evened out.
pub fn meanings(text: &str) -> Result<Vec<Vec<Step>>, MovesError> {
    let Words { words, lone_numbers } = words(text)?;
    if words.is_empty() {
        return Err(MovesError::NoMoves);
    }
    let is_number = |word: &Word| matches!(word, Number(_));
    let is_only_number = words.iter().filter(|word| is_number(word)).count() == 1;
    let mut meanings = Vec::new();
    // A number at either end may be the count of the rest.
    for (at, rest) in [(0, &words[1..]), (words.len() - 1, &words[..words.len() - 1])] {
        let Number(stated) = words[at] else { continue };
        let is_lone = lone_numbers.contains(&at);
        if rest.is_empty() || !is_lone && !is_only_number {
            continue;
        }
        if is_lone && is_only_number && rest.len() > 1 && stated != rest.len() {
            return Err(MovesError::WrongCount { stated, found: rest.len() });
        }
        meanings.extend(as_steps(rest).into_iter().filter(|steps| steps.len() == stated));
    }
    let as_written = as_steps(&words);
    // With a tile on every line, the first is more likely one of them.
    let place = if lone_numbers.len() > 1 { 0 } else { meanings.len() };
    meanings.splice(place..place, as_written);
    match meanings.first() {
        Some(steps) if steps.len() > MOVE_LIMIT => Err(MovesError::TooMany),
        Some(_) => Ok(meanings),
        None => Err(words.iter().find_map(beyond_any_tile).unwrap_or(MovesError::Mixed)),
    }
}

fn beyond_any_tile(word: &Word) -> Option<MovesError> {
    let Number(number) = word else { return None };
    tile(word).is_none().then(|| MovesError::NotAMove(number.to_string()))
}

fn as_steps(words: &[Word]) -> Vec<Vec<Step>> {
    let all = |step: fn(&Word) -> Option<Step>| words.iter().map(step).collect::<Option<Vec<_>>>();
    if let Some(steps) =
        all(|word| tile(word).map(Step::Tile)).or(all(|word| way(word).map(Step::Way)))
    {
        return vec![steps];
    }
    let backwards: Vec<Word> = words.iter().rev().copied().collect();
    let reversed = |steps: Vec<Step>| steps.into_iter().rev().collect();
    let meanings = [
        numbered_ways(words),
        tiles_before_their_way(words),
        counts_before_their_way(&backwards).map(reversed),
        tiles_before_their_way(&backwards).map(reversed),
        counts_before_their_way(words),
    ];
    meanings.into_iter().flatten().collect()
}

/// `1 up 2 left 3 down`
fn numbered_ways(words: &[Word]) -> Option<Vec<Step>> {
    let step = |(pair, nth): (&[Word], usize)| match *pair {
        [Number(number), Way(way)] if number == nth => Some(Step::Way(way)),
        _ => None,
    };
    words.chunks(2).zip(1..).map(step).collect::<Option<_>>().filter(|_| words.len() > 2)
}

/// `8 down 5 down`, or `13 9 5 ↓ 1 2 ←`
fn tiles_before_their_way(words: &[Word]) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for line in words.split_inclusive(|word| way(word).is_some()) {
        let (last, tiles) = line.split_last().filter(|(_, tiles)| !tiles.is_empty())?;
        for word in tiles {
            steps.push(Step::TileAndWay(tile(word)?, way(last)?));
        }
    }
    Some(steps)
}

/// `3U 2L D`
fn counts_before_their_way(words: &[Word]) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    for run in words.split_inclusive(|word| way(word).is_some()) {
        match *run {
            [Way(way)] => steps.push(Step::Way(way)),
            // No line on any board is longer.
            [Number(count @ 1..10), Way(way)] => steps.extend(vec![Step::Way(way); count]),
            _ => return None,
        }
    }
    Some(steps)
}

fn tile(word: &Word) -> Option<Tile> {
    if let Number(number) = word { Tile::try_from(*number).ok() } else { None }
}

fn way(word: &Word) -> Option<Direction> {
    if let Way(way) = word { Some(*way) } else { None }
}
