//! Splits one line at a time into fields, so that a stray quote spoils no other.

use std::cell::RefCell;
use std::rc::Rc;

use csv_core::{ReadFieldResult, ReaderBuilder};

#[derive(Clone)]
pub struct Splitter {
    delimiter: u8,
    /// Shared, since a reader takes long to build.
    reader: Rc<RefCell<csv_core::Reader>>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            reader: Rc::new(ReaderBuilder::new().delimiter(delimiter).build().into()),
        }
    }

    pub fn split(&self, line: &str) -> Vec<String> {
        if self.delimiter == b' ' {
            return line.split_whitespace().map(String::from).collect();
        }
        // A drawn table has a bar at each end too.
        let mut rest = line.trim_matches([' ', '|']).as_bytes();
        let mut field = vec![0; rest.len() + 1];
        let mut filled = 0;
        let mut fields = Vec::new();
        let mut reader = self.reader.borrow_mut();
        reader.reset();
        loop {
            let (result, read, written) = reader.read_field(rest, &mut field[filled..]);
            rest = &rest[read..];
            filled += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let length = std::mem::take(&mut filled);
                    fields.push(String::from_utf8_lossy(&field[..length]).trim().into());
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }

    pub fn join(&self, fields: &[String]) -> String {
        fields.join(&char::from(self.delimiter).to_string())
    }
}
