use std::hash::{BuildHasher, RandomState};
use std::io::{BufWriter, Write};

use super::arguments::Scramble;
use super::outcome::{Failure, Outcome};
use crate::notation::ReadError;
use crate::puzzle::{Board, Shuffles};

pub fn run(arguments: &Scramble, output: &mut impl Write) -> Result<Outcome, Failure> {
    let goal = Board::solved(arguments.size, arguments.goal).size();
    if goal != arguments.size {
        return Err(Failure::input(ReadError::GoalOfOtherSize { board: arguments.size, goal }));
    }
    // The standard library seeds each of these from the system.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut output = BufWriter::new(output);
    // Two boards alone might be a start and its goal.
    let is_pair = arguments.count == 2;
    if is_pair {
        writeln!(output, "2")?;
    }
    for problem in Shuffles::new(arguments.size, arguments.goal, seed).take(arguments.count) {
        writeln!(output, "{}", problem.board())?;
    }
    output.flush()?;
    Ok(Outcome::Good)
}
