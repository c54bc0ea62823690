//! Finds a table in JSON: an array of records, JSON Lines, or one record.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::cell::board_in;
use super::columns::names_the_board;
use super::records::{Line, Table};
use crate::notation::findings::MOST_ENTRIES;

const MOST_COLUMNS: usize = 64;
const DEEPEST_LIST: usize = 3;
/// In bytes, of the fields around a list, which each of its records gets too.
const MOST_INHERITED: usize = 1000;

type Field<'a> = (String, &'a RawValue);

struct Records<'a> {
    table: Table<'a>,
    /// What follows the last record's beginning, which is on `line`.
    rest: &'a str,
    line: usize,
}

/// `None` also if no field's name says that it is the board: such JSON is read as any code is.
pub fn json(text: &str) -> Option<Table<'_>> {
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let mut records = Records { table: Table::default(), rest: text, line: 1 };
    for value in Deserializer::from_str(text).into_iter::<&RawValue>() {
        records.take((String::new(), value.ok()?), &[], 0)?;
    }
    let mut table = records.table;
    let has_boards = |&column: &usize| {
        let heading = &table.headings[column];
        let is_named = names_the_board(heading) || table.records().nth(1).is_some();
        is_named
            && table.cells(column).take(12).any(|cell| {
                board_in(cell).0.is_ok_and(|it| !heading.is_empty() || it.board.size().cells() > 4)
            })
    };
    let columns = (0..table.headings.len()).filter(has_boards);
    table.board = columns.min_by_key(|&column| !names_the_board(&table.headings[column]))?;
    table.headings.retain(|heading| !heading.is_empty());
    Some(table)
}

impl<'a> Records<'a> {
    fn take(&mut self, (name, value): Field<'a>, around: &[Field<'a>], depth: usize) -> Option<()> {
        if depth > DEEPEST_LIST
            || around.iter().map(|it| it.1.get().len()).sum::<usize>() > MOST_INHERITED
        {
            return None;
        }
        if let Some(items) = as_list(value) {
            return items
                .into_iter()
                .try_for_each(|item| self.take((name.clone(), item), around, depth + 1));
        }
        let object = value
            .get()
            .starts_with('{')
            .then(|| serde_json::from_str::<BTreeMap<_, _>>(value.get()).ok());
        let Some(object) = object.flatten() else {
            return self.push(value, [around, &[(name, value)]].concat());
        };
        let mut fields: Vec<Field> = object.into_iter().collect();
        fields.sort_by_key(|(_, value)| value.get().as_ptr());
        let (lists, mut plain): (Vec<_>, Vec<_>) =
            fields.into_iter().partition(|it| as_list(it.1).is_some());
        plain.splice(..0, around.iter().cloned());
        // Beside a board, a list is its path or the like.
        if lists.is_empty()
            || plain
                .iter()
                .any(|(name, value)| names_the_board(name) && board_in(value.get()).0.is_ok())
        {
            return self.push(value, [plain, lists].concat());
        }
        lists.into_iter().try_for_each(|list| self.take(list, &plain, depth))
    }

    fn push(&mut self, record: &RawValue, fields: Vec<Field<'a>>) -> Option<()> {
        let (passed, rest) = self.rest.split_at_checked(
            record.get().as_ptr().addr().checked_sub(self.rest.as_ptr().addr())?,
        )?;
        (self.rest, self.line) = (rest, self.line + passed.matches('\n').count());
        let headings = &mut self.table.headings;
        let mut cells = Vec::new();
        for (name, value) in fields.into_iter().filter(|_| self.table.lines.len() <= MOST_ENTRIES) {
            let column = headings.iter().position(|known| *known == name).unwrap_or(headings.len());
            headings.extend((column == headings.len()).then_some(name));
            cells.resize(cells.len().max(column + 1), Cow::from(""));
            cells[column] = match value.get() {
                "null" => continue,
                text if text.starts_with('"') => serde_json::from_str::<String>(text).ok()?.into(),
                text => text.into(),
            };
            if column == MOST_COLUMNS {
                return None;
            }
        }
        self.table.lines.push((self.line, Line::Record(cells)));
        Some(())
    }
}

/// The items of an array that holds records or boards, and is not a board itself.
fn as_list(value: &RawValue) -> Option<Vec<&RawValue>> {
    let inside = value.get().strip_prefix('[')?.trim_start();
    let items: Vec<&RawValue> =
        inside.starts_with(['{', '[', '"']).then(|| serde_json::from_str(value.get()).ok())??;
    let is_board =
        |item: &&&RawValue| board_in(item.get()).0.is_ok_and(|it| it.board.size().cells() > 4);
    let boards = || items.iter().take(6).filter(is_board).count();
    (inside.starts_with('{') || 2 * boards() > items.len().min(6)).then_some(items)
}
