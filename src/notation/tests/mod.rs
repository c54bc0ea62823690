//! The reader's specification.

mod boards;
mod choices;
mod lists;
mod moves;
mod tables;
mod wild;
mod written;

use super::{Choice, List, ReadError, Reading, link, read_list};

fn cases(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/tests/data/{name}-cases.json", env!("CARGO_MANIFEST_DIR"));
    let cases: Vec<_> = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

#[track_caller]
fn list(text: &str) -> List {
    read_list(text, &[]).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// Each as `board>goal`.
fn problems<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Vec<String> {
    readings
        .into_iter()
        .map(|it| format!("{}>{}", it.board, link::goal_text(&it.target())))
        .collect()
}

/// Empty unless the reader asks.
fn choices(text: &str) -> Vec<Choice> {
    match read_list(text, &[]) {
        Err(ReadError::Ambiguous { choices, .. }) => choices,
        _ => Vec::new(),
    }
}

#[track_caller]
fn assert_no_faults(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(
        faults.is_empty(),
        "{} in all:\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
}
