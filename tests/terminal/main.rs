//! The `fifteen` program, as a script would run it.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

mod classroom;
mod proofs;
mod taps;
#[cfg(unix)]
mod unix;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const NINE_MOVES: &str = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";

struct Run {
    code: i32,
    output: String,
    errors: String,
}

impl Run {
    fn field(&self, name: &str) -> Value {
        let object = |line| serde_json::from_str::<Value>(line).unwrap();
        self.output.lines().map(|line| object(line)[name].clone()).collect()
    }
}

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fifteen"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    // Nothing is left in the user's own cache folder, or taken from it.
    command.env("FIFTEEN_CACHE", "");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn fifteen(arguments: &[&str], input: &str) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    // A run that refuses its arguments may end before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let ended = child.wait_with_output().unwrap();
    Run {
        code: ended.status.code().unwrap(),
        output: String::from_utf8(ended.stdout).unwrap(),
        errors: String::from_utf8(ended.stderr).unwrap(),
    }
}

#[test]
fn a_board_is_solved_in_each_notation() {
    let run = fifteen(&["solve"], NINE_MOVES);
    let answer = "9 moves, proved optimal. It takes 5 taps.\nTile numbers: 13 9 5 1 2 3 7 11 12";
    assert_eq!(run.output, format!("Board: {NINE_MOVES}\nGoal: gap last\n{answer}\n"));
    assert_eq!((run.code, run.errors.as_str()), (0, ""));
    for (notation, solution) in [("tile-directions", "D3L2U2LU"), ("gap-directions", "uuurrddrd")] {
        let run = fifteen(&["solve", "--json", "--notation", notation], NINE_MOVES);
        assert_eq!((run.field("solution"), run.field("moves")), (json!([solution]), json!([9])));
    }
}

#[test]
fn a_published_list_comes_out_in_order_with_its_lengths() {
    let run = fifteen(&["solve", "--json", "--time-limit", "600", "tests/data/korf100.tsv"], "");
    assert_eq!(run.field("id"), (1..=100).map(|id| id.to_string()).collect::<Value>());
    assert_eq!(run.field("moves"), run.field("expected"));
    assert_eq!((run.code, run.field("proved")), (0, json!(vec![true; 100])));
}

#[test]
fn the_worst_board_sets_the_exit_code_and_stops_no_other() {
    let run = fifteen(&["solve", "--json"], "123456708\n213456780\n123406758");
    assert_eq!((run.code, run.field("moves")), (1, json!([1, null, 2])));
    let run = fifteen(&["solve", "--json"], "123456708\n213456780\n123456778\n123406758");
    assert_eq!(run.field("status"), json!(["optimal", "unsolvable", "invalid", "optimal"]));
    assert_eq!(run.code, 2);
    for (arguments, input, cause) in [
        (&["solve"][..], "1 1 1 2 2 2 3 3 0", "are repeated"),
        (&["solve", "no-such-file"], "", "no-such-file"),
        (&["solve", "--time-limit", "0"], NINE_MOVES, "seconds above 0"),
        (&["solve", "--goal", "123456780"], NINE_MOVES, "The goal is 3×3"),
        (&["solve", "--goal", "snail"], "123456708\n012345678", "Two different goals"),
        (&["solve", "--memory", "500"], NINE_MOVES, "with its unit"),
        (&["solve", "--memory", "plenty"], NINE_MOVES, "with its unit"),
        (&["solve", "--time-limit", "-3"], NINE_MOVES, "seconds above 0"),
        (&["solve", "--threads", "0"], NINE_MOVES, "whole number above 0"),
        (&["scramble", "--size", "4", "--goal", "123456780"], "", "The goal is 3×3"),
        (&["solve", "--stream", "--notation", "boards"], NINE_MOVES, "need --json"),
        (&["check", NINE_MOVES, "LL"], "", "after --moves"),
        (&["scramble", "--size", "11"], "", "from 2 to 10"),
    ] {
        let run = fifteen(arguments, input);
        assert!(run.code == 2 && run.errors.contains(cause), "{arguments:?}: {}", run.errors);
    }
}

#[test]
fn a_goal_comes_from_the_option_or_from_a_second_board() {
    let moves = |arguments: &[&str], input| fifteen(arguments, input).field("moves");
    assert_eq!(moves(&["solve", "--json", "--goal", "snail"], "283164705"), json!([5]));
    assert_eq!(moves(&["solve", "--json"], "283164705\n123804765"), json!([5]));
    assert_eq!(moves(&["solve", "--json", "--as", "pair"], "123456708\n123406758"), json!([1]));
    assert_eq!(moves(&["solve", "--json", "--list"], "123456708\n123406758"), json!([1, 2]));
}

#[test]
fn a_solution_is_checked() {
    for (moves, code, words) in [
        ("D3L2U2LU", 0, "No solution is shorter"),
        ("14 14 13 9 5 1 2 3 7 11 12", 0, "2 moves more than the shortest"),
        ("13 9 1", 1, "Move 3 goes wrong"),
        ("13 banana", 2, "“banana” is not a move"),
    ] {
        let run = fifteen(&["check", "--moves", moves], NINE_MOVES);
        assert!(run.code == code && (run.output + &run.errors).contains(words), "{moves}");
    }
}

#[test]
fn scrambles_follow_their_seed_and_are_solved_even_when_time_runs_out() {
    let scramble =
        |seed| fifteen(&["scramble", "--size", "7x6", "--count", "2", "--seed", seed], "");
    assert_eq!(scramble("1").output, scramble("1").output);
    assert_ne!(scramble("1").output, scramble("2").output);
    let run = fifteen(&["solve", "--json", "--time-limit", "0.1"], &scramble("1").output);
    assert_eq!((run.code, run.field("status")), (0, json!(["unproved", "unproved"])));
    assert!(run.field("moves").as_array().unwrap().iter().all(Value::is_u64));
}

#[test]
fn a_text_that_can_mean_two_things_lists_the_option_for_each() {
    let run = fifteen(&["solve"], "123456708\n123406758");
    assert_eq!((run.code, run.output.as_str()), (2, ""));
    assert!(run.errors.contains("--list: 2 boards to solve\n      1 2 3/4 5 6/7 0 8 → gap-last"));
    assert!(run.errors.contains("--as pair: A start and its goal"));

    let text = "1 2 3 4 0 5";
    let run = fifteen(&["solve", "--json"], text);
    assert_eq!((run.code, run.field("status")), (2, json!(["ambiguous"])));
    let choices = run.field("choices")[0].as_array().unwrap().clone();
    assert_eq!(choices.len(), 2);
    for choice in choices {
        let option = choice["option"].as_str().unwrap().split(' ');
        let run = fifteen(&["solve", "--json"].into_iter().chain(option).collect::<Vec<_>>(), text);
        assert_eq!(run.field("board"), json!([choice["problems"][0]["board"]]));
    }
}

#[test]
fn other_meanings_are_offered_once() {
    let boards = fifteen(&["scramble", "--count", "9", "--goal", "gap-first", "--seed", "1"], "");
    let run = fifteen(&["solve"], &boards.output);
    assert_eq!((run.code, run.errors.matches("--goal gap-first").count()), (1, 1));
    assert!(fifteen(&["solve"], "[3,0,1,6,4,8,7,5,2]").errors.contains("--as from-zero"));
    let run = fifteen(&["solve", "--json", "--as", "from-zero"], "[3,0,1,6,4,8,7,5,2]");
    assert_eq!(run.field("moves"), json!([9]));
}

#[test]
fn each_row_has_its_own_goal_and_notes_and_unused_columns_are_named() {
    let list = "id,board,goal,solution\na,12345678,gap first,\nb,283164705,snail,6 8 2 1 8";
    let run = fifteen(&["solve"], list);
    let lines: Vec<_> = run.output.lines().collect();
    assert!(lines[0].contains("\tgoal: gap-first\tNo gap was marked"), "{}", lines[0]);
    assert!(lines[1].ends_with("\t6 8 2 1 8\tgoal: snail"), "{}", lines[1]);
    assert!(run.errors.contains("not used: 4 (solution)"), "{}", run.errors);
}

#[test]
fn whatever_is_written_is_read_back() {
    let list =
        "id,board,goal\na,867254301,\nb,213456780,\nc,283164705,snail\nd,123456708,123406758";
    for text in
        [list, NINE_MOVES, "213456780", "8 4\n8 6 7\n2 5 4\n3 0 1", "867254301 -> 724506831"]
    {
        let problems = |text: &str| {
            let run = fifteen(&["solve", "--json"], text);
            (run.field("board"), run.field("goal"))
        };
        assert!(problems(text).0[0].is_string(), "{text}");
        for format in [&["--json"][..], &[], &["--notation", "tile-directions"]] {
            let written = fifteen(&[&["solve"], format].concat(), text).output;
            assert_eq!(problems(&written), problems(text), "{written}");
        }
    }
}

#[test]
fn a_users_text_cannot_steer_the_terminal() {
    let run = fifteen(&["solve"], "id,board\na\u{9b}2J,867254301\nb,8 6 7/2 \u{1b}c 4/3 0 1");
    let check = fifteen(&["check", "--moves", "13 \u{1b}c"], NINE_MOVES);
    let option = fifteen(&["solve", "--goal", "\u{1b}c\u{9b}"], NINE_MOVES);
    let printed = [run.output, run.errors, check.errors, option.errors].concat();
    assert!(printed.contains("is not a move") && !printed.contains(['\u{1b}', '\u{9b}']));
}

#[test]
fn a_board_may_be_an_argument() {
    for board in [
        &["8 6 7/2 5 4/3 _ 1"][..],
        &["867254301"],
        &["[[8,6,7],[2,5,4],[3,0,1]]"],
        &["8", "6", "7", "/", "2", "5", "4", "/", "3", "-1", "1"],
        &["8", "6", "7", "2", "5", "4", "3", "", "1"],
        &["[8,", "6,", "7,", "2,", "5,", "4,", "3,", "0,", "1]"],
        &["8 6 7", "2 5 4", "3 x 1"],
        &["https://example.org/index.html#/solve?board=8,6,7/2,5,4/3,0,1"],
    ] {
        let run = fifteen(&[&["solve", "--json", "--time-limit", "1e30"], board].concat(), "");
        assert_eq!((run.code, run.field("moves")), (0, json!([31])), "{board:?}: {}", run.errors);
    }
    let run = fifteen(&["check", NINE_MOVES, "--moves", "D3L2U2LU"], "");
    assert!(run.code == 0 && run.output.contains("No solution is shorter"), "{}", run.errors);
}

#[test]
fn a_mistyped_path_is_not_solved_for_the_digits_in_its_name() {
    for path in ["867254301.txt", "boards/867254301", "my 867254301.csv", "korf100"] {
        let run = fifteen(&["solve", path], "");
        assert_eq!((run.code, run.output.as_str()), (2, ""), "{path}");
        assert!(run.errors.starts_with(&format!("fifteen: {path}: ")), "{}", run.errors);
    }
    assert!(fifteen(&["solve", "README.md", "CHANGELOG.md"], "").errors.contains("one file"));
}

#[test]
fn any_number_of_threads_gives_the_same_lengths() {
    let boards = fifteen(&["scramble", "--count", "5", "--size", "4x3", "--seed", "3"], "").output;
    let moves =
        |threads| fifteen(&["solve", "--json", "--threads", threads], &boards).field("moves");
    assert!(moves("1")[4].is_u64());
    assert_eq!([moves("2"), moves("5000")], [moves("1"), moves("1")]);
}

#[test]
fn a_row_that_was_not_solved_neither_differs_nor_agrees() {
    let run = fifteen(&["solve", "--json"], "board,moves\n123456708,1\n123456778,1\n123406758,4");
    assert_eq!(run.field("differs"), json!([false, null, true]));
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish"] {
        let run = fifteen(&["completions", shell], "");
        assert!(run.code == 0 && run.output.contains("time-limit"), "{shell}");
    }
}

#[test]
fn an_answer_passes_the_check_in_every_form() {
    for notation in ["tiles", "tile-directions", "gap-directions", "boards"] {
        for format in [&[][..], &["--json"]] {
            let answer =
                fifteen(&[&["solve", "--notation", notation], format].concat(), NINE_MOVES);
            let run = fifteen(&["check", NINE_MOVES, "--json"], &answer.output);
            assert_eq!((run.code, run.field("moves")), (0, json!([9])), "{}", answer.output);
        }
    }
}

#[test]
fn a_scramble_takes_its_size_from_a_goal_that_is_a_board() {
    let board = fifteen(&["scramble", "--goal", "1 4 7/2 5 8/3 6 0", "--seed", "1"], "").output;
    let run = fifteen(&["solve", "--json", "--goal", "147258360"], &board);
    assert_eq!(run.field("status"), json!(["optimal"]));
}
