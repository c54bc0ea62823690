//! The searches in taps, judged by a breadth-first search that shares no code with them.

use rand::RngExt;

use crate::puzzle::testing::{any_target, classes, published, seeded, taps_to, walked_from};
use crate::puzzle::{GoalClass, Metric, Size, Solvable, Target};
use crate::search::tests::run;
use crate::search::{Build, Built, Instance, Outcome, Share, Strength};

fn built(target: &Target, strength: Strength) -> Built {
    let build = Build::new(GoalClass::of(target, Metric::Taps), strength);
    std::iter::repeat_with(|| build.advance().unwrap()).flatten().next().unwrap().clone()
}

fn instance(problem: &Solvable, tables: Option<&Built>) -> Instance {
    let instance = Instance::new(&problem.clone().with_metric(Metric::Taps).standard(), tables);
    assert_eq!(matches!(instance, Instance::WithTapTables(..)), tables.is_some());
    instance
}

/// Any solution that it finds must be right, and within the bound.
fn finds(problem: &Solvable, instance: &Instance, bound: usize, share: Share) -> bool {
    let outcome = run(instance.iteration(bound, share));
    let Outcome::Found(moves) = outcome else {
        assert_eq!(outcome, Outcome::Exhausted);
        return false;
    };
    assert!(Metric::Taps.count(&moves) <= bound, "{problem:?}");
    assert!(problem.is_solved_by(&problem.own_moves(moves)), "{problem:?}");
    true
}

fn assert_exact(problem: &Solvable, fewest: usize, tables: Option<&Built>) {
    let instance = instance(problem, tables);
    let finds = |bound| finds(problem, &instance, bound, Share::WHOLE);
    assert!(instance.estimate() <= fewest, "{problem:?}");
    assert!(finds(fewest) && (fewest == 0 || !finds(fewest - 1)), "{problem:?}");
}

fn fewest_taps(problem: &Solvable, tables: Option<&Built>) -> usize {
    let instance = instance(problem, tables);
    (0..).find(|&bound| finds(problem, &instance, bound, Share::WHOLE)).unwrap()
}

/// Every board with the tables. Of each few hundred, one is also tried without, and with bounds
/// that are too high: an iteration must cover every shorter solution too.
fn assert_every_board_is_exact(target: &Target) {
    let tables = built(target, Strength::Quick);
    let known = taps_to(target);
    let spacing = known.len() / 400 + 1;
    for (nth, (board, fewest)) in known.into_iter().enumerate() {
        let problem = board.check_for(target).unwrap();
        assert_exact(&problem, fewest, Some(&tables));
        if nth % spacing == 0 {
            assert_exact(&problem, fewest, None);
            for instance in [Some(&tables), None].map(|tables| instance(&problem, tables)) {
                assert!((1..=2).all(|more| finds(
                    &problem,
                    &instance,
                    fewest + more,
                    Share::WHOLE
                )));
            }
        }
    }
}

#[test]
fn every_3x3_board_is_exact_for_each_class_of_goal() {
    for class in classes(Size::THREE) {
        assert_every_board_is_exact(&Target::new(class.goal()));
    }
}

#[test]
fn every_board_of_the_small_rectangles_is_exact_for_every_home_of_the_gap() {
    let mut random = seeded(1);
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)] {
        let size = Size::new(width, height).unwrap();
        for home in 0..size.cells() {
            assert_every_board_is_exact(&any_target(size, home, &mut random));
        }
    }
}

#[test]
fn the_tables_of_every_larger_size_agree_with_the_search_that_has_none() {
    let mut random = seeded(2);
    for size in (10..=16).flat_map(Size::with_cells) {
        for class in classes(size) {
            let target = Target::new(class.goal());
            let tables = built(&target, Strength::Quick);
            for steps in 0..24 {
                let problem = walked_from(&target, steps, &mut random);
                assert_exact(&problem, fewest_taps(&problem, None), Some(&tables));
            }
        }
    }
}

#[test]
fn a_share_holds_the_same_solutions_whatever_its_worker_has_built() {
    let mut random = seeded(3);
    for (width, height, home) in [(3, 3, 8), (3, 3, 5), (4, 3, 11), (2, 5, 0), (4, 4, 15)] {
        let size = Size::new(width, height).unwrap();
        let target = any_target(size, home, &mut random);
        let tables = built(&target, Strength::Quick);
        let mut shared = 0;
        for _ in 0..40 {
            let problem = walked_from(&target, random.random_range(8..28), &mut random);
            let fewest = fewest_taps(&problem, Some(&tables));
            let holders = |tables| {
                let instance = instance(&problem, tables);
                [0, 1, 2, 3, 4]
                    .map(|index| finds(&problem, &instance, fewest, Share { index, of: 5 }))
            };
            let with_tables = holders(Some(&tables));
            assert!(with_tables.contains(&true), "{problem:?}");
            if fewest > Share::depth_in_taps(size) {
                assert_eq!(with_tables, holders(None), "{problem:?}");
                shared += usize::from(with_tables.contains(&false));
            }
        }
        assert!(shared > 0, "{size}");
    }
}

#[test]
fn the_strong_tables_give_the_published_lengths() {
    let boards = published("korf100_taps");
    let tables = built(boards[0].0.target(), Strength::Strong);
    for (problem, fewest) in boards {
        assert_exact(&problem, fewest, Some(&tables));
    }
}

#[test]
fn tables_for_one_metric_are_never_used_for_the_other() {
    let (problem, _) = published("korf100").swap_remove(0);
    for metric in Metric::ALL {
        let build = Build::new(GoalClass::of(problem.target(), metric), Strength::Quick);
        let tables = std::iter::repeat_with(|| build.advance().unwrap()).flatten().next();
        let board = problem.clone().with_metric(metric.other()).standard();
        assert!(matches!(Instance::new(&board, tables), Instance::Plain(_)));
    }
}
