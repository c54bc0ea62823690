//! The random boards that the ranking learns on.

use fifteen::training::Permutation;
use fifteen::{Board, Goal, Size, Tile};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

/// Sides of squares, as often as each is listed. Large boards take long, and teach much the same.
const SQUARES: [usize; 16] = [4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 8, 9, 10];
const SHARE_OF_RECTANGLES: f64 = 0.35;
/// Smaller boards are solved exactly at once.
const FEWEST_CELLS: usize = 12;

pub fn random_size(most_cells: usize, random: &mut impl Rng) -> Size {
    loop {
        let size = if random.random_bool(SHARE_OF_RECTANGLES) {
            let mut side =
                || random.random_range(Size::MIN_SIDE as u32..=Size::MAX_SIDE as u32) as usize;
            Size::new(side(), side())
        } else {
            SQUARES.choose(random).and_then(|&side| Size::new(side, side))
        };
        if let Some(size) = size.filter(|size| (FEWEST_CELLS..=most_cells).contains(&size.cells()))
        {
            return size;
        }
    }
}

/// A random start and a different random goal. Half the goals have the gap in a corner, as the
/// toy's has.
pub fn random_problem(size: Size, random: &mut impl Rng) -> Permutation {
    let corners = [0, size.width() - 1, size.cells() - size.width(), size.cells() - 1];
    let wants_corner = random.random_bool(0.5);
    loop {
        let problem = Permutation::between(&shuffled(size, random), &shuffled(size, random));
        if problem.manhattan() > 0 && (!wants_corner || corners.contains(&problem.gap_home())) {
            return problem;
        }
    }
}

/// Any two of these can be reached from one another, since both can reach the same goal.
fn shuffled(size: Size, random: &mut impl Rng) -> Board {
    let mut tiles: Vec<Tile> = (0..size.cells() as Tile).collect();
    loop {
        tiles.shuffle(random);
        let board = Board::new(size, tiles.clone()).expect("each tile is there once");
        if board.check(Goal::GapLast).is_ok() {
            return board;
        }
    }
}
