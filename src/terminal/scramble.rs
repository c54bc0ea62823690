use std::hash::{BuildHasher, RandomState};
use std::io::{BufWriter, Write};

use super::arguments::Scramble;
use super::outcome::{Failure, Outcome};
use crate::notation::ReadError;
use crate::puzzle::{Board, Shuffles, Size};

pub fn run(arguments: &Scramble, output: &mut impl Write) -> Result<Outcome, Failure> {
    let size = Board::solved(arguments.size.unwrap_or(Size::FOUR), arguments.goal).size();
    if let Some(board) = arguments.size.filter(|&asked| asked != size) {
        return Err(Failure::input(ReadError::GoalOfOtherSize { board, goal: size }));
    }
    // The standard library seeds each of these from the system.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut output = BufWriter::new(output);
    // Two boards alone might be a start and its goal.
    let is_pair = arguments.count == 2;
    if is_pair {
        writeln!(output, "2")?;
    }
    for problem in Shuffles::new(size, arguments.goal, seed).take(arguments.count) {
        writeln!(output, "{}", problem.board())?;
    }
    output.flush()?;
    Ok(Outcome::Good)
}
