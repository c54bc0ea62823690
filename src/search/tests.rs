//! Every pruning and every split of work, judged by searches that have none.

use std::sync::Arc;

use rand::RngExt;

use super::patterns::{Recipe, Tables, TablesBuild, Turn};
use super::*;
use crate::puzzle::testing::{
    any_target, classes, distances_to, fewest_moves, published, seeded, walked, walked_from,
};
use crate::puzzle::{Board, Goal, GoalClass, Metric, Size, Solvable, Target};

pub fn built(size: Size, strength: Strength) -> Option<Arc<Tables>> {
    built_for(classes(size)[0], strength)
}

pub fn built_for(class: GoalClass, strength: Strength) -> Option<Arc<Tables>> {
    (strength > Strength::Plain).then(|| built_by(Recipe::usual(class, strength)))
}

pub fn built_by(recipe: Recipe) -> Arc<Tables> {
    let build = TablesBuild::new(recipe);
    loop {
        if let Turn::Completed(tables) = build.advance().unwrap() {
            return tables;
        }
    }
}

pub fn run(mut search: Box<dyn Resumable>) -> Outcome {
    std::iter::repeat_with(|| search.advance(500)).flatten().next().unwrap()
}

fn instance(problem: &Solvable, tables: &Option<Arc<Tables>>) -> Instance {
    Instance::new(&problem.standard(), tables.clone().map(Built::Moves).as_ref())
}

/// Share `n` is searched with the `n`th of `tables`, as by workers that have not all built the
/// same.
fn assert_exact(problem: &Solvable, fewest: usize, tables: &[Option<Arc<Tables>>], shares: u32) {
    let board = problem.board();
    let outcomes = |bound| {
        let share = move |(index, tables): (u32, &Option<_>)| {
            run(instance(problem, tables).iteration(bound, Share { index, of: shares }))
        };
        (0..shares).zip(tables.iter().cycle()).map(share)
    };
    assert!(tables.iter().all(|tables| instance(problem, tables).estimate() <= fewest), "{board}");
    assert!(
        fewest < 2 || outcomes(fewest - 2).all(|outcome| outcome == Outcome::Exhausted),
        "{board}"
    );
    // A bound above the shortest must not be exhausted either: the plan may skip iterations.
    for bound in [fewest, fewest + 2] {
        match outcomes(bound).find(|outcome| *outcome != Outcome::Exhausted) {
            Some(Outcome::Found(moves)) => {
                assert!(
                    moves.len() <= bound && problem.is_solved_by(&problem.own_moves(moves)),
                    "{board}"
                )
            }
            other => panic!("{board}: {other:?} within {bound}"),
        }
    }
}

/// Boards that are their own mirror: mirrored pairs of swaps, from the goal.
fn own_mirrors(size: Size, count: usize) -> Vec<Solvable> {
    let mut random = seeded(3);
    let mirror = |cell| size.cell(size.column(cell), size.row(cell));
    let candidate = || {
        let mut board = Board::solved(size, Goal::GapLast);
        for _ in 0..random.random_range(1..4) {
            let a = random.random_range(0..size.cells());
            let b = random.random_range(0..size.cells());
            board.swap(a, b);
            if mirror(a) != b {
                board.swap(mirror(a), mirror(b));
            }
        }
        let problem = board.check(Goal::GapLast).ok()?;
        let is_easy = (1..=20).contains(&plain_estimate(&problem.standard()));
        (is_easy && problem.standard().is_own_mirror()).then_some(problem)
    };
    std::iter::repeat_with(candidate).flatten().take(count).collect()
}

/// Every board of each small size, for a goal with the gap's home in each cell. Its standard form
/// is as far from solved, and the search finds that distance for every standard form.
#[test]
fn plain_search_matches_breadth_first_search_for_every_home_on_small_sizes() {
    let mut random = seeded(4);
    for (width, height) in [(2, 2), (3, 2), (2, 3), (4, 2), (3, 3)] {
        let size = Size::new(width, height).unwrap();
        for class in classes(size) {
            let standard_goal = Target::new(class.goal());
            let known = distances_to(&standard_goal);
            assert_eq!(2 * known.len(), (1..=size.cells()).product::<usize>());
            for (board, &fewest) in &known {
                assert_shortest(&board.check_for(&standard_goal).unwrap(), fewest);
            }
            let targets = (0..size.cells()).map(|home| any_target(size, home, &mut random));
            for target in targets.filter(|target| GoalClass::of(target, Metric::Moves) == class) {
                for (board, fewest) in distances_to(&target) {
                    let problem = board.check_for(&target).unwrap();
                    assert_eq!(known[problem.standard().board()], fewest, "{problem:?}");
                    if fewest <= 12 {
                        assert_shortest(&problem, fewest);
                    }
                }
            }
        }
    }
}

fn assert_shortest(problem: &Solvable, fewest: usize) {
    let moves = shortest_small(problem);
    assert!(moves.len() == fewest && problem.is_solved_by(&moves), "{problem:?}");
}

#[test]
fn the_tables_for_every_home_match_the_independent_search() {
    let mut random = seeded(5);
    let rectangles =
        [(4, 3), (2, 6), (6, 3), (2, 8)].map(|(width, height)| Size::new(width, height).unwrap());
    for size in [Size::FOUR, Size::FIVE].into_iter().chain(rectangles) {
        for class in classes(size).into_iter().skip(1) {
            let strengths = [Strength::Quick, Strength::Strong].into_iter();
            let strengths =
                strengths.filter(|&strength| strength <= Strength::greatest_in_moves(size));
            let tables: Vec<_> = strengths.map(|strength| built_for(class, strength)).collect();
            for nth in 0..40 * size.cells() {
                let target = any_target(size, nth % size.cells(), &mut random);
                if GoalClass::of(&target, Metric::Moves) == class {
                    let problem = walked_from(&target, nth % 37, &mut random);
                    assert!(matches!(instance(&problem, &tables[0]), Instance::WithTables(_)));
                    let fewest = fewest_moves(&problem);
                    tables.chunks(1).for_each(|alone| assert_exact(&problem, fewest, alone, 3));
                }
            }
        }
    }
}

/// Distance is symmetric, so each published board, as a goal, is as far from the solved board.
#[test]
fn korf100_as_goals_renumbered_at_random_have_the_published_distances() {
    let mut random = seeded(6);
    let tables = classes(Size::FOUR).into_iter().map(|class| built_for(class, Strength::Quick));
    let tables: Vec<_> = tables.flatten().collect();
    for (forwards, fewest) in published("korf100") {
        let numbers = any_target(Size::FOUR, 0, &mut random);
        let renumbered = |board: &Board| {
            board.rearranged(|cell| cell, |tile| numbers.board().tiles()[usize::from(tile)])
        };
        let target = Target::new(renumbered(forwards.board()));
        let backwards = renumbered(forwards.target().board()).check_for(&target).unwrap();
        let own = tables
            .iter()
            .find(|tables| tables.class == GoalClass::of(&target, Metric::Moves))
            .cloned();
        assert_exact(&backwards, fewest, &[own], 2);
    }
}

#[test]
fn each_estimate_and_split_matches_the_independent_search_on_4x4() {
    let tables = [Strength::Strong, Strength::Quick, Strength::Plain]
        .map(|strength| built(Size::FOUR, strength));
    let mut random = seeded(1);
    let walks = (0..3000).map(|nth| walked(Size::FOUR, nth % 44, &mut random));
    for (problem, shares) in
        walks.chain(own_mirrors(Size::FOUR, 150)).zip([2, 3, 7].into_iter().cycle())
    {
        let fewest = fewest_moves(&problem);
        tables.chunks(1).for_each(|alone| assert_exact(&problem, fewest, alone, 1));
        assert_exact(&problem, fewest, &tables, shares);
    }
    for (problem, fewest) in published("korf100") {
        assert_exact(&problem, fewest, &tables[..2], 5);
    }
}

#[test]
fn the_tables_of_every_size_match_the_independent_search() {
    let mut random = seeded(2);
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    let sizes =
        sides().flat_map(|width| sides().filter_map(move |height| Size::new(width, height)));
    let shapes: Vec<_> = sizes
        .flat_map(|size| [(size, Strength::Quick), (size, Strength::Strong)])
        .filter(|&(size, strength)| strength <= Strength::greatest_in_moves(size))
        .collect();
    assert_eq!(shapes.len(), 40);
    for (size, strength) in shapes {
        let tables = [built(size, strength), None];
        let mirrors = if size == Size::FIVE { own_mirrors(size, 4) } else { Vec::new() };
        for problem in (0..150).map(|nth| walked(size, nth % 34, &mut random)).chain(mirrors) {
            let fewest = fewest_moves(&problem);
            assert_exact(&problem, fewest, &tables[..1], 1);
            assert_exact(&problem, fewest, &tables, 3);
        }
    }
}

#[test]
fn every_home_has_a_collection_of_true_partitions_within_its_tables() {
    for class in classes(Size::FIVE) {
        let recipe = Recipe::collection(class, Recipe::MOST_TABLES, None);
        assert!(recipe.shapes().len() <= Recipe::MOST_TABLES);
        let Recipe { partitions, .. } = recipe;
        assert!(partitions.len() >= 20, "{class:?}: {}", partitions.len());
        for partition in &partitions {
            assert!(partition.iter().all(|homes| homes.count_ones() == 6));
            let all = partition.iter().fold(1_u32 << class.home(), |all, homes| all | homes);
            assert_eq!((partition.len(), all), (4, (1 << 25) - 1));
        }
        let mut patterns = partitions.concat();
        patterns.sort_unstable();
        patterns.dedup();
        let touched = |cell: u32| patterns.iter().filter(|&&homes| homes >> cell & 1 == 1).count();
        assert!(
            (0..25).all(|cell| touched(cell) <= patterns::collection::Collection::MOST_TOUCHED)
        );
    }
}

/// The walks are long enough for the survey to hand over, and for every fork of the shares.
#[test]
fn a_collection_matches_the_independent_search_with_fewer_nodes() {
    let class = classes(Size::FIVE)[0];
    let collection = built_by(Recipe::collection(class, 8, None));
    assert!(collection.views.len() > 10);
    let tables = [Some(collection), built(Size::FIVE, Strength::Strong), None];
    let mut random = seeded(7);
    let walks = (0..200).map(|nth| walked(Size::FIVE, nth % 40, &mut random));
    for (problem, shares) in
        walks.chain(own_mirrors(Size::FIVE, 4)).zip([2, 7, 64].into_iter().cycle())
    {
        let fewest = fewest_moves(&problem);
        assert_exact(&problem, fewest, &tables[..1], 1);
        assert_exact(&problem, fewest, &tables, shares);
    }
    let (easiest, fewest) = published("korf_felner50").swap_remove(24);
    assert_exact(&easiest, fewest, &tables[..1], Share::MOST);
    let [in_collection, in_two_views] = [0, 1].map(|nth| {
        let mut iteration = instance(&easiest, &tables[nth]).iteration(fewest - 2, Share::WHOLE);
        assert_eq!(iteration.advance(u64::MAX), Some(Outcome::Exhausted));
        iteration.nodes()
    });
    assert!(3 * in_collection < 2 * in_two_views, "{in_collection} {in_two_views}");
}

#[test]
fn each_path_is_in_exactly_one_share() {
    let mut random = seeded(8);
    for of in [1, 2, 3, 7, 64, 100, Share::MOST] {
        for _ in 0..300 {
            let trail: u32 = random.random();
            let holds = |&index: &u32| {
                let begun = |depth: usize| trail & (u32::MAX >> (32 - 2 * depth));
                (1..=16).all(|depth| Share { index, of }.admits(depth, begun(depth)))
            };
            assert_eq!((0..of).filter(holds).count(), 1);
        }
    }
}

/// If this fails, what is stored means something else now: raise `FORMAT` in `library/cache.rs`.
#[test]
fn what_the_cache_holds_is_laid_out_as_before() {
    let digest = twox_hash::XxHash3_64::oneshot;
    let tables = built(Size::FIVE, Strength::Strong).unwrap();
    let shares: Vec<_> = (0..1 << 16)
        .map(|trail| u8::from(Share { index: 5, of: 12 }.admits(8 + trail as usize % 9, trail)))
        .chain((0..1 << 16).map(|trail| Share { index: 5, of: 12 }.holds_in_taps(trail).into()))
        .collect();
    let parts = [&tables.patterns[0].table.bits[..], &tables.automaton.to_bytes(), &shares];
    assert_eq!(
        parts.map(digest),
        [12111687871193153782, 10282272915841188252, 3393081607384100749]
    );
}

/// Any change to the search, the prunings or the tables shows here. If one is meant, say why in
/// the commit, and update `docs/benchmark.md`.
#[test]
fn the_node_signatures_of_korf100_stand() {
    for (strength, signature) in [(Strength::Quick, 25_746_611), (Strength::Strong, 5_240_914)] {
        let tables = built(Size::FOUR, strength);
        let mut nodes = 0;
        for (problem, fewest) in published("korf100") {
            let instance = instance(&problem, &tables);
            for bound in (instance.estimate()..=fewest).step_by(2) {
                let mut iteration = instance.iteration(bound, Share::WHOLE);
                assert!(iteration.advance(u64::MAX).is_some());
                nodes += iteration.nodes();
            }
        }
        assert_eq!(nodes, signature);
    }
}

#[test]
fn an_iteration_keeps_to_its_budget_even_while_it_retraces_a_solution() {
    const BUDGET: u64 = 100;
    const ONE_BATCH: u64 = 256;
    let tables = built(Size::FOUR, Strength::Quick);
    for (problem, fewest) in published("korf100").into_iter().take(10) {
        let mut iteration = instance(&problem, &tables).iteration(fewest, Share::WHOLE);
        let mut outcome = None;
        while outcome.is_none() {
            let before = iteration.nodes();
            outcome = iteration.advance(BUDGET);
            assert!(iteration.nodes() - before <= BUDGET + ONE_BATCH);
        }
        assert!(matches!(outcome, Some(Outcome::Found(moves)) if problem.is_solved_by(&moves)));
    }
}
