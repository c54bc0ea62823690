//! Splits a text into records and those into fields, so that a stray quote spoils no other record.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// A board in a quoted cell has a line for each row, and its goal as many.
const MOST_LINES_IN_A_RECORD: usize = 24;

/// With the line on which each begins, from 1. A record goes on until its quotes are closed.
pub fn records(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut rest, mut line) = (text, 1);
    std::iter::from_fn(move || {
        let mut lines = rest.split_inclusive('\n').take(MOST_LINES_IN_A_RECORD);
        let is_odd = |line: &str| line.contains('"') && line.matches('"').count() % 2 == 1;
        let first = lines.next()?;
        let mut length = first.len();
        let mut count = 1;
        if is_odd(first)
            && let Some(closing) = lines.position(is_odd)
        {
            count = closing + 2;
            length = rest.split_inclusive('\n').take(count).map(str::len).sum();
        }
        let record = (line, rest[..length].trim_end_matches('\n'));
        (rest, line) = (&rest[length..], line + count);
        Some(record)
    })
}

pub struct Splitter {
    pub delimiter: &'static str,
    /// It takes long to build, and only quotes need it.
    reader: OnceCell<RefCell<Reader>>,
}

impl Splitter {
    pub fn new(delimiter: &'static str) -> Self {
        Self { delimiter, reader: OnceCell::new() }
    }

    pub fn is_space(&self) -> bool {
        self.delimiter.starts_with(' ')
    }

    pub fn split<'a>(&self, record: &'a str) -> Vec<Cow<'a, str>> {
        // A drawn table has a bar at each end too.
        let record = record.trim_matches([' ', '|']);
        if self.is_space() || !record.contains('"') {
            let fields = record.split(self.delimiter).map(str::trim);
            return fields.filter(|it| !self.is_space() || !it.is_empty()).map(Cow::from).collect();
        }
        let build = || ReaderBuilder::new().delimiter(self.delimiter.as_bytes()[0]).build().into();
        let mut reader = self.reader.get_or_init(build).borrow_mut();
        reader.reset();
        let mut rest = record.as_bytes();
        let mut field = vec![0; rest.len() + 1];
        let mut filled = 0;
        let mut fields = Vec::new();
        loop {
            let (result, read, written) = reader.read_field(rest, &mut field[filled..]);
            rest = &rest[read..];
            filled += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let text = String::from_utf8_lossy(&field[..std::mem::take(&mut filled)]);
                    fields.push(text.trim().to_owned().into());
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }
}
