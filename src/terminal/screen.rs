//! Standard error: remarks, and one line that keeps changing if that is a terminal.

use std::io::{self, IsTerminal, Write};

use crate::library::Progress;

const ERASE_LINE: &str = "\r\x1b[K";

/// A remark that nobody can read is no reason to lose the answer, so failure is ignored.
pub fn say(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// A terminal would obey the control characters in a user's text.
pub fn printable(text: &str) -> String {
    let escaped = |character: char| match character {
        '\n' | '\t' => character.to_string(),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    if text.contains(char::is_control) { text.chars().map(escaped).collect() } else { text.into() }
}

/// Dropping it erases the line.
pub struct StatusLine {
    /// `None` if there is no terminal to show it.
    shown: Option<String>,
}

impl StatusLine {
    pub fn new() -> Self {
        Self { shown: io::stderr().is_terminal().then(String::new) }
    }

    pub fn show(&mut self, text: String) {
        if let Some(shown) = self.shown.as_mut().filter(|shown| **shown != text) {
            let _ = write!(io::stderr(), "{ERASE_LINE}{text}");
            *shown = text;
        }
    }

    pub fn show_search(&mut self, progress: Progress) {
        let doing = match progress.building {
            Some(percent) => format!("Building tables, {percent}%"),
            None => "Searching".into(),
        };
        self.show(match progress.found {
            Some(found) => format!("{doing}: found {found}, at least {}", progress.at_least),
            None => format!("{doing}: at least {}", progress.at_least),
        });
    }

    pub fn erase(&mut self) {
        self.show(String::new());
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        self.erase();
    }
}
