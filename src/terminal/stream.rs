//! `solve --stream`: one answer for each line, as it arrives. Every line is answered, an empty one
//! too, so that a program which waits for the answer never waits in vain.

use std::io::{self, BufRead, Read, Write};

use super::arguments::{NotationName, Solve};
use super::input::one_problem;
use super::interrupt::Interrupt;
use super::outcome::{Failure, Outcome};
use super::remarks;
use super::screen::say;
use super::solve::{answer, print_row};
use crate::notation::{ReadError, Row, TEXT_LIMIT, decode};
use crate::puzzle::Metric;

pub fn run(arguments: &Solve, output: &mut impl Write) -> Result<Outcome, Failure> {
    if matches!(arguments.notation, NotationName::Boards) && !arguments.search.json {
        return Err(Failure::input("Boards take many lines, so with --stream they need --json."));
    }
    let mut input = io::stdin().lock();
    let mut solver = arguments.search.means.solver();
    let interrupt = Interrupt::listen();
    let mut has_offered = false;
    let mut worst = Outcome::Good;
    for line in 1.. {
        let Some(text) = next_line(&mut input).map_err(Failure::input)? else { break };
        let (row, metric) = match text
            .and_then(|text| one_problem(&text, &arguments.search.reading, arguments.list))
        {
            Ok(list) => {
                // Once is enough, and a program that drives this may never read them.
                let offers = if has_offered { Vec::new() } else { remarks::offers(&list) };
                offers.iter().for_each(|offer| say(&format!("Line {line}: {offer}")));
                has_offered |= !offers.is_empty();
                (Row { line, ..list.rows()[0].clone() }, arguments.search.metric_for(&list))
            }
            Err(error) => (Row::unread(line, error), Metric::default()),
        };
        worst = worst.max(interrupt.held_back_for(|| {
            print_row(&row, &answer(&row, metric, &mut solver, &interrupt), arguments, output)
        })?);
    }
    Ok(worst)
}

/// `None` at the end of the input. A line over the limit is passed over without being kept.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, ReadError>>> {
    let mut bytes = Vec::new();
    input.take(TEXT_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)?;
    if bytes.len() > TEXT_LIMIT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(ReadError::TooLong)));
    }
    Ok((!bytes.is_empty()).then(|| Ok(decode(&bytes))))
}
