//! Settles which boards are goals. Names outrank order.

use super::numbers::ids;
use crate::notation::asker::Asker;
use crate::notation::choice::Meaning;
use crate::notation::findings::{Aim, Entry, Findings, Label};
use crate::notation::{Note, ReadError};
use crate::puzzle::Goal;

/// Afterwards a goal is either with its start, or an entry that is labelled as one. Returns what
/// the boards were taken for, if nothing in the text says so.
pub fn settle(findings: &mut Findings, count: Option<usize>, asker: &mut Asker) -> Option<Meaning> {
    let is_alone = findings.entries.len() == 1;
    for entry in &mut findings.entries {
        if entry.lead.label == Some(Label::MaybeGoal) && is_usual(entry) && !is_alone {
            entry.lead.label = Some(Label::Goal);
        }
    }
    let is_labelled = |it: &Entry| {
        matches!(it.lead.label, Some(Label::Goal | Label::Next)) || !it.goals.is_empty()
    };
    let is_about_boards =
        |it| matches!(it, Meaning::List | Meaning::Pairs | Meaning::Path | Meaning::GoalAt(_));
    let meaning = (!is_alone && !findings.entries.iter().any(is_labelled)).then(|| {
        asker.answer_among(is_about_boards).unwrap_or_else(
            || match &meanings(findings, count)[..] {
                [meaning] if *meaning != Meaning::LeaveOut => *meaning,
                options => asker.ask(ReadError::UnlabelledBoards, options),
            },
        )
    });
    for (nth, entry) in findings.entries.iter_mut().enumerate() {
        entry.lead.label = match meaning {
            Some(Meaning::Pairs) if nth % 2 == 1 => Some(Label::Next),
            Some(Meaning::Path) if nth > 0 => Some(Label::Next),
            Some(Meaning::GoalAt(goal)) if goal == nth => Some(Label::Goal),
            _ => entry.lead.label,
        };
    }
    join_goals_to_starts(&mut findings.entries);
    meaning
}

/// What boards with no labels may be. Most are only a list.
fn meanings(findings: &Findings, count: Option<usize>) -> Vec<Meaning> {
    let entries = &findings.entries[..];
    let last = entries.len() - 1;
    let is_start = |entry: &Entry| entry.lead.label == Some(Label::Start);
    let is_numbered = |id: &Option<String>| {
        id.as_ref()
            .and_then(|id| id.split(' ').next_back())
            .is_some_and(|it| it.trim_start_matches('#').starts_with(char::is_numeric))
    };
    let has_starts = entries.iter().any(is_start);
    let is_marked_as_list = count == Some(entries.len())
        || findings.columns.iter().any(|column| column.heading.is_some())
        || findings.columns.len() > 1
        || ids(entries).iter().all(is_numbered)
        || entries.iter().all(|entry| entry.expected.is_some())
        || entries.iter().all(is_start);
    let names_goal = !entries[0].lead.goals.is_empty() || !findings.pending.goals.is_empty();

    let mut meanings = vec![Meaning::List];
    let pairs = || entries.chunks_exact(2);
    if entries.len().is_multiple_of(2)
        && !is_marked_as_list
        && !pairs().any(|pair| is_start(&pair[1]))
    {
        let is_read = |pair: &&[Entry]| pair[1].reading.is_ok();
        if entries[0].lead.label != Some(Label::MaybeGoal)
            && pairs().any(|pair| is_usual(&pair[1]))
            && pairs().filter(is_read).all(|pair| is_usual(&pair[1]))
        {
            return vec![Meaning::Pairs];
        }
        let stand_together = entries[1..].chunks_exact(2).all(|it| it[0].apart < it[1].apart);
        let has_goals = goals_among(entries.iter().skip(1).step_by(2)) && !names_goal;
        if stand_together && !names_goal
            || has_goals
            || count == Some(entries.len() / 2)
            || pairs().all(|it| is_start(&it[0]))
        {
            meanings.push(Meaning::Pairs);
        }
    }
    let moves: Option<usize> = entries.windows(2).map(|it| moves_between(&it[0], &it[1])).sum();
    if moves > Some(if is_usual(&entries[last]) { 1 } else { 2 }) {
        meanings.insert(0, Meaning::Path);
    }
    for (nth, entry) in entries.iter().enumerate() {
        // In a longer list the usual goal would change no answer.
        let looks_like_one = is_usual(entry) && (last == 1 || !is_gap_last(entry));
        let has_unknown_name = has_starts
            || last == 1 && (!entry.lead.titles.is_empty() || entries[1].lead.label.is_some());
        let stands_out = (nth == 0 || nth == last) && (looks_like_one || has_unknown_name);
        if entry.lead.label == Some(Label::MaybeGoal)
            || stands_out && !is_marked_as_list && !is_start(entry) && !names_goal
        {
            meanings.push(Meaning::GoalAt(nth));
        }
    }
    if last == 1 && !is_marked_as_list && is_start(&entries[1]) {
        meanings.push(Meaning::Pairs);
    }
    if meanings.len() == 1 && !is_marked_as_list && !names_goal && goals_among(entries.iter()) {
        return vec![Meaning::LeaveOut];
    }
    meanings.truncate(5);
    meanings
}

/// A board that an arrow leads to, or a goal on its start's own line, is that start's alone.
fn join_goals_to_starts(entries: &mut Vec<Entry>) {
    let mut steps = 1;
    entries.dedup_by(|next, start| {
        let is_own = next.lead.label == Some(Label::Goal)
            && next.line == start.line
            && start.lead.label != Some(Label::Goal);
        if next.lead.label != Some(Label::Next) && !is_own {
            steps = 1;
            return false;
        }
        steps += 1;
        if let (Ok(reading), 3..) = (&mut start.reading, steps) {
            start.goals.pop();
            reading.notes.retain(|note| !matches!(note, Note::Chain(_)));
            reading.notes.push(Note::Chain(steps));
        }
        start.goals.append(&mut next.lead.goals);
        start.goals.append(&mut next.goals);
        start.goals.push(Aim::shown(next.reading.clone()));
        start.expected = start.expected.or(next.expected);
        true
    });
}

/// A list may well hold the solved board once, but hardly another goal.
fn goals_among<'a>(entries: impl Iterator<Item = &'a Entry>) -> bool {
    let weight = |entry: &Entry| if is_gap_last(entry) { 1 } else { 2 };
    entries.filter(|entry| is_usual(entry)).map(weight).sum::<usize>() > 1
}

fn is_gap_last(entry: &Entry) -> bool {
    entry.reading.as_ref().is_ok_and(|reading| reading.board.is_solved(Goal::GapLast))
}

fn is_usual(entry: &Entry) -> bool {
    entry.reading.as_ref().is_ok_and(|reading| Aim::Shown(reading.clone()).is_usual())
}

/// `None` if there is more than one.
fn moves_between(from: &Entry, to: &Entry) -> Option<usize> {
    let [from, to] = [from, to].map(|entry| entry.reading.as_ref().ok().map(|it| &it.board));
    if from == to { Some(0) } else { from?.move_to(to?).map(|_| 1) }
}
