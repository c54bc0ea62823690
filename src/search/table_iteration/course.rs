//! Which paths one share of one iteration follows.

use super::node::Node;
use crate::puzzle::StandardBoard;
use crate::search::automaton::Edge;
use crate::search::share::Share;

/// A node remembers only its first moves; a far smaller search finds the rest again.
pub const TRAIL: usize = 16;

#[derive(Clone, Copy)]
pub struct Course {
    pub bound: usize,
    share: Share,
    is_own_mirror: bool,
}

impl Course {
    pub fn new(start: &StandardBoard, bound: usize, share: Share) -> Self {
        Self { bound, share, is_own_mirror: start.is_own_mirror() }
    }

    pub fn root<P>(self, start: &StandardBoard, position: P) -> Node<P> {
        let gap = start.board().gap() as u16;
        Node { position, state: gap.into(), trail: 0, moves_left: self.bound as i16, gap }
    }

    /// The child's trail, if the course goes that way.
    #[inline(always)]
    pub fn trail_after<P>(self, parent: &Node<P>, edge: Edge) -> Option<u32> {
        let depth = self.bound - parent.moves_left as usize;
        if depth >= TRAIL {
            return Some(parent.trail);
        }
        let trail = parent.trail | edge.direction() << (2 * depth);
        // On a board that is its own mirror, Left repeats Up and Down repeats Right.
        let repeats = depth == 0 && self.is_own_mirror && trail % 2 == 1;
        (!repeats && self.share.admits(depth + 1, trail)).then_some(trail)
    }
}
