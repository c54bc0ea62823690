//! Long proofs, and the cache.

use serde_json::Value;

use super::command;

/// Number 40 of `korf_felner50`, which needs the strong tables but only a moment with them.
const EASY_5X5: &str = "2 24 19 14 3/16 11 6 10 5/7 20 17 1 4/9 0 22 15 13/18 12 21 8 23";

#[test]
fn with_no_time_limit_a_5x5_is_proved_and_its_tables_are_kept_once() {
    let folder = tempfile::tempdir().unwrap();
    let remarks = || {
        let arguments = ["solve", "--json", "--time-limit", "none", "--memory", "300M", EASY_5X5];
        let ended = command(&arguments).env("FIFTEEN_CACHE", folder.path()).output().unwrap();
        let answer: Value = serde_json::from_slice(&ended.stdout).unwrap();
        assert_eq!((&answer["status"], &answer["moves"]), (&"optimal".into(), &82.into()));
        String::from_utf8(ended.stderr).unwrap()
    };
    let kept = format!("tables for 5×5 are kept in {}", folder.path().display());
    assert!(remarks().contains(&kept));
    assert!(!remarks().contains("tables"));
}
