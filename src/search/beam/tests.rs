use rand::{Rng, RngExt};

use super::children::Children;
use super::features::Features;
use super::grid::{self, STRIDE};
use super::network::{HIDDEN, LARGEST_WINDOW_WEIGHT, Network, OUTPUT, SCALE, trained_weights};
use super::permutation::Permutation;
use super::ranking::{Change, NO_DIRECTION, Ranking};
use super::search::{Beam, End};
use super::tap_ranking::TapRanking;
use super::{Attempt, BeamPlan};
use crate::puzzle::testing::{published, seeded};
use crate::puzzle::{Board, Direction, Goal, Metric, Size, Solvable};
use crate::search::symmetry::Symmetry;
use crate::search::vectors::with_vectors;
use crate::search::{Outcome, Resumable};

const ANY_LENGTH: usize = 9999;

fn every_size() -> impl Iterator<Item = Size> {
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    sides().flat_map(move |width| sides().filter_map(move |height| Size::new(width, height)))
}

/// Any two of these can reach one another, wherever their gaps are.
fn shuffled(size: Size, random: &mut impl Rng) -> Board {
    Solvable::shuffled(size, Goal::GapLast, random).board().clone()
}

fn plan(width: usize, variant: u32) -> BeamPlan {
    BeamPlan { width, shorter_than: ANY_LENGTH, variant, within_ms: None }
}

fn solve(start: &Board, goal: &Board, plan: BeamPlan) -> Option<Vec<Direction>> {
    solve_in(Metric::Moves, start, goal, plan)
}

fn solve_in(metric: Metric, start: &Board, goal: &Board, plan: BeamPlan) -> Option<Vec<Direction>> {
    let mut attempt = Attempt::new(start, goal, metric, plan).unwrap();
    match std::iter::repeat_with(|| attempt.advance(999)).flatten().next().unwrap() {
        Outcome::Found(moves) => {
            assert_eq!(start.after(&moves).as_ref(), Some(goal), "{start} to {goal}");
            Some(moves)
        }
        Outcome::GaveUp => None,
        Outcome::Exhausted => panic!("a beam proves nothing"),
    }
}

/// The network's definition, with nothing carried over from another position.
fn plain_rank(weights: &[i16], position: &Permutation, metric: Metric) -> i32 {
    let weight = |index: usize| i32::from(weights[index]);
    let Features { windows, terms } = Features::of(position, metric);
    let mut rank = SCALE * terms.into_iter().map(weight).sum::<i32>();
    for rows in windows {
        for unit in 0..HIDDEN {
            let hidden: i32 = rows.iter().map(|row| weight(row + unit)).sum();
            rank += hidden.max(0) * weight(OUTPUT + unit);
        }
    }
    rank
}

#[test]
fn each_slide_changes_the_rank_as_the_plain_network_says() {
    let weights = trained_weights(Metric::Moves);
    assert!(weights[..OUTPUT].iter().all(|weight| weight.abs() <= LARGEST_WINDOW_WEIGHT));
    let mut random = seeded(1);
    for size in every_size() {
        let [start, goal] = [(); 2].map(|()| shuffled(size, &mut random));
        let mut position = Permutation::between(&start, &goal);
        let mut ranking = Ranking::new(Network::trained(Metric::Moves), size, position.gap_home());
        let mut back = NO_DIRECTION;
        for _ in 0..200 {
            let way = Direction::ALL[random.random_range(0..4)];
            let Some(from) = size.neighbour(position.gap, way.opposite()) else { continue };
            let mut homes: Vec<_> =
                position.homes.iter().map(|&home| grid::place(size, home)).collect();
            homes.extend([u8::MAX; STRIDE]);
            let left_out = if back == way as u8 { NO_DIRECTION } else { back };
            let Change { rank, manhattan } = with_vectors!(simd => {
                ranking.look_at(simd, &homes, position.gap, left_out);
                let slides = [
                    Ranking::slide::<0, _>,
                    Ranking::slide::<1, _>,
                    Ranking::slide::<2, _>,
                    Ranking::slide::<3, _>,
                ];
                slides[way as usize](&ranking, simd, homes[from], from, position.gap)
            });

            let before = position.clone();
            position.slide(way);
            back = way.opposite() as u8;
            let plain_rank = |position| plain_rank(&weights, position, Metric::Moves);
            assert_eq!(rank, plain_rank(&position) - plain_rank(&before));
            assert_eq!(manhattan, position.manhattan() as i16 - before.manhattan() as i16);
        }
    }
}

#[test]
fn each_tap_is_ranked_as_the_plain_network_says() {
    let weights = trained_weights(Metric::Taps);
    assert!(weights[..OUTPUT].iter().all(|weight| weight.abs() <= LARGEST_WINDOW_WEIGHT));
    let mut random = seeded(4);
    for size in every_size() {
        let mut ranking = TapRanking::new(Network::trained(Metric::Taps), size);
        for is_vertical in [true, false].repeat(4) {
            let [start, goal] = [(); 2].map(|()| shuffled(size, &mut random));
            let position = Permutation::between(&start, &goal);
            let homes: Vec<_> =
                position.homes.iter().map(|&home| grid::place(size, home)).collect();
            let mut children = Children::with_room(0).unwrap();
            ranking.list(&homes, position.gap, is_vertical, &mut children);

            let seen =
                position.image(if is_vertical { Symmetry::TRANSPOSED } else { Symmetry::NONE });
            assert_eq!(children.listed.len(), seen.size.width() - 1);
            for child in children.listed {
                let mut tapped = seen.clone();
                let end = seen.size.cell(seen.size.row(seen.gap), child.choice.into());
                seen.size
                    .moves_through(&[seen.gap, end])
                    .into_iter()
                    .for_each(|way| tapped.slide(way));
                assert_eq!(child.rank, plain_rank(&weights, &tapped, Metric::Taps));
                assert_eq!(child.manhattan, tapped.manhattan() as i16);
            }
        }
    }
}

#[test]
fn every_variant_joins_any_two_boards_of_any_size() {
    let mut random = seeded(2);
    for (size, variant) in every_size().zip(0..) {
        let [start, goal] = [(); 2].map(|()| shuffled(size, &mut random));
        for metric in Metric::ALL {
            // On the smallest boards, a beam may have seen all that lies ahead of it.
            assert!(
                solve_in(metric, &start, &goal, plan(40, variant)).is_some() || size.cells() <= 6
            );
            assert_eq!(solve_in(metric, &start, &start, plan(40, variant)), Some(Vec::new()));
        }
    }
}

#[test]
fn a_beam_that_stalls_is_finished_by_layers() {
    const WIDTH: usize = 3;
    let mut random = seeded(3);
    let size = Size::new(9, 8).unwrap();
    let mut stalls = 0;
    for _ in 0..10 {
        let [start, goal] = [(); 2].map(|()| shuffled(size, &mut random));
        let position = Permutation::between(&start, &goal);
        let mut beam =
            Beam::new(Network::trained(Metric::Moves), Metric::Moves, &position, WIDTH, ANY_LENGTH)
                .unwrap();
        let end = std::iter::repeat_with(|| beam.step(WIDTH).unwrap()).flatten().next();
        if let Some(End::Stalled(_)) = end {
            stalls += 1;
            assert!(solve(&start, &goal, plan(WIDTH, 0)).is_some());
        }
    }
    assert!(stalls > 0);
}

#[test]
fn a_beam_gives_nothing_as_long_as_its_limit() {
    for (problem, fewest) in published("korf100").into_iter().take(20) {
        let goal = Board::solved(Size::FOUR, Goal::GapLast);
        let plan = BeamPlan { shorter_than: fewest, ..plan(200, 0) };
        assert_eq!(solve(problem.board(), &goal, plan), None);
    }
}

#[test]
fn a_beam_narrows_to_end_in_time() {
    const NODES_PER_MS: f64 = 1000.0;
    let (problem, fewest) = published("korf_felner50").swap_remove(0);
    let goal = Board::solved(Size::FIVE, Goal::GapLast);
    let plan = BeamPlan { shorter_than: fewest + 12, within_ms: Some(800), ..plan(50_000, 0) };
    let mut attempt = Attempt::new(problem.board(), &goal, Metric::Moves, plan).unwrap();
    let outcome = loop {
        if let Some(outcome) = attempt.advance(4000) {
            break outcome;
        }
        attempt.keep_time(attempt.nodes() as f64 / NODES_PER_MS);
    };
    assert!(matches!(outcome, Outcome::Found(moves) if problem.is_solved_by(&moves)));
    assert!((500.0..=800.0).contains(&(attempt.nodes() as f64 / NODES_PER_MS)));
}

/// Guards the weights and the search together against getting worse.
#[test]
fn narrow_beams_come_within_two_percent_of_shortest_on_5x5() {
    let goal = Board::solved(Size::FIVE, Goal::GapLast);
    let mut found = 0;
    let mut shortest = 0;
    for (problem, fewest) in published("korf_felner50") {
        let length = |variant| solve(problem.board(), &goal, plan(500, variant)).unwrap().len();
        found += length(0).min(length(1));
        shortest += fewest;
    }
    assert!(found * 100 <= shortest * 102, "{found} against {shortest}");
}

#[test]
fn narrow_beams_come_within_three_percent_of_the_fewest_taps_on_4x4() {
    let goal = Board::solved(Size::FOUR, Goal::GapLast);
    let mut found = 0;
    let mut shortest = 0;
    for (problem, fewest) in published("korf100_taps") {
        let solve = |plan| solve_in(Metric::Taps, problem.board(), &goal, plan);
        let length = |variant| Metric::Taps.count(&solve(plan(500, variant)).unwrap());
        found += length(0).min(length(1));
        shortest += fewest;
        assert_eq!(solve(BeamPlan { shorter_than: fewest, ..plan(100, 0) }), None);
    }
    assert!(found * 100 <= shortest * 103, "{found} against {shortest}");
}
