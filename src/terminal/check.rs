use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::arguments::Check;
use super::input::{boards_text, is_standard_input, problems, text_of};
use super::interrupt::Interrupt;
use super::outcome::{Failure, Outcome};
use super::screen::{StatusLine, say};
use super::{mark, remarks};
use crate::language::Lang;
use crate::notation::ReadError;
use crate::notation::link::goal_text;
use crate::puzzle::Target;

const NO_SOLUTIONS: &str = "This list has no solutions to mark. Head their column “solution”, or give it that role, as in --as 3=solution.";

pub fn run(arguments: &Check, output: &mut impl Write) -> Result<Outcome, Failure> {
    let Check { board, solution, moves, notation, needs_a_look, csv, search } = arguments;
    let refused = |error| Failure::input(remarks::refusal(&error));
    let text = boards_text(board.as_slice())?;
    let list = problems(&text, &search.reading, false).map_err(refused)?;
    let metric = search.metric_for(&list);
    remarks::about_reading(&list, metric).iter().for_each(|line| say(line));
    let is_solution_apart = solution.is_some() || moves.is_some();
    if list.has_solutions() && !is_solution_apart {
        return mark::run(&list, arguments, output);
    }
    if list.rows().len() > 1 && is_solution_apart {
        return Err(refused(ReadError::SeveralBoards));
    }
    if list.rows().len() > 1 || *needs_a_look || *csv {
        return Err(Failure::input(NO_SOLUTIONS));
    }
    let are_both_piped = [board, solution].iter().all(|it| is_standard_input(it.as_deref()));
    if are_both_piped && moves.is_none() {
        return Err(Failure::input("Name a file for the board or the solution, or use --moves."));
    }
    let (board, goal) = list.rows()[0].board_and_goal().map_err(refused)?;
    let Ok(problem) = board.check(goal).map(|problem| problem.with_metric(metric)) else {
        let message = Lang::En.unreachable(board, &Target::of(board.size(), goal));
        let object = json!({ "status": "unsolvable", "message": message });
        writeln!(output, "{}", if search.json { object.to_string() } else { message })?;
        return Ok(Outcome::Wrong);
    };
    let moves = moves.clone().map_or_else(|| solution_text(solution.as_deref()), Ok)?;

    let interrupt = Interrupt::listen();
    interrupt.held_back_for(|| {
        let mut solver = search.means.solver();
        let mut status = StatusLine::new(&solver);
        let verdict = solver.check(&problem, &moves, notation.map(Into::into), |progress| {
            status.show_search(progress);
            interrupt.keeps_going()
        });
        status.erase();
        let verdict = verdict.map_err(Failure::input)?;
        let message = verdict.to_string();
        let object = json!({
            "status": verdict.checked.status(),
            "board": board.to_string(),
            "goal": goal_text(problem.target()),
            "moves": verdict.length(),
            "taps": verdict.taps(),
            "metric": metric,
            "shortest": verdict.shortest(),
            "message": message,
        });
        writeln!(output, "{}", if search.json { object.to_string() } else { message })?;
        Ok(if verdict.solves() { Outcome::Good } else { Outcome::Wrong })
    })
}

fn solution_text(file: Option<&OsStr>) -> Result<String, Failure> {
    let is_missing = !is_standard_input(file) && file.is_some_and(|it| !Path::new(it).exists());
    let hint = if is_missing { ". The moves themselves go after --moves." } else { "" };
    text_of(file).map_err(|failure| Failure::input(format!("{failure}{hint}")))
}
