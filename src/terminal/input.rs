use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::arguments::GoalChoice;
use super::outcome::Failure;
use crate::language::Lang;
use crate::notation::list::{FILE_LIMIT, ListError};
use crate::notation::{ReadError, Reading, check_fit, decode};

/// `None` stands for standard input.
pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
}

pub fn text_of(path: Option<&Path>) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let mut read_from =
        |source: &mut dyn Read| source.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    let length = match named_file(path) {
        Some(path) => File::open(path)
            .and_then(|mut file| read_from(&mut file))
            .map_err(|error| Failure::input(format!("{}: {error}", path.display()))),
        None => {
            if io::stdin().is_terminal() {
                eprintln!("Type or paste the text, and end it with Ctrl+D.");
            }
            read_from(&mut io::stdin()).map_err(Failure::input)
        }
    };
    if length? > FILE_LIMIT {
        return Err(Failure::input(Lang::En.list_error(ListError::TooLong)));
    }
    Ok(decode(&bytes))
}

/// A goal in the text is never overruled in silence.
pub fn with_goal(mut reading: Reading, chosen: Option<&GoalChoice>) -> Result<Reading, ReadError> {
    let Some(chosen) = chosen else { return Ok(reading) };
    let goal = chosen.for_size(reading.board.size())?;
    check_fit(&reading.board, &goal)?;
    match reading.goal.replace(goal.clone()) {
        Some(own) if own != goal => Err(ReadError::TwoGoals),
        _ => Ok(reading),
    }
}
