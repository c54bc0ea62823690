//! A search's lower bound, which outlasts a visit to another page. It is never stored.

use crate::puzzle::Solvable;
use crate::solver::Kinds;

/// It holds for this very problem, with these very kinds of tile.
pub struct Floor {
    pub(super) problem: Solvable,
    pub(super) kinds: Kinds,
    pub(super) at_least: usize,
}
