//! Writes tables for a spreadsheet, and keeps a user's text from being run as a formula. An
//! apostrophe goes before whatever looks like one, and is taken off again when the table is read.

/// A spreadsheet may split a cell after any of these, whatever quotes are around it.
const BREAKS: [char; 4] = [';', '\t', '\n', '\r'];

/// As CSV.
#[cfg(any(feature = "page", feature = "cli"))]
pub fn table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    records: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for record in std::iter::once(headings.map(String::from)).chain(records) {
        writer.write_record(record).expect("rows of one length are written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

#[cfg(any(feature = "page", feature = "cli"))]
pub fn cell(value: Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}

#[cfg(any(feature = "page", feature = "cli"))]
pub fn guarded(text: &str) -> String {
    let guard = |part: &str| if is_like_a_formula(part) { format!("'{part}") } else { part.into() };
    text.split_inclusive(BREAKS).map(guard).collect()
}

pub fn unguarded(cell: &str) -> String {
    let unguard = |part| str::strip_prefix(part, '\'').filter(|it| is_like_a_formula(it));
    cell.split_inclusive(BREAKS).map(|part| unguard(part).unwrap_or(part)).collect()
}

fn is_like_a_formula(text: &str) -> bool {
    let start = text.trim_start_matches(|it: char| it.is_whitespace() || it == '"');
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_part_of_a_cell_begins_a_formula_and_the_text_comes_back() {
        for (text, cell) in [
            ("=cmd", "'=cmd"),
            ("x;=1+1;", "x;'=1+1;"),
            ("x\t @a\n\"-1", "x\t' @a\n'\"-1"),
            ("Ann's; a-b", "Ann's; a-b"),
        ] {
            assert_eq!((guarded(text).as_str(), unguarded(cell).as_str()), (cell, text));
        }
    }
}
