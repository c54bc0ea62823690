//! Boards for tests, and searches so plain that they can judge the real ones.

use std::collections::{HashMap, HashSet};

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Board, Direction, Goal, GoalClass, Metric, Size, Solvable, Target};

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn board(text: &str) -> Board {
    Board::from_canonical(text).unwrap()
}

pub fn solvable(text: &str) -> Solvable {
    board(text).check(Goal::GapLast).unwrap()
}

/// The end of a random walk from the goal that never steps straight back.
pub fn walked(size: Size, steps: usize, random: &mut impl Rng) -> Solvable {
    walked_from(&Target::of(size, Goal::GapLast), steps, random)
}

pub fn walked_from(target: &Target, steps: usize, random: &mut impl Rng) -> Solvable {
    let mut board = target.board().clone();
    let mut last = None;
    let mut taken = 0;
    while taken < steps {
        let direction = Direction::ALL[random.random_range(0..4)];
        if last != Some(direction.opposite()) && board.slide(direction).is_some() {
            last = Some(direction);
            taken += 1;
        }
    }
    board.check_for(target).unwrap()
}

/// The tiles in any order, with the gap in `home`.
pub fn any_target(size: Size, home: usize, random: &mut impl Rng) -> Target {
    let mut board = Board::solved(size, Goal::GapLast);
    (1..size.cells()).for_each(|cell| board.swap(cell, random.random_range(0..=cell)));
    board.swap(board.gap(), home);
    Target::new(board)
}

/// Gap-last's comes first.
pub fn classes(size: Size) -> Vec<GoalClass> {
    let homes = (0..size.cells()).rev();
    let classes =
        homes.map(|home| (home, GoalClass::of(&Target::in_order(size, home), Metric::Moves)));
    classes.filter(|(home, class)| class.home() == *home).map(|(_, class)| class).collect()
}

/// Every arrangement of a small board, solvable or not.
pub fn arrangements(size: Size) -> Vec<Board> {
    let mut boards = vec![Board::solved(size, Goal::GapLast)];
    for cell in 1..size.cells() {
        for index in 0..boards.len() {
            for other in 0..cell {
                let mut swapped = boards[index].clone();
                swapped.swap(cell, other);
                boards.push(swapped);
            }
        }
    }
    boards
}

/// The fewest moves for every solvable board of a small size, by breadth-first search.
pub fn distances(size: Size, goal: Goal) -> HashMap<Board, usize> {
    distances_to(&Target::of(size, goal))
}

pub fn distances_to(target: &Target) -> HashMap<Board, usize> {
    steps_to(target, 1).into_iter().collect()
}

/// The same in taps, the nearest first.
pub fn taps_to(target: &Target) -> Vec<(Board, usize)> {
    steps_to(target, Size::MAX_SIDE)
}

/// A step slides up to `longest` tiles one way.
fn steps_to(target: &Target, longest: usize) -> Vec<(Board, usize)> {
    let mut seen = HashSet::from([target.board().clone()]);
    let mut found = vec![(target.board().clone(), 0)];
    let mut expanded = 0;
    while let Some((board, distance)) = found.get(expanded).cloned() {
        expanded += 1;
        for direction in Direction::ALL {
            let slid = (1..=longest).map_while(|tiles| board.after(&vec![direction; tiles]));
            found.extend(
                slid.filter(|next| seen.insert(next.clone())).map(|next| (next, distance + 1)),
            );
        }
    }
    found
}

/// The fewest moves, by IDA* with the Manhattan distance alone. It shares no code with the solver.
pub fn fewest_moves(problem: &Solvable) -> usize {
    struct Walk {
        tiles: Vec<usize>,
        /// Each cell's neighbours.
        around: Vec<Vec<usize>>,
        /// For each tile, how far each cell is from its home.
        away: Vec<Vec<usize>>,
    }
    fn reaches(
        walk: &mut Walk,
        gap: usize,
        came_from: usize,
        away: usize,
        moves_left: usize,
    ) -> bool {
        away == 0
            || (0..walk.around[gap].len()).any(|nth| {
                let from = walk.around[gap][nth];
                let tile = walk.tiles[from];
                let away = away + walk.away[tile][gap] - walk.away[tile][from];
                from != came_from && away < moves_left && {
                    walk.tiles.swap(from, gap);
                    let reached = reaches(walk, from, gap, away, moves_left - 1);
                    walk.tiles.swap(from, gap);
                    reached
                }
            })
    }
    let tiles: Vec<usize> = problem.board().tiles().iter().map(|&tile| tile.into()).collect();
    let width = problem.size().width();
    let cells = 0..tiles.len();
    let apart =
        |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width);
    let home = |tile: usize| problem.target().board().cell_of(tile as u8).unwrap_or(0);
    let around =
        cells.clone().map(|a| cells.clone().filter(|&b| apart(a, b) == 1).collect()).collect();
    let away = (0..=tiles.len())
        .map(|tile| cells.clone().map(|cell| apart(cell, home(tile))).collect())
        .collect();
    let mut walk = Walk { tiles, around, away };
    let start = cells
        .filter(|&cell| walk.tiles[cell] != 0)
        .map(|cell| walk.away[walk.tiles[cell]][cell])
        .sum();
    let gap = problem.board().gap();
    (start..).step_by(2).find(|&bound| reaches(&mut walk, gap, gap, start, bound)).unwrap()
}

/// The boards of a file in `tests/data`, each with its published length.
pub fn published(name: &str) -> Vec<(Solvable, usize)> {
    let text =
        std::fs::read_to_string(format!("{}/tests/data/{name}.tsv", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let entry = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let tiles: Vec<_> = fields[1].split(' ').map(|tile| tile.parse().unwrap()).collect();
        let side = tiles.len().isqrt();
        let board = Board::new(Size::new(side, side).unwrap(), tiles).unwrap();
        (board.check(Goal::GapLast).unwrap(), fields[2].parse().unwrap())
    };
    text.lines().filter(|line| !line.starts_with('#')).skip(1).map(entry).collect()
}
