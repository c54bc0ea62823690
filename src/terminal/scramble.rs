use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use super::arguments::Scramble;
use super::outcome::{Failure, Outcome};
use crate::notation::check_size;
use crate::puzzle::{Shuffles, Target};

pub fn run(arguments: &Scramble, output: &mut impl Write) -> Result<Outcome, Failure> {
    let goal = Target::of(arguments.size, arguments.goal);
    check_size(arguments.size, &goal).map_err(Failure::input)?;
    // The standard library seeds each of these from the system.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    // Two boards alone might be a start and its goal.
    let is_pair = arguments.count == 2;
    if is_pair {
        writeln!(output, "2")?;
    }
    for problem in Shuffles::to(goal, seed).take(arguments.count) {
        writeln!(output, "{}", problem.board())?;
    }
    Ok(Outcome::Good)
}
