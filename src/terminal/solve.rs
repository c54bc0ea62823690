use std::cell::RefCell;
use std::io::Write;
use std::time::{Duration, Instant};

use super::arguments::Solve;
use super::input::{boards_text, problems};
use super::interrupt::Interrupt;
use super::outcome::{Failure, Outcome};
use super::screen::{StatusLine, printable, say};
use super::{remarks, report};
use crate::library::{Solution, Solver};
use crate::notation::Row;
use crate::puzzle::Metric;
use crate::solver::Answer;

pub fn run(arguments: &Solve, output: &mut impl Write) -> Result<Outcome, Failure> {
    let text = boards_text(&arguments.input)?;
    let list = match problems(&text, &arguments.search.reading, arguments.list) {
        Ok(list) => list,
        Err(error) => {
            if arguments.search.json {
                writeln!(output, "{}", printable(&report::json_refusal(&error)))?;
            }
            return Err(Failure::input(remarks::refusal(&error)));
        }
    };
    let metric = arguments.search.metric_for(&list);
    let interrupt = Interrupt::listen();
    interrupt.held_back_for(|| {
        remarks::about_reading(&list, metric).iter().for_each(|line| say(line));
        remarks::about_solutions(&list).iter().for_each(|line| say(line));
        match list.rows() {
            [row] => solve_alone(row, metric, arguments, &interrupt, output),
            rows => solve_list(rows, metric, arguments, &interrupt, output),
        }
    })
}

/// Searches if there is anything to search for, with its progress on show.
pub fn answer(row: &Row, metric: Metric, solver: &mut Solver, interrupt: &Interrupt) -> Answer {
    let answer = Answer::before_search(row.reading.clone(), metric);
    let Answer::Waiting(problem) = &answer else { return answer };
    let mut status = StatusLine::new(solver);
    let began = Instant::now();
    let solution = solver.solve(problem, |progress| {
        status.show_search(progress);
        interrupt.keeps_going()
    });
    searched(solution, began.elapsed())
}

/// In JSON or not, as one of many.
pub fn print_row(
    row: &Row,
    answer: &Answer,
    arguments: &Solve,
    output: &mut impl Write,
) -> Result<Outcome, Failure> {
    let report = if arguments.search.json { report::json } else { report::line };
    writeln!(output, "{}", printable(&report(row, answer, arguments.notation.into())))?;
    Ok(Outcome::of(answer))
}

fn solve_alone(
    row: &Row,
    metric: Metric,
    arguments: &Solve,
    interrupt: &Interrupt,
    output: &mut impl Write,
) -> Result<Outcome, Failure> {
    let answer = answer(row, metric, &mut arguments.search.means.solver(), interrupt);
    if arguments.search.json {
        return print_row(row, &answer, arguments, output);
    }
    // In one write, so that a reader who wants only the first lines is no error.
    let paragraph = report::paragraph(&answer, arguments.notation.into()) + "\n";
    output.write_all(printable(&paragraph).as_bytes())?;
    Ok(Outcome::of(&answer))
}

fn solve_list(
    rows: &[Row],
    metric: Metric,
    arguments: &Solve,
    interrupt: &Interrupt,
    output: &mut impl Write,
) -> Result<Outcome, Failure> {
    let answers = rows.iter().map(|row| Answer::before_search(row.reading.clone(), metric));
    let answers: Vec<_> = answers.collect();
    let problem = |answer: &Answer| match answer {
        Answer::Waiting(problem) => Some(problem.clone()),
        _ => None,
    };
    let problems: Vec<_> = answers.iter().filter_map(problem).collect();
    let count = problems.len();
    let solver = arguments.search.means.solver();
    let status = RefCell::new(StatusLine::new(&solver));
    let mut solutions = solver.solve_all(problems, |done| {
        status.borrow_mut().show(format!("{done} of {count} solved"));
        interrupt.keeps_going()
    });
    let mut worst = Outcome::Good;
    for (row, mut answer) in rows.iter().zip(answers) {
        let solution = matches!(answer, Answer::Waiting(_)).then(|| solutions.next());
        status.borrow_mut().erase();
        match solution {
            Some(Some((solution, time))) => answer = searched(solution, time),
            Some(None) => {
                say(&format!("Stopped. The boards from line {} on were not begun.", row.line()));
                break;
            }
            None => {}
        }
        worst = worst.max(print_row(row, &answer, arguments, output)?);
    }
    Ok(worst)
}

fn searched(solution: Solution, time: Duration) -> Answer {
    Answer::Searched { proof: solution.proof, nodes: solution.nodes, ms: time.as_millis() as u64 }
}
