use std::collections::{HashMap, VecDeque};

use rand::RngExt;
use rand::seq::SliceRandom;

use super::goals::Goals;
use super::meeting::{Advance, Meeting};
use super::*;
use crate::puzzle::testing::{board, seeded, walked_from};
use crate::puzzle::{Board, Cell, Direction, Metric, Size, Solvable, Target};
use crate::search::Strength;
use crate::solver::testing::{Workers, pool};
use crate::solver::{Bounds, Effort, Pool, Proof, Search, Status, TimeLimit};

const LIMIT: TimeLimit = TimeLimit { first_answer_ms: 100, total_ms: 15_000 };

/// A picture as letters, the same for the same look, with `_` for the gap.
struct Picture {
    size: Size,
    letters: Vec<u8>,
    target: Target,
    kinds: Kinds,
}

impl Picture {
    fn new(text: &str) -> Self {
        let letters: Vec<u8> = text.bytes().filter(|&letter| letter != b'/').collect();
        let height = text.split('/').count();
        let size = Size::new(letters.len() / height, height).unwrap();
        let homes_of =
            |letter| Vec::from_iter((0..letters.len()).filter(|&it| letters[it] == letter));
        let target = Target::taken_out(size, homes_of(b'_')[0]);
        let groups: Vec<Vec<Cell>> = (b'a'..=b'z').map(homes_of).collect();
        Self { size, kinds: Kinds::on(target.board(), &groups), letters, target }
    }

    fn look_of(&self, board: &Board) -> Vec<u8> {
        let letter = |&tile: &u8| tile.checked_sub(1).map_or(b'_', |it| self.letters[it as usize]);
        board.tiles().iter().map(letter).collect()
    }

    /// Its pieces in any order at all.
    fn scrambled(&self, metric: Metric, random: &mut impl rand::Rng) -> Solvable {
        let mut tiles = self.target.board().tiles().to_vec();
        tiles.shuffle(random);
        let board = Board::as_numbered(self.size, tiles).unwrap();
        self.kinds.solvable(&board, &self.target).unwrap().with_metric(metric)
    }

    /// For every look, by breadth-first search on the letters. It shares no code with the solver.
    fn fewest(&self, metric: Metric) -> HashMap<Vec<u8>, usize> {
        let (width, height) = (self.size.width() as isize, self.size.height() as isize);
        let mut fewest = HashMap::from([(self.letters.clone(), 0)]);
        let mut waiting = VecDeque::from([self.letters.clone()]);
        while let Some(look) = waiting.pop_front() {
            let gap = look.iter().position(|&letter| letter == b'_').unwrap() as isize;
            let length = fewest[&look] + 1;
            for (across, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                let (mut next, mut x, mut y) = (look.clone(), gap % width, gap / width);
                while (0..width).contains(&(x + across)) && (0..height).contains(&(y + down)) {
                    next.swap((y * width + x) as usize, ((y + down) * width + x + across) as usize);
                    (x, y) = (x + across, y + down);
                    if !fewest.contains_key(&next) {
                        fewest.insert(next.clone(), length);
                        waiting.push_back(next.clone());
                    }
                    if metric == Metric::Moves {
                        break;
                    }
                }
            }
        }
        fewest
    }

    fn assert_is_finished_by(&self, search: &AnyGoalSearch, problem: &Solvable) {
        let proof = search.proof();
        let end = problem.board().after(proof.best().unwrap()).unwrap();
        assert_eq!(self.look_of(&end), self.letters);
        assert_eq!(proof.problem().board(), problem.board());
        assert_eq!(*proof.problem().target().board(), end);
    }
}

struct Bench {
    pool: Pool,
    workers: Workers,
    now: u64,
}

impl Bench {
    fn new() -> Self {
        Self { pool: pool(2), workers: Workers::default(), now: 0 }
    }

    fn start(
        &mut self,
        picture: &Picture,
        problem: &Solvable,
        known: &[Direction],
    ) -> AnyGoalSearch {
        let kinds = picture.kinds.clone();
        AnyGoalSearch::start(&mut self.pool, problem.clone(), kinds, known, LIMIT, self.now)
    }

    /// The fewest to one goal, if this effort proves it.
    fn alone(&mut self, goal: &Solvable, effort: Effort) -> Option<usize> {
        let mut search = Search::start(&mut self.pool, Proof::new(goal.clone()), effort, None, 0);
        while search.is_running() {
            self.workers.serve(&mut self.pool);
            search.update(&mut self.pool, 0);
        }
        search.proof().bounds().shortest()
    }

    fn turn(&mut self, search: &mut AnyGoalSearch, ms: u64) {
        self.workers.serve(&mut self.pool);
        self.now += ms;
        search.update(&mut self.pool, self.now);
    }
}

const SMALL_PICTURES: [&str; 9] = [
    "aab/cd_",
    "aaa/b_c/ddd",
    "aab/bcc/dd_",
    "_aa/aab/cde",
    "aaaa/bc_d",
    "aaa/aaa/bc_",
    "aaa/a_a/aab",
    "aaaa/aaaa/bcd_",
    "aaaa/aaaa/aaaa/bcd_",
];

/// In each metric, with the fewest for every look.
fn small_pictures() -> impl Iterator<Item = (Picture, Metric, HashMap<Vec<u8>, usize>)> {
    let in_metric = |text, metric| (Picture::new(text), metric, Picture::new(text).fewest(metric));
    SMALL_PICTURES.into_iter().flat_map(move |text| Metric::ALL.map(|it| in_metric(text, it)))
}

#[test]
fn the_bounds_always_hold_the_fewest_and_end_by_proving_it() {
    let mut random = seeded(1);
    for (picture, metric, all_fewest) in small_pictures() {
        let mut bench = Bench::new();
        for _ in 0..12 {
            let problem = picture.scrambled(metric, &mut random);
            let fewest = all_fewest[&picture.look_of(problem.board())];
            let mut search = bench.start(&picture, &problem, &[]);
            while search.proof().bounds().is_open() {
                assert!(search.proof().at_least() <= fewest, "{}", problem.board());
                if random.random_ratio(1, 20) {
                    search.stop(&mut bench.pool, bench.now);
                    picture.assert_is_finished_by(&search, &problem);
                }
                search.resume(&mut bench.pool, bench.now);
                bench.turn(&mut search, random.random_range(0..400));
            }
            let outcome = (search.proof().bounds(), search.status());
            assert_eq!(outcome, (Bounds::Proved(fewest), Status::Finished), "{}", problem.board());
            picture.assert_is_finished_by(&search, &problem);
        }
    }
}

#[test]
fn the_two_ends_meet_in_a_shortest_solution() {
    let mut random = seeded(2);
    for (picture, metric, all_fewest) in small_pictures() {
        for _ in 0..30 {
            let problem = picture.scrambled(metric, &mut random);
            let fewest = all_fewest[&picture.look_of(problem.board())];
            assert!(picture.kinds.least_length(&problem) <= fewest);
            let Some(mut meeting) = Meeting::begin(&problem, &picture.kinds) else {
                assert_eq!(fewest, 0);
                continue;
            };
            let moves = loop {
                match meeting.advance(50) {
                    Advance::GoesOn => assert!(meeting.at_least() <= fewest),
                    Advance::Met(moves) => break moves,
                    Advance::OutOfRoom => panic!("{}", problem.board()),
                }
            };
            assert_eq!((metric.count(&moves), meeting.at_least()), (fewest, fewest));
            assert_eq!(picture.look_of(&problem.board().after(&moves).unwrap()), picture.letters);
        }
    }
}

#[test]
fn each_goal_in_reach_comes_once_and_too_many_are_never_taken_for_all() {
    let mut random = seeded(3);
    for (text, in_reach) in [
        ("aab/cd_", Some(1)),
        ("aaa/b_c/ddd", Some(18)),
        ("aaaa/aaaa/bcd_", Some(20_160)),
        ("aaaa/aaaa/abc_", None),
    ] {
        let picture = Picture::new(text);
        let mut goals = Goals::of(&picture.scrambled(Metric::Moves, &mut random), &picture.kinds);
        let mut taken = std::collections::HashSet::new();
        while let Some(goal) = goals.take() {
            assert_eq!(picture.look_of(goal.target().board()), picture.letters);
            assert!(taken.insert(goal));
        }
        assert_eq!(goals.were_all_taken().then_some(taken.len()), in_reach);
    }
}

#[test]
fn the_more_tiles_are_alike_the_fewer_goals_are_taken_at_once() {
    for (text, at_once) in [("aaaa/aaaa/bcd_", 18), ("aaaaa/aaaaa/aaaaa/aaaaa/abcd_", 3)] {
        let picture = Picture::new(text);
        let goals = Goals::of(&picture.scrambled(Metric::Moves, &mut seeded(3)), &picture.kinds);
        assert_eq!(goals.at_once(), at_once);
    }
}

#[test]
fn goals_that_a_brief_search_leaves_open_are_searched_in_full() {
    let picture = Picture::new("aabc/adef/ghij/klm_");
    let (mut bench, mut random) = (Bench::new(), seeded(6));
    // Without tables, a board need not be hard to outlast a brief search.
    bench.workers.refuses = Some(Strength::Quick);
    let mut too_hard_to_be_brief = 0;
    for _ in 0..8 {
        let problem = walked_from(&picture.target, 50, &mut random);
        let mut goals = Goals::of(&problem, &picture.kinds);
        let each = std::iter::from_fn(|| goals.take()).map(|goal| {
            too_hard_to_be_brief += usize::from(bench.alone(&goal, Effort::Brief).is_none());
            bench.alone(&goal, Effort::Full).unwrap()
        });
        let fewest = each.min().unwrap();
        let mut search = bench.start(&picture, &problem, &[]);
        while search.is_running() {
            assert!(search.proof().at_least() <= fewest);
            bench.turn(&mut search, 0);
        }
        assert_eq!(search.proof().bounds(), Bounds::Proved(fewest), "{}", problem.board());
    }
    assert!(too_hard_to_be_brief > 3, "{too_hard_to_be_brief}");
}

#[test]
fn eight_pieces_of_sky_are_proved_on_four_by_four() {
    let picture = Picture::new("aaaa/aaaa/bcde/fgh_");
    let (mut bench, mut random) = (Bench::new(), seeded(4));
    for metric in Metric::ALL {
        let problem = picture.scrambled(metric, &mut random);
        let mut search = bench.start(&picture, &problem, &[]);
        while search.is_running() {
            bench.turn(&mut search, 0);
        }
        assert!(search.proof().is_proved(), "{:?}", search.proof().bounds());
        picture.assert_is_finished_by(&search, &problem);
    }
}

#[test]
fn a_board_that_is_beyond_proof_gets_a_solution_and_keeps_it_for_the_next_search() {
    let sky = "aaaaaaaaaa/".repeat(8);
    for text in ["aaaaa/aaabc/defgh/ijklm/nopq_".into(), format!("{sky}bcdefghijk/lmnopqrst_")] {
        let (picture, mut bench) = (Picture::new(&text), Bench::new());
        let problem = picture.scrambled(Metric::Moves, &mut seeded(5));
        let mut search = bench.start(&picture, &problem, &[]);
        while search.is_running() {
            bench.turn(&mut search, 100);
        }
        assert_eq!((search.status(), bench.now), (Status::OutOfTime, LIMIT.total_ms));
        assert!(search.proof().bounds().is_open());
        picture.assert_is_finished_by(&search, &problem);
        let again = bench.start(&picture, &problem, search.proof().best().unwrap());
        assert_eq!(again.proof().best(), search.proof().best());
    }
}

#[test]
fn groups_that_overlap_are_one_kind_and_cells_without_a_tile_are_in_none() {
    let board = board("3 1 2/4 5 0");
    let untidy = [vec![0, 1], vec![3, 3], vec![4, 5, 99], vec![2, 1], vec![]];
    assert_eq!(Kinds::on(&board, &untidy), Kinds::on(&board, &[vec![0, 1, 2]]));
    assert_eq!(Kinds::on(&board, &untidy).look_of(&board), [1, 1, 1, 4, 5, 0]);
}
