//! What the lines between the boards mean: a count, sizes, ids, lengths and goals.

use super::lines::{Holds, Line};
use super::row::{Expected, Row};
use crate::notation::characters::even_out;
use crate::notation::goal_names::goal_in_words;
use crate::notation::lost_rows::check_no_row_is_lost;
use crate::notation::plain::aimed;
use crate::notation::rows::{Label, label_of};
use crate::notation::tokens::Spelling;
use crate::notation::{ReadError, Reading};
use crate::puzzle::Target;

const LENGTH_WORDS: [&str; 9] =
    ["expect", "moves", "length", "optimal", "output", "answer", "steps", "cost", "步"];

/// A board, with the lines between it and the one before.
pub struct Entry<'a> {
    pub before: Vec<Line<'a>>,
    pub row: Row,
    pub is_goal: bool,
}

pub struct Entries<'a> {
    pub entries: Vec<Entry<'a>>,
    /// After the last board.
    pub rest: Vec<Line<'a>>,
    pub is_table: bool,
}

impl Entries<'_> {
    /// The first number, unless it is the first board's own size or id.
    pub fn take_count(&mut self) -> Option<usize> {
        let numbers =
            |entry: &Entry| entry.before.iter().filter(|it| it.holds == Holds::Number).count();
        let others_have = self.entries.get(1).map_or(0, numbers);
        let boards = self.entries.iter().filter(|entry| !entry.is_goal).count();
        let has_number_last = self.rest.iter().any(|line| line.holds == Holds::Number);
        let first = self.entries.first_mut()?;
        if numbers(first) <= others_have && !has_number_last {
            return None;
        }
        let at = first.before.iter().position(|line| line.holds == Holds::Number)?;
        let count = number(&first.before[at])?;
        let is_size = side(&first.row) == Some(count) && (count != boards || count == 2);
        if is_size && numbers(first) == 1 || count != boards && numbers(first) <= others_have {
            return None;
        }
        first.before.remove(at);
        Some(count)
    }

    pub fn into_rows(mut self) -> Vec<Row> {
        self.refuse_parts_of_boards();
        self.take_goals();
        self.take_lengths();
        let titled: Vec<bool> = self.entries.iter().map(|entry| title(entry).is_some()).collect();
        let has_titles = titled.split_first().is_some_and(|(&first, others)| {
            first && 2 * others.iter().filter(|&&is_titled| is_titled).count() > others.len()
        });
        let mut rows = Vec::new();
        for (nth, mut entry) in self.entries.into_iter().enumerate() {
            if has_titles || !self.is_table && nth > 0 {
                entry.row.id = title(&entry).or(entry.row.id);
            } else if nth > 0 {
                rows.extend(entry.before.iter().filter(|line| !is_label(line)).map(bad_row));
            }
            rows.push(entry.row);
        }
        if self.is_table && !has_titles {
            // A judge's input ends with a 0.
            rows.extend(
                self.rest.iter().filter(|it| !is_label(it) && number(it) != Some(0)).map(bad_row),
            );
        }
        rows
    }

    /// A row that was taken for words would leave a smaller board beside it.
    fn refuse_parts_of_boards(&mut self) {
        for nth in (0..self.entries.len()).filter(|_| !self.is_table) {
            let after = self.entries.get(nth + 1).map_or(&self.rest, |next| &next.before).first();
            let entry = &self.entries[nth];
            let beside = entry.before.last().into_iter().chain(after);
            let mut words =
                beside.filter(|line| line.holds == Holds::Words && length(line).is_none());
            let Ok(reading) = &entry.row.reading else { continue };
            let check = |line: &Line| {
                check_no_row_is_lost(reading, &even_out(line.text), Spelling::Numbers)
            };
            if let Err(error) = words.try_for_each(check) {
                self.entries[nth].row.reading = Err(error);
            }
        }
    }

    /// A goal is for the boards after it if the list opens with one, and else for those before it.
    fn take_goals(&mut self) {
        let in_words = |line: &Line| goal_in_words(&even_out(line.text));
        let lines = self.entries.iter().flat_map(|entry| &entry.before).chain(&self.rest);
        let mut names = lines
            .filter(|line| line.names_goal || line.text.contains([':', '=']))
            .filter_map(in_words);
        let named = names.next();
        // A name is for the whole list, so two that differ leave every board in doubt.
        let names_differ = names.any(|other| Some(other) != named);
        let goals_lead = self.entries.first().is_some_and(|first| first.is_goal);
        if !goals_lead {
            self.entries.reverse();
        }
        let mut goal: Option<Result<Reading, ReadError>> = None;
        for entry in &mut self.entries {
            let reading = &mut entry.row.reading;
            match (&goal, &*reading) {
                _ if entry.is_goal => goal = Some(reading.clone()),
                (_, Err(_) | Ok(Reading { goal: Some(_), .. })) => {}
                (Some(Ok(goal)), Ok(start)) => *reading = aimed(start.clone(), goal.board.clone()),
                (Some(Err(_)), _) => *reading = Err(ReadError::UnreadableGoal),
                (None, Ok(_)) if names_differ => *reading = Err(ReadError::TwoGoals),
                (None, Ok(start)) => match &named {
                    Some(Ok(kind)) => {
                        if let Some(goal) = Target::of_kind(*kind, start.board.size()) {
                            *reading = aimed(start.clone(), goal.board().clone());
                        }
                    }
                    Some(Err(unknown)) => *reading = Err(unknown.clone()),
                    None => {}
                },
            }
        }
        if !goals_lead {
            self.entries.reverse();
        }
        self.entries.retain(|entry| !entry.is_goal);
    }

    /// A lone number follows each board if one follows the last, and else it stands before each.
    fn take_lengths(&mut self) {
        let is_number = |line: &Line| line.holds == Holds::Number;
        let numbered =
            self.entries.iter().skip(1).filter(|it| it.before.iter().any(is_number)).count();
        let numbers_follow = self.rest.first().is_some_and(is_number)
            && numbered + 1 == self.entries.len()
            && !self.entries[0]
                .before
                .iter()
                .any(|line| is_number(line) && number(line) == Some(1));
        let lengths_lead = self
            .entries
            .first()
            .is_some_and(|it| it.before.iter().any(|line| length(line).is_some()));
        for nth in 0..self.entries.len() {
            let next = self.entries.get_mut(nth + usize::from(!lengths_lead));
            let lines = next.map_or(&mut self.rest, |entry| &mut entry.before);
            let read =
                |line: &Line| length(line).or(Expected::read(line.text).filter(|_| numbers_follow));
            if let Some(at) = lines.iter().position(|line| read(line).is_some()) {
                let expected = read(&lines.remove(at));
                self.entries[nth].row.expected = expected;
            }
        }
        let is_size = |line: &Line, row: &Row| {
            is_number(line) && (number(line).is_none() || number(line) == side(row))
        };
        let has_size = |entry: &&Entry| entry.before.iter().any(|line| is_size(line, &entry.row));
        let sized = self.entries.iter().filter(has_size).count();
        let has_sizes = 2 * sized > self.entries.len();
        for (nth, entry) in self.entries.iter_mut().enumerate() {
            let at = entry.before.iter().rposition(|line| {
                is_size(line, &entry.row) || is_number(line) && entry.row.reading.is_err()
            });
            if let Some(at) = at.filter(|_| has_sizes || nth == 0) {
                entry.before.remove(at);
            }
        }
    }
}

fn title(entry: &Entry) -> Option<String> {
    let line = entry.before.iter().rfind(|line| !is_label(line))?;
    Some(line.text.trim().trim_end_matches([':', '：']).into())
}

/// `Start:` or `Goal:`, which tells no board from another.
fn is_label(line: &Line) -> bool {
    let text = even_out(line.text);
    line.names_goal || !text.contains(char::is_numeric) && label_of(&text) == Label::Start
}

/// Such as `Expected: 5`.
fn length(line: &Line) -> Option<Expected> {
    let text = even_out(line.text);
    let (name, value) = text.rsplit_once([':', '='])?;
    Expected::read(value).filter(|_| LENGTH_WORDS.iter().any(|word| name.contains(word)))
}

fn number(line: &Line) -> Option<usize> {
    even_out(line.text).trim_matches([' ', '\t', ',', ';', '"']).parse().ok()
}

fn side(row: &Row) -> Option<usize> {
    Some(row.reading.as_ref().ok()?.board.size().width())
}

fn bad_row(line: &Line) -> Row {
    Row::new(line.number, Err(ReadError::NoBoard))
}
