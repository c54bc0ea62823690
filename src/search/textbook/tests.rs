use std::sync::Arc;

use super::*;
use crate::puzzle::Solvable;
use crate::puzzle::testing::{any_target, board, fewest_moves, published, seeded, walked_from};
use crate::puzzle::{GoalClass, Metric, Size, Target};
use crate::search::Strength;
use crate::search::patterns::Tables;
use crate::search::tests::built_for;

fn run(problem: &Solvable, method: Method, tables: &Option<Arc<Tables>>) -> (Ending, Tally) {
    let mut trial = begin(problem, method, tables.as_ref()).unwrap();
    let ending = std::iter::repeat_with(|| trial.advance(1000)).flatten().next().unwrap();
    (ending, trial.tally())
}

/// The figures are from a separate program, written in Python from the rules in the manual.
#[test]
fn the_counts_are_those_that_the_stated_rules_give() {
    let to_the_snail = [
        [11, 1098, 1859, 1746],
        [11, 1890, 3322, 12],
        [37, 567, 980, 917],
        [31, 233, 395, 386],
        [21, 42, 74, 75],
        [11, 53, 97, 98],
        [11, 23, 40, 41],
        [11, 23, 40, 41],
        [11, 155, 286, 12],
        [11, 27, 47, 12],
        [11, 27, 47, 12],
    ];
    // The solver's own form of this goal is reflected, which must not change the order of moves.
    let to_gap_first = [
        [3, 10, 21, 22],
        [3, 8, 15, 4],
        [3, 3, 6, 7],
        [3, 3, 6, 7],
        [3, 3, 6, 7],
        [3, 3, 6, 7],
        [3, 3, 6, 7],
        [3, 3, 6, 7],
        [3, 3, 4, 4],
        [3, 3, 4, 4],
        [3, 3, 4, 4],
    ];
    for (start, goal, expected) in [
        ("6 1 2/8 4 3/7 0 5", "1 2 3/8 0 4/7 6 5", to_the_snail),
        ("1 2 5/3 4 0/6 7 8", "0 1 2/3 4 5/6 7 8", to_gap_first),
    ] {
        let problem = board(start).check_for(&Target::new(board(goal))).unwrap();
        let methods = Method::each_of(&Algorithm::ALL, &Estimate::ALL).into_iter();
        let methods = methods.filter(|method| method.estimate != Some(Estimate::Patterns));
        assert_eq!(methods.clone().count(), expected.len());
        for (method, [moves, expanded, generated, held]) in methods.zip(expected) {
            let tally = Tally { expanded, generated, most_held: held as usize };
            let ending = Ending::Solved(moves as usize);
            assert_eq!(run(&problem, method, &None), (ending, tally), "{method:?}");
        }
    }
}

#[test]
fn all_but_greedy_find_the_fewest_moves_for_any_goal() {
    let mut random = seeded(1);
    let sizes = [(3, 3), (2, 4), (4, 3), (7, 7)].map(|(width, height)| Size::new(width, height));
    for size in sizes.into_iter().flatten() {
        for home in (0..size.cells()).take(9) {
            let target = any_target(size, home, &mut random);
            let mut methods = Method::each_of(&Algorithm::ALL, &Estimate::ALL);
            methods.retain(|method| method.runs_on(size));
            let has_tables = methods.iter().any(|it| it.estimate == Some(Estimate::Patterns));
            let strength = if has_tables { Strength::Quick } else { Strength::Plain };
            let tables = built_for(GoalClass::of(&target, Metric::Moves), strength);
            let longest = if size.cells() <= 9 { 20 } else { 9 };
            for steps in [0, 5, longest] {
                let problem = walked_from(&target, steps, &mut random);
                let fewest = Ending::Solved(fewest_moves(&problem));
                for &method in methods.iter().filter(|it| it.algorithm != Algorithm::Greedy) {
                    assert_eq!(run(&problem, method, &tables).0, fewest, "{method:?} {problem:?}");
                }
            }
        }
    }
}

#[test]
fn a_hard_board_meets_the_caps() {
    let (problem, _) = published("korf100").remove(0);
    let uninformed = |algorithm| run(&problem, Method { algorithm, estimate: None }, &None);
    let (ending, tally) = uninformed(Algorithm::BreadthFirst);
    assert!(ending == Ending::OutOfMemory && tally.most_held.abs_diff(MOST_HELD) < 4);
    let (ending, tally) = uninformed(Algorithm::IterativeDeepening);
    assert_eq!((ending, tally.generated), (Ending::OutOfNodes, MOST_GENERATED));
}

#[test]
fn the_branching_factor_is_the_textbooks() {
    // Russell and Norvig's example: 52 nodes for a solution at depth 5 give 1.92.
    let tally = Tally { generated: 52, ..Tally::default() };
    assert!((tally.branching_factor(5).unwrap() - 1.92).abs() < 0.005);
    assert_eq!(tally.branching_factor(0), None);
}
