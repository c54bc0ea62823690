//! Reviews of games, on simulated workers.

use std::collections::HashSet;

use rand::RngExt;

use super::testing::{Workers, pool};
use super::*;
use crate::Solver;
use crate::puzzle::testing::{distances, fewest_moves, published, seeded};
use crate::puzzle::{Direction, Goal, Size, Solvable};
use crate::search::layers;
use crate::worker::Request;

/// A clumsy game: the layer method, with a stray slide now and then.
fn played(start: &Solvable, seed: u64) -> Vec<Direction> {
    let mut random = seeded(seed);
    let mut moves = Vec::new();
    let mut position = start.clone();
    while let Some(stage) = layers::stages(&position.clone(), layers::Method::Rows).next() {
        let direction = if random.random_ratio(1, 12) {
            Direction::ALL[random.random_range(0..4)]
        } else {
            stage.moves[0]
        };
        if let Some(next) = position.after(&[direction]) {
            position = next;
            moves.push(direction);
        }
    }
    moves
}

pub(super) fn analysed(
    pool: &mut Pool,
    workers: &mut Workers,
    start: &Solvable,
    seed: u64,
) -> Analysis {
    let mut analysis = Analysis::new(start, &played(start, seed)).unwrap();
    while !analysis.is_complete() {
        analysis.update(pool, 0);
        workers.serve(pool);
    }
    analysis
}

#[test]
fn an_analysis_is_exact_on_3x3_and_4x4() {
    let mut pool = pool(2);
    let mut workers = Workers::default();
    let mut solver = Solver::new();
    let known = distances(Size::THREE, Goal::GapLast);
    let small = (0..20).map(|seed| (Size::THREE, seed));
    for (size, seed) in small.chain([(Size::FOUR, 1), (Size::FOUR, 2)]) {
        let start = Solvable::shuffled(size, Goal::GapLast, &mut seeded(seed));
        for proof in analysed(&mut pool, &mut workers, &start, seed).proofs() {
            let fewest = match known.get(proof.problem().board()) {
                Some(&fewest) => fewest,
                None => solver.solve(proof.problem(), |_| true).moves.len(),
            };
            assert_eq!(proof.bounds(), Bounds::Proved(fewest));
        }
    }
}

#[test]
fn an_analysis_of_5x5_gives_bounds_that_hold_the_truth() {
    let (start, fewest) = published("korf_felner50").swap_remove(0);
    let analysis = analysed(&mut pool(2), &mut Workers::default(), &start, 1);
    let first = &analysis.proofs()[0];
    assert!(first.at_least() < fewest);
    assert!((fewest..=fewest + 4).contains(&first.at_most().unwrap()));
    for proof in analysis.proofs().iter().rev().take(25) {
        assert_eq!(proof.bounds(), Bounds::Proved(fewest_moves(proof.problem())));
    }
}

#[test]
fn a_large_boards_game_is_sketched_from_end_to_end_before_it_is_walked() {
    let start = Solvable::shuffled(Size::new(6, 6).unwrap(), Goal::GapLast, &mut seeded(1));
    let (mut pool, mut workers) = (pool(2), Workers::default());
    let mut analysis = Analysis::new(&start, &played(&start, 1)[..400]).unwrap();
    while analysis.done().count() < 9 {
        analysis.update(&mut pool, 0);
        workers.serve(&mut pool);
    }
    let done: Vec<_> = analysis.done().collect();
    assert_eq!(done, [0, 50, 100, 150, 200, 250, 300, 350, 400]);
    for proof in done.into_iter().map(|position| &analysis.proofs()[position]) {
        assert!(proof.at_most().unwrap() < 2 * proof.at_least());
    }
}

#[test]
fn where_the_band_is_wide_most_positions_take_their_line_from_a_neighbour() {
    let start = Solvable::shuffled(Size::new(9, 9).unwrap(), Goal::GapLast, &mut seeded(2));
    let (mut pool, mut workers) = (pool(2), Workers::default());
    let mut analysis = Analysis::new(&start, &played(&start, 2)[..60]).unwrap();
    let mut boards = HashSet::new();
    while !analysis.is_complete() {
        analysis.update(&mut pool, 0);
        let commands = pool.take_commands();
        for command in &commands {
            if let Command::Send(_, Request::Start { board, .. }) = command {
                boards.insert(board.clone());
            }
        }
        workers.turn(commands).into_iter().for_each(|(slot, reply)| pool.receive(slot, reply));
    }
    assert!(boards.len() < 12, "{} positions were searched", boards.len());
    assert_eq!(analysis.done().count(), 61);
    assert!(analysis.proofs().iter().all(|proof| proof.at_most().unwrap() < 2 * proof.at_least()));
}
