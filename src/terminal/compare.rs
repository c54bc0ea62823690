use std::io::{self, Write};

use serde_json::json;

use super::arguments::Compare;
use super::input::{boards_text, problems};
use super::interrupt::Interrupt;
use super::outcome::{Failure, Outcome};
use super::screen::{StatusLine, print_table, say};
use super::{remarks, report};
use crate::classroom::{Mean, sheets};
use crate::language::Lang;
use crate::notation::{List, Row};
use crate::puzzle::{Metric, Solvable};
use crate::search::textbook::{Algorithm, Estimate, MOST_GENERATED, MOST_HELD, Method};
use crate::solver::Answer;
use crate::text::grouped;

pub fn run(arguments: &Compare, output: &mut impl Write) -> Result<Outcome, Failure> {
    let list = problems(&boards_text(&arguments.input)?, &arguments.reading, false);
    let list = list.map_err(|error| Failure::input(remarks::refusal(&error)))?;
    remarks::about_reading(&list, Metric::Moves).iter().for_each(|line| say(line));
    let (rows, problems, outcome) = solvable_rows(&list);
    let methods = Method::each_of(
        or_all(&arguments.algorithm, &Algorithm::ALL),
        or_all(&arguments.estimate, &Estimate::ALL),
    );
    let interrupt = Interrupt::listen();
    interrupt.held_back_for(|| {
        let solver = arguments.means.solver();
        let mut status = StatusLine::new(&solver);
        let solutions = solver.solve_all(problems, |done| {
            status.show(format!("{done} of {} depths proved", rows.len()));
            interrupt.keeps_going()
        });
        let solutions: Vec<_> = solutions.map(|(solution, _)| solution).collect();
        status.erase();
        for (row, _) in rows.iter().zip(&solutions).filter(|(_, it)| !it.is_proved_optimal()) {
            say(&format!("{}: its depth was not proved in time.", report::name(row)));
        }
        let means = solver.compare(&solutions, &methods, |done, all| {
            status.show(format!("{done} of {all} runs"));
            interrupt.keeps_going()
        });
        status.erase();
        if means.is_empty() && outcome == Outcome::Good {
            say("Nothing was run. Pattern tables are for 3×3, and for 12 to 25 cells.");
        }
        match arguments {
            Compare { csv: true, .. } => print_table(&sheets::of_means(&means), output)?,
            Compare { json: true, .. } => print_json(&means, output)?,
            _ => print_text(&means, output)?,
        }
        Ok(outcome)
    })
}

fn or_all<'a, T>(chosen: &'a [T], all: &'a [T]) -> &'a [T] {
    if chosen.is_empty() { all } else { chosen }
}

/// It says why each of the others is left out, and gives the worst of them as the outcome.
fn solvable_rows(list: &List) -> (Vec<&Row>, Vec<Solvable>, Outcome) {
    let (mut rows, mut problems, mut worst) = (Vec::new(), Vec::new(), Outcome::Good);
    for row in list.rows() {
        let answer = Answer::before_search(row.reading.clone(), Metric::Moves);
        worst = worst.max(Outcome::of(&answer));
        match answer {
            Answer::Waiting(problem) => {
                rows.push(row);
                problems.push(problem);
            }
            _ => say(&format!("{} is left out. {}", report::name(row), report::verdict(&answer))),
        }
    }
    (rows, problems, worst)
}

fn print_json(means: &[Mean], output: &mut impl Write) -> io::Result<()> {
    for mean in means {
        let object = json!({
            "size": format!("{}x{}", mean.size.width(), mean.size.height()),
            "depth": mean.depth,
            "algorithm": mean.method.algorithm.name(),
            "estimate": mean.method.estimate.map(Estimate::name),
            "boards": mean.boards,
            "capped": mean.capped,
            "is_lower_bound": mean.capped > 0,
            "generated": mean.generated,
            "expanded": mean.expanded,
            "most_held": mean.most_held,
            "branching": mean.branching,
            "moves": mean.moves,
        });
        writeln!(output, "{object}")?;
    }
    Ok(())
}

fn print_text(means: &[Mean], output: &mut impl Write) -> io::Result<()> {
    let groups = means.chunk_by(Mean::is_of_same_boards);
    for (nth, group) in groups.enumerate() {
        if nth > 0 {
            writeln!(output)?;
        }
        let depth = group[0].depth.map_or("not proved".into(), |depth| depth.to_string());
        let title = format!("{}, depth {depth}", group[0].size);
        let headings = ["Boards", "Generated", "Expanded", "Branching", "Capped"];
        writeln!(output, "{}", aligned(&title, headings.map(String::from)))?;
        for mean in group {
            let sign = if mean.capped > 0 { "≥" } else { "" };
            let count = |count: f64| format!("{sign}{}", grouped(count.round() as u64));
            let figures = [
                mean.boards.to_string(),
                count(mean.generated),
                count(mean.expanded),
                mean.branching.map_or("-".into(), |factor| format!("{factor:.2}")),
                mean.capped.to_string(),
            ];
            writeln!(output, "{}", aligned(&Lang::En.search_method(mean.method), figures))?;
        }
    }
    if means.iter().any(|mean| mean.capped > 0) {
        let [generated, held] = [MOST_GENERATED, MOST_HELD as u64].map(grouped);
        let caps = format!("{generated} nodes generated, or {held} held");
        writeln!(output, "\n≥ marks a lower bound: a run stopped at {caps}.")?;
    }
    Ok(())
}

fn aligned(name: &str, [boards, generated, expanded, branching, capped]: [String; 5]) -> String {
    format!("{name:<26}{boards:>7}{generated:>13}{expanded:>13}{branching:>11}{capped:>8}")
}
