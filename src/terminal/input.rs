use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::arguments::Search;
use super::outcome::Failure;
use crate::notation::{FILE_LIMIT, List, Meaning, ReadError, Reading, decode, read_list};
use crate::puzzle::Target;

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
        return Err(Failure::input(ReadError::ListTooLong));
    }
    Ok(decode(&bytes))
}

/// The text's problems, as the options say that they are meant.
pub fn problems(text: &str, search: &Search, is_list: bool) -> Result<List, ReadError> {
    let mut answers = Vec::from_iter(is_list.then_some(Meaning::List));
    if let Some(kind) = search.goal.filter(|goal| goal.is_named()) {
        answers.push(Meaning::Goal(kind));
    }
    answers.extend(search.meanings.iter().flatten());
    let aimed = |reading: &Reading| match &search.goal {
        Some(goal) => reading.clone().aimed_at(Target::of(reading.board.size(), *goal)),
        None => Ok(reading.clone()),
    };
    let mut read = read_list(text, &answers);
    match &mut read {
        Ok(list) => {
            for row in &mut list.rows {
                row.reading = row.reading.as_ref().map_err(Clone::clone).and_then(aimed);
            }
        }
        Err(ReadError::Ambiguous { choices, .. }) => {
            for choice in choices {
                choice.readings = choice.readings.iter().flat_map(aimed).collect();
            }
        }
        Err(_) => {}
    }
    read
}
