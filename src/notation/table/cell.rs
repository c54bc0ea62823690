//! Reads one cell of a table.

use crate::notation::asker::Asker;
use crate::notation::characters::{even_out, shortened};
use crate::notation::findings::{Aim, Findings, Label};
use crate::notation::goal_names::{Named, goal_named};
use crate::notation::vocabulary::words;
use crate::notation::{ReadError, Reading, TEXT_LIMIT, prose, scramble};

pub fn findings_in(cell: &str) -> Findings {
    let mut findings = Findings::default();
    if cell.len() <= TEXT_LIMIT {
        prose::find(cell, 1, &mut findings);
    }
    findings
}

/// A cell's one board, and any goal that is given with it. A row cannot ask, so a doubt spoils it.
pub fn board_in(cell: &str) -> (Result<Reading, ReadError>, Vec<Aim>) {
    let findings = findings_in(cell);
    if findings.entries.first().is_some_and(|entry| entry.lead.label == Some(Label::Goal)) {
        return (Err(ReadError::OnlyAGoal), Vec::new());
    }
    one_board(cell, findings)
}

fn one_board(cell: &str, mut findings: Findings) -> (Result<Reading, ReadError>, Vec<Aim>) {
    let mut asker = Asker::new(&[]);
    if findings.entries.is_empty() && cell.starts_with(['D', 'R', 'd', 'r']) {
        scramble::find(cell, &mut findings, &mut asker);
    }
    let mut goals = std::mem::take(&mut findings.pending.goals);
    if let [_, goal] = &findings.entries[..]
        && matches!(goal.lead.label, Some(Label::Goal | Label::Next))
    {
        goals.extend(findings.entries.pop().map(|goal| Aim::shown(goal.reading)));
    }
    let has_doubt = findings.mention.is_some() || findings.other_order.is_some() || asker.is_open();
    let has_numbers = !findings.pending.numbers.is_empty();
    let reading = match findings.entries.pop() {
        None => Err(ReadError::NoBoard),
        Some(entry) if entry.reading.is_err() => entry.reading,
        Some(_) if !findings.entries.is_empty() => Err(ReadError::SeveralBoards),
        Some(entry) if has_doubt || has_numbers || !entry.lead.numbers.is_empty() => {
            Err(ReadError::LeftOver { text: shortened(cell) })
        }
        Some(entry) => {
            goals.extend(entry.lead.goals.into_iter().chain(entry.goals));
            entry.reading
        }
    };
    (reading, goals)
}

pub fn is_like_a_board(cell: &str) -> bool {
    cell.len() > 6
        && one_board(cell, findings_in(cell))
            .0
            .map_or_else(|error| error.is_nearly_a_board(), |_| true)
}

/// A goal's board or its name. `None` if the cell says nothing.
pub fn goal_in(cell: &str) -> Option<Aim> {
    match one_board(cell, findings_in(cell)).0 {
        Err(ReadError::NoBoard) => match goal_named(&words(&even_out(cell))) {
            Named::Goal(kind) => Some(Aim::Named(kind)),
            Named::Nothing if cell.matches(char::is_numeric).count() < 4 && cell != "\"" => None,
            _ => Some(Aim::Unread(ReadError::UnknownGoal { name: shortened(cell) })),
        },
        reading => Some(Aim::shown(reading)),
    }
}
