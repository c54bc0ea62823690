//! A position, with how the search came to it.

use crate::search::automaton::Edge;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Node<P> {
    pub position: P,
    /// The automaton's.
    pub state: u32,
    pub trail: u32,
    pub moves_left: i16,
    pub gap: u16,
}

impl<P> Node<P> {
    /// Becomes the parent's child in all but its position.
    #[inline(always)]
    pub fn follow(&mut self, parent: &Self, edge: Edge, trail: u32) {
        self.state = edge.state();
        self.trail = trail;
        self.gap = edge.from().into();
        self.moves_left = parent.moves_left - 1;
    }

    #[inline(always)]
    pub fn with<Other>(&self, position: Other) -> Node<Other> {
        let Self { state, trail, moves_left, gap, .. } = *self;
        Node { position, state, trail, moves_left, gap }
    }
}
