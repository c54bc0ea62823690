use std::io::{self, Write};

use serde_json::{Value, json};

use super::arguments;
use super::input::{boards_text, one_problem};
use super::outcome::{Failure, Outcome};
use super::screen::{print_table, say};
use super::{remarks, report};
use crate::classroom::sheets;
use crate::language::Lang;
use crate::puzzle::Metric;
use crate::search::textbook::{Method, Node, Trace};
use crate::solver::Answer;

pub fn run(arguments: &arguments::Trace, output: &mut impl Write) -> Result<Outcome, Failure> {
    let list = one_problem(&boards_text(&arguments.input)?, &arguments.reading, false);
    let list = list.map_err(|error| Failure::input(remarks::refusal(&error)))?;
    remarks::about_reading(&list, Metric::Moves).iter().for_each(|line| say(line));
    let answer = Answer::before_search(list.rows()[0].reading.clone(), Metric::Moves);
    let method = Method::new(arguments.algorithm, arguments.estimate);
    let Some(trace) = answer.problem().and_then(|problem| Trace::of(problem, method)) else {
        say(&report::verdict(&answer));
        return Ok(Outcome::of(&answer));
    };
    match arguments {
        arguments::Trace { csv: true, .. } => print_table(&sheets::of_trace(&trace), output)?,
        arguments::Trace { json: true, .. } => print_json(&trace, output)?,
        _ => print_text(&trace, output)?,
    }
    Ok(Outcome::Good)
}

fn print_text(trace: &Trace, output: &mut impl Write) -> io::Result<()> {
    let figures = |Node { board, g, h, f, .. }: &Node| format!("{board}  g={g} h={h} f={f}");
    for (&index, step) in trace.expanded.iter().zip(1..) {
        let node = &trace.nodes[index];
        if let (None, Some(bound)) = (node.parent, node.bound) {
            writeln!(output, "Bound {bound}")?;
        }
        writeln!(output, "{step:>3}  expand  {}", figures(node))?;
        for child in trace.children(index).map(|child| &trace.nodes[child]) {
            let way = child.gap_went.map_or("", |way| Lang::En.way(way));
            let remark = if child.is_repeat { "  reached before" } else { "" };
            writeln!(output, "{way:>11}  {}{remark}", figures(child))?;
        }
    }
    match trace.goal {
        Some(goal) => writeln!(output, "{:>11}  {}", "goal", figures(&trace.nodes[goal])),
        None => writeln!(output, "The trace ends after {} expansions.", Trace::EXPANSIONS),
    }
}

fn print_json(trace: &Trace, output: &mut impl Write) -> io::Result<()> {
    let object = |Node { board, g, h, f, gap_went, .. }: &Node| {
        let way = gap_went.map(|way| Lang::En.way(way));
        json!({ "board": board.to_string(), "g": g, "h": h, "f": f, "gap_went": way })
    };
    let child = |index: usize| {
        let mut child = object(&trace.nodes[index]);
        child["is_repeat"] = trace.nodes[index].is_repeat.into();
        child
    };
    for &index in &trace.expanded {
        let node = &trace.nodes[index];
        let mut line = object(node);
        line["expansion"] = node.expansion.into();
        line["bound"] = node.bound.into();
        line["parent"] = node.parent.and_then(|parent| trace.nodes[parent].expansion).into();
        line["children"] = trace.children(index).map(child).collect::<Value>();
        writeln!(output, "{line}")?;
    }
    Ok(())
}
