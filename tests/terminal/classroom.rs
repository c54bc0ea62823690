//! Setting, marking, comparing and tracing.

use serde_json::json;

use super::fifteen;

const ANSWERS: &str = "id,board,solution\nAnn,123406758,5 8\nBo,123406758,5 7 7 8\nCy,123406758,5 6\nDi,123406758,banana";

#[test]
fn a_set_has_its_depths_and_its_key_gets_full_marks() {
    let order = ["scramble", "--size", "3", "--depth", "4,9", "--count", "2", "--seed", "1"];
    let boards = fifteen(&order, "").output;
    assert_eq!(fifteen(&["solve", "--json"], &boards).field("moves"), json!([4, 4, 9, 9]));
    let key = fifteen(&[&order[..], &["--unsolvable", "1", "--key"]].concat(), "").output;
    let marks = fifteen(&["check", "--json"], &key);
    assert_eq!((marks.code, marks.field("needs_a_look")), (0, json!(vec![false; 5])));

    let refused = fifteen(&["scramble", "--size", "3", "--depth", "32"], "");
    assert!(refused.code == 2 && refused.errors.contains("none needs more than 31"));
}

#[test]
fn each_row_is_marked_whatever_the_others_hold_and_the_marks_are_read_back() {
    let table = fifteen(&["check", "--csv"], ANSWERS).output;
    for list in [ANSWERS, &table] {
        let run = fifteen(&["check", "--json"], list);
        assert_eq!((run.code, run.field("id")), (2, json!(["Ann", "Bo", "Cy", "Di"])));
        assert_eq!(run.field("mark"), json!(["shortest", "longer", "wrong", "unreadable"]));
        assert_eq!(run.field("first_wrong_move"), json!([null, 2, 2, null]));
    }
    assert!(
        fifteen(&["check", "--needs-a-look"], ANSWERS)
            .output
            .starts_with("Bo (line 3)\tlonger\t4/2")
    );
}

#[test]
fn a_comparisons_mean_is_that_of_the_traces() {
    let boards = ["136502478", "413805276"];
    let expansions =
        boards.map(|board| fifteen(&["trace", board, "--json"], "").output.lines().count());
    let list = format!("2\n{}", boards.join("\n"));
    let run =
        fifteen(&["compare", "--algorithm", "a-star", "--estimate", "manhattan", "--json"], &list);
    assert_eq!(run.field("expanded"), json!(expansions.map(|it| it as f64)));
}
