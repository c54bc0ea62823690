//! Random walks that keep leading away from the goal.

use super::estimate::{Estimator, Tiles};
use crate::puzzle::{Cell, Direction, Size, Solvable};

/// For each move of the walk. More backtracking seldom finds a way on.
const TRIES_FOR_A_MOVE: usize = 40;

/// So many moves from `start`, none of which undoes the last, and at most `falls` of which lower the
/// Manhattan distance with linear conflicts. `below` gives a random number below its argument.
/// `None` if no such walk is found soon.
pub fn walk_away(
    start: &Solvable,
    length: usize,
    falls: usize,
    below: impl FnMut(usize) -> usize,
) -> Option<Vec<Direction>> {
    let standard = start.standard();
    let mut walk = Walk {
        estimator: Estimator::new(standard.class()),
        size: start.size(),
        tiles: Estimator::tiles(standard.board()),
        moves: Vec::new(),
        length,
        falls,
        tries_left: TRIES_FOR_A_MOVE * length,
        below,
    };
    walk.go_on(standard.board().gap(), 0).then(|| start.own_moves(walk.moves))
}

struct Walk<Below> {
    estimator: Estimator,
    size: Size,
    tiles: Tiles,
    moves: Vec<Direction>,
    length: usize,
    falls: usize,
    tries_left: usize,
    below: Below,
}

impl<Below: FnMut(usize) -> usize> Walk<Below> {
    /// Says whether the walk has reached its length.
    fn go_on(&mut self, gap: Cell, fallen: usize) -> bool {
        if self.moves.len() == self.length {
            return true;
        }
        // Most falls are saved for the end, where few moves still raise the estimate.
        let may_fall = (self.falls * (self.moves.len() + 1).pow(2)).div_ceil(self.length.pow(2));
        let mut ways = Vec::from(Direction::ALL);
        ways.retain(|way| self.moves.last() != Some(&way.opposite()));
        while !ways.is_empty() && self.tries_left > 0 {
            let way = ways.swap_remove((self.below)(ways.len()));
            let Some(from) = self.size.neighbour(gap, way.opposite()) else { continue };
            let fallen = fallen + usize::from(self.estimator.change(&self.tiles, from, gap) < 0);
            if fallen > may_fall {
                continue;
            }
            self.tries_left -= 1;
            self.tiles.swap(from, gap);
            self.moves.push(way);
            if self.go_on(from, fallen) {
                return true;
            }
            self.moves.pop();
            self.tiles.swap(from, gap);
        }
        false
    }
}
