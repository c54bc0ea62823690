use super::lists::{assert_lists, filled};
use super::{choices, list, problems};
use crate::notation::characters::decode;
use crate::notation::*;

fn roles(text: &str, answers: &[Meaning]) -> Vec<Role> {
    read_list(&filled(text), answers).unwrap().columns.iter().map(|column| column.role).collect()
}

#[test]
fn a_cell_that_does_not_fit_its_heading_spoils_only_its_row() {
    assert_lists(&[
        ("id,board,goal\np,<A#>,012345678\nq,<B#>,012345677\nr,<C#>,", "p:A>gap-first q:line3 r:C"),
        ("id,board,goal\np,<A#>,gap frist\nq,<B#>,gap first", "p:line2 q:B>gap-first"),
        ("board,goal\n<A#>,zigzag\n<B#>,zigzag", "line2 line3"),
        ("board,moves\n<A#>,1\n<B#>,2O\n<C#>,?", "A=1 line3 C"),
        ("id,board\np,123456778\nq,123456688\nr,", "p:line2 q:line3 r:line4"),
        ("id,board,notes\np,<A#>,easy\nq,<B#>,goal: gap first\nr,<C#>,", "p:A q:B>gap-first r:C"),
        ("id,board,notes\np,<A#>,easy\nq,<B#>,or 012345678\nr,<C#>,hard", "p:A q:line3 r:C"),
    ]);
}

#[test]
fn headings_are_read_in_both_languages() {
    assert_lists(&[
        ("Board,Answer\n<A#>,1\n<B#>,2", "A=1 B=2"),
        ("Board\tDistance\n<A>\t1\n<B>\t2", "A=1 B=2"),
        ("No.;Board;No. of moves\n7;<A,>;1\n8;<B,>;2", "7:A=1 8:B=2"),
        ("编号,棋盘,目标,预期\n甲,<A#>,空格在最前,1\n乙,<B#>,,2", "甲:A>gap-first=1 乙:B=2"),
        ("id,t1,t2,t3,t4,t5,t6,t7,t8,t9,depth\np,<A,>,1\nq,<B,>,2", "p:A=1 q:B=2"),
        ("id,board,depth\np,<A,>,1\nq,<B,>,2", "p:A=1 q:B=2"),
        ("id board depth\np <A/> 1\nq <B/> 2", "p:A=1 q:B=2"),
        ("Week 3\n\nid,board,moves\np,<A#>,1\nq,<B#>,2\nTotal,,3\n", "p:A=1 q:B=2"),
        ("id,board\n'=a,<A#>\n'b,<B#>", "=a:A 'b:B"),
        ("board,width\n1 2 3 4 0 5,3\n1 2 3 4 0 5,2", "1 2 3/4 0 5 1 2/3 4/0 5"),
    ]);
}

#[test]
fn a_column_of_boards_is_never_left_out_in_silence() {
    assert_lists(&[
        ("start,doel\n<A#>,012345678\n<B#>,12345678", "A>gap-first B>gap-first"),
        ("start,doel\n<A#>,<C#>\n<B#>,<C#>", "ask 2=goal 2=unused"),
        ("1,<A#>,<C#>\n2,<B#>,<C#>", "ask 3=goal 3=unused"),
        ("puzzle,blank\n<A#>,top left\n<B#>,top left", "line2 line3"),
        ("id,board (goal 012345678)\n1,<A#>\n2,<B#>", "1:A>gap-first 2:B>gap-first"),
        ("board,kind\n<A#>,gap first\n<B#>,gap last", "A>gap-first B>gap-last"),
    ]);
}

#[test]
fn each_column_has_a_role_that_can_be_changed() {
    use Role::{Board, Expected, Id, Solution, Unused};

    let text = "name,board,nodes,solution,optimal\np,<A#>,5,8,1\nq,<B#>,9,5 8,2";
    assert_eq!(roles(text, &[]), [Id, Board, Unused, Solution, Expected]);
    let answers = [Meaning::Column(2, Expected), Meaning::Column(4, Unused)];
    assert_eq!(roles(text, &answers), [Id, Board, Expected, Solution, Unused]);
    let rows = read_list(&filled(text), &answers).unwrap().rows;
    assert_eq!(rows[1].expected.unwrap().moves(), Some(9));
}

#[test]
fn json_is_a_table_too() {
    assert_lists(&[
        ("{\"id\":\"p\",\"board\":[<A,>]}\n{\"id\":\"q\",\"board\":\"<B/>\"}", "p:A q:B"),
        ("[[<A,>],[<B,>],[<C,>]]", "A B C"),
        ("[\"<A/>\", \"<B/>\", \"<C/>\"]", "A B C"),
        (
            "{\"config\":{\"goal\":\"012345678\"},\"boards\":[\"<A#>\",\"<B#>\"]}",
            "A>gap-first B>gap-first",
        ),
        ("[[<A,>],[<B,>]]", "ask list pair"),
        ("{\"goal\":\"gap first\",\"boards\":[[<A,>],[<B,>]]}", "A>gap-first B>gap-first"),
        (
            "{\"cases\":[{\"start\":\"<A#>\",\"end\":\"012345678\"},{\"start\":\"<B#>\",\"moves\":2}]}",
            "A>gap-first B=2",
        ),
        ("[\n{\"x\":[<A,>]},\n{\"x\":[1,1,1,1]},\n{\"x\":[<C,>]}\n]", "A line3 C"),
    ]);
}

#[test]
fn text_that_is_not_utf8_is_never_read_in_silence() {
    let (gbk, ..) = encoding_rs::GBK.encode("编号,棋盘,目标,步数\n1,867254301,012345678,27");
    let error = read_list(&decode(&gbk), &[]).unwrap_err();
    assert!(choices(&decode(&gbk)).len() == 1 && error.to_string().contains("UTF-8"), "{error}");
}

#[test]
fn a_large_text_that_holds_no_boards_is_not_called_a_long_list() {
    let sales: String =
        (0..30_000).map(|it| format!("2026-01-{},{},{}.50\n", it % 28, it, it % 97)).collect();
    assert_eq!(read_list(&sales, &[]), Err(ReadError::NoBoardAtTop));
    assert_eq!(read_list(&"<i>1</i><i>2</i>\n".repeat(5000), &[]), Err(ReadError::NoBoardAtTop));
}

#[test]
fn a_row_that_was_read_by_a_guess_says_so() {
    let list = list("id,board\n1,85463172\n2,280647513\n3,1 2 3 4 5 6 8 7");
    let has_guess = |row: &Row| row.reading.as_ref().unwrap().notes.iter().any(Note::is_a_guess);
    assert!(list.rows.iter().map(has_guess).eq([true, false, true]));
    assert_eq!(problems(list.readings())[0], "0 8 5/4 6 3/1 7 2>gap-last");
}
