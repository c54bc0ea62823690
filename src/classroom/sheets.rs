//! A set, marks, means and a trace as tables for a spreadsheet.

use super::marking::{Grade, Marking};
use super::means::Mean;
use super::set::Exercise;
use crate::notation::link::goal_text;
use crate::notation::moves::{Notation, write};
use crate::notation::spreadsheet::{cell, guarded, table};
use crate::puzzle::Target;
use crate::search::textbook::Trace;
use crate::solver::Answer;

/// One row of a marked list.
pub struct Marked<'row> {
    pub id: Option<&'row str>,
    pub line: usize,
    /// The row as it was written, if its board cannot be read.
    pub text: Option<&'row str>,
    pub answer: &'row Answer,
    pub marking: &'row Marking,
    pub comment: String,
}

const UNSOLVABLE: &str = "unsolvable";

/// It can be read again as a list, whose expected lengths are its depths.
pub fn of_set(exercises: &[Exercise], target: &Target) -> String {
    let record = |(exercise, id)| {
        let [id, board, goal, depth, _] = with_solution(exercise, id, target);
        [id, board, goal, depth]
    };
    table(["id", "board", "goal", "depth"], exercises.iter().zip(1..).map(record))
}

pub fn of_key(exercises: &[Exercise], target: &Target) -> String {
    let record = |(exercise, id)| with_solution(exercise, id, target);
    table(["id", "board", "goal", "depth", "solution"], exercises.iter().zip(1..).map(record))
}

fn with_solution(
    Exercise { board, solution }: &Exercise,
    id: usize,
    target: &Target,
) -> [String; 5] {
    let [depth, tiles] = match solution {
        Some(moves) => [moves.len().to_string(), write(board, moves, Notation::Tiles)],
        None => [UNSOLVABLE; 2].map(String::from),
    };
    [id.to_string(), board.to_string(), goal_text(target), depth, tiles]
}

pub fn of_marks<'row>(rows: impl Iterator<Item = Marked<'row>>) -> String {
    let headings = [
        "id",
        "line",
        "board",
        "goal",
        "solution",
        "mark",
        "solves",
        "length",
        "shortest",
        "first_wrong_move",
        "metric",
        "comment",
        "text",
    ];
    let record = |Marked { id, line, text, answer, marking, comment }| {
        let problem = answer.board_and_goal();
        let grade = marking.grade(answer);
        let is_unsolvable = matches!(answer, Answer::Unsolvable(..));
        [
            cell(id.map(guarded)),
            line.to_string(),
            cell(problem.map(|(board, _)| board)),
            cell(problem.map(|(_, goal)| goal_text(goal))),
            guarded(&marking.written),
            grade.name().into(),
            cell((grade != Grade::Unreadable).then(|| marking.solution().is_some())),
            cell(marking.length()),
            if is_unsolvable { UNSOLVABLE.into() } else { cell(answer.shortest()) },
            cell(marking.first_wrong_move()),
            cell(answer.problem().map(|problem| problem.metric())),
            guarded(&comment),
            cell(text.map(guarded)),
        ]
    };
    table(headings, rows.map(record))
}

/// A count that a capped run has entered is text, which no chart or formula takes for a number.
pub fn of_means(means: &[Mean]) -> String {
    let headings = [
        "size",
        "depth",
        "algorithm",
        "estimate",
        "boards",
        "capped",
        "generated",
        "expanded",
        "most_held",
        "branching",
        "moves",
    ];
    let record = |mean: &Mean| {
        let count = |count: f64| format!("{}{count:.1}", if mean.capped > 0 { ">=" } else { "" });
        [
            format!("{}x{}", mean.size.width(), mean.size.height()),
            cell(mean.depth),
            mean.method.algorithm.name().into(),
            cell(mean.method.estimate.map(|estimate| estimate.name())),
            mean.boards.to_string(),
            mean.capped.to_string(),
            count(mean.generated),
            count(mean.expanded),
            count(mean.most_held),
            cell(mean.branching.map(|factor| format!("{factor:.3}"))),
            cell(mean.moves.map(|moves| format!("{moves:.1}"))),
        ]
    };
    table(headings, means.iter().map(record))
}

pub fn of_trace(trace: &Trace) -> String {
    let record = |(&index, step): (&usize, usize)| {
        let node = &trace.nodes[index];
        [
            step.to_string(),
            node.board.to_string(),
            node.g.to_string(),
            node.h.to_string(),
            node.f.to_string(),
            cell(node.bound),
            cell(node.parent.and_then(|parent| trace.nodes[parent].expansion)),
            cell(node.gap_went.map(|way| way.letter().to_ascii_lowercase())),
        ]
    };
    let headings = ["expansion", "board", "g", "h", "f", "bound", "parent", "gap_went"];
    table(headings, trace.expanded.iter().zip(1..).map(record))
}
