use super::{goals, numbers, pairing, shapes};
use crate::notation::asker::Asker;
use crate::notation::characters::shortened;
use crate::notation::choice::Meaning;
use crate::notation::findings::{Entry, Findings, Label, MOST_BOARDS};
use crate::notation::{List, Note, ReadError, Reading, Row};
use crate::puzzle::Size;

/// `text` is what the findings are from.
pub fn judge(mut findings: Findings, text: &str, asker: &mut Asker) -> Result<List, ReadError> {
    if findings.is_full() || findings.left_over.contains(&ReadError::TooManyBoards) {
        let are_boards = findings.boards() > MOST_BOARDS / 10;
        return Err(if are_boards { ReadError::TooManyBoards } else { ReadError::NoBoard });
    }
    set_fragments_aside(&mut findings, text)?;
    let count = numbers::account(&mut findings, asker);
    findings.left_over.extend(doubt_about_gaps(&findings));
    if let Some(cause) = findings.left_over.first() {
        asker.ask(cause.clone(), &[Meaning::LeaveOut]);
    }
    shapes::settle(&mut findings, asker);
    let has_doubtful_label =
        findings.entries.iter().any(|it| it.lead.label == Some(Label::MaybeGoal));
    let pairing = pairing::settle(&mut findings, count, asker);
    // A sentence that leads up to a board has been asked about with that board.
    findings.mention.take_if(|_| pairing.is_some() && has_doubtful_label);
    let starts = goals::aim(&mut findings, asker);

    let mut rows = rows(starts);
    match &mut rows[..] {
        rows if rows.len() > MOST_BOARDS => return Err(ReadError::TooManyBoards),
        [Row { reading: Err(error), .. }] => return Err(error.clone()),
        [Row { reading: Ok(reading), .. }] if findings.has_unused_words => {
            reading.notes.push(Note::WordsLeftOut)
        }
        _ => {}
    }
    Ok(List {
        metric: None,
        has_underscore_gap: ["_ ", " _", ",_"].iter().any(|mark| text.contains(mark)),
        wrong_count: count.filter(|&count| count != rows.len() && rows.len() > 1),
        may_be_list: pairing == Some(Meaning::Pairs) && rows.len() == 1,
        columns: findings.columns,
        rows,
    })
}

/// Where no cell is marked as the gap, it is put last or by the spacing. A list notes that on the row.
fn doubt_about_gaps(findings: &Findings) -> Option<ReadError> {
    let doubt = |reading: &Reading| {
        reading.notes.iter().find_map(|note| match *note {
            Note::GapPutLast if findings.speaks_of_gap => Some(ReadError::GapInWords),
            // A row that has lost its spaces looks the same.
            Note::GapPutAt { row, column } if column == reading.board.size().width() => {
                (findings.entries.len() <= 2).then_some(ReadError::UnmarkedGap { row })
            }
            _ => None,
        })
    };
    findings.entries.iter().flat_map(|entry| &entry.reading).find_map(doubt)
}

/// In a list, what is no board is a bad row. Beside one board or two, it is left over.
fn set_fragments_aside(findings: &mut Findings, text: &str) -> Result<(), ReadError> {
    let boards = findings.boards();
    // Among enough small numbers, some make a 2×2 board by chance.
    let is_by_chance = |it: &Entry| it.reading.is_err() || it.cells == 4;
    if 2 * boards < findings.entries.len()
        && boards > 0
        && findings.entries.iter().all(is_by_chance)
    {
        return Err(ReadError::NoBoard);
    }
    if findings
        .entries
        .first()
        .is_some_and(|it| boards == 0 && it.lead.width > Some(Size::MAX_SIDE))
    {
        return Err(ReadError::TooLarge);
    }
    if boards > 2
        || findings.columns.iter().any(|column| column.heading.is_some())
        || findings.columns.len() > 1 && boards > 0
    {
        return Ok(());
    }
    let entries = &mut findings.entries;
    let smallest = entries.iter().filter(|it| it.reading.is_ok()).map(|it| it.cells).min();
    let is_fragment = |entry: &Entry| {
        let is_small = smallest.is_some_and(|cells| entry.cells < 2 * cells / 3);
        (is_small || entry.reading == Err(ReadError::NoBoard))
            && entry.lead.label != Some(Label::Goal)
    };
    if let Some(fragment) = entries.iter().find(|entry| is_fragment(entry)) {
        let line = text.split('\n').nth(fragment.line - 1).unwrap_or_default();
        findings.left_over.push(ReadError::LeftOver { text: shortened(line) });
    }
    // A goal that is named above a fragment is still named.
    let mut goals = Vec::new();
    entries.retain_mut(|entry| {
        goals.append(&mut entry.lead.goals);
        let stays = !is_fragment(entry);
        if stays {
            entry.lead.goals = std::mem::take(&mut goals)
        } else {
            goals.append(&mut entry.goals)
        }
        stays
    });
    findings.pending.goals.append(&mut goals);
    let is_nearly_a_board =
        |it: &&Entry| it.reading.as_ref().is_err_and(ReadError::is_nearly_a_board);
    let are_a_list = |others: &[Entry]| others.iter().filter(is_nearly_a_board).count() > 1;
    match &entries[..] {
        [] => Err(ReadError::NoBoard),
        [Entry { reading: Err(error), .. }, others @ ..] if boards == 0 && !are_a_list(others) => {
            Err(error.clone())
        }
        _ => Ok(()),
    }
}

/// Among boards that each have a line, a line of words is a row that could not be read.
fn rows(starts: Vec<Entry>) -> Vec<Row> {
    let ids = numbers::ids(&starts);
    let mut rows = Vec::with_capacity(starts.len());
    for (entry, id) in starts.into_iter().zip(ids) {
        let is_lost = |(line, _): &&(usize, String)| {
            *line != entry.line && entry.is_one_line && entry.lead.label.is_none()
        };
        let is_between = !rows.is_empty() && (id.is_none() || entry.lead.titles.len() > 1);
        for &(line, _) in entry
            .lead
            .titles
            .iter()
            .filter(is_lost)
            .filter(|it| is_between && Some(&it.1) != id.as_ref())
        {
            rows.push(Row::unread(line, ReadError::NoBoard));
        }
        let Entry { line, expected, also_expected, solution, reading, .. } = entry;
        rows.push(Row { line, id, expected, also_expected, solution, text: None, reading });
    }
    rows
}
