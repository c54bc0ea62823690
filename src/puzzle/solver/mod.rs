//! Searching for shortest solutions. Everything here takes the gap-last goal.

mod automaton;
mod beam;
mod estimate;
mod guide;
mod memory;
mod patterns;
mod plain;
mod sweep;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use self::beam::BeamPlan;
pub use self::memory::Refused;
pub use self::patterns::{Strength, Tables, TablesBuild};
pub use self::plain::shortest_small;
use self::{beam::Beam, estimate::Estimator, guide::PlainGuide, guide::TableGuide, plain::PlainSweep};
use crate::puzzle::{Board, Direction};

/// Long work that advances by a budget of nodes (children generated) and returns.
pub trait Search {
    /// `None` while there is more to do.
    fn advance(&mut self, budget: u64) -> Option<Outcome>;
    fn nodes(&self) -> u64;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Found(Vec<Direction>),
    /// Every path within the bound was tried. This is the only outcome that proves anything.
    Exhausted,
    GaveUp,
}

/// One of the parts into which an iteration is split.
///
/// A path's share depends only on its first moves, not on the tables in use, so workers with
/// different tables still cover every path between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub index: u32,
    pub of: u32,
}

impl Share {
    pub const WHOLE: Self = Self { index: 0, of: 1 };
    const DEPTH: usize = 11;

    /// `trail` is the path's first [`Self::DEPTH`] moves, two bits each.
    fn holds(self, trail: u32) -> bool {
        (trail.wrapping_mul(0x9e37_79b9) >> 12) % self.of == self.index
    }
}

/// The Manhattan distance, and the moves that linear conflicts add to it.
pub fn plain_estimates(board: &Board) -> (usize, usize) {
    let (estimator, tiles) = (Estimator::new(board.size()), Estimator::tiles(board));
    (estimator.manhattan(&tiles) as usize, estimator.conflicts(&tiles) as usize)
}

pub fn plain_estimate(board: &Board) -> usize {
    let (manhattan, conflicts) = plain_estimates(board);
    manhattan + conflicts
}

/// One share of one IDA* iteration, with tables if there are any.
pub fn sweep(tables: Option<Rc<Tables>>, board: &Board, bound: usize, share: Share) -> Box<dyn Search> {
    match tables {
        Some(tables) => sweep::sweep(tables, board, bound, share),
        None => Box::new(PlainSweep::new(board, bound, share)),
    }
}

/// A beam search of an unsolved board, with tables if there are any.
pub fn beam(tables: Option<Rc<Tables>>, board: &Board, plan: BeamPlan) -> Result<Box<dyn Search>, Refused> {
    Ok(match tables {
        Some(tables) if tables.is_small() => {
            Box::new(Beam::new(TableGuide::<3, 16>::new(tables), board, plan)?)
        }
        Some(tables) => Box::new(Beam::new(TableGuide::<5, 28>::new(tables), board, plan)?),
        None => Box::new(Beam::new(PlainGuide::new(board.size()), board, plan)?),
    })
}
