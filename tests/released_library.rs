//! The library's released interface, item by item. Add to this file, but never take from it: what
//! stops compiling here would stop compiling for somebody else.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::time::Duration;

use fifteen::{
    Board, Choice, Direction, Expected, Goal, List, MovesError, Notation, Offer, Progress,
    ReadError, Row, Shuffles, Size, Solution, Solvable, Solver, Tile, Unsolvable, Verdict,
    WrongTiles,
};

type Read = Result<(Board, Option<Goal>), ReadError>;

fn is_data<T: Clone + Debug + Eq + Send + Sync>() {}
fn is_key<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
fn is_debugged<T: Debug>() {}
fn is_copy<T: Copy>() {}
fn is_shown<T: Display>() {}
fn is_error<T: Error + Send + Sync + 'static>() {}
fn is_serialised<T: serde::Serialize + serde::de::DeserializeOwned>() {}

#[test]
fn the_types_keep_their_traits() {
    is_key::<(Board, Direction, Goal, Size, Solvable)>();
    is_data::<(Progress, ReadError, Solution, Unsolvable, WrongTiles)>();
    is_copy::<(Direction, Goal, Progress, Size, Unsolvable)>();
    is_debugged::<Solver>();
    is_shown::<Board>();
    is_shown::<Size>();
    is_error::<ReadError>();
    is_error::<Unsolvable>();
    is_error::<WrongTiles>();
    is_error::<MovesError>();
    is_serialised::<Direction>();
    assert_eq!(serde_json::to_string(&Direction::Up).unwrap(), r#""Up""#);
}

#[test]
fn sizes_goals_and_directions() {
    let size: Size = Size::new(3, 2).unwrap();
    let sides: [usize; 3] = [size.width(), size.height(), size.cells()];
    assert_eq!(sides, [3, 2, 6]);
    assert_eq!(size.to_string(), "3×2");
    assert_eq!([Size::MIN_SIDE, Size::MAX_SIDE], [2_usize, 10]);
    assert_eq!(Size::new(11, 2), None);
    assert_eq!(Goal::default(), Goal::GapLast);

    let letter = |direction| match direction {
        Direction::Up => 'U',
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Down => 'D',
    };
    assert_eq!(Direction::ALL.map(letter), ['U', 'L', 'R', 'D']);
    assert_eq!(Direction::ALL.map(Direction::letter), ['U', 'L', 'R', 'D']);
    assert_eq!(Direction::Up.opposite(), Direction::Down);
    assert_eq!(serde_json::to_string(&Direction::Up).unwrap(), "\"Up\"");
}

#[test]
fn boards() {
    let size = Size::new(3, 2).unwrap();
    let tiles: Vec<Tile> = vec![1_u8, 2, 3, 4, 0, 5];
    let mut board: Board = Board::new(size, tiles.clone()).unwrap();
    assert_eq!(board.size(), size);
    assert_eq!(board.tiles(), &tiles[..]);
    assert_eq!(board.to_string(), "1 2 3/4 0 5");
    assert_eq!(board.inversions(), 0_usize);
    assert_eq!(board.tiles_moved(&[Direction::Left]), Some(vec![5]));
    assert_eq!(board.after(&[Direction::Left]), Some(Board::solved(size, Goal::GapLast)));
    assert_eq!(board.slide(Direction::Left), Some(5));
    assert!(board.is_solved(Goal::GapLast) && !board.is_solved(Goal::GapFirst));

    let wrong: WrongTiles = Board::new(size, vec![1, 1, 3, 4, 9, 0]).unwrap_err();
    assert_eq!([&wrong.repeated, &wrong.missing, &wrong.too_large], [&[1][..], &[2, 5], &[9]]);
    assert_ne!(wrong, WrongTiles::default());
}

#[test]
fn reading_and_checking() {
    let read: fn(&str) -> Read = Board::read;
    let read_bytes: fn(&[u8]) -> Read = Board::read_bytes;
    let (board, goal) = read("724506831\n012345678").unwrap();
    assert_eq!(goal, Some(Goal::GapFirst));
    assert_eq!(read_bytes(b"7 2 4/5 0 6/8 3 1"), Ok((board.clone(), None)));

    assert_eq!("7 2 4/5 0 6/8 3 1".parse(), Ok(board.clone()));

    let problem: Solvable = board.check(Goal::GapFirst).unwrap();
    assert_eq!(problem.board(), &board);
    assert_eq!(problem.goal(), Goal::GapFirst);
    let why: Unsolvable = read("2 1/3 0").unwrap().0.check(Goal::GapLast).unwrap_err();
    assert_eq!([why.size.width(), why.inversions, why.gap_row], [2, 1, 1]);
}

#[test]
fn a_text_that_can_mean_two_things_gives_its_choices() {
    let Err(ReadError::Ambiguous { choices, .. }) = Board::read("1 2 3 4 0 5") else { panic!() };
    let names: Vec<String> = choices.iter().map(Choice::name).collect();
    assert_eq!(names, ["3x2", "2x3"]);
    assert_eq!(choices[1].to_string(), "2×3, with 2 in each row");
    let (board, goal): (Board, Board) = choices[1].problems().next().unwrap();
    assert!(goal.is_solved(Goal::GapLast));
    assert_eq!(Board::read_as("1 2 3 4 0 5", &names[1]), Ok((board, None)));
}

#[test]
fn every_reading_error_can_be_made_and_shown() {
    let size = Size::new(2, 2).unwrap();
    for error in [
        ReadError::TooLong,
        ReadError::TooLarge,
        ReadError::NoBoard,
        ReadError::DamagedLink,
        ReadError::NotATile { text: "x".into() },
        ReadError::WrongTiles { size, tiles: vec![1, 1, 2, 0], wrong: WrongTiles::default() },
        ReadError::UnevenRow { row: 1, cells: 2, width: 3, missing: vec![4] },
        ReadError::UnmarkedGap { row: 1 },
        ReadError::AmbiguousShape { cells: 4, shapes: vec![size] },
        ReadError::AmbiguousExtra { text: "4".into() },
        ReadError::WrongCount { cells: 5, nearest: size, wrong: WrongTiles::default() },
        ReadError::WrongSize { declared: size, cells: 5 },
        ReadError::UnsupportedGoal { goal: Board::solved(size, Goal::GapLast) },
        ReadError::UnreadableGoal,
        ReadError::SeveralBoards,
    ] {
        assert_ne!(error.to_string(), "");
    }
}

#[test]
fn shuffling_and_notation() {
    let size = Size::new(3, 3).unwrap();
    let problem: Solvable = Shuffles::new(size, Goal::GapLast, 1).next().unwrap();
    assert_eq!(problem.board().to_string(), "7 2 6/1 4 0/5 8 3");

    let problem = Board::read("1 2 3/4 0 6/7 5 8").unwrap().0.check(Goal::GapLast).unwrap();
    let moves = [Direction::Up, Direction::Left];
    for (notation, text) in [
        (Notation::Tiles, "5 8"),
        (Notation::TileDirections, "UL"),
        (Notation::GapDirections, "dr"),
        (Notation::Boards, "1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0"),
    ] {
        assert_eq!(problem.board().write_moves(&moves, notation).unwrap(), text);
        assert_eq!(problem.read_moves(text, Some(notation)).unwrap(), moves);
    }
    assert_eq!(problem.board().write_moves(&[Direction::Up; 2], Notation::Tiles), None);
    assert_eq!(problem.read_moves("5 1", None), Err(MovesError::Impossible { nth: 2 }));
}

#[test]
fn solving() {
    let problem = Board::read("8 6 7/2 5 4/3 0 1").unwrap().0.check(Goal::GapLast).unwrap();
    let solution: Solution = Solver::new().solve(&problem, |progress: Progress| {
        progress.found.is_none_or(|found: usize| found >= progress.at_least)
    });
    assert!(solution.is_proved_optimal() && solution.nodes > 0_u64);
    assert_eq!([solution.moves.len(), solution.at_least], [31, 31]);
    assert_eq!(problem.board().tiles_moved(&solution.moves), Some(solution.tiles));

    let stopped = Solver::default().solve(&problem, |_| false);
    assert!(problem.board().after(&stopped.moves).unwrap().is_solved(Goal::GapLast));
}

#[test]
fn any_goal() {
    let (board, goal) = Board::read("283164705 -> 123804765").unwrap();
    assert_eq!(goal, Some(Goal::Snail));
    let by_columns: Goal = "1 4 7/2 5 8/3 6 _".parse().unwrap();
    for goal in [Goal::GapLast, Goal::GapFirst, Goal::Snail, by_columns] {
        assert_eq!(goal.to_string().parse(), Ok(goal));
        let problem = Shuffles::new(board.size(), goal, 1).next().unwrap();
        let solution = Solver::new().solve(&problem, |_| true);
        assert!(problem.board().after(&solution.moves).unwrap().is_solved(goal));
        assert_eq!((problem.goal(), solution.is_proved_optimal()), (goal, true));
    }

    let (taken_out, goal) = Board::read("1 2 3 8/5 6 7 _/9 10 11 12/13 14 15 16").unwrap();
    let problem = taken_out.check(goal.unwrap()).unwrap();
    assert_eq!(Solver::new().solve(&problem, |_| true).tiles, [8]);
}

#[test]
fn errors_speak_in_the_pages_sentences() {
    let board = |text: &str| Board::read(text).unwrap().0;
    let why = |text, goal| board(text).check(goal).unwrap_err().to_string();
    for (message, words) in [
        (why("2 1/3 0", Goal::GapLast), "It has 1 inversion"),
        (why("123456780", Goal::Snail), "7 pairs of tiles"),
        (why("2 1/3 0", Goal::from(&board("123456780"))), "The goal is 3×3, but the board is 2×2"),
        (why("1 2 3/4 0 6/7 8 9", Goal::GapLast), "The goal has 5, where the board has 9"),
        (
            Board::new(Size::new(2, 2).unwrap(), vec![1, 1, 2, 0]).unwrap_err().to_string(),
            "1 is repeated; 3 is missing.",
        ),
    ] {
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn lists() {
    let text =
        "id,board,moves\na,123456708,1\nb,123456778,2\nc,867254301,31\nd,213456780,unsolvable";
    let list = List::read(text).unwrap();
    assert_eq!(List::read_bytes(text.as_bytes()).as_ref(), Ok(&list));
    let rows: &[Row] = list.rows();
    assert_eq!((rows[2].id(), rows[2].line(), rows[2].notes()), (Some("c"), 4, vec![]));
    assert_eq!(
        [rows[2].expected(), rows[3].expected()],
        [Expected::Moves(31), Expected::Unsolvable].map(Some)
    );
    assert!(matches!(rows[1].board_and_goal(), Err(ReadError::WrongTiles { .. })));

    let boards = rows.iter().flat_map(Row::board_and_goal);
    let problems = boards.flat_map(|(board, goal)| board.check(goal)).collect();
    let solutions = Solver::new().with_threads(2).solve_all(problems, |_done: usize| true);
    assert!(solutions.map(|(it, _time): (Solution, Duration)| it.moves.len()).eq([1, 31]));

    let list = List::read_as("123456708\n283164705", "list", Some(Goal::Snail)).unwrap();
    assert_eq!(list.rows()[1].board_and_goal().unwrap().1, Goal::Snail);
    let offers: Vec<Offer> = List::read("283164705").unwrap().offers();
    assert_eq!(
        (offers[0].problem.goal(), offers[0].to_string()),
        (Goal::Snail, "Snail: 5 moves".into())
    );
}

#[test]
fn a_limit_or_a_no_ends_a_search_that_would_never_end() {
    let hard = || Shuffles::new(Size::new(7, 7).unwrap(), Goal::Snail, 1);
    let is_unproved_solution = |(problem, solution): (Solvable, Solution)| {
        let end = problem.board().after(&solution.moves).unwrap();
        end.is_solved(Goal::Snail) && !solution.is_proved_optimal()
    };
    for threads in [1, 2] {
        let solver = || Solver::new().with_threads(threads);
        let problem = hard().next().unwrap();
        for limit in [Duration::ZERO, Duration::from_millis(150)] {
            let solution = solver().with_time_limit(limit).solve(&problem, |_| true);
            assert!(is_unproved_solution((problem.clone(), solution)));
        }
        let mut patient = solver().with_time_limit(Duration::MAX);
        let solution = patient.solve(&problem, |progress| progress.found.is_none());
        assert!(is_unproved_solution((problem, solution)));

        let limited = solver().with_time_limit(Duration::from_millis(20));
        let solutions = limited.solve_all(hard().take(3).collect(), |_| true).map(|(it, _)| it);
        assert!(hard().zip(solutions).map(is_unproved_solution).eq([true; 3]));
        assert!(solver().solve_all(hard().take(9).collect(), |_| false).count() <= threads);
    }
}

#[test]
fn checking() {
    let problem = Board::read("1 2 3/4 0 6/7 5 8").unwrap().0.check(Goal::GapLast).unwrap();
    let check = |moves| Solver::new().check(&problem, moves, None, |_| true);
    let facts = |it: Verdict| (it.solves(), it.length(), it.shortest());
    assert_eq!(check("UL").map(facts), Ok((true, 2, Some(2))));
    assert_eq!(check("5 1 8").map(facts), Ok((false, 3, None)));
    assert_eq!(check("5 banana"), Err(MovesError::NotAMove("banana".into())));
}
