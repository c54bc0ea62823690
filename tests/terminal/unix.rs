//! Pipes and signals. Nothing here is timed: a search that is not cut short never ends.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};

use serde_json::Value;

use super::{NINE_MOVES, command};

const SIGINT: i32 = 2;
const SIGPIPE: i32 = 13;
const FOR_EVER: [&str; 4] = ["solve", "--json", "--time-limit", "inf"];

/// Boards of 7×7, which are never proved.
fn hard_boards(count: &str) -> String {
    super::fifteen(&["scramble", "--size", "7", "--seed", "1", "--count", count], "").output
}

fn start(options: &[&str], input: &str) -> Child {
    let mut child = command(&[&FOR_EVER, options].concat()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn next_line(source: impl Read) -> String {
    // Byte by byte, so that nothing after the line is taken from the pipe.
    BufReader::with_capacity(1, source).lines().next().unwrap().unwrap()
}

fn object(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

fn interrupt(child: &Child) {
    let sent = Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();
    assert!(sent.unwrap().success());
}

#[test]
fn ctrl_c_prints_the_best_answer_so_far() {
    let mut child = start(&[], &format!("Mine, from today:\n{}Thanks!", hard_boards("1")));
    assert!(next_line(child.stderr.as_mut().unwrap()).contains("left out"));
    interrupt(&child);
    let ended = child.wait_with_output().unwrap();
    let answer = object(str::from_utf8(&ended.stdout).unwrap());
    assert_eq!((ended.status.signal(), &answer["status"]), (Some(SIGINT), &"unproved".into()));
    assert!(answer["moves"].as_u64().unwrap() > answer["at_least"].as_u64().unwrap());
}

#[test]
fn ctrl_c_keeps_what_a_list_has_done_and_says_what_it_has_not() {
    let mut child = start(&["--threads", "1"], &format!("{NINE_MOVES}\n{}", hard_boards("3")));
    assert_eq!(object(&next_line(child.stdout.as_mut().unwrap()))["moves"], 9);
    interrupt(&child);
    let ended = child.wait_with_output().unwrap();
    let begun = str::from_utf8(&ended.stdout).unwrap().lines().count();
    let errors = str::from_utf8(&ended.stderr).unwrap();
    assert!(begun <= 1 && errors.contains(&format!("from line {} on", begun + 2)), "{errors}");
    assert_eq!(ended.status.signal(), Some(SIGINT));
}

#[test]
fn a_closed_pipe_ends_a_search_in_silence() {
    let mut child = start(&[], &format!("{NINE_MOVES}\n{}", hard_boards("3")));
    assert_eq!(object(&next_line(child.stdout.take().unwrap()))["moves"], 9);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.signal(), &ended.stderr[..]), (Some(SIGPIPE), &[][..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_has_its_own_code() {
    let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
    for arguments in [&["solve", NINE_MOVES][..], &["scramble"], &["completions", "bash"]] {
        let ended = command(arguments).stdout(full()).output().unwrap();
        assert_eq!(ended.status.code(), Some(3));
        assert!(str::from_utf8(&ended.stderr).unwrap().contains("could not be written"));
    }
    let ended = command(&["solve", "no-such-file"]).stderr(full()).output().unwrap();
    assert_eq!(ended.status.code(), Some(2));
}

#[test]
fn a_stream_answers_each_line_before_the_next_is_written() {
    let mut child = command(&["solve", "--stream", "--json"]).spawn().unwrap();
    let too_long = "1 ".repeat(100_000);
    for (line, (text, status, moves)) in (1..).zip([
        (NINE_MOVES, "optimal", Some(9)),
        ("", "invalid", None),
        ("283164705 -> 123804765\r", "optimal", Some(5)),
        ("213456780", "unsolvable", None),
        ("1 2 3 4 0 5", "ambiguous", None),
        (&too_long, "invalid", None),
        ("{\"id\": \"last\", \"board\": [1,2,3,4,5,6,7,0,8]}", "optimal", Some(1)),
    ]) {
        writeln!(child.stdin.as_mut().unwrap(), "{text}").unwrap();
        let answer = object(&next_line(child.stdout.as_mut().unwrap()));
        let fields = (answer["line"].as_u64(), answer["status"].as_str(), answer["moves"].as_u64());
        assert_eq!(fields, (Some(line), Some(status), moves), "{answer}");
    }
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stdout[..]), (Some(2), &[][..]));
}

#[test]
fn a_stream_keeps_its_tables() {
    let board = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3\n";
    let options = ["solve", "--stream", "--json", "--threads", "1", "--goal", "gap-first"];
    let nodes = super::fifteen(&options, &board.repeat(3)).field("nodes");
    // Only the first has to begin without them.
    assert!(nodes[1].as_u64() < nodes[0].as_u64() && nodes[1] == nodes[2], "{nodes}");
}
