use crate::notation::moves::*;
use crate::puzzle::Direction;
use crate::puzzle::testing::solvable;

const NINE_MOVES: &str = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";
const TWO_MOVES: &str = "1 0 3/4 2 5";

fn checked(board: &str, text: &str) -> Result<Checked, MovesError> {
    check(&solvable(board), text, None)
}

#[track_caller]
fn assert_all_solve(board: &str, moves: usize, texts: &[&str]) {
    let is_right = |text| checked(board, text).is_ok_and(|it| it.solves() && it.written == moves);
    let wrong = texts.iter().filter(|text| !is_right(text));
    let wrong: Vec<_> = wrong.map(|text| format!("{text:?}: {:?}", checked(board, text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn directions_are_the_tiles_or_the_gaps_whichever_fits() {
    let speed = checked("8 2 0/4 6 1/3 7 5", "R2U2LDLDRURDLULDRULURDLU").unwrap();
    assert!(speed.solves() && speed.form == Notation::TileDirections && speed.moves.len() == 24);
    let textbook = checked("2 3 4/1 5 0/7 6 8", "ullddrurdllurdruldr").unwrap();
    assert!(textbook.solves() && textbook.form == Notation::GapDirections);
}

#[test]
fn moves_are_read_as_programs_and_people_write_them() {
    assert_all_solve(
        TWO_MOVES,
        2,
        &[
            "['Down', 'Right']",
            "1. down\n2. right",
            "1) 2\n2) 5",
            "Move 1: 2\nMove 2: 5",
            "Step 1: move blank down\nStep 2: move blank right\nSolved in 2 moves!",
            "tile: 2\ntile: 5",
            "Move 2. Move 5.",
            "↓→",
            "↓ -> →",
            "2 -> 5",
            "2 → 5",
            "2→5",
            "U → L",
            "up→left",
            "[2, 5]",
            "[2]\n[5]",
            "向上 向左",
            "把 2 向上滑，把 5 向左滑",
            "Moves: U L",
            "Moves: 2\nPath: 2 5",
            "2\n2 5",
            "2\n2\n5",
            "2\nup\nleft",
            "UL\n2",
            "DR (2)",
            "v >",
            "⬆️⬅️",
            "Action.UP, Action.LEFT",
            "N,W",
            "step,move\n1,D\n2,R",
            "MoveDown MoveRight",
            "SE",
            "move 0 to down\nmove 0 to right",
            " 1. tap 2\n 2. tap 5",
            "solution=[2, 5]\nsolution_len=2, generated=222, expanded=114",
            "2 up, 5 left",
            "2U 5L",
            "up 2, left 5",
            "tile 2 moves up\ntile 5 moves left",
            "[Direction.UP, Direction.LEFT]",
            "{\"moves\": [\"U\", \"L\"], \"length\": 2}",
            "path_to_goal: ['Down', 'Right']\ncost_of_path: 2\nrunning_time: 0.00188\nram: 7",
            "Running breadth first search\nDR\nSearch finished after 0.1 seconds",
            "1 2 3\n4 0 5\n\n1 2 3\n4 5 0",
            "1 0 3/4 2 5\n1 2 3/4 0 5\n1 2 3/4 5 0\n1 2 3/4 5 0",
            "Start\n1 0 3\n4 2 5\nMove: down\n1 2 3\n4 0 5\nMove: right\n1 2 3\n4 5 0\nDone",
            "Minimum number of moves = 2\n3\n1 0 3\n4 2 5\n\n3\n1 2 3\n4 0 5\n\n3\n1 2 3\n4 5 0",
            "1 0 3    1 2 3    1 2 3\n4 2 5 -> 4 0 5 -> 4 5 0",
        ],
    );
    assert_all_solve(
        NINE_MOVES,
        9,
        &[
            "Solution: ↑↑↑→→↓↓→↓",
            "UUURRDDRD (9 moves)",
            "9 moves: UUURRDDRD",
            "↑3 →2 ↓2 → ↓",
            "↑ 3 → 2 ↓ 2 → ↓",
            "3U 2R 2D R D",
            "^^^>>vv>v",
            "13 9 5 ↓ 1 2 ← 3 7 ↑ 11 ← 12 ↑",
            "Slide 13, 9 and 5 down\nSlide 1 and 2 left\nSlide 3 and 7 up\n11 left\n12 up",
            "13 9 5 1 2 3 7 11 12 (9 moves)",
            "1 up\n2 up\n3 up\n4 right\n5 right\n6 down\n7 down\n8 right\n9 down",
            "[13, 9, 5]\n[1, 2, 3]\n[7, 11, 12]",
        ],
    );
    assert_all_solve("1 2 3/4 5 6/7 0 8", 1, &["8", "8 ←", "→", "R (1 move)", "1 2 3/4 5 6/7 8 0"]);
}

#[test]
fn a_move_is_never_dropped() {
    for (text, error) in [
        ("D3 banana", MovesError::NotAMove("banana".into())),
        ("up\nrihgt\ndown", MovesError::NotAMove("rihgt".into())),
        ("up\ndown\nMove rihgt", MovesError::NotAMove("rihgt".into())),
        ("up\nsome other thing\ndown", MovesError::NotAMove("some".into())),
        ("(3,0)->(2,0)", MovesError::NotAMove("3,0".into())),
        ("13 9 500", MovesError::NotAMove("500".into())),
        ("13 D U 12 11", MovesError::Mixed),
        ("8\nup\nup\nup", MovesError::WrongCount { stated: 8, found: 3 }),
        ("U99999999999999999999999", MovesError::TooMany),
    ] {
        assert_eq!(checked(NINE_MOVES, text), Err(error), "{text}");
    }
    for (text, written) in [("→→", 2), ("Moves: →", 1), ("↑ → ↑", 3), ("13. 9. 5.", 3), ("U →", 2)]
    {
        assert_eq!(checked(NINE_MOVES, text).unwrap().written, written, "{text}");
    }
}

#[test]
fn the_first_wrong_move_is_named() {
    let wrong = checked(NINE_MOVES, "13 9 1").unwrap();
    assert_eq!((wrong.moves, wrong.impossible), (vec![Direction::Down; 2], Some(Step::Tile(1))));
    let wrong = checked(NINE_MOVES, "13 down\n9 left").unwrap();
    assert_eq!(wrong.impossible, Some(Step::TileAndWay(9, Direction::Left)));
    let wrong = checked(TWO_MOVES, "1 0 3/4 2 5\n1 2 3/4 5 0").unwrap();
    assert!(wrong.moves.is_empty() && matches!(wrong.impossible, Some(Step::Board(_))));
    assert_eq!(
        checked(TWO_MOVES, "1 0 3/4 2 5\n1 2 3/4 0 4\n1 2 3/4 5 0"),
        Err(MovesError::UnreadableBoard { line: 2 })
    );
}
