use rustc_hash::FxHashSet;

use super::*;
use crate::notation::List;
use crate::notation::moves::{Notation, write};
use crate::puzzle::testing::solvable;
use crate::puzzle::{Direction, Goal, Metric, Size, Solvable};
use crate::search::textbook::{Algorithm, Estimate, Method, Trace, begin};
use crate::{Shuffles, Solver};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn boards_of(order: &Order, threads: usize) -> Result<Vec<String>, SetError> {
    let exercises = Solver::new().with_threads(threads).set(order, |_, _| true)?;
    Ok(exercises.iter().map(|exercise| exercise.board.to_string()).collect())
}

#[test]
fn a_sets_boards_are_distinct_and_of_their_depths_for_any_size_and_goal() {
    let mut solver = Solver::new();
    for (size, goal, depths) in [
        (Size::THREE, Goal::Snail, [3, 22]),
        (size(4, 3), Goal::GapFirst, [5, 30]),
        (size(7, 6), Goal::GapLast, [4, 25]),
    ] {
        let order = Order { goal, unsolvable: 2, ..Order::new(size, &depths, 3) };
        let exercises = solver.set(&order, |_, _| true).unwrap();
        assert_eq!(exercises.iter().map(|it| &it.board).collect::<FxHashSet<_>>().len(), 8);
        assert!(exercises.iter().filter_map(Exercise::depth).eq(depths.map(|it| [it; 3]).concat()));
        for exercise in exercises {
            let problem = exercise.board.check(goal).ok();
            let shortest = problem.map(|problem| solver.solve(&problem, |_| true).moves.len());
            assert_eq!(shortest, exercise.depth());
        }
    }
}

#[test]
fn a_seed_gives_the_same_boards_on_any_machine_and_more_are_only_added() {
    let order = Order { seed: 7, ..Order::new(Size::FOUR, &[10, 34], 2) };
    let boards = boards_of(&order, 1).unwrap();
    assert_eq!(
        [&boards[0], &boards[3]],
        ["1 2 3 4/9 5 7 8/0 14 10 11/6 13 15 12", "5 1 2 3/8 7 13 12/10 4 0 15/6 14 9 11"]
    );
    assert_eq!(boards_of(&order, 2).unwrap(), boards);
    let deeper = Order { depths: vec![34], count: 3, ..order };
    assert_eq!(boards_of(&deeper, 1).unwrap()[..2], boards[2..]);
}

#[test]
fn listed_boards_are_drawn_evenly() {
    // 3×3 has eight boards of depth 3.
    let mut drawn = std::collections::BTreeMap::new();
    for seed in 0..800 {
        let mut setting =
            Setting::new(&Order { seed, ..Order::new(Size::THREE, &[3], 1) }).unwrap();
        let board = std::iter::repeat_with(|| setting.advance().unwrap()).find_map(|need| {
            if let Need::Search(proof) = need {
                Some(proof.problem().board().to_string())
            } else {
                None
            }
        });
        *drawn.entry(board).or_insert(0) += 1;
    }
    assert!(drawn.len() == 8 && drawn.values().all(|it| (70..130).contains(it)), "{drawn:?}");
}

#[test]
fn an_order_that_cannot_be_met_says_why() {
    for (size, depth, count, error) in [
        (size(2, 2), 7, 1, SetError::NoSuchDepth { depth: 7, deepest: 6 }),
        (Size::FOUR, 81, 1, SetError::NoSuchDepth { depth: 81, deepest: 80 }),
        (Size::FOUR, 80, 1, SetError::OutOfReach { depth: 80, reach: 64 }),
        (Size::FOUR, 3, 11, SetError::TooFew { depth: Some(3), boards: 10 }),
        (Size::FOUR, 20, 0, SetError::Count),
        (Size::FOUR, 20, usize::MAX, SetError::Count),
    ] {
        assert_eq!(boards_of(&Order::new(size, &[depth], count), 1), Err(error));
    }
    assert_eq!(Order::read_depths("12，3 - 5; 4"), Some(vec![3, 4, 5, 12]));
    assert!(["", "5-3", "-1", "10000", "1.5"].iter().all(|it| Order::read_depths(it).is_none()));
}

#[test]
fn the_first_wrong_move_is_the_first_after_which_no_shortest_solution_is_left() {
    let mut solver = Solver::new();
    for (nth, start) in Shuffles::new(Size::THREE, Goal::GapLast, 3).take(12).enumerate() {
        let mut shortest = |problem: &Solvable| solver.solve(problem, |_| true).moves;
        let mut moves = shortest(&start)[..nth].to_vec();
        let fork = start.after(&moves).unwrap();
        moves.extend(Direction::ALL.into_iter().find(|&way| fork.after(&[way]).is_some()));
        moves.extend(shortest(&start.after(&moves).unwrap()));
        let mut total = |made: usize| made + shortest(&start.after(&moves[..made]).unwrap()).len();
        let best = total(0);
        let wrong = (1..=moves.len()).find(|&made| total(made) > best);

        let tiles = write(start.board(), &moves, Notation::Tiles);
        let list = List::read(&format!("board,solution\n{},{tiles}", start.board())).unwrap();
        let mark = solver.mark(&list, Metric::Moves, None, |_| true).next().unwrap();
        assert_eq!((mark.first_wrong_move(), mark.shortest()), (wrong, Some(best)));
    }
}

#[test]
fn answers_are_marked_as_a_class_really_writes_them() {
    use Grade::{RightlyUnsolvable, Shortest, Unreadable, Wrong};

    for (rows, grades) in [
        // Each of these is a scramble too.
        ("1,0 2 3/1 8 5/4 7 6,DDRURD\n2,0 1 2/4 6 3/7 5 8,RRDLDR", [Shortest, Shortest]),
        ("1,123406758,5 8\n2,0 1 2/4 6 3/7 5 8,1,2,3,6,5,8", [Shortest, Shortest]),
        ("1,123406758,5,8\n2,0 1 2/4 6 3/7 5 8,1,2,3,6,5", [Shortest, Wrong]),
        ("1,213456780,unsolvable (odd parity)\n2,213456780,8 7", [RightlyUnsolvable, Wrong]),
        ("1,213456780,unsolveable\n2,123406758,none (I gave up)", [Unreadable, Wrong]),
    ] {
        let list = List::read(&format!("id,board,solution\n{rows}")).unwrap();
        let mut solver = Solver::new();
        let marks = solver.mark(&list, Metric::Moves, None, |_| true);
        assert_eq!(marks.map(|mark| mark.grade()).collect::<Vec<_>>(), grades, "{rows}");
    }
}

#[test]
fn a_capped_run_never_enters_a_mean_unmarked() {
    let mut solver = Solver::new();
    let exercises = solver.set(&Order::new(Size::FOUR, &[30], 1), |_, _| true).unwrap();
    let problem = exercises[0].board.check(Goal::GapLast).unwrap();
    let solutions = [solver.solve(&problem, |_| true)];
    let methods = Method::each_of(&[Algorithm::BreadthFirst], &[]);
    let means = solver.compare(&solutions, &methods, |_, _| true);
    assert_eq!((means[0].capped, means[0].branching, means[0].moves), (1, None, None));
    assert!(sheets::of_means(&means).contains("4x4,30,breadth-first,,1,1,>="));
}

#[test]
fn a_trace_has_the_nodes_that_are_counted_and_ends_after_two_hundred_expansions() {
    for method in Method::each_of(&Algorithm::ALL, &Estimate::TRACED) {
        let problem = solvable("4 1 3/0 2 6/7 5 8");
        let mut trial = begin(&problem, method, None).unwrap();
        while trial.advance(1000).is_none() {}
        let trace = Trace::of(&problem, method).unwrap();
        let children = trace.nodes.iter().filter(|node| node.parent.is_some()).count();
        let tally = trial.tally();
        assert_eq!(
            [trace.expanded.len(), children].map(|it| it as u64),
            [tally.expanded, tally.generated]
        );
        assert!(trace.nodes[trace.goal.unwrap()].board.is_solved(Goal::GapLast));

        let long = Trace::of(&solvable("8 6 7/2 5 4/3 0 1"), method).unwrap();
        assert!(long.goal.is_some() || long.expanded.len() == Trace::EXPANSIONS);
    }
}
