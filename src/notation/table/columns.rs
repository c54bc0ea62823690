//! Gives each column a role, and makes an entry of each record. Headings outrank guesses, and a
//! cell that does not fit its role spoils its row, not its column.

use super::cell::{board_in, findings_in, goal_in, is_like_a_board};
use super::records::{Line, Table};
use super::solutions;
use super::spreadsheet::unguarded;
use crate::notation::asker::Asker;
use crate::notation::characters::{even_out, shortened};
use crate::notation::choice::Meaning;
use crate::notation::findings::{Aim, Findings, Label};
use crate::notation::goal_names::{after_goal_word, goal_hinted, tell_of_a_goal};
use crate::notation::tokens::whole_number;
use crate::notation::vocabulary::{Sense, Word, has, words};
use crate::notation::{Column, Expected, Note, ReadError, Role, TEXT_LIMIT, prose};

/// With more characters, a cell is a remark and no mistyped length.
const LONGEST_LENGTH: usize = 12;
const MOST_COLUMNS: usize = 200;
/// The cells that show what a column holds.
const SAMPLE: usize = 12;

pub fn names_the_board(heading: &str) -> bool {
    let heading = even_out(heading);
    let words = words(&heading);
    let is_of_something_else =
        [Sense::Goal, Sense::End, Sense::Id].iter().any(|&it| has(&words, it));
    (has(&words, Sense::Start) || has(&words, Sense::Board)) && !is_of_something_else
}

pub fn find(table: &Table, findings: &mut Findings, asker: &mut Asker) {
    let count =
        table.records().map(<[_]>::len).max().unwrap_or(0).min(MOST_COLUMNS).max(table.board + 1);
    let roles = roles(table, count, asker);
    let column = |(nth, &(role, _)): (usize, &(Role, bool))| Column {
        heading: table.headings.get(nth).map(|it| shortened(it)).filter(|it| !it.is_empty()),
        example: table.cells(nth).next().map(shortened).unwrap_or_default(),
        role,
    };
    findings.columns = roles.iter().enumerate().map(column).collect();
    findings.left_over.extend(table.is_cut_short.then_some(ReadError::TooManyBoards));
    for (heading, (role, _)) in table.headings.iter().zip(&roles) {
        let even = even_out(heading);
        let words = words(&even);
        if *role != Role::Goal && tell_of_a_goal(&words) {
            findings.mention = Some((shortened(heading), goal_hinted(&words)));
        }
        findings.speaks_of_gap |= has(&words, Sense::Gap);
    }
    let is_prose = |line: &(usize, Line)| matches!(line.1, Line::Prose(_));
    for lines in table.lines.chunk_by(|a, b| is_prose(a) && is_prose(b)) {
        match &lines[0] {
            _ if findings.is_full() => break,
            (line, Line::Record(fields)) => take_record(*line, fields, &roles, table, findings),
            (line, Line::Prose(_)) => {
                let texts = lines
                    .iter()
                    .filter_map(|it| if let Line::Prose(text) = it.1 { Some(text) } else { None });
                prose::find(&texts.collect::<Vec<_>>().join("\n"), *line, findings);
            }
        }
    }
}

/// Each with whether it is beyond doubt.
fn roles(table: &Table, count: usize, asker: &mut Asker) -> Vec<(Role, bool)> {
    let headings: Vec<String> = (0..count)
        .map(|nth| table.headings.get(nth).map(|it| even_out(it)).unwrap_or_default())
        .collect();
    let says = |nth: usize, sense| has(&words(&headings[nth]), sense);
    let sample = |nth| table.cells(nth).take(SAMPLE);
    let holds_lengths =
        |nth| sample(nth).any(|it| Expected::read(it).is_some()) || sample(nth).count() == 0;
    let goals = |nth| sample(nth).filter_map(goal_in).filter(|it| !matches!(it, Aim::Unread(_)));

    let mut roles = vec![(Role::Unused, false); count];
    roles[table.board] = (Role::Board, true);
    for nth in solutions::columns(table, &headings) {
        roles[nth] = (Role::Solution, true);
    }
    let mut assign = |role, is_it: &dyn Fn(usize) -> bool| {
        let is_taken = role != Role::Goal && roles.iter().any(|it| it.0 == role);
        let free =
            (0..count).filter(|&nth| !is_taken && roles[nth].0 == Role::Unused && is_it(nth));
        let free: Vec<usize> = free.take(if role == Role::Goal { count } else { 1 }).collect();
        free.into_iter().for_each(|nth| roles[nth] = (role, true));
    };
    assign(Role::Expected, &|nth| says(nth, Sense::Expected) && holds_lengths(nth));
    assign(Role::Expected, &|nth| says(nth, Sense::Length) && holds_lengths(nth));
    assign(Role::Goal, &|nth| {
        let is_named =
            after_goal_word(&words(&headings[nth])).is_some() && !says(nth, Sense::Length);
        let is_labelled = sample(nth).count() > 0 && sample(nth).all(|it| it.starts_with("goal:"));
        is_named
            || is_labelled
            || (says(nth, Sense::End) || headings[nth] == "to") && goals(nth).next().is_some()
    });
    assign(Role::Width, &|nth| says(nth, Sense::Width));
    assign(Role::Height, &|nth| says(nth, Sense::Height));
    assign(Role::Id, &|nth| {
        says(nth, Sense::Id) && !says(nth, Sense::Length) || headings[nth] == "#"
    });
    assign(Role::Expected, &|nth| {
        nth > table.board
            && headings[nth].is_empty()
            && holds_lengths(nth)
            && sample(nth).count() > 0
    });
    if table.board > 0 && roles.iter().all(|it| it.0 != Role::Id) && roles[0].0 == Role::Unused {
        roles[0].0 = Role::Id;
    }

    // Beside a column of moves, one of taps is expected too. Beside `expected`, both are answers.
    let lengths = roles.iter().position(|it| it.0 == Role::Expected);
    if let Some(first) = lengths.filter(|&first| !says(first, Sense::Expected)) {
        let is_the_other = |&nth: &usize| {
            roles[nth].0 == Role::Unused
                && says(nth, Sense::Length)
                && holds_lengths(nth)
                && says(nth, Sense::Taps) != says(first, Sense::Taps)
        };
        if let Some(second) = (0..count).find(is_the_other) {
            roles[second] = (Role::Expected, true);
        }
    }
    let has_goals = roles.iter().any(|it| it.0 == Role::Goal);
    for (nth, role) in roles.iter_mut().enumerate() {
        let is_about_it = |answer| matches!(answer, Meaning::Column(column, _) if column == nth);
        role.1 |= has_goals;
        let mut answer = asker.answer_among(is_about_it);
        let boards =
            sample(nth).filter(|it| is_like_a_board(it) && !says(nth, Sense::Moves)).count();
        if answer.is_none() && !role.1 && 2 * goals(nth).count().max(boards) > sample(nth).count() {
            let options = [Role::Goal, Role::Unused].map(|role| Meaning::Column(nth, role));
            let text = table.headings.get(nth).map(|it| &it[..]).or(sample(nth).next());
            let cause = ReadError::LeftOver { text: shortened(text.unwrap_or_default()) };
            answer = Some(if goals(nth).all(|it| it.is_usual()) && goals(nth).count() > 0 {
                options[0]
            } else {
                asker.ask(cause, &options)
            });
        }
        if let Some(Meaning::Column(_, chosen)) = answer {
            *role = (chosen, true);
        }
    }
    roles
}

/// With no heading and no other record, nothing shows what its other numbers are.
fn take_record(
    line: usize,
    fields: &[std::borrow::Cow<str>],
    roles: &[(Role, bool)],
    table: &Table,
    findings: &mut Findings,
) {
    let board = roles.iter().position(|it| it.0 == Role::Board);
    let (mut reading, mut goals) =
        board_in(board.and_then(|nth| fields.get(nth)).map_or("", |it| it));
    let is_alone = table.records().nth(1).is_none();
    let is_bare_line = is_alone && table.headings.is_empty();
    let (mut lengths, mut moves, mut remarks) = (Vec::new(), Vec::new(), Vec::new());
    let cells = fields.iter().zip(roles).enumerate().filter(|(_, (cell, _))| !cell.is_empty());
    for (nth, (cell, &(role, is_sure))) in cells {
        let left_out = || {
            if Some(nth) < board {
                Note::LeadingLeftOut(shortened(cell))
            } else {
                Note::TrailingLeftOut(shortened(cell))
            }
        };
        if let (Ok(reading), true) =
            (&mut reading, is_bare_line && !matches!(role, Role::Board | Role::Goal))
        {
            reading.notes.push(left_out());
        }
        match role {
            Role::Id if is_goals_label(cell) => findings.pending.label = Some(Label::Goal),
            Role::Id => findings.pending.titles.push((line, id(cell))),
            Role::Goal => goals.extend(goal_in(cell)),
            Role::Width => findings.pending.width = whole_number(cell).map(|it| it as usize),
            Role::Height => findings.pending.height = whole_number(cell).map(|it| it as usize),
            Role::Expected => {
                let heading = even_out(table.headings.get(nth).map_or("", |it| it));
                let expected = Expected::read(cell).map(|it| it.named(&words(&heading)));
                lengths.extend(expected);
                reading = reading.and_then(|it| match expected {
                    None if cell.contains(char::is_numeric) && cell.len() < LONGEST_LENGTH => {
                        Err(ReadError::NotALength { text: shortened(cell) })
                    }
                    None => Ok(it.noting(left_out())),
                    Some(_) => Ok(it),
                });
            }
            Role::Solution => moves.push(unguarded(cell)),
            Role::Board | Role::Unused => {}
        }
        if !is_sure && (may_tell(cell) || is_alone && !is_bare_line) && !is_goals_label(cell) {
            remarks.push(
                table
                    .headings
                    .get(nth)
                    .map_or(cell.to_string(), |heading| format!("{heading}: {cell}")),
            );
        }
    }
    let entry = findings.add(line, reading);
    entry.goals = goals;
    entry.solution = (!moves.is_empty()).then(|| moves.join(", "));
    (entry.expected, entry.also_expected) = (lengths.first().copied(), lengths.get(1).copied());
    // A row of a list cannot ask, so a doubt spoils it.
    for remark in remarks.iter().filter(|remark| remark.len() <= TEXT_LIMIT) {
        match findings.entries.last_mut().filter(|_| !is_alone) {
            Some(entry) => entry.goals.extend(goals_in_a_remark(remark)),
            None => prose::find(remark, line, findings),
        }
    }
}

/// Most cells have too few digits for a board, and no word for a goal.
fn may_tell(cell: &str) -> bool {
    use Sense::{Bottom, First, Goal, Last, Pattern, Place, Snail, Top};
    let tells = |word: &Word| word.is_any(&[Goal, Snail, Pattern, First, Last, Top, Bottom, Place]);
    cell.len() > 3
        && (cell.bytes().filter(u8::is_ascii_digit).count() > 4
            || words(&even_out(cell)).iter().any(tells))
}

fn is_goals_label(cell: &str) -> bool {
    let even = even_out(cell);
    let words = words(&even);
    words.iter().all(|word| word.is_any(&[Sense::Goal, Sense::End, Sense::Board]))
        && (has(&words, Sense::Goal) || has(&words, Sense::End))
}

fn id(cell: &str) -> String {
    unguarded(cell).trim_end_matches(':').into()
}

/// Whatever in an unused cell could change its row's answer.
fn goals_in_a_remark(cell: &str) -> Vec<Aim> {
    let found = findings_in(cell);
    let mut goals = found.pending.goals;
    for entry in found.entries {
        if entry.lead.label == Some(Label::Goal) {
            goals.push(Aim::shown(entry.reading));
        } else if entry
            .reading
            .is_ok_and(|it| (it.is_surely_whole() || !it.is_flat()) && !it.is_gap_assumed())
        {
            goals.push(Aim::Unread(ReadError::LeftOver { text: shortened(cell) }));
        }
    }
    goals.extend(found.left_over.into_iter().map(Aim::Unread));
    goals.extend(found.mention.map(|(text, _)| Aim::Unread(ReadError::GoalMentioned { text })));
    goals
}
