//! Accounts for the numbers and titles between boards: a count, sizes, ids and lengths.

use crate::notation::asker::Asker;
use crate::notation::choice::Meaning;
use crate::notation::findings::{Aim, Entry, Findings, Label, Lead};
use crate::notation::{Expected, ReadError};
use crate::puzzle::Goal;

/// Returns the count that the text opens with. An id becomes a title.
pub fn account(findings: &mut Findings, asker: &mut Asker) -> Option<usize> {
    take_header(findings, asker);
    take_lengths(findings);
    let entries = &mut findings.entries;
    let side = |entry: &Entry| entry.reading.as_ref().ok().map(|it| it.board.size().width());
    let is_side = |entry: &Entry| entry.reading.is_err() || last_number(&entry.lead) == side(entry);
    if entries.len() > 1
        && entries.iter().all(|entry| last_number(&entry.lead).is_some() && is_side(entry))
    {
        entries.iter_mut().for_each(|entry| drop(entry.lead.numbers.pop()));
    }
    if entries.len() > 1 && entries.iter().all(|entry| last_number(&entry.lead).is_some()) {
        for entry in entries.iter_mut() {
            let id = last_number(&entry.lead).map(|id| (entry.line, id.to_string()));
            entry.lead.numbers.pop();
            entry.lead.titles.extend(id);
        }
    }
    let first = entries.first()?;
    let count = first.lead.numbers.iter().find(|numbers| numbers.len() == 1)?[0]?;
    let is_size = side(first) == Some(count) && (count != entries.len() || count == 2);
    (!is_size).then_some(count)
}

/// Two numbers above a board are its sides, or its count of tiles and the gap's home.
fn take_header(findings: &mut Findings, asker: &mut Asker) {
    let is_alone = findings.entries.len() == 1;
    for entry in &mut findings.entries {
        let Ok(size) = entry.reading.as_ref().map(|reading| reading.board.size()) else { continue };
        let last = size.cells() - 1;
        match entry.lead.numbers.concat()[..] {
            [Some(tiles), home] if is_alone && tiles == last && home <= Some(last) => {
                let mut goal = Aim::GapAt(home.unwrap_or(last));
                // The second may be the side.
                if home == Some(size.width()) {
                    let options = [Meaning::GapAt(size.width()), Meaning::Goal(Goal::GapLast)];
                    let cause =
                        ReadError::GoalMentioned { text: format!("{tiles} {}", size.width()) };
                    if let Meaning::Goal(chosen) = asker.ask(cause, &options) {
                        goal = Aim::Named(chosen);
                    }
                }
                entry.goals.push(goal);
                entry.lead.numbers.clear();
            }
            _ => {
                let is_no_size = |pair: &&Vec<Option<usize>>| matches!(pair[..], [Some(a), Some(b)] if a.checked_mul(b) != Some(size.cells()));
                let stray =
                    entry.lead.numbers.iter().find(is_no_size).into_iter().flatten().flatten();
                let text = stray.map(usize::to_string).collect::<Vec<_>>().join(" ");
                findings
                    .left_over
                    .extend((!text.is_empty()).then_some(ReadError::LeftOver { text }));
            }
        }
    }
}

/// A length is for the board below it if the first board has one above, and else for the one above.
fn take_lengths(findings: &mut Findings) {
    let Findings { entries, pending, .. } = findings;
    let is_lone = |lead: &Lead| lead.numbers.first().is_some_and(|numbers| numbers.len() == 1);
    let numbers_follow = entries.len() > 1
        && is_lone(pending)
        && entries[1..].iter().all(|entry| is_lone(&entry.lead))
        && entries[0].lead.numbers.last() != Some(&vec![Some(1)]);
    let lengths_lead = entries.first().is_some_and(|first| first.lead.length.is_some());
    for nth in 0..entries.len() {
        let below = entries.get_mut(nth + 1).map_or(&mut *pending, |next| &mut next.lead);
        let number = numbers_follow.then(|| below.numbers.remove(0)[0]);
        let number = number.map(|it| it.map_or(Expected::Unsolvable, Expected::Moves));
        let named = below.length.filter(|_| !lengths_lead);
        let entry = &mut entries[nth];
        entry.expected =
            entry.expected.or(entry.lead.length.filter(|_| lengths_lead)).or(named).or(number);
    }
}

/// A title on a board's own line is its id. So is one above it, unless that is the whole text's.
pub fn ids(entries: &[Entry]) -> Vec<Option<String>> {
    let titled = entries.iter().skip(1).filter(|entry| !entry.lead.titles.is_empty()).count();
    let has_titles = entries.len() > 1 && 2 * titled >= entries.len();
    let id = |(nth, entry): (usize, &Entry)| {
        let (line, title) = entry.lead.titles.last()?;
        let is_label = entry.lead.label == Some(Label::Start) && !title.contains(char::is_numeric);
        let is_own = *line == entry.line || has_titles || nth > 0 && !entry.is_one_line;
        (is_own && !is_label && !title.is_empty()).then(|| title.clone())
    };
    entries.iter().enumerate().map(id).collect()
}

fn last_number(lead: &Lead) -> Option<usize> {
    lead.numbers.last().filter(|numbers| numbers.len() == 1)?[0]
}
