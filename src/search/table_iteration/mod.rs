//! One iteration of IDA* over pattern tables: the hot loop.
//!
//! Nodes wait on a stack and are expanded a batch at a time, in short passes without unpredictable
//! branches, so that the processor overlaps the reads from memory instead of waiting for each.
//!
//! Invariants: every node on the stack has both sums at most `moves_left`; a node leaves the stack
//! only when all its allowed children have been judged; so an empty stack means that no solution
//! within the bound lies in this share.

use std::rc::Rc;

use super::automaton::Edge;
use super::patterns::{BoardWithTables, Lookup, Placement, Position, Probe, Tables};
use super::resumable::{Outcome, Resumable};
use super::share::Share;
use crate::puzzle::Direction;

/// Four children each must stay below 256.
const BATCH: usize = 63;
/// A node remembers only its first moves; a far smaller search finds the rest again.
const TRAIL: usize = 16;

#[derive(Clone, Copy)]
struct Node<const P: usize, const N: usize> {
    position: Position<P, N>,
    /// The automaton's.
    state: u32,
    trail: u32,
    moves_left: i16,
    gap: u16,
}

/// What a slide does in one view.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Effect {
    placement: Placement,
    /// The pattern that holds the tile.
    pattern: u16,
    sum: i16,
    moves_left: i16,
}

/// A batch's children. Indexing by `u8` needs no bounds check.
struct Children<'tables> {
    /// As the automaton has them, blanks and all.
    of_parents: [[Edge; 4]; BATCH],
    /// A parent's four are written at once, so there are some to spare.
    edges: [Edge; 260],
    parents: [u8; 260],
    effects: [[Effect; 256]; 2],
    /// Those that no estimate has yet ruled out, and for each of them in that order, the stages
    /// of its look-up in the view in hand.
    alive: [u8; 256],
    lookups: [&'tables Lookup; 256],
    probes: [Probe<'tables>; 256],
    addresses: [&'tables u8; 256],
    bytes: [u8; 256],
}

impl<'tables> Children<'tables> {
    fn new(tables: &'tables Tables) -> Self {
        let any_lookup = tables.lookup(0, 1);
        Self {
            of_parents: [[Edge::default(); 4]; BATCH],
            edges: [Edge::default(); 260],
            parents: [0; 260],
            effects: [[Effect::default(); 256]; 2],
            alive: [0; 256],
            lookups: [any_lookup; 256],
            probes: [any_lookup.first_probe(); 256],
            addresses: [&0; 256],
            bytes: [0; 256],
        }
    }
}

pub struct TableIteration<const P: usize, const N: usize> {
    start: BoardWithTables,
    bound: usize,
    share: Share,
    is_own_mirror: bool,
    stack: Vec<Node<P, N>>,
    parents: Box<[Node<P, N>; 64]>,
    /// Once the goal is reached: the moves that lead to `start`, from which the search goes on.
    first_moves: Vec<Direction>,
    nodes: u64,
}

impl<const P: usize, const N: usize> TableIteration<P, N> {
    pub fn new(start: BoardWithTables, bound: usize, share: Share) -> Self {
        assert_eq!(N == 16, start.tables().is_small(), "the look-ups rely on it");
        let gap = start.board().board().gap() as u16;
        let root = Node {
            position: start.position(),
            state: gap.into(),
            trail: 0,
            moves_left: bound as i16,
            gap,
        };
        let is_within_bound = root.position.sums.iter().all(|&sum| sum <= root.moves_left);
        Self {
            is_own_mirror: start.board().is_own_mirror(),
            start,
            bound,
            share,
            stack: Vec::from_iter(is_within_bound.then_some(root)),
            parents: Box::new([root; 64]),
            first_moves: Vec::new(),
            nodes: 0,
        }
    }

    /// Expands one batch, and returns a node at the goal if it holds one.
    fn expand<'t>(
        &mut self,
        tables: &'t Tables,
        children: &mut Children<'t>,
    ) -> Option<Node<P, N>> {
        let kept = self.stack.len().saturating_sub(BATCH);
        let parents = &mut *self.parents;
        let batch = self.stack.len() - kept;
        parents[..batch].copy_from_slice(&self.stack[kept..]);
        self.stack.truncate(kept);

        for (parent, edges) in parents[..batch].iter().zip(&mut children.of_parents) {
            if parent.position.sums[0] == 0 {
                return Some(*parent);
            }
            *edges = tables.automaton.edges[parent.state as usize];
        }
        let mut count = 0_u8;
        for (&edges, index) in children.of_parents[..batch].iter().zip(0..) {
            children.edges[count.into()..][..4].copy_from_slice(&edges);
            children.parents[count.into()..][..4].fill(index);
            count += edges.iter().map(|edge| u8::from(edge.exists())).sum::<u8>();
        }
        self.nodes += u64::from(count);
        let count = Self::judge::<0>(tables, parents, children, count);
        let count = Self::judge::<1>(tables, parents, children, count);

        for &child in &children.alive[..count.into()] {
            let child = usize::from(child);
            let edge = children.edges[child];
            let parent = &parents[usize::from(children.parents[child] % 64)];
            let depth = self.bound - parent.moves_left as usize;
            let mut trail = parent.trail;
            if depth < TRAIL {
                trail |= edge.direction() << (2 * depth);
                // On a board that is its own mirror, Left repeats Up and Down repeats Right.
                let repeats = depth == 0 && self.is_own_mirror && trail % 2 == 1;
                if repeats || (depth + 1 == Share::DEPTH && !self.share.holds(trail)) {
                    continue;
                }
            }
            self.stack.extend_from_slice(std::slice::from_ref(parent));
            let Some(node) = self.stack.last_mut() else { continue };
            node.state = edge.state();
            node.trail = trail;
            node.gap = edge.from().into();
            node.moves_left -= 1;
            let position = &mut node.position;
            for view in 0..2 {
                let effect = &children.effects[view][child];
                position.placements[view][usize::from(effect.pattern)] = effect.placement;
                position.sums[view] = effect.sum;
            }
            position.tiles[usize::from(parent.gap)] =
                parent.position.tiles[usize::from(edge.from())];
        }
        None
    }

    /// Keeps the living children that this view's sum allows, and counts them.
    #[inline(always)]
    fn judge<'t, const VIEW: usize>(
        tables: &'t Tables,
        parents: &[Node<P, N>; 64],
        children: &mut Children<'t>,
        count: u8,
    ) -> u8 {
        let count = usize::from(count);
        // The first view judges them all.
        let nth_alive =
            |alive: &[u8; 256], nth: usize| if VIEW == 0 { nth as u8 } else { alive[nth] };
        for nth in 0..count {
            let child = usize::from(nth_alive(&children.alive, nth));
            let edge = children.edges[child];
            let parent = &parents[usize::from(children.parents[child] % 64)];
            let lookup = tables.lookup(VIEW, parent.position.tiles[usize::from(edge.from())]);
            children.lookups[nth] = lookup;
            children.effects[VIEW][child] = Effect {
                placement: parent.position.placements[VIEW][lookup.pattern],
                pattern: lookup.pattern as u16,
                sum: parent.position.sums[VIEW],
                moves_left: parent.moves_left,
            };
        }
        for nth in 0..count {
            let child = usize::from(nth_alive(&children.alive, nth));
            let placement = &mut children.effects[VIEW][child].placement;
            // SAFETY: the root is a position of these tables, the automaton's edge names a cell
            // next to the parent's gap, and the look-up is that of the tile in it.
            children.probes[nth] =
                unsafe { children.lookups[nth].slide::<N>(placement, children.edges[child]) };
        }
        for (address, probe) in children.addresses[..count].iter_mut().zip(&children.probes) {
            *address = probe.byte();
        }
        for (byte, &&value) in children.bytes[..count].iter_mut().zip(&children.addresses) {
            *byte = value;
        }
        let mut living = 0_u8;
        for nth in 0..count {
            let child = nth_alive(&children.alive, nth);
            let effect = &mut children.effects[VIEW][usize::from(child)];
            effect.sum += effect.placement.revalue(children.bytes[nth]);
            children.alive[usize::from(living)] = child;
            living += u8::from(effect.sum < effect.moves_left);
        }
        living
    }

    /// Gives the solution, or becomes the search for the moves that `goal` does not remember.
    fn retrace(&mut self, goal: &Node<P, N>) -> Option<Outcome> {
        let length = self.bound - goal.moves_left as usize;
        let remembered: Vec<_> = (0..length.min(TRAIL))
            .map(|depth| Direction::ALL[goal.trail as usize >> (2 * depth) & 3])
            .collect();
        let first_moves = [&self.first_moves[..], &remembered].concat();
        if length <= TRAIL {
            return Some(Outcome::Found(first_moves));
        }
        let Some(rest) = self.start.after(&remembered) else { return Some(Outcome::GaveUp) };
        *self = Self {
            first_moves,
            nodes: self.nodes,
            ..Self::new(rest, length - TRAIL, Share::WHOLE)
        };
        None
    }
}

impl<const P: usize, const N: usize> Resumable for TableIteration<P, N> {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        let limit = self.nodes.saturating_add(budget);
        let tables = Rc::clone(self.start.tables());
        let mut children = Children::new(&tables);
        while !self.stack.is_empty() {
            if self.nodes >= limit {
                return None;
            }
            if let Some(goal) = self.expand(&tables, &mut children)
                && let Some(outcome) = self.retrace(&goal)
            {
                return Some(outcome);
            }
        }
        // Failing to retrace a solution must never pass for having ruled one out.
        Some(if self.first_moves.is_empty() { Outcome::Exhausted } else { Outcome::GaveUp })
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
