//! A box whose text may be long: when it is read, and how it is stored apart from its draft.

use std::rc::Rc;

use super::effect::{Effect, FileError};
use super::services::Services;
use crate::game::draft::{Draft, Source, Text, TextKey};
use crate::notation::{LIST_LIMIT, ReadError, TEXT_LIMIT, check_is_text};

/// In bytes. A longer text is read when the keys pause, so that each of them shows at once.
const READ_AT_EACH_KEY: usize = 8 * 1024;
const PAUSE_MS: u64 = 300;

/// What the browser has done with a long text.
#[derive(Clone, Debug, PartialEq)]
pub enum Stored {
    Found(TextKey, Option<String>),
    Failed,
}

/// What was asked for and could not be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Solve was pressed, so even an incomplete board is now an error.
    NotSolvable,
    FileUnreadable,
    /// A file or a link that leaves the draft as it was.
    Unread(ReadError),
    TextNotStored,
    TextMissing,
}

/// A text that is being typed in, and when it will be read.
#[derive(Default)]
pub struct Unread(Option<(Rc<str>, u64)>);

impl Unread {
    /// What the box holds.
    pub fn or_text_of(&self, draft: &Draft) -> Rc<str> {
        let typed = self.0.as_ref().map(|(text, _)| text);
        typed.or(draft.as_text().map(|text| &text.written)).cloned().unwrap_or_default()
    }

    /// Says whether it is to be read at once.
    pub(super) fn hold(&mut self, text: Rc<str>, draft: &Draft, now: u64) -> bool {
        let is_key = text.len().abs_diff(self.or_text_of(draft).len()) <= char::MAX.len_utf8();
        let is_edit = draft.as_text().is_some_and(|before| before.is_edited_in(&text));
        let is_short = text.len() <= READ_AT_EACH_KEY;
        self.0 = Some((text, now + PAUSE_MS));
        is_short || !is_key || !is_edit
    }

    pub(super) fn take(&mut self) -> Option<Rc<str>> {
        self.0.take().map(|(text, _)| text)
    }

    pub(super) fn due(&self) -> Option<u64> {
        self.0.as_ref().map(|(_, due)| *due)
    }
}

/// Text that is typed in the box is undone as a whole.
pub(super) fn is_typing_on(before: &Draft, text: &str) -> bool {
    !before.text().is_empty() && text.chars().count().abs_diff(before.text().chars().count()) == 1
}

pub(super) fn text_of_file(file: Result<String, FileError>) -> Result<String, Refusal> {
    match file.map(|text| check_is_text(&text).map(|()| text)) {
        Ok(Ok(text)) if text.trim().is_empty() => Err(Refusal::Unread(ReadError::NoBoard)),
        Ok(text) => text.map_err(Refusal::Unread),
        Err(FileError::TooLarge) => Err(Refusal::Unread(ReadError::ListTooLong)),
        Err(FileError::Unreadable) => Err(Refusal::FileUnreadable),
    }
}

pub(super) fn store(draft: &Draft, services: &mut Services) {
    let is_long =
        |text: &&Rc<Text>| (Draft::SHORT_TEXT + 1..=LIST_LIMIT).contains(&text.written.len());
    if let Some(text) = draft.as_text().filter(is_long) {
        services.store_text(text.key, text.written.clone());
    }
}

/// For a draft that has come from storage.
pub(super) fn seek(draft: &Draft, services: &mut Services) {
    if let Source::Awaited(key, ..) = draft.source {
        services.ask(Effect::FindText(key));
    } else if draft.text().len() <= TEXT_LIMIT {
        // It may have come from a backup or an earlier release, and so be stored only once.
        store(draft, services);
    }
}

/// The draft with the text that it awaited. `None` if the news is of another.
pub(super) fn hear(news: Stored, draft: &Draft) -> Option<Result<Draft, Refusal>> {
    match (news, &draft.source) {
        (Stored::Found(found, text), Source::Awaited(key, answers, size)) if found == *key => {
            let source =
                |text: String| Source::Text(Text::new(text.into(), answers.clone()).into(), *size);
            let found = text.map(|text| Draft { source: source(text), ..draft.clone() });
            Some(found.ok_or(Refusal::TextMissing))
        }
        (Stored::Found(..), _) => None,
        (Stored::Failed, _) => Some(Err(Refusal::TextNotStored)),
    }
}
