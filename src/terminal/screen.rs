//! Standard error: remarks, and one line that keeps changing if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;

use crate::library::{Cache, Event, Progress, Solver};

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

/// CSV, with the line ends of any other output.
pub fn print_table(table: &str, output: &mut impl Write) -> io::Result<()> {
    output.write_all(printable(&table.replace("\r\n", "\n")).as_bytes())
}

/// Dropping it erases the line.
pub struct StatusLine {
    /// `None` if there is no terminal to show it.
    shown: Option<String>,
    cache: Option<Arc<Cache>>,
    /// Of the cache's events.
    told: usize,
}

impl StatusLine {
    /// It also tells what this solver does with its cache from now on.
    pub fn new(solver: &Solver) -> Self {
        let cache = solver.cache().cloned();
        let told = cache.as_ref().map_or(0, |cache| cache.events().len());
        Self { shown: io::stderr().is_terminal().then(String::new), cache, told }
    }

    pub fn show(&mut self, text: String) {
        self.tell_of_cache();
        self.replace(text);
    }

    pub fn show_search(&mut self, progress: Progress) {
        self.show(search_text(progress));
    }

    fn replace(&mut self, text: String) {
        if let Some(shown) = self.shown.as_mut().filter(|shown| **shown != text) {
            let _ = write!(io::stderr(), "{ERASE_LINE}{text}");
            *shown = text;
        }
    }

    fn tell_of_cache(&mut self) {
        let Some(cache) = self.cache.clone() else { return };
        for event in &cache.events()[self.told..] {
            self.told += 1;
            self.replace(String::new());
            say(&event_text(event, &cache));
        }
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

fn search_text(progress: Progress) -> String {
    let Progress { at_least, found, building, proving, time_left, .. } = progress;
    let doing = match (building, proving) {
        (Some(percent), _) => format!("Preparing tables, {percent}%"),
        (None, Some(percent)) => format!("Proving, {percent}%"),
        (None, None) => "Searching".into(),
    };
    let found = found.map(|found| format!("found {found}, ")).unwrap_or_default();
    let left = time_left.map(|left| format!("; about {} left", roughly(left))).unwrap_or_default();
    format!("{doing}: {found}at least {at_least}{left}")
}

fn roughly(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..100 => format!("{} s", (seconds + 1).next_multiple_of(5)),
        seconds @ ..6000 => format!("{} min", seconds.div_ceil(60)),
        seconds => format!("{} h", seconds.div_ceil(3600)),
    }
}

fn event_text(event: &Event, cache: &Cache) -> String {
    let folder = cache.folder().display();
    match event {
        Event::KeptTables => format!(
            "The tables for 5×5 are kept in {folder}, for next time. FIFTEEN_CACHE names another folder."
        ),
        Event::PassedOverBadFile => {
            format!(
                "A file in {folder} is damaged or from another version. Its work is done again."
            )
        }
        Event::KeptProof => {
            format!(
                "The proof so far is kept in {folder}. If it is cut short, the next run goes on with it."
            )
        }
        Event::ResumedProof => format!("Going on with the proof that was kept in {folder}."),
        Event::CouldNotWrite(cause) => format!("Nothing can be kept in {folder}: {cause}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_proof_shows_its_bounds_its_share_and_the_time_left() {
        let time_left = Some(Duration::from_secs(200));
        let progress = Progress {
            at_least: 95,
            found: Some(101),
            building: None,
            proving: Some(37),
            time_left,
        };
        assert_eq!(search_text(progress), "Proving, 37%: found 101, at least 95; about 4 min left");
    }
}
