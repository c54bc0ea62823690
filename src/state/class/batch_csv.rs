//! A list's answers as a table for a spreadsheet.

use super::batch_row::BatchRow;
use crate::classroom::sheets::{self, Marked};
use crate::language::Lang;
use crate::notation::Expected;
use crate::notation::link::goal_text;
use crate::notation::spreadsheet::{cell, guarded, table};
use crate::puzzle::Metric;
use crate::solver::{Answer, Proof};
use crate::state::effect::Effect;

const HEADER: [&str; 17] = [
    "id", "line", "board", "goal", "solvable", "moves", "proved", "at_least", "expected",
    "differs", "nodes", "seconds", "solution", "problem", "taps", "metric", "text",
];
/// Without it, Excel takes UTF-8 for the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn download(name: &str, table: &str) -> Effect {
    let text = [BYTE_ORDER_MARK, table].concat();
    Effect::Download { name: format!("fifteen-{name}.csv"), media_type: "text/csv", text }
}

pub fn of_answers<'batch>(rows: impl Iterator<Item = &'batch BatchRow>) -> String {
    table(HEADER, rows.map(record))
}

pub fn of_marks<'batch>(rows: impl Iterator<Item = &'batch BatchRow>, lang: Lang) -> String {
    sheets::of_marks(rows.filter_map(|row| {
        let (marking, answer) = (row.marking()?, &row.answer);
        let (id, text) = (row.id.as_deref(), row.text.as_deref());
        let comment = lang.comment(marking, answer);
        Some(Marked { id, line: row.line, text, answer, marking, comment })
    }))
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
        cell(row.text.as_deref().map(guarded)),
    ]
}
