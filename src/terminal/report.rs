//! An answer as the terminal prints it.

use serde::Serialize;
use serde_json::{Value, json};

use super::remarks::option;
use crate::language::Lang;
use crate::notation::link::goal_text;
use crate::notation::moves::{Notation, write};
use crate::notation::{Choice, Expected, ReadError, Reading, Row};
use crate::puzzle::Metric;
use crate::solver::{Answer, Bounds, Proof};

/// Every object has every field, and `null` where it does not apply.
#[derive(Serialize)]
struct Object<'row> {
    line: usize,
    id: Option<&'row str>,
    status: &'static str,
    board: Option<String>,
    goal: Option<String>,
    solvable: Option<bool>,
    moves: Option<usize>,
    taps: Option<usize>,
    metric: Option<Metric>,
    proved: bool,
    at_least: Option<usize>,
    solution: Option<String>,
    expected: Option<usize>,
    differs: Option<bool>,
    nodes: Option<u64>,
    seconds: Option<f64>,
    message: Option<String>,
    notes: Vec<String>,
    choices: Option<Vec<Value>>,
}

/// For a text that has no rows to answer.
pub fn json_refusal(error: &ReadError) -> String {
    let row = Row::unread(1, error.clone());
    json(&row, &Answer::Unread(error.clone()), Notation::Tiles)
}

fn choice(choice: &Choice) -> Value {
    let problem =
        |it: &Reading| json!({ "board": it.board.to_string(), "goal": goal_text(&it.target()) });
    let problems: Vec<_> = choice.readings.iter().map(problem).collect();
    json!({ "option": option(&choice.meanings), "means": choice.to_string(), "problems": problems })
}

pub fn json(row: &Row, answer: &Answer, form: Notation) -> String {
    let problem = answer.board_and_goal();
    let proof = answer.proof();
    let object = Object {
        line: row.line,
        id: row.id.as_deref(),
        status: answer.status(),
        board: problem.map(|(board, _)| board.to_string()),
        goal: problem.map(|(_, goal)| goal_text(goal)),
        solvable: problem.map(|_| proof.is_some()),
        moves: proof.and_then(|proof| proof.best_in(Metric::Moves)),
        taps: proof.and_then(|proof| proof.best_in(Metric::Taps)),
        metric: proof.map(Proof::metric),
        proved: proof.is_some_and(Proof::is_proved),
        at_least: proof.map(Proof::at_least),
        solution: solution(answer, form),
        expected: expected(row, answer).and_then(Expected::length).map(|(length, _)| length),
        differs: expected(row, answer).and_then(|expected| answer.differs_from(expected)),
        nodes: answer.cost().map(|(nodes, _)| nodes),
        seconds: answer.cost().map(|(_, ms)| ms as f64 / 1000.0),
        message: match answer {
            Answer::Unread(error) => Some(error.to_string()),
            _ => proof.is_none().then(|| verdict(answer)),
        },
        notes: row.notes(),
        choices: match &row.reading {
            Err(ReadError::Ambiguous { choices, .. }) => Some(choices.iter().map(choice).collect()),
            _ => None,
        },
    };
    serde_json::to_string(&object).unwrap_or_default()
}

/// For a board alone.
pub fn paragraph(answer: &Answer, form: Notation) -> String {
    let mut lines = Vec::new();
    if let Some((board, goal)) = answer.board_and_goal() {
        lines.push(format!("Board: {board}"));
        lines.push(match goal.gap_among_ordered_tiles() {
            Some(_) if !goal.goal().is_named() => format!("Goal: {}", goal.board()),
            _ => format!("Goal: {}", Lang::En.goal_in_full(goal)),
        });
    }
    lines.push(verdict(answer) + &other_count(answer).unwrap_or_default());
    lines.extend(solution(answer, form).filter(|moves| !moves.is_empty()).map(|moves| {
        let separator = if form == Notation::Boards { '\n' } else { ' ' };
        format!("{}:{separator}{moves}", Lang::En.form(form))
    }));
    lines.join("\n")
}

/// For a board of a list: its line and id, the board, the answer, the moves, the goal and any
/// notes, with tabs between.
pub fn line(row: &Row, answer: &Answer, form: Notation) -> String {
    let mark = match expected(row, answer).filter(|&it| answer.differs_from(it) == Some(true)) {
        Some(Expected::Moves(length) | Expected::Taps(length)) => format!(" Expected {length}!"),
        Some(Expected::Unsolvable) => " Expected no solution!".into(),
        None => String::new(),
    };
    let mut fields = vec![name(row)];
    fields.extend(answer.board_and_goal().map(|(board, _)| board.to_string()));
    fields.push(verdict(answer) + &mark + &other_count(answer).unwrap_or_default());
    let (mut moves, mut boards) = (solution(answer, form).unwrap_or_default(), String::new());
    if form == Notation::Boards && !moves.is_empty() {
        boards = format!("\n{}\n", std::mem::take(&mut moves));
    }
    if let Some((_, goal)) = answer.board_and_goal() {
        fields.extend([moves, format!("goal: {}", goal.goal())]);
    }
    fields.extend(row.notes());
    fields.join("\t") + &boards
}

pub fn name(row: &Row) -> String {
    match &row.id {
        Some(id) => format!("{} (line {})", id.replace(char::is_control, " "), row.line),
        None => format!("Line {}", row.line),
    }
}

/// One more sentence, with the solution's length in the metric that was not asked for.
fn other_count(answer: &Answer) -> Option<String> {
    let proof = answer.proof()?;
    let length = Lang::En.length_of(proof.best()?, proof.metric().other());
    Some(format!(" {}", Lang::En.it_takes(&length)))
}

fn expected(row: &Row, answer: &Answer) -> Option<Expected> {
    row.expected_in(metric_of(answer))
}

fn metric_of(answer: &Answer) -> Metric {
    answer.proof().map(Proof::metric).unwrap_or_default()
}

pub fn verdict(answer: &Answer) -> String {
    let length = |count| Lang::En.length(count, metric_of(answer));
    match (answer, answer.proof().map(Proof::bounds)) {
        (Answer::Unread(error @ ReadError::Ambiguous { choices, .. }), _) => {
            let options: Vec<_> = choices.iter().map(|choice| option(&choice.meanings)).collect();
            format!("{error} Say which: {}.", options.join(", or "))
        }
        (Answer::Unread(error), _) => error.to_string(),
        (Answer::Unsolvable(board, target), _) => Lang::En.unreachable(board, target),
        (_, Some(Bounds::Proved(moves))) => format!("{}, proved optimal.", length(moves)),
        (_, Some(Bounds::Open { at_least, found: Some(moves) })) => {
            format!("{}, not proved shortest (at least {at_least}).", length(moves))
        }
        _ => "The solver has gone wrong, and nothing is proved.".into(),
    }
}

fn solution(answer: &Answer, form: Notation) -> Option<String> {
    let proof = answer.proof()?;
    Some(write(proof.problem().board(), proof.best()?, form))
}
