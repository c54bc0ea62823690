use std::borrow::Cow;

#[derive(Default)]
pub struct Table<'a> {
    /// Empty if it has none.
    pub headings: Vec<String>,
    /// The column that holds the boards, unless the user says otherwise.
    pub board: usize,
    /// With their numbers, from 1.
    pub lines: Vec<(usize, Line<'a>)>,
    /// It has too many lines to be read to its end.
    pub is_cut_short: bool,
}

pub enum Line<'a> {
    Record(Vec<Cow<'a, str>>),
    /// A title, a comment or the like.
    Prose(&'a str),
}

impl Table<'_> {
    pub fn records(&self) -> impl Iterator<Item = &[Cow<'_, str>]> {
        self.lines.iter().filter_map(|(_, line)| match line {
            Line::Record(fields) => Some(&fields[..]),
            Line::Prose(_) => None,
        })
    }

    /// Those that are not empty.
    pub fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.records()
            .filter_map(move |fields| Some(&**fields.get(column)?))
            .filter(|it| !it.is_empty())
    }
}
