//! The nodes that are expanded together, and what it takes to judge their children.

use super::course::Course;
use super::node::Node;
use crate::search::automaton::{Automaton, Edge};
use crate::search::patterns::{BoardWithTables, Tables};

/// Four children each must stay below 256.
pub const MOST_PARENTS: usize = 63;

/// Where the nodes come from whose subtrees are searched in batches. Between them, those subtrees
/// hold every path of the course that the tables allow.
pub trait Roots<P> {
    /// May put a first one on the stack.
    fn begin(start: &BoardWithTables, course: Course, stack: &mut Vec<Node<P>>) -> Self;
    /// Works towards so many nodes on the stack, and returns how many children it generated.
    fn feed(&mut self, stack: &mut Vec<Node<P>>, wanted: usize) -> u64;
    fn is_spent(&self) -> bool;
}

/// A board as one way of looking it up needs it, with each view's sum of values.
pub trait Position: Copy {
    /// Keeps what it has looked up for the children of the batch in hand.
    type Judge<'t>: Judge<Self>;
    type Roots: Roots<Self>;

    /// `None` if the tables are for the other way.
    fn judge(tables: &Tables) -> Option<Self::Judge<'_>>;
    fn is_goal(node: &Node<Self>) -> bool;
}

pub trait Judge<P> {
    /// The children whose sums are both below their parents' moves left, in order.
    fn sift(&mut self, batch: &Batch<P>) -> Survivors;
    /// Turns a copy of a survivor's parent's position into its own.
    fn slide(&self, position: &mut P, child: usize, edge: Edge, gap: usize);
}

pub struct Survivors {
    children: [u8; 256],
    count: u8,
}

impl Default for Survivors {
    fn default() -> Self {
        Self { children: [0; _], count: 0 }
    }
}

impl Survivors {
    /// Without a branch, which the processor could not predict.
    #[inline(always)]
    pub fn keep_if(&mut self, is_alive: bool, child: u8) {
        self.children[usize::from(self.count)] = child;
        self.count += u8::from(is_alive);
    }

    #[inline(always)]
    pub fn children(&self) -> &[u8] {
        &self.children[..self.count.into()]
    }
}

/// Indexing by `u8` needs no bounds check.
pub struct Batch<P> {
    parents: [Node<P>; MOST_PARENTS + 1],
    /// As the automaton has them, blanks and all.
    edges_of_parents: [[Edge; 4]; MOST_PARENTS],
    children: u8,
    /// For each child. A parent's four are written at once, so there are some to spare.
    edges: [Edge; 260],
    parent_indices: [u8; 260],
}

impl<P: Position> Batch<P> {
    pub fn new(any: Node<P>) -> Self {
        Self {
            parents: [any; _],
            edges_of_parents: [[Edge::default(); 4]; _],
            children: 0,
            edges: [Edge::default(); _],
            parent_indices: [0; _],
        }
    }

    /// Takes nodes off the top of the stack and lists their children, unless one is the goal.
    #[inline(always)]
    pub fn take(&mut self, stack: &mut Vec<Node<P>>, automaton: &Automaton) -> Option<Node<P>> {
        let kept = stack.len().saturating_sub(MOST_PARENTS);
        let taken = stack.len() - kept;
        self.parents[..taken].copy_from_slice(&stack[kept..]);
        stack.truncate(kept);

        for (parent, edges) in self.parents[..taken].iter().zip(&mut self.edges_of_parents) {
            if P::is_goal(parent) {
                return Some(*parent);
            }
            *edges = automaton.edges[parent.state as usize];
        }
        let mut count = 0_u8;
        for (&edges, index) in self.edges_of_parents[..taken].iter().zip(0..) {
            self.edges[count.into()..][..4].copy_from_slice(&edges);
            self.parent_indices[count.into()..][..4].fill(index);
            count += edges.iter().map(|edge| u8::from(edge.exists())).sum::<u8>();
        }
        self.children = count;
        None
    }

    #[inline(always)]
    pub fn children(&self) -> usize {
        self.children.into()
    }

    #[inline(always)]
    pub fn edge(&self, child: usize) -> Edge {
        self.edges[child]
    }

    #[inline(always)]
    pub fn parent(&self, child: usize) -> &Node<P> {
        &self.parents[usize::from(self.parent_indices[child]) % (MOST_PARENTS + 1)]
    }
}
