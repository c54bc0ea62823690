//! Where a text comes from, and its problems as the options say that they are meant.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::arguments::Reading;
use super::outcome::Failure;
use super::screen::say;
use crate::notation::{FILE_LIMIT, List, ReadError, decode, link};

pub fn is_standard_input(argument: Option<&OsStr>) -> bool {
    argument.is_none_or(|argument| argument == "-")
}

/// The boards that the arguments spell, or else those of the file that they name.
pub fn boards_text(arguments: &[OsString]) -> Result<String, Failure> {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    match &words[..] {
        [] => text_of(None),
        [word] if Path::new(&arguments[0]).exists() || !is_like_a_board(word) => {
            text_of(Some(&arguments[0]))
        }
        [word] => Ok(word.to_string()),
        _ if words.iter().any(|word| is_like_a_file_name(word)) => Err(Failure::input(
            "Give one file, or one board. A goal goes after --goal, and files can be joined with cat.",
        )),
        // Quoted rows or boards each get a line, and loose tiles share one.
        _ if words.iter().any(|word| word.trim().trim_end_matches(',').contains([' ', ','])) => {
            Ok(words.join("\n"))
        }
        _ => Ok(words.iter().map(|word| tile(word)).collect::<Vec<_>>().join(" ")),
    }
}

/// An empty argument is the gap, and would be lost among the spaces.
fn tile(argument: &str) -> &str {
    if argument.trim().is_empty() { "_" } else { argument }
}

fn is_like_a_board(argument: &str) -> bool {
    link::is_in(argument) || argument.contains(char::is_numeric) && !is_like_a_file_name(argument)
}

/// A mistyped path such as `boards/123456708.txt` must not be solved for the digits in its name.
fn is_like_a_file_name(argument: &str) -> bool {
    let is_word = |part: &str| part.starts_with(char::is_alphabetic);
    let has_extension = argument
        .rsplit_once('.')
        .is_some_and(|(_, end)| is_word(end) && end.chars().all(char::is_alphanumeric));
    // Letters up to F are tiles, and X is a gap.
    let is_letter_of_a_name = |it: char| it.is_alphabetic() && !"abcdefxABCDEFX".contains(it);
    let is_one_name = !argument.contains([' ', ',', ':', '=']) && argument.len() > 1;
    has_extension || is_one_name && argument.contains(is_letter_of_a_name)
}

pub fn text_of(path: Option<&OsStr>) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let mut read_from =
        |source: &mut dyn Read| source.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes);
    let length = match path.filter(|_| !is_standard_input(path)) {
        Some(path) => File::open(path)
            .and_then(|mut file| read_from(&mut file))
            .map_err(|error| Failure::input(format!("{}: {error}", path.display()))),
        None => {
            if io::stdin().is_terminal() {
                say("Type or paste the text, and end it with Ctrl+D.");
            }
            read_from(&mut io::stdin()).map_err(Failure::input)
        }
    };
    if length? > FILE_LIMIT {
        return Err(Failure::input(ReadError::ListTooLong));
    }
    Ok(decode(&bytes))
}

/// A lone row's fault is the whole text's.
pub fn problems(text: &str, reading: &Reading, is_list: bool) -> Result<List, ReadError> {
    let mut choices = Vec::from_iter(is_list.then_some("list"));
    choices.extend(reading.choices.iter().map(String::as_str).filter(|it| !it.is_empty()));
    let list = List::read_as(text, &choices.join(","), reading.goal)?;
    if let [row] = list.rows() {
        row.board_and_goal()?;
    }
    Ok(list)
}

/// For where a list will not do.
pub fn one_problem(text: &str, reading: &Reading, is_list: bool) -> Result<List, ReadError> {
    let list = problems(text, reading, is_list)?;
    if list.rows().len() == 1 { Ok(list) } else { Err(ReadError::SeveralBoards) }
}
