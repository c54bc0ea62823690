//! What is said on standard error about how a text was read, and how else it might be.

use crate::language::Lang;
use crate::notation::link::goal_text;
use crate::notation::{Choice, Column, List, Meaning, ReadError, Role};
use crate::puzzle::Metric;
use crate::solver::Offer;

/// Of each choice.
const PROBLEMS_SHOWN: usize = 3;

/// Why a text was not read, with the choices if there are any.
pub fn refusal(error: &ReadError) -> String {
    let ReadError::Ambiguous { choices, .. } = error else { return error.to_string() };
    let mut lines = vec![format!("{error} Run it again with one of these:")];
    for choice in choices {
        lines.push(format!("  {}: {choice}", option(&choice.meanings)));
        let problems = problems(choice);
        lines
            .extend(problems.iter().take(PROBLEMS_SHOWN).map(|problem| format!("      {problem}")));
        let more = problems.len().saturating_sub(PROBLEMS_SHOWN);
        lines.extend((more > 0).then(|| format!("      and {more} more")));
    }
    lines.join("\n")
}

fn problems(choice: &Choice) -> Vec<String> {
    let readings = choice.readings.iter();
    readings.map(|it| format!("{} → {}", it.board, goal_text(&it.target()))).collect()
}

pub fn option(meanings: &[Meaning]) -> String {
    match meanings {
        [Meaning::List] => "--list".into(),
        _ => format!("--as {}", Meaning::write(meanings)),
    }
}

pub fn about_reading(list: &List, metric: Metric) -> Vec<String> {
    let mut lines = if let [row] = list.rows() { row.notes() } else { Vec::new() };
    lines.extend(list.wrong_count.map(|stated| Lang::En.count_differs(stated, list.rows.len())));
    if list.rows.len() > 1 && list.expects_another_metric(metric) {
        lines.push(Lang::En.lengths_not_compared(metric).into());
    }
    if list.may_be_list {
        lines.push("The second board was taken as the goal. With --list, each is solved.".into());
    }
    let unused = list.columns.iter().zip(1..).filter(|(column, _)| column.role == Role::Unused);
    let name = |(column, nth): (&Column, usize)| match &column.heading {
        Some(heading) => format!("{nth} ({heading})"),
        None => nth.to_string(),
    };
    let unused: Vec<_> = unused.filter(|it| !it.0.example.is_empty()).map(name).collect();
    if !unused.is_empty() && (list.rows.len() > 1 || list.columns[0].heading.is_some()) {
        let columns = unused.join(", ");
        lines.push(format!(
            "Columns not used: {columns}. To use one, give it a role, as in --as 3=expected."
        ));
    }
    lines.extend(offers(list));
    lines
}

/// For a command that only solves.
pub fn about_solutions(list: &List) -> Option<String> {
    let nth = list.columns.iter().position(|column| column.role == Role::Solution)?;
    let heading = list.columns[nth].heading.as_deref().unwrap_or("solution");
    Some(format!("Column not used: {} ({heading}). `fifteen check` marks its solutions.", nth + 1))
}

pub fn offers(list: &List) -> Vec<String> {
    let sentence = |offer: &Offer| {
        let option = match offer.problem.goal() {
            _ if offer.is_from_zero => option(&[Meaning::FromZero]),
            goal if goal.is_named() => format!("--goal {goal}"),
            goal => format!("--goal '{goal}'"),
        };
        format!("It may be meant for {option}. {offer}.")
    };
    list.offers().iter().map(sentence).collect()
}
