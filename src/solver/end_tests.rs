//! Proofs that set out from the goal.

use rand::RngExt;

use super::proof::End;
use super::tests::Simulation;
use super::*;
use crate::puzzle::testing::{any_target, fewest_moves, published, seeded, walked_from};
use crate::puzzle::{Size, Solvable};
use crate::search::{Share, Strength};
use crate::worker::{Report, Task};

/// Runs a search that has no memory for beams, and that no deepening ends. Each says that the proof
/// is very long, from the board by so many times longer than from the goal.
fn with_forecasts_apart(problem: &Solvable, times: f64) -> Proof {
    let Simulation { mut pool, mut workers, mut search } = Simulation::new(2, problem.clone());
    (workers.refuses, workers.refuses_beams) = (Some(Strength::Strong), true);
    let fewest = fewest_moves(problem);
    while search.status() != Status::Finished {
        for (slot, mut reply) in workers.turn(pool.take_commands()) {
            if let Report::Deepened(result) = &mut reply.report {
                let is_from_goal = matches!(workers.last_task(slot), Some(Task::Weigh { .. }));
                result.next_cost = (if is_from_goal { 1e9 } else { 1e9 * times }) as u64;
                (result.at_least, result.growth) = (fewest - 4, Default::default());
                result.found = None;
            }
            pool.receive(slot, reply);
        }
        search.update(&mut pool, 0);
        assert!(search.proof().at_least() <= fewest);
    }
    assert_eq!(search.proof().bounds(), Bounds::Proved(fewest));
    search.proof().clone()
}

#[test]
fn a_proof_goes_from_the_end_with_the_smaller_tree_and_its_moves_solve_the_board() {
    let mut random = seeded(1);
    for (size, times, end) in [
        (Size::FIVE, 3.0, End::Goal),
        (Size::new(6, 3).unwrap(), 3.0, End::Goal),
        (Size::new(3, 7).unwrap(), 3.0, End::Goal),
        (Size::new(6, 3).unwrap(), 0.3, End::Board),
    ] {
        let target = any_target(size, random.random_range(0..size.cells()), &mut random);
        let problem = walked_from(&target, 30, &mut random);
        let proof = with_forecasts_apart(&problem, times);
        assert_eq!(proof.end(), end, "{problem:?}");
        assert!(problem.is_solved_by(proof.best().unwrap()));
    }
}

#[test]
fn shares_count_only_for_the_end_that_they_were_searched_from() {
    let problem = published("korf_felner50").swap_remove(0).0;
    let mut proof = Proof::new(problem.clone());
    proof.offer_quick_solution();
    let bound = proof.at_most().unwrap() - 2;
    let [first, second] = [0, 1].map(|index| Share { index, of: 2 });
    proof.begin_iteration(bound, 2);
    proof.exhausted(bound, first);
    proof.turn_round();
    assert!(!proof.exhausted(bound, second));

    proof.begin_iteration(bound, 2);
    assert!(!proof.exhausted(bound, second));
    let mut resumed = Proof::new(problem);
    resumed.restore(proof.checkpoint().unwrap());
    assert_eq!((resumed.end(), resumed.last_shares()), (End::Goal, Some((1, 2))));
}
