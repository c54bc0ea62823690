//! The plan, the proof and the analysis in taps.

use std::collections::HashMap;

use rand::RngExt;

use super::analysis_tests::analysed;
use super::testing::{Workers, pool};
use super::tests::Simulation;
use super::*;
use crate::Solver;
use crate::notation::Expected;
use crate::puzzle::testing::{any_target, published, seeded, solvable, taps_to, walked_from};
use crate::puzzle::{Direction, Goal, Metric, Size, Solvable, Target};
use crate::search::Strength;

fn in_taps(problem: Solvable) -> Solvable {
    problem.with_metric(Metric::Taps)
}

#[test]
fn korf100_is_proved_within_the_node_limit() {
    let mut solver = Solver::new();
    let mut nodes = 0;
    for (problem, fewest) in published("korf100_taps") {
        let solution = solver.solve(&in_taps(problem.clone()), |_| true);
        assert!(solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
        assert_eq!((solution.taps(), solution.at_least), (fewest, fewest));
        nodes += solution.nodes;
    }
    assert!(nodes / 100 <= 1_300_000, "{nodes}");
}

#[test]
fn one_solver_takes_the_metrics_in_turn() {
    let mut solver = Solver::new();
    let both = published("korf100").into_iter().zip(published("korf100_taps"));
    for ((problem, moves), (_, taps)) in both.take(3) {
        for (metric, fewest) in Metric::ALL.into_iter().zip([moves, taps]) {
            let solution = solver.solve(&problem.clone().with_metric(metric), |_| true);
            assert!(solution.is_proved_optimal());
            assert_eq!((solution.metric(), metric.count(&solution.moves)), (metric, fewest));
        }
    }
}

#[test]
fn easy_boards_beyond_16_cells_are_proved_to_any_goal() {
    let mut random = seeded(1);
    let mut solver = Solver::new();
    for (width, height) in [(6, 3), (5, 5), (3, 8), (7, 7), (10, 10)] {
        let size = Size::new(width, height).unwrap();
        for steps in 0..12 {
            let target = any_target(size, random.random_range(0..size.cells()), &mut random);
            let problem = walked_from(&target, steps, &mut random);
            let fewest_moves = solver.solve(&problem, |_| true);
            let solution = solver.solve(&in_taps(problem.clone()), |_| true);
            assert!(solution.is_proved_optimal() && problem.is_solved_by(&solution.moves));
            assert!(solution.taps() <= fewest_moves.taps());
        }
    }
}

#[test]
fn workers_that_die_in_mid_iteration_cost_time_but_not_truth() {
    let (problem, fewest) = published("korf100_taps").into_iter().max_by_key(|it| it.1).unwrap();
    let mut simulation = Simulation::new(3, in_taps(problem));
    let mut deaths = 0;
    simulation.workers.refuses = Some(Strength::Strong);
    simulation.finish(fewest, |Simulation { pool, workers, .. }| {
        if deaths < 2 && workers.is_in_a_shared_iteration(deaths) {
            pool.lose(deaths);
            deaths += 1;
        }
    });
    assert_eq!(deaths, 2);
}

#[test]
fn a_proof_learns_nothing_from_the_other_metric() {
    let problem = solvable("8 6 7/2 5 4/3 0 1");
    let in_moves = Solver::new().solve(&problem, |_| true).proof;
    let mut neighbour = Proof::new(in_taps(problem.after(&[Direction::Down]).unwrap()));
    let before = neighbour.clone();
    neighbour.learn_from(&[Direction::Up], &in_moves);
    assert_eq!(neighbour, before);
}

#[test]
fn an_expected_length_is_compared_only_in_its_own_metric_and_with_no_parity() {
    let mut proof = Proof::new(in_taps(published("korf_felner50").swap_remove(0).0));
    proof.offer_quick_solution();
    let at_least = proof.at_least();
    let answer = Answer::Searched { proof, nodes: 0, ms: 0 };
    let expected = [at_least - 1, at_least, at_least + 1].map(Expected::Taps);
    assert_eq!(expected.map(|it| answer.differs_from(it)), [true, false, false].map(Some));
    assert_eq!(answer.differs_from(Expected::Moves(1)), None);
}

#[test]
fn an_analysis_is_exact_after_each_tap() {
    let (mut pool, mut workers) = (pool(2), Workers::default());
    let known: HashMap<_, _> = HashMap::from_iter(taps_to(&Target::of(Size::THREE, Goal::GapLast)));
    for seed in 0..20 {
        let start = in_taps(Solvable::shuffled(Size::THREE, Goal::GapLast, &mut seeded(seed)));
        let analysis = analysed(&mut pool, &mut workers, &start, seed);
        assert!(analysis.steps() < analysis.moves_in(usize::MAX));
        for proof in analysis.proofs() {
            assert_eq!(proof.bounds(), Bounds::Proved(known[proof.problem().board()]));
        }
    }
}
