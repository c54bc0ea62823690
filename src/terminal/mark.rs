//! `check`, for a list with a column of solutions.

use std::cell::RefCell;
use std::io::Write;

use serde::Serialize;

use super::arguments::Check;
use super::interrupt::Interrupt;
use super::outcome::{Failure, Outcome};
use super::report;
use super::screen::{StatusLine, print_table, printable, say};
use crate::classroom::Grade;
use crate::classroom::sheets::{self, Marked};
use crate::library::Mark;
use crate::notation::link::goal_text;
use crate::notation::{List, Row};
use crate::puzzle::Metric;
use crate::solver::Answer;

/// It has the fields of one solution's check, and more.
#[derive(Serialize)]
struct Object<'row> {
    line: usize,
    id: Option<&'row str>,
    status: &'static str,
    mark: &'static str,
    needs_a_look: bool,
    board: Option<String>,
    goal: Option<String>,
    solution: Option<&'row str>,
    moves: Option<usize>,
    taps: Option<usize>,
    metric: Metric,
    shortest: Option<usize>,
    first_wrong_move: Option<usize>,
    message: String,
    notes: Vec<String>,
}

pub fn run(list: &List, arguments: &Check, output: &mut impl Write) -> Result<Outcome, Failure> {
    let metric = arguments.search.metric_for(list);
    let interrupt = Interrupt::listen();
    interrupt.held_back_for(|| {
        let mut solver = arguments.search.means.solver();
        let status = RefCell::new(StatusLine::new(&solver));
        let marks = solver.mark(list, metric, arguments.notation.map(Into::into), |done| {
            status.borrow_mut().show(format!("{done} of {} marked", list.rows().len()));
            interrupt.keeps_going()
        });
        let (mut grades, mut for_the_table) = (Vec::new(), Vec::new());
        for (row, mark) in list.rows().iter().zip(marks) {
            status.borrow_mut().erase();
            grades.push(mark.grade());
            match arguments {
                Check { needs_a_look: true, .. } if !mark.grade().needs_a_look() => {}
                Check { csv: true, .. } => for_the_table.push((row, mark)),
                _ if arguments.search.json => {
                    writeln!(output, "{}", printable(&json(row, &mark, metric)))?
                }
                _ => writeln!(output, "{}", printable(&line(row, &mark)))?,
            }
        }
        if arguments.csv {
            let rows = for_the_table.iter().map(|(row, mark)| marked(row, mark));
            print_table(&sheets::of_marks(rows), output)?;
        }
        if let Some(row) = list.rows().get(grades.len()) {
            say(&format!("Stopped. The rows from line {} on were not marked.", row.line()));
        } else if !arguments.search.json {
            say(&tally(&grades));
        }
        Ok(grades.into_iter().map(outcome).max().unwrap_or(Outcome::Good))
    })
}

fn outcome(grade: Grade) -> Outcome {
    match grade {
        Grade::Unreadable => Outcome::Unreadable,
        Grade::Wrong | Grade::Blank => Outcome::Wrong,
        Grade::Shortest | Grade::RightlyUnsolvable | Grade::Longer | Grade::Solves => Outcome::Good,
    }
}

fn tally(grades: &[Grade]) -> String {
    let counted = |grade: Grade| {
        let count = grades.iter().filter(|&&other| other == grade).count();
        (count > 0).then(|| format!("{count} {}", grade.name()))
    };
    format!("Marks: {}.", Grade::ALL.into_iter().filter_map(counted).collect::<Vec<_>>().join(", "))
}

/// The row's name, its mark, its length against the shortest, and the reasons, with tabs between.
fn line(row: &Row, mark: &Mark) -> String {
    let figure = |length: Option<usize>| length.map_or("-".into(), |it| it.to_string());
    let lengths = format!("{}/{}", figure(mark.length()), figure(mark.shortest()));
    let fields = [report::name(row), mark.grade().name().into(), lengths, mark.to_string()];
    fields.into_iter().chain(row.notes()).collect::<Vec<_>>().join("\t")
}

fn json(row: &Row, mark: &Mark, metric: Metric) -> String {
    let problem = mark.answer.board_and_goal();
    let checked = mark.marking.checked();
    let object = Object {
        line: row.line(),
        id: row.id(),
        status: match (&mark.answer, checked) {
            (Answer::Unsolvable(..), _) => "unsolvable",
            (_, Some(checked)) => checked.status(),
            _ if mark.grade() == Grade::Unreadable => "invalid",
            _ => "does-not-solve",
        },
        mark: mark.grade().name(),
        needs_a_look: mark.grade().needs_a_look(),
        board: problem.map(|(board, _)| board.to_string()),
        goal: problem.map(|(_, goal)| goal_text(goal)),
        solution: row.solution(),
        moves: checked.map(|checked| checked.written),
        taps: checked.map(|checked| Metric::Taps.count(&checked.moves)),
        metric,
        shortest: mark.shortest(),
        first_wrong_move: mark.first_wrong_move(),
        message: mark.to_string(),
        notes: row.notes(),
    };
    serde_json::to_string(&object).unwrap_or_default()
}

fn marked<'row>(row: &'row Row, mark: &'row Mark) -> Marked<'row> {
    Marked {
        id: row.id(),
        line: row.line(),
        text: row.text.as_deref(),
        answer: &mark.answer,
        marking: &mark.marking,
        comment: mark.to_string(),
    }
}
