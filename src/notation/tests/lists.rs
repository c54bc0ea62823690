use rand::RngExt;
use rand::seq::IndexedRandom;

use super::list;
use crate::notation::link::goal_text;
use crate::notation::*;
use crate::puzzle::testing::{published, seeded, walked};
use crate::puzzle::{Goal, Size, Solvable};

const BOARDS: [&str; 3] = ["1 2 3/4 5 6/7 0 8", "1 2 3/4 0 6/7 5 8", "8 6 7/2 5 4/3 0 1"];

/// `<A>` is the first board on one line, `<A,>` with commas, `<A/>` with slashes, `<A#>` run
/// together, and `<a>` in rows.
pub fn filled(pattern: &str) -> String {
    BOARDS.iter().zip(['A', 'B', 'C']).fold(pattern.into(), |text, (board, mark)| {
        let text = text.replace(&format!("<{mark}>"), &board.replace('/', " "));
        let text = text.replace(&format!("<{mark},>"), &board.replace(['/', ' '], ","));
        let text = text.replace(&format!("<{mark}/>"), board);
        let text = text.replace(&format!("<{mark}#>"), &board.replace(['/', ' '], ""));
        text.replace(&format!("<{}>", mark.to_ascii_lowercase()), &board.replace('/', "\n"))
    })
}

/// Each row as its id, which board it is, and its expected length: `x:A=1`.
fn summary(text: &str) -> String {
    let row = |row: Row| {
        let id = row.id.map(|id| format!("{id}:")).unwrap_or_default();
        let board = match row.reading {
            Ok(reading) => {
                let text = reading.board.to_string();
                let nth = BOARDS.iter().position(|&board| board == text);
                let goal = reading.goal.map(|goal| format!(">{}", goal_text(&goal)));
                nth.map_or(text, |nth| ["A", "B", "C"][nth].into()) + &goal.unwrap_or_default()
            }
            Err(_) => format!("line{}", row.line),
        };
        let expected = row.expected.map(|it| format!("={}", it.moves().map_or(-1, |n| n as i32)));
        id + &board + &expected.unwrap_or_default()
    };
    match read_list(text, &[]) {
        Ok(list) => list.rows.into_iter().map(row).collect::<Vec<_>>().join(" "),
        Err(ReadError::Ambiguous { choices, .. }) => {
            format!("ask {}", choices.iter().map(Choice::name).collect::<Vec<_>>().join(" "))
        }
        Err(error) => error.to_string(),
    }
}

#[track_caller]
pub fn assert_lists(cases: &[(&str, &str)]) {
    let fault = |&(pattern, expected): &(&str, &str)| {
        let found = summary(&filled(pattern));
        (found != expected).then(|| format!("{pattern:?}: {found}, not {expected}"))
    };
    let faults: Vec<_> = cases.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_board_on_each_line() {
    assert_lists(&[
        ("<A>\n<B>\n<C>", "A B C"),
        ("\u{feff}3\r\n<A>\r\n\r\n<B>\r\n<C>\r\n", "A B C"),
        ("3\r<A#>\r<B#>\r<C#>\r0", "A B C"),
        ("[\n [<A,>],\n [<B,>],\n [<C,>]\n]", "A B C"),
        ("Homework 3\n# easy\n<A/>\n<B/> # two\n<C/>", "A B C"),
        ("1 <A>\n2 <B>\n3 <C>", "1:A 2:B 3:C"),
        ("8 <A>\n8 <B>\n8 <C>", "8:A 8:B 8:C"),
        ("<A>,1.00E+00\n<B>,２\n<C>,31", "A=1 B=2 C=31"),
        ("<A> 1\n<B> 2\n<C> 31", "A=1 B=2 C=31"),
        ("1. <A> 1\n2. <B>\n3. <C> -1", "1.:A=1 2.:B 3.:C=-1"),
        ("first one: <A#>\nsecond: <B#>\nthe third: <C#>", "first one:A second:B the third:C"),
        ("x,<A,>,1\nY,<B,>,2\nz,<C,>,31", "x:A=1 Y:B=2 z:C=31"),
        ("\"Li, W\",\"<A,>\",1\n=1+1,\"<B,>\",\nb,\"<C,>\",31", "Li, W:A=1 =1+1:B b:C=31"),
        ("nodes;Board;Name;Optimal\n5;<A>;p;1\n;;;\n9;<B>;q;2.0\n7;<C>;r;31", "p:A=1 q:B=2 r:C=31"),
        ("| id | board | moves |\n|---|---|---|\n| p | <A> | 1 |\n| q | <B> | 2 |", "p:A=1 q:B=2"),
        ("Puzzle 1:\n<A>\nPuzzle 2:\n<B>\nPuzzle 3:\n<C>", "Puzzle 1:A Puzzle 2:B Puzzle 3:C"),
        ("1-2-3-4-5-6-7-e-8\n1-2-3-4-e-6-7-5-8\n8-6-7-2-5-4-3-e-1", "A B C"),
        ("<A/>\n1 2/3 0\n1 2 3/4 0 5", "A 1 2/3 0 1 2 3/4 0 5"),
    ]);
}

#[test]
fn boards_in_blocks() {
    assert_lists(&[
        ("<a>\n\n<b>\n\n<c>", "A B C"),
        ("<a>\n<b>\n<c>", "A B C"),
        ("3\n<a>\n<b>\n<c>", "A B C"),
        ("3\n<a>\n3\n<b>\n3\n<c>", "A B C"),
        ("3\n3 3\n<a>\n3 3\n<b>\n3 3\n<c>", "A B C"),
        ("<a>\n---\n<b>\n---\n<c>", "A B C"),
        ("1\n<a>\n\n2\n<b>\n\n3\n<c>", "1:A 2:B 3:C"),
        ("<a>\n1\n\n<b>\n2\n\n<c>\n31", "A=1 B=2 C=31"),
        ("Easy\n<a>\nMoves: 1\n\nHard\n<c>\nMoves: 31", "Easy:A=1 Hard:C=31"),
        ("Case #1:\n<a>\nCase #2:\n<b>\nCase #3:\n<c>", "Case #1:A Case #2:B Case #3:C"),
        ("123\n456\n708\n\n123\n406\n758\n\n867\n254\n301", "A B C"),
        ("1 2 3\n4 5 6\n7   8\n\n1 2 3\n4   6\n7 5 8\n\n<c>", "A B C"),
        ("1 2 3\n4 0 5\n\n<b>\n\n1 2\n3 0", "1 2 3/4 0 5 B 1 2/3 0"),
    ]);
}

#[test]
fn two_boards_are_a_start_and_a_goal_only_if_the_second_is_a_usual_goal() {
    assert_lists(&[
        ("<A>\n<B>", "ask list pair"),
        ("<a>\n\n<b>", "ask list pair"),
        ("3\n<a>\n<b>", "ask list pair"),
        ("<A>\n012345678", "A>gap-first"),
        ("012345678\n<A>", "ask list pair goal-1"),
        ("2\n1 2\n0 3\n\n1 2\n3 0", "1 2/0 3>gap-last"),
        ("2\n<a>\n<b>", "A B"),
        ("1 <A> 1\n2 <B> 2", "1:A=1 2:B=2"),
        ("Start:\n<a>\nGoal:\n<b>", "A>1 2 3/4 0 6/7 5 8"),
        ("<a>", "A"),
    ]);
}

#[test]
fn a_goal_in_a_list_is_never_ignored() {
    const FIRST: &str = "A>gap-first B>gap-first C>gap-first";
    assert_lists(&[
        ("Goal: 0 1 2 3 4 5 6 7 8\n<A>\n<B>\n<C>", FIRST),
        ("Goal state:\n012345678\n<A>\n<B>\n<C>", FIRST),
        ("Final exam, first part\n<A>\n<B>\n<C>", "A B C"),
        ("Our goal: 1 to 8, blank in the top left\n<A>\n<B>\n<C>", FIRST),
        ("Goal: solved\n<A>\n<B>\n<C>", "A B C"),
        ("Goal: solve each in under 40 moves\n<A>\n<B>\n<C>", "A B C"),
        ("Goal: standard\n<A>\n<B>\n<C>", "A B C"),
        ("Goal: blank first\n<A>\n<B>\n<C>", FIRST),
        ("Final exam\n<A>\n<B>\n<C>", "A B C"),
        ("Goal: find the fewest moves\n<A>\n<B>\n<C>", "A B C"),
        ("# goal: gap first\n<A>\n<B>\n<C>", FIRST),
        ("<a>\n\n<b>\n\n<c>\n\nGoal:\n0 1 2\n3 4 5\n6 7 8", FIRST),
        ("<A#> 012345678\n<B#> 012345678\n<C#> 012345678", FIRST),
        ("start,goal\n<A>,gap-first\n<B>,012345678\n<C>,012345678", FIRST),
        (
            "Start:\n<a>\nGoal:\n<b>\nStart:\n<c>\nGoal:\n<a>",
            "A>1 2 3/4 0 6/7 5 8 C>1 2 3/4 5 6/7 0 8",
        ),
        ("<A#>,012345678\n<B#>,012345677\n<C#>,012345678", "A>gap-first line2 C>gap-first"),
    ]);
}

#[test]
fn one_goals_name_never_stands_in_for_another() {
    let goals = "A>1 2 3/8 0 4/7 6 5 B>1 2 3/8 0 4/7 6 5 C>gap-first";
    assert_lists(&[
        ("Goal: snail\n<A>\n<B>\nGoal: gap first\n<C>", goals),
        ("Goal: snail\n<A>\n<B>\n<C> # goal: gap first", goals),
        ("Goal: snail\n<A>\n<B>\n<C>\nGoal: gap first", "line2 line3 line4"),
        ("<A>\n<B>\nGoal: gap first\n<C>", "ask goal-below goal-above"),
    ]);
    let text = filled("Goal: snail\n<a>\nGoal: gap first");
    assert_eq!(read(&text), Err(ReadError::TwoGoals));
}

#[test]
fn a_goals_name_is_read_wherever_it_stands() {
    const SNAIL: &str = "1 2 3/8 0 4/7 6 5";
    for (name, goal) in [
        ("snail", Some(SNAIL)),
        ("the spiral", Some(SNAIL)),
        ("螺旋", Some(SNAIL)),
        ("blank first", Some("gap-first")),
        ("gap-first", Some("gap-first")),
        ("空格在最前", Some("gap-first")),
        ("0 first", Some("gap-first")),
        ("tiles in order, with the blank at the end", Some("gap-last")),
        ("find the fewest moves", None),
    ] {
        for pattern in [
            "Goal: ?\n<a>",
            "Goal state: ?\n<a>",
            r#"{"goal":"?","board":[<A>]}"#,
            "goal=? start=<A#>",
        ] {
            let text = filled(pattern).replace('?', name);
            let goal_read = read(&text).map(|reading| reading.goal);
            let read = goal_read.expect(&text).map(|goal| goal_text(&goal));
            assert_eq!(read.as_deref(), goal, "{text}");
        }
    }
}

#[test]
fn a_goal_with_an_unknown_name_is_never_taken_for_the_usual_one() {
    for name in [
        "zigzag",
        "upside down",
        "with the blank in the centre",
        "reverse sorted",
        "reverse spiral",
        "gap in the first column",
        "gap in cell 5",
        "8 to 1",
        "the numbers run down each column in turn",
        "蛇形",
    ] {
        let unknown = Err(ReadError::UnknownGoal { name: name.into() });
        for pattern in ["Goal: ?\n<A>\n<B>\n<C>", "<A>\n<B>\n<C>\n# goal = ?"] {
            let rows = list(&filled(pattern).replace('?', name)).rows;
            let readings: Vec<_> = rows.into_iter().map(|row| row.reading).collect();
            assert_eq!(readings, vec![unknown.clone(); 3], "{pattern}");
        }
        for pattern in [
            "Goal: ?\n<a>",
            "<a>\nTarget: ?",
            "目标：?\n<A>",
            "Final state: ?\n<A>",
            r#"{"goal":"?","board":[<A>]}"#,
            r#"{"board": [<A>], "goal_type": "?"}"#,
        ] {
            let text = filled(pattern).replace('?', name);
            assert_eq!(read(&text), unknown, "{text}");
        }
    }
}

#[test]
fn a_title_names_no_goal() {
    let reading = read(&filled("Final exam: first part\n<a>"));
    assert_eq!(reading.unwrap().goal, None);
}

#[test]
fn a_bad_row_names_its_line_and_spoils_no_other() {
    assert_lists(&[
        ("<A>\n111111111\n222222222\n<B>", "A line2 line3 B"),
        ("<A>\n1 2 3 4 5 6 7 7 0\n<B>\noops\n<C>", "A line2 B line4 C"),
        ("1\t<A>\t1\n2\t1 2 3 4 6 7 8 0\t5\n3\t<C>\t31", "1:A=1 2:line2=5 3:C=31"),
        ("p,\"<A>\",1\nq,\"1 2 3\nr,\"<C>\",31\ns,\"<B>\",2", "p:A=1 q:line2 r:C=31 s:B=2"),
        ("<a>\n1 2 3\n4 4 6\n7 0 8\n<c>", "A line4 C"),
        ("<a>\n1 2 3\n4 6 0\n<b>\n<c>", "A line4 B C"),
        ("<a>\n\n1 5 2\n4 3 6\n7 8 and nothing\n\nLast\n<c>", "A line5 Last:C"),
    ]);
    assert_eq!(list(&filled("5\n<A>\n<B>\n<C>")).wrong_count, Some(5));
    assert_eq!(list(&filled("<A>\n<B>\noops\n<C>")).rows[2].reading, Err(ReadError::NoBoard));
}

#[test]
fn the_published_sets_are_read_as_they_are() {
    for name in ["korf100", "korf_felner50", "deepcubea48"] {
        let path = format!("{}/tests/data/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        let rows = list(&std::fs::read_to_string(path).unwrap()).rows;
        let found = rows.into_iter().map(|row| (row.reading.unwrap().board, row.expected));
        let known = |(problem, moves): (Solvable, _)| {
            (problem.board().clone(), Some(Expected::Moves(moves)))
        };
        assert!(found.eq(published(name).into_iter().map(known)), "{name}");
    }
}

#[test]
fn the_limits_are_ten_thousand_boards_and_four_megabytes() {
    assert_eq!(list(&filled("<A>\n").repeat(10_000)).rows.len(), 10_000);
    for board in ["<A>\n", "<a>\n"] {
        assert_eq!(read_list(&filled(board).repeat(10_001), &[]), Err(ReadError::TooManyBoards));
    }
    assert_eq!(read_list(&"1 ".repeat(2_100_000), &[]), Err(ReadError::ListTooLong));
}

#[test]
fn however_a_list_is_laid_out_each_row_is_its_own_board() {
    let mut random = seeded(1);
    for _ in 0..400 {
        let side = random.random_range(3..=5);
        let size = Size::new(side, side).unwrap();
        let count = random.random_range(3..30);
        let boards: Vec<_> =
            (0..count).map(|_| Solvable::shuffled(size, Goal::GapLast, &mut random)).collect();
        let mut pick = |choices: &[&'static str]| *choices.choose(&mut random).unwrap();
        let cells = pick(&[" ", ",", ", ", "\t", "-"]);
        let (rows, pattern) = match pick(&["lines", "blocks"]) {
            "lines" => (
                cells,
                pick(&["BOARD", "ID BOARD", "ID\tBOARD\tLENGTH", "p_ID;BOARD", "BOARD LENGTH"]),
            ),
            _ => (
                "\n",
                pick(&["BOARD", "BOARD\n", "Puzzle ID\nBOARD", "ID\nBOARD\n", "BOARD\nLENGTH"]),
            ),
        };
        let mut text = pick(&["", "COUNT\n", "# a comment\n"]).replace("COUNT", &count.to_string());
        for (problem, id) in boards.iter().zip(1..) {
            let board = problem.board().to_string().replace(' ', cells).replace('/', rows);
            let entry = pattern.replace("BOARD", &board).replace("ID", &id.to_string());
            text += &(entry.replace("LENGTH", &random.random_range(0..40).to_string()) + "\n");
        }
        let found: Vec<_> =
            list(&text).rows.into_iter().map(|it| it.reading.map(|it| it.board)).collect();
        let meant: Vec<_> = boards.iter().map(|problem| Ok(problem.board().clone())).collect();
        assert!(found == meant, "{text}");
    }
}

#[test]
fn boards_that_are_all_mistyped_are_not_cut_down_to_smaller_ones() {
    let mut random = seeded(7);
    for nth in 0..1500 {
        let size = [(3, 3), (4, 4), (3, 4), (4, 2)][nth % 4];
        let size = Size::new(size.0, size.1).unwrap();
        let mut tiles = walked(size, nth % 7, &mut random).board().tiles().to_vec();
        let [at, other] = [(); 2].map(|()| random.random_range(0..size.cells()));
        if at == other || tiles[at] == 0 {
            continue;
        }
        tiles[at] = tiles[other];
        let [between_tiles, between_rows] =
            *[[" ", "/"], [" ", " / "], [" ", " "], [",", ","], [",", ";"], [", ", "], ["]]
                .choose(&mut random)
                .unwrap();
        let cells: Vec<_> = tiles.iter().map(ToString::to_string).collect();
        let rows: Vec<_> = cells.chunks(size.width()).map(|row| row.join(between_tiles)).collect();
        let text = format!("{}\n", rows.join(between_rows)).repeat(3);
        match read_list(&text, &[]) {
            Ok(list) => {
                let refused = list.rows.iter().map(|row| row.reading.is_err());
                assert!(refused.eq([true; 3]), "{text}{list:?}");
            }
            Err(error) => assert!(!matches!(error, ReadError::Ambiguous { .. }), "{text}{error:?}"),
        }
    }
}
