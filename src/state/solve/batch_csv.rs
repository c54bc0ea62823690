//! A list's answers as a table for a spreadsheet.

use csv::{Terminator, WriterBuilder};

use super::batch_row::BatchRow;
use crate::notation::Expected;
use crate::notation::link::goal_text;
use crate::notation::spreadsheet::guarded;
use crate::puzzle::Metric;
use crate::solver::{Answer, Proof};

const HEADER: [&str; 16] = [
    "id", "line", "board", "goal", "solvable", "moves", "proved", "at_least", "expected",
    "differs", "nodes", "seconds", "solution", "problem", "taps", "metric",
];
/// Without it, Excel takes UTF-8 for the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn write<'batch>(rows: impl Iterator<Item = &'batch BatchRow>) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::new());
    for record in std::iter::once(HEADER.map(String::from)).chain(rows.map(record)) {
        writer.write_record(record).expect("rows of one length are written to memory");
    }
    BYTE_ORDER_MARK.to_owned() + &String::from_utf8_lossy(&writer.into_inner().unwrap_or_default())
}

fn record(row: &BatchRow) -> [String; HEADER.len()] {
    let answer = &row.answer;
    let problem = answer.board_and_goal();
    let proof = answer.proof();
    let fault = if let Answer::Unread(error) = answer { Some(error) } else { None };
    let expected = row.expected.map(|expected| match expected {
        Expected::Moves(moves) => moves.to_string(),
        Expected::Taps(taps) => format!("{taps} taps"),
        Expected::Unsolvable => "unsolvable".into(),
    });
    [
        cell(row.id.as_deref().map(guarded)),
        row.line.to_string(),
        cell(problem.map(|(board, _)| board)),
        cell(problem.map(|(_, goal)| goal_text(goal))),
        cell(problem.map(|_| !matches!(answer, Answer::Unsolvable(..)))),
        cell(proof.and_then(|proof| proof.best_in(Metric::Moves))),
        cell(proof.map(Proof::is_proved)),
        cell(proof.map(Proof::at_least)),
        cell(expected),
        cell(row.expected.and_then(|expected| answer.differs_from(expected))),
        cell(answer.cost().map(|(nodes, _)| nodes)),
        cell(answer.cost().map(|(_, ms)| format!("{}.{:03}", ms / 1000, ms % 1000))),
        row.solution(),
        cell(fault.map(|error| guarded(&error.to_string()))),
        cell(proof.and_then(|proof| proof.best_in(Metric::Taps))),
        cell(proof.map(Proof::metric)),
    ]
}

fn cell(value: Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}
