//! `--metric taps`.

use serde_json::json;

use crate::{NINE_MOVES, fifteen};

const HARDEST: &str = "8 6 7/2 5 4/3 0 1";

#[test]
fn a_published_list_is_proved_and_compared_with_its_column_of_taps() {
    let file = "tests/data/korf100_taps.tsv";
    let run = fifteen(&["solve", "--json", "--metric", "taps", "--time-limit", "600", file], "");
    assert_eq!(run.field("taps"), run.field("expected"));
    assert_eq!(run.field("taps"), run.field("at_least"));
    assert_eq!(run.field("differs"), json!(vec![false; 100]));
    assert_eq!((run.code, run.field("proved")), (0, json!(vec![true; 100])));
}

#[test]
fn every_answer_has_both_counts_and_says_which_is_proved() {
    let run = fifteen(&["solve", "--metric", "taps"], NINE_MOVES);
    assert!(run.output.contains("\n5 taps, proved optimal. It takes 9 moves.\n"), "{}", run.output);
    let checked = fifteen(&["check", NINE_MOVES, "--metric", "taps"], &run.output);
    assert!(checked.output.starts_with("This solves the board in 5 taps. No solution is shorter."));

    let run = fifteen(&["solve", "--json"], NINE_MOVES);
    let fields = ["moves", "taps", "metric"].map(|name| run.field(name));
    assert_eq!(fields, [json!([9]), json!([5]), json!(["moves"])]);
}

#[test]
fn a_solution_is_checked_against_the_fewest_taps() {
    let arguments = ["check", "1 2 3/4 5 6/0 7 8", "--moves", "LRL2", "--metric", "taps", "--json"];
    let run = fifteen(&arguments, "");
    assert_eq!(
        ["moves", "taps", "shortest"].map(|name| run.field(name)),
        [4, 3, 1].map(|it| json!([it]))
    );
}

#[test]
fn a_link_brings_its_metric_unless_the_option_names_one() {
    let link =
        format!("https://example.org/#/solve?board={}&metric=taps", HARDEST.replace(' ', ","));
    assert_eq!(fifteen(&["solve", "--json", &link], "").field("at_least"), json!([20]));
    assert_eq!(fifteen(&["solve", "--json", "--stream"], &link).field("at_least"), json!([20]));
    assert_eq!(
        fifteen(&["solve", "--json", "--metric", "moves", &link], "").field("at_least"),
        json!([31])
    );
}

#[test]
fn lengths_in_the_other_metric_are_named_and_not_compared() {
    let list = format!("board,expected\n{HARDEST},31\n{NINE_MOVES},9");
    let run = fifteen(&["solve", "--json", "--metric", "taps"], &list);
    assert_eq!(run.field("differs"), json!([null, null]));
    assert!(run.errors.contains("not compared with the fewest taps"), "{}", run.errors);

    let answers = fifteen(&["solve", "--metric", "taps"], &list).output;
    assert_eq!(
        fifteen(&["solve", "--json", "--metric", "taps"], &answers).field("taps"),
        json!([20, 5])
    );
}

#[test]
fn of_a_column_of_moves_and_one_of_taps_the_one_in_the_metric_is_compared() {
    let list = format!("board,moves,taps\n{HARDEST},31,19\n{NINE_MOVES},7,5");
    for (metric, differs) in [("moves", [false, true]), ("taps", [true, false])] {
        let run = fifteen(&["solve", "--json", "--metric", metric], &list);
        assert_eq!((run.field("differs"), run.errors.as_str()), (json!(differs), ""));
    }
}

#[test]
fn only_in_taps_may_a_solution_name_just_the_tiles_that_are_tapped() {
    let check = |metric| {
        fifteen(&["check", NINE_MOVES, "--moves", "5 2 7 11 12", "--metric", metric, "--json"], "")
    };
    let run = check("taps");
    assert_eq!((run.code, run.field("moves"), run.field("taps")), (0, json!([9]), json!([5])));
    assert_eq!(check("moves").field("status"), json!(["does-not-solve"]));
}
