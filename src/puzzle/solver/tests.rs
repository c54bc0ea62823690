//! Every pruning and every split of work, judged by searches that have none.

use rand::RngExt;

use super::*;
use crate::puzzle::testing::{distances, fewest_moves, published, seeded, walked};
use crate::puzzle::{Goal, Size, Solvable};

fn built(size: Size, strength: Strength) -> Option<Rc<Tables>> {
    let mut build = (strength > Strength::Plain).then(|| TablesBuild::new(size, strength))?;
    std::iter::repeat_with(|| build.advance().unwrap()).flatten().next().map(Rc::new)
}

fn run(mut search: Box<dyn Search>) -> Outcome {
    std::iter::repeat_with(|| search.advance(500)).flatten().next().unwrap()
}

/// Share `n` is searched with the `n`th of `tables`, as by workers that have not all built the same.
fn assert_exact(problem: &Solvable, fewest: usize, tables: &[Option<Rc<Tables>>], shares: u32) {
    let board = problem.board();
    let outcomes = |bound| {
        let share = move |(index, tables): (u32, &Option<_>)| {
            run(sweep(tables.clone(), board, bound, Share { index, of: shares }))
        };
        (0..shares).zip(tables.iter().cycle()).map(share)
    };
    assert!(tables.iter().flatten().all(|tables| tables.estimate(board) <= fewest), "{board}");
    assert!(fewest < 2 || outcomes(fewest - 2).all(|outcome| outcome == Outcome::Exhausted), "{board}");
    // A bound above the shortest must not be exhausted either: the plan may skip iterations.
    for bound in [fewest, fewest + 2] {
        match outcomes(bound).find(|outcome| *outcome != Outcome::Exhausted) {
            Some(Outcome::Found(moves)) => {
                assert!(moves.len() <= bound && problem.is_solved_by(&moves), "{board}")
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
            let (a, b) = (random.random_range(0..size.cells()), random.random_range(0..size.cells()));
            board.swap(a, b);
            if mirror(a) != b {
                board.swap(mirror(a), mirror(b));
            }
        }
        board
            .check(Goal::GapLast)
            .ok()
            .filter(|_| sweep::is_own_mirror(&board) && (1..=20).contains(&plain_estimate(&board)))
    };
    std::iter::repeat_with(candidate).flatten().take(count).collect()
}

#[test]
fn plain_search_matches_breadth_first_search_on_every_3x3_board() {
    for (board, fewest) in distances(Size::THREE, Goal::GapLast) {
        let problem = board.check(Goal::GapLast).unwrap();
        let moves = shortest_small(&problem);
        assert!(moves.len() == fewest && problem.is_solved_by(&moves), "{board}");
    }
}

#[test]
fn each_estimate_and_split_matches_the_independent_search_on_4x4() {
    let tables =
        [Strength::Strong, Strength::Quick, Strength::Plain].map(|strength| built(Size::FOUR, strength));
    let mut random = seeded(1);
    let walks = (0..3000).map(|nth| walked(Size::FOUR, nth % 44, &mut random));
    for (problem, shares) in walks.chain(own_mirrors(Size::FOUR, 150)).zip([2, 3, 7].into_iter().cycle()) {
        let fewest = fewest_moves(&problem);
        tables.chunks(1).for_each(|alone| assert_exact(&problem, fewest, alone, 1));
        assert_exact(&problem, fewest, &tables, shares);
    }
    for (problem, fewest) in published("korf100") {
        assert_exact(&problem, fewest, &tables[..2], 5);
    }
}

#[test]
fn tables_for_other_shapes_match_the_independent_search() {
    let mut random = seeded(2);
    let quick = [(4, 3), (3, 4), (2, 6), (7, 2), (3, 5), (8, 2), (6, 3), (2, 10), (4, 6), (5, 5)];
    let quick = quick.map(|(width, height)| (Size::new(width, height).unwrap(), Strength::Quick));
    for (size, strength) in quick.into_iter().chain([(Size::FIVE, Strength::Strong)]) {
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
fn a_beam_gives_a_valid_solution_within_its_limit_or_none() {
    let mut random = seeded(4);
    let wide = Size::new(7, 4).unwrap();
    for (size, tables) in [(Size::FOUR, built(Size::FOUR, Strength::Quick)), (Size::FIVE, None), (wide, None)]
    {
        for salt in 0..8 {
            let problem = Solvable::shuffled(size, Goal::GapLast, &mut random);
            let search = |shorter_than| {
                run(beam(tables.clone(), problem.board(), BeamPlan { width: 200, shorter_than, salt })
                    .unwrap())
            };
            let Outcome::Found(moves) = search(9999) else { panic!("{}", problem.board()) };
            assert!(problem.is_solved_by(&moves));
            assert_eq!(search(plain_estimate(problem.board())), Outcome::GaveUp);
        }
    }
}
