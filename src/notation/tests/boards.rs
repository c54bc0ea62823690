use rand::RngExt;

use super::{assert_no_faults, cases};
use crate::language::Lang;
use crate::notation::moves::{Notation, check, write};
use crate::notation::*;
use crate::puzzle::Target;
use crate::puzzle::testing::{board, seeded, solvable};
use crate::puzzle::{Board, Goal, Size, Solvable};
use crate::search::layers;

const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
const NINE_MOVES: &str = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";

#[track_caller]
fn assert_all_read(expected: &str, goal: Option<Goal>, texts: &[&str]) {
    let is_misread = |text: &&&str| Board::read(text) != Ok((board(expected), goal));
    let misread: Vec<_> =
        texts.iter().filter(is_misread).map(|text| format!("{text:?}: {:?}", read(text))).collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn each_saved_case_is_read_or_refused() {
    for case in cases("paste") {
        let reading = read(case["text"].as_str().unwrap());
        let read_as = reading.as_ref().ok().map(|reading| reading.board.to_string());
        assert_eq!(read_as.as_deref(), case["board"].as_str(), "{case}: {reading:?}");
        let goal = reading.map_or("gap-last".into(), |reading| link::goal_text(&reading.target()));
        assert_eq!(goal, case["goal"].as_str().unwrap_or("gap-last"), "{case}");
    }
}

#[test]
fn other_spellings_of_3x3() {
    assert_all_read(
        HARDEST,
        None,
        &[
            "[8 6 7; 2 5 4; 3 0 1]",
            "8,6,7;2,5,4;3,0,1",
            "8 6 7 | 2 5 4 | 3 0 1",
            "8 6 7, 2 5 4, 3 0 1",
            "867 254 301",
            "867/254/3_1",
            "867,254,3x1",
            "867\n254\n3 1",
            "8672543b1",
            "\"8672543 1\"",
            "8 6 7\n2 5 4\n3 () 1",
            "\"867254301\"",
            "state = '8672543*1'",
            "3x3:867254301",
            "8-6-7-2-5-4-3-0-1",
            "8 6 7\n2 5 4\n3   1",
            "8 6 7\n2 5 4\n3 # 1",
            "8 6 7\n2 5 4\n3 B 1",
            "8 6 7\n2 5 4\n3 q 1",
            "8 6 7\n2 5 4\n3 9 1",
            "8 6 7\n2 5 4\n3 □ 1",
            "8 6 7\r2 5 4\r3 0 1",
            "8 6 7\\n2 5 4\\n3 0 1",
            "8,6,7,\n2,5,4,\n3,0,1,",
            "8,6,7,\n2,5,4,\n3,,1,",
            "8,6,7,2,5,4,3,,1",
            "\t8\t6\t7\n\t2\t5\t4\n\t3\t\t1",
            "8\t\t6\t\t7\n2\t\t5\t\t4\n3\t\t0\t\t1",
            "8\n6\n7\n2\n5\n4\n3\n0\n1",
            "[['8', '6', '7'], ['2', '5', '4'], ['3', ' ', '1']]",
            "[[\"8\",\"6\",\"7\"],[\"2\",\"5\",\"4\"],[\"3\",\"\",\"1\"]]",
            "[\n [\n  8,\n  6,\n  7\n ],\n [\n  2,\n  5,\n  4\n ],\n [\n  3,\n  null,\n  1\n ]\n]",
            "int board[3][3] = {{8, 6, 7}, {2, 5, 4}, {3, 0, 1}};",
            "int[][] tiles = new int[][] { {8,6,7}, {2,5,4}, {3,0,1} }; // hard",
            "let v = vec![8, 6, 7, 2, 5, 4, 3, 0, 1];",
            "array([[8, 6, 7],\n       [2, 5, 4],\n       [3, 0, 1]], dtype=int32)",
            "[[ 8.0  6.0  7.0]\n [ 2.0  5.0  4.0]\n [ 3.0  nan  1.0]]",
            "8.0e+00 6.0e+00 7.0e+00\n2.0e+00 5.0e+00 4.0e+00\n3.0e+00 0.0e+00 1.0e+00",
            "┌───┬───┬───┐\n│ 8 │ 6 │ 7 │\n├───┼───┼───┤\n│ 2 │ 5 │ 4 │\n├───┼───┼───┤\n│ 3 │   │ 1 │\n└───┴───┴───┘",
            "| A | B | C |\n|:-:|:-:|:-:|\n| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | - | 1 |",
            "8 | 6 | 7\n--+---+--\n2 | 5 | 4\n--+---+--\n3 |   | 1",
            "[8] [6] [7]\n[2] [5] [4]\n[3] [ ] [1]",
            "\\begin{bmatrix} 8 & 6 & 7 \\\\ 2 & 5 & 4 \\\\ 3 & & 1 \\end{bmatrix}",
            "```text\n8 6 7\n2 5 4\n3 0 1\n```",
            "```tsv\n8\t6\t7\n2\t5\t4\n3\t\t1\n```",
            "board = \"\"\"8,6,7\n2,5,4\n3,,1\"\"\"",
            "8,6,7\n2,5,4\n3,#N/A,1",
            "Row 1: 8 6 7\nRow 2: 2 5 4\nRow 3: 3 0 1",
            "1. 8 6 7\n2. 2 5 4\n3. 3 0 1",
            "   0  1  2\n0  8  6  7\n1  2  5  4\n2  3  0  1",
            "Puzzle 12\n8 6 7\n2 5 4\n3 0 1\nMoves: 31",
            "Exercise 3.2 (8-puzzle), due 2026-12-25\n8 6 7\n2 5 4\n3 0 1",
            "Can you solve my 8 puzzle 8 6 7 2 5 4 3 0 1 for me?",
            "3 x 3\n8 6 7\n2 5 4\n3 0 1",
            "3\n8 6 7 2 5 4 3 0 1",
            "n = 3\n8 6 7\n2 5 4\n3 0 1\n31",
            "初始状态：８ ６ ７／２ ５ ４／３ 空 １",
            "（8、6、7）（2、5、4）（3、0、1）",
            "8\u{a0}6\u{a0}7\n2\u{3000}5\u{3000}4\n3 \u{200b}0 1",
        ],
    );
}

#[test]
fn other_spellings_of_4x4() {
    assert_all_read(
        NINE_MOVES,
        None,
        &[
            "5124 9638 DA7B 0EFC",
            "5 1 2 4\n9 6 3 8\nD A 7 B\n_ E F C",
            "5 1 2 4 9 6 3 8 13 10\n7 11 0 14 15 12",
            "12  5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12",
            "12: 5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12",
            "7\t5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12\t9",
            "4×4\n5 1 2 4 9 6 3 8 13 10 7 11 xx 14 15 12",
            "5 1 2 4\n9 6 3 8\n13 10 7 11\n   14 15 12",
            "5  1  2  4\n9  6  3  8\n13 10 7  11\n   14 15 12",
            "5,1,2,4\n9,6,3,8\n13,10,7,11\n,14,15,12",
            "15\n5 1 2 4\n9 6 3 8\n13 10 7 11\n__ 14 15 12",
        ],
    );
    assert_all_read(
        "1 2 3 4/5 6 7 0/9 10 11 8",
        None,
        &["4x3:1,2,3,4,5,6,7,0,9,10,11,8", "3 4\n1 2 3 4\n5 6 7 0\n9 10 11 8"],
    );
}

#[test]
fn a_goal_is_never_ignored() {
    assert_all_read(
        HARDEST,
        Some(Goal::GapFirst),
        &[
            "867254301\n012345678",
            "8 6 7 2 5 4 3 0 1\n0 1 2 3 4 5 6 7 8",
            "8 6 7 2 5 4 3 0 1 0 1 2 3 4 5 6 7 8",
            "8 6 7/2 5 4/3 0 1 -> 0 1 2/3 4 5/6 7 8",
            "8 6 7\n2 5 4\n3 0 1\n0 1 2\n3 4 5\n6 7 8",
            "3\n8 6 7\n2 5 4\n3 0 1\n\n0 1 2\n3 4 5\n6 7 8",
            "Start    Goal\n8 6 7    0 1 2\n2 5 4 -> 3 4 5\n3 0 1    6 7 8",
            "Goal:\n_ 1 2\n3 4 5\n6 7 8\nInitial state:\n8 6 7\n2 5 4\n3 _ 1",
            "{\"start\": [[8,6,7],[2,5,4],[3,0,1]], \"goal\": [[0,1,2],[3,4,5],[6,7,8]]}",
            "start=867254301 goal=012345678",
            "8 6 7\n2 5 4\n3 0 1\n# goal: 0 1 2 3 4 5 6 7 8",
            "8 6 7\n2 5 4\n3 0 1\ngoal: gap first",
            "8 6 7/2 5 4/3 0 1  # goal: gap first",
            "8 6 7/2 5 4/3 0 1 (gap first)",
            "solved = [0,1,2,3,4,5,6,7,8]\npuzzle = [8,6,7,2,5,4,3,0,1]",
            "const goalState: number[] = [0,1,2,3,4,5,6,7,8];\nconst s = [8,6,7,2,5,4,3,0,1];",
            "0 1 2 3 4 5 6 7 8  # goal\n8 6 7 2 5 4 3 0 1  # start",
            "8 6 7\n2 5 4\n3 0 1\n# goal:\n# 0 1 2\n# 3 4 5\n# 6 7 8",
            "8 0\n8 6 7\n2 5 4\n3 0 1",
            "<board>8 6 7 2 5 4 3 0 1</board>\n<goal>0 1 2 3 4 5 6 7 8</goal>",
            "start:\n- [8,6,7]\n- [2,5,4]\n- [3,0,1]\ngoal:\n- [0,1,2]\n- [3,4,5]\n- [6,7,8]",
            "Start\t\t\t\tGoal\n8\t6\t7\t\t\t1\t2\n2\t5\t4\t\t3\t4\t5\n3\t\t1\t\t6\t7\t8",
            "{\"config\":{\"goal\":\"gap first\"},\"board\":[8,6,7,2,5,4,3,0,1]}",
            "0 1 2\n3 4 5\n6 7 8\nGoal state\n\n8 6 7\n2 5 4\n3 0 1\nStart state",
            "8 6 7\n2 5 4\n3 0 1\nStart state\n0 1 2\n3 4 5\n6 7 8\nGoal state",
            "012345678 is the goal, 867254301 is the start",
            "goal,012345678\nstart,867254301",
            "See #/solve?board=8,6,7/2,5,4/3,0,1&goal=gap-first.",
            "https://example.org/fifteen/#/solve?board=8,6,7/2,5,4/3,0,1&goal=gap-first",
        ],
    );
    assert!(matches!(
        "867254301\n012345678".parse::<Board>(),
        Err(ReadError::UnsupportedGoal { .. })
    ));
}

#[test]
fn a_refusal_names_its_cause() {
    let eleven_wide = (0..22)
        .map(|tile| format!("{tile}{}", if tile == 10 { "\n" } else { " " }))
        .collect::<String>();
    let causes = [
        ("1 1 1 2 2 2 3 3 0", "1, 2 and 3 are repeated; 4 to 8 are missing"),
        ("8 6 7/2 5 4/3 0 11", "11 is not a tile of a 3×3 board; 1 is missing"),
        ("8 6 7/2 5 _/3 _ 1", "There are two gaps; 4 is missing"),
        ("5 1 2 4\n9 6 3\n13 10 7 11\n0 14 15 12", "Row 2 is one cell short; 8 is missing"),
        ("1 2 3 4 5 6 7 0 9 10 11 8", "could be 6×2, 4×3, 3×4 or 2×6"),
        ("1 2 3 4 5 6 7 8 0 9 10 11", "could be 6×2, 4×3, 3×4 or 2×6"),
        ("<b>1</b> <img src=x>", "No board was found"),
        (
            "8 6 7\n2 5 4\n3 0 1\nGoal:\n1 2 3\n4 4 6\n7 8 0",
            "In the goal: 4 is repeated; 5 is missing",
        ),
        ("8 6 7\n2 5 4\n3 0 1\ngoal: zigzag", "goal could not be read"),
        ("8 6 6\n2 5 4\n3 0 1\n\n1 2 3\n4 5 6\n7 8 0", "6 is repeated; 7 is missing"),
        ("867254301\n867254310\n867250314", "several boards"),
        ("867254331", "3 is repeated"),
        ("8 6 7\n2 five 4\n3 0 1", "“five” is not a tile"),
        ("8 6 7\n2 5.5 4\n3 0 1", "“5.5” is not a tile"),
        ("8 6 7/2 5/3 4 1", "Row 2 is one cell short, and no gap is marked"),
        ("12 5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12", "12 stands both first and last"),
        ("5 1 2 4 9 6 3 13 10 7 11 0 14 15 12", "8 is missing"),
        ("4x4:8,6,7,2,5,4,3,0,1", "4×4"),
        ("11x11:1,2,3", "10×10"),
        (&eleven_wide, "10×10"),
        (&"1 ".repeat(40_000), "64 KiB"),
        ("#/solve?board=1%2", "link is damaged"),
        ("1 1 1/2 2 2/3 3 0", "Puzzles with repeated tiles are not solved"),
        ("1 2 3/4 0 5/6 7 0", "Puzzles with several gaps are not solved"),
        ("1 2 3\n4 # 5\n6 7 0", "“#” seems to be a fixed cell"),
        ("4017=2863", "“=” seems to be a fixed cell"),
        ("PK\u{3}\u{4}\u{14}\0\u{6}", "workbook"),
        ("%PDF-1.7\n1 0 obj", "not text"),
    ];
    assert_no_faults(causes.into_iter().filter_map(|(text, cause)| {
        let message = read(text)
            .map_or_else(|error| Lang::En.read_error(&error), |reading| format!("{reading:?}"));
        (!message.contains(cause)).then(|| format!("{text:.200}: {message}"))
    }));
}

#[test]
fn what_is_assumed_is_said() {
    for (text, note) in [
        ("42  5 1 2 4 9 6 3 8 13 10 7 11 0 14 15 12", Note::LeadingLeftOut("42".into())),
        ("1 2 3 4 5 6 7 8 9 10 12 15 13 14 11", Note::GapPutLast),
        ("8 6 7\n2   4\n3 5 1", Note::GapPutAt { row: 2, column: 2 }),
        ("8 6 7\n2 9 4\n3 5 1", Note::ReadAsGap("9".into())),
        ("867254301", Note::NoRows(Size::THREE)),
    ] {
        assert!(read(text).unwrap().notes.contains(&note), "{text}");
    }
    assert_eq!(read(HARDEST).unwrap().notes, []);
}

#[test]
fn writing_then_reading_returns_the_board_and_the_moves() {
    let mut random = seeded(1);
    for nth in 0..600 {
        let size = Size::new(random.random_range(2..=10), random.random_range(2..=10)).unwrap();
        let goal = [Goal::GapLast, Goal::GapFirst][nth % 2];
        let problem = Solvable::shuffled(size, goal, &mut random);
        let board = problem.board();
        let text = problem.board().to_string();
        let listed = format!("[[{}]]", text.replace(' ', ", ").replace('/', "], ["));
        for text in
            [text.replace('/', "\n"), text.replace('/', "\r\n").replace(' ', "\t"), listed, text]
        {
            assert_eq!(text.parse().as_ref(), Ok(board), "{text}");
        }
        assert_eq!(
            Board::read(&format!("#/solve?{}", link::write(board, problem.target()))),
            Ok((board.clone(), Some(goal)))
        );
        if nth < 40 {
            let moves = layers::quick_solution(&problem);
            for form in [
                Notation::Tiles,
                Notation::TileDirections,
                Notation::GapDirections,
                Notation::Boards,
            ] {
                let text = write(board, &moves, form);
                if text.len() > TEXT_LIMIT {
                    continue;
                }
                let checked = check(&problem, &text, None).unwrap();
                assert!(checked.form == form && checked.moves == moves, "{board} {form:?}");
            }
        }
    }
}

#[test]
fn a_bad_cell_is_named_and_never_costs_its_row() {
    for bad in ["#div/0!", "#ref!", "#n/a", "n/a", "infinity", "six"] {
        for row in [format!("{bad},6,7"), format!("8,{bad},7"), format!("8,6,{bad}")] {
            assert_eq!(
                read(&format!("{row}\n2,5,4\n3,0,1")),
                Err(ReadError::NotATile { text: bad.into() }),
                "{row}"
            );
        }
    }
}

#[test]
fn a_link_cut_within_a_row_is_never_read_as_another_board() {
    for text in [
        "1 2 3/4 5 6/7 0 8",
        "1 2 3/4 5 0/7 8 6",
        "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12",
        NINE_MOVES,
    ] {
        let whole = link::write(&board(text), &Target::assumed_for(&board(text)));
        for cut in whole.rfind('/').unwrap() + 2..whole.len() {
            let reading = read_link(&whole[..cut]).unwrap();
            assert!(reading.is_err(), "{}: {reading:?}", &whole[..cut]);
        }
    }
}

#[test]
fn files_are_read_in_utf8_and_either_utf16() {
    for text in [format!("\u{feff}{HARDEST}"), HARDEST.into()] {
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()] {
            assert_eq!(Board::read_bytes(&bytes), Ok((board(HARDEST), None)));
        }
    }
}

#[test]
fn no_text_makes_a_reader_panic_or_ramble() {
    let mut random = seeded(2);
    let samples: Vec<Vec<char>> = ["paste", "report", "reading"]
        .into_iter()
        .flat_map(cases)
        .map(|case| case["text"].as_str().unwrap().chars().collect())
        .collect();
    let alphabet: Vec<char> =
        "0123456789 \n\t,;|/[]():=#%x-_.\"'&e+>空８→udlr\u{feff}".chars().collect();
    let problem = solvable(HARDEST);
    let (mut boards, mut solutions) = (0, 0);
    for _ in 0..20_000 {
        let mut text = samples[random.random_range(0..samples.len())].clone();
        for _ in 0..random.random_range(1..8) {
            let at = random.random_range(0..=text.len());
            let other = &samples[random.random_range(0..samples.len())];
            match random.random_range(0..8) {
                0 => text.truncate(at),
                1 => {
                    drop(text.splice(
                        at..at,
                        other[random.random_range(0..other.len())..].iter().copied(),
                    ))
                }
                2..4 if at < text.len() => drop(text.remove(at)),
                _ => text.insert(at, alphabet[random.random_range(0..alphabet.len())]),
            }
        }
        let text: String = text.into_iter().collect();
        match read(&text) {
            Ok(reading) => {
                assert_eq!(read(&reading.board.to_string()).unwrap().board, reading.board);
                boards += 1;
            }
            Err(error) => assert!(Lang::En.read_error(&error).len() < 900, "{text:?}"),
        }
        if let Ok(checked) = check(&problem, &text, None) {
            assert_eq!(problem.after(&checked.moves), Some(checked.end));
            solutions += 1;
        }
    }
    assert!(boards > 1000 && solutions > 1000, "too few are read: {boards} and {solutions}");
}

#[test]
fn what_the_fuzzer_found_makes_no_panic() {
    let lengths = "Minimum number of moves = 2\n\n1 0 3_\n4 2 5\n\n3\n1 2 3\n4 0 5\n\n3";
    assert!(read("1 5 2/4  0r/7 8").is_err());
    assert!(read_list(lengths, &[Meaning::Path]).is_err());
}

#[test]
fn a_long_text_is_refused_by_its_top_unless_that_is_a_list() {
    let words = "It was the best of times. ".repeat(4000);
    assert_eq!(read_list(&words, &[]), Err(ReadError::NoBoardAtTop));
    assert_eq!(read_list(&format!("{HARDEST}\n{words}"), &[]), Err(ReadError::TooLong));
}

#[test]
fn any_board_may_be_the_goal_and_numbers_may_skip_the_gaps_home() {
    const SNAIL: &str = "1 2 3/8 0 4/7 6 5";
    for (text, goal) in [
        ("2 8 3/1 6 4/7 _ 5\n1 2 3/8 _ 4/7 6 5", SNAIL),
        ("283164705 -> 123804765", SNAIL),
        ("2 8 3/1 6 4/7 _ 5\ngoal: snail", SNAIL),
        ("#/solve?board=2,8,3/1,6,4/7,0,5&goal=snail", SNAIL),
        ("#/solve?board=2,8,3/1,6,4/7,0,5&goal=1%202%203%2F8%200%204%2F7%206%205", SNAIL),
        ("1 2 3 8/5 6 7 _/9 10 11 12/13 14 15 16", "1 2 3 0/5 6 7 8/9 10 11 12/13 14 15 16"),
        ("2 _ 3/4 5 6/7 8 9\n\nGoal: 9 8 7/6 5 4/3 2 _", "9 8 7/6 5 4/3 2 0"),
    ] {
        let reading = read(text).unwrap();
        assert_eq!(reading.target().board().to_string(), goal, "{text}");
        let again = read_link(&link::write(&reading.board, &reading.target())).unwrap().unwrap();
        assert_eq!((&again.board, again.target()), (&reading.board, reading.target()));
        let (board, named) = Board::read(text).unwrap();
        assert_eq!(Board::solved(board.size(), named.unwrap()).to_string(), goal, "{text}");
        assert!(text.parse::<Board>().is_err(), "a board alone would lose the goal");
    }
}

#[test]
fn a_goal_that_is_not_for_its_board_names_the_difference() {
    for (text, words) in [
        ("2 8 3/1 6 4/7 0 5\n\n1 2/3 0", "The goal is 2×2, but the board is 3×3"),
        ("#/solve?board=1,2,3/4,0,5&goal=1,2/3,4/5,0", "The goal is 2×3, but the board is 3×2"),
        ("2 8 3/1 6 4/7 0 5\n\nGoal: 1 2 3/9 0 4/7 6 5", "The goal has 9, where the board has 8"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
