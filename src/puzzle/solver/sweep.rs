//! One iteration of IDA* over pattern tables: the hot loop.
//!
//! Nodes wait on a stack and are expanded a batch at a time, in passes without unpredictable
//! branches, so that the processor overlaps the table look-ups instead of waiting for each.
//!
//! Invariants: every node on the stack has both sums at most `moves_left`; a node leaves the stack
//! only when all its allowed children have been judged; so an empty stack means that no solution
//! within the bound lies in this share.

use std::rc::Rc;

use super::automaton::Edge;
use super::patterns::{Part, Position, Tables};
use super::{Outcome, Search, Share};
use crate::puzzle::{Board, Cell, Direction, Goal, Tile};

/// Four children each must stay below 256.
const BATCH: usize = 63;
/// A node remembers only its first moves; a far smaller search finds the rest again.
const TRAIL: usize = 16;

#[derive(Clone, Copy)]
struct Node<const P: usize, const N: usize> {
    position: Position<P, N>,
    state: u32,
    trail: u32,
    moves_left: i16,
    gap: u8,
}

/// A child while it is being judged.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Child {
    parts: [Part; 2],
    edge: Edge,
    sums: [i16; 2],
    parent: u8,
    tile: Tile,
    /// Where each view's part belongs in a position.
    places: [u8; 2],
}

/// A batch's children. Indexing by `u8` needs no bounds check.
struct Children<'tables> {
    all: [Child; 256],
    /// Those that no estimate has yet ruled out, each with the table's byte for the view in hand.
    alive: [u8; 256],
    addresses: [&'tables u8; 256],
    bytes: [u8; 256],
}

pub fn sweep(tables: Rc<Tables>, board: &Board, bound: usize, share: Share) -> Box<dyn Search> {
    if tables.is_small() {
        Box::new(Sweep::<3, 16>::new(tables, board, bound, share))
    } else {
        Box::new(Sweep::<5, 28>::new(tables, board, bound, share))
    }
}

struct Sweep<const P: usize, const N: usize> {
    tables: Rc<Tables>,
    board: Board,
    bound: usize,
    share: Share,
    halved: bool,
    stack: Vec<Node<P, N>>,
    parents: Box<[Node<P, N>; 64]>,
    nodes: u64,
}

impl<const P: usize, const N: usize> Sweep<P, N> {
    fn new(tables: Rc<Tables>, board: &Board, bound: usize, share: Share) -> Self {
        let (position, gap, moves_left) = (tables.position(board), board.gap() as u8, bound as i16);
        let root = Node { position, state: gap.into(), trail: 0, moves_left, gap };
        let stack = if position.sums.iter().all(|&sum| sum <= moves_left) { vec![root] } else { Vec::new() };
        let (board, halved) = (board.clone(), is_own_mirror(board));
        Self { tables, board, bound, share, halved, stack, parents: Box::new([root; 64]), nodes: 0 }
    }

    /// Expands one batch, and returns a node at the goal if it holds one.
    fn expand<'t>(&mut self, tables: &'t Tables, children: &mut Children<'t>) -> Option<Node<P, N>> {
        let kept = self.stack.len().saturating_sub(BATCH);
        let parents = &mut *self.parents;
        let batch = self.stack.len() - kept;
        parents[..batch].copy_from_slice(&self.stack[kept..]);
        self.stack.truncate(kept);

        let mut count = 0_u8;
        for (parent, index) in parents[..batch].iter().zip(0..) {
            if parent.position.sums[0] == 0 {
                return Some(*parent);
            }
            for edge in tables.automaton.edges[parent.state as usize] {
                let child = &mut children.all[usize::from(count)];
                (child.edge, child.parent, children.alive[usize::from(count)]) = (edge, index, count);
                count += u8::from(edge.exists());
            }
        }
        self.nodes += u64::from(count);
        let count = Self::judge::<0>(tables, parents, children, count);
        let count = Self::judge::<1>(tables, parents, children, count);

        for &child in &children.alive[..count.into()] {
            let Child { parts, edge, sums, parent, tile, places } = &children.all[usize::from(child)];
            let parent = &parents[usize::from(parent % 64)];
            let depth = self.bound - parent.moves_left as usize;
            let mut trail = parent.trail;
            if depth < TRAIL {
                trail |= edge.direction() << (2 * depth);
                // On a board that is its own mirror, Left repeats Up and Down repeats Right.
                let repeats = depth == 0 && self.halved && trail % 2 == 1;
                if repeats || (depth + 1 == Share::DEPTH && !self.share.holds(trail)) {
                    continue;
                }
            }
            self.stack.push(*parent);
            let Some(node) = self.stack.last_mut() else { continue };
            for view in 0..2 {
                node.position.parts[view][usize::from(places[view])] = parts[view];
            }
            (node.position.sums, node.position.tiles[usize::from(parent.gap)]) = (*sums, *tile);
            (node.state, node.trail, node.gap, node.moves_left) =
                (edge.state(), trail, edge.from(), parent.moves_left - 1);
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
        for (&child, address) in children.alive[..count].iter().zip(&mut children.addresses) {
            let child = &mut children.all[usize::from(child)];
            let (parent, from) = (&parents[usize::from(child.parent % 64)], child.edge.from());
            if VIEW == 0 {
                child.tile = parent.position.tiles[usize::from(from)];
            }
            let lens = tables.lens(VIEW, child.tile);
            // SAFETY: the automaton's edge names a cell next to the parent's gap, and the lens is that tile's.
            (child.parts[VIEW], *address) =
                unsafe { lens.slide(parent.position.parts[VIEW][lens.part], from, parent.gap) };
            child.places[VIEW] = lens.part as u8;
        }
        for (byte, &&value) in children.bytes[..count].iter_mut().zip(&children.addresses) {
            *byte = value;
        }
        let mut living = 0_u8;
        for index in 0..count {
            let number = children.alive[index];
            let child = &mut children.all[usize::from(number)];
            let parent = &parents[usize::from(child.parent % 64)];
            let sum = parent.position.sums[VIEW] + child.parts[VIEW].revalue(children.bytes[index]);
            (child.sums[VIEW], children.alive[usize::from(living)]) = (sum, number);
            living += u8::from(sum < parent.moves_left);
        }
        living
    }

    fn moves_to(&mut self, goal: &Node<P, N>) -> Option<Vec<Direction>> {
        let length = self.bound - goal.moves_left as usize;
        let remembered = |depth: usize| Direction::ALL[goal.trail as usize >> (2 * depth) & 3];
        let mut moves: Vec<_> = (0..length.min(TRAIL)).map(remembered).collect();
        if length > TRAIL {
            let mut rest =
                Self::new(Rc::clone(&self.tables), &self.board.after(&moves)?, length - TRAIL, Share::WHOLE);
            let outcome = rest.advance(u64::MAX);
            self.nodes += rest.nodes;
            let Some(Outcome::Found(rest)) = outcome else { return None };
            moves.extend(rest);
        }
        Some(moves)
    }
}

impl<const P: usize, const N: usize> Search for Sweep<P, N> {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        let limit = self.nodes.saturating_add(budget);
        let tables = Rc::clone(&self.tables);
        let mut children =
            Children { all: [Child::default(); 256], alive: [0; 256], addresses: [&0; 256], bytes: [0; 256] };
        while !self.stack.is_empty() {
            if self.nodes >= limit {
                return None;
            }
            if let Some(goal) = self.expand(&tables, &mut children) {
                return Some(self.moves_to(&goal).map_or(Outcome::GaveUp, Outcome::Found));
            }
        }
        Some(Outcome::Exhausted)
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Whether reflecting the board in its main diagonal, tiles renumbered to match, gives it back.
pub(super) fn is_own_mirror(board: &Board) -> bool {
    let size = board.size();
    let mirror = |cell: Cell| size.cell(size.column(cell), size.row(cell));
    let home = |cell: Cell| Goal::GapLast.home(size, board.tiles()[cell]);
    size.width() == size.height() && (0..size.cells()).all(|cell| home(mirror(cell)) == mirror(home(cell)))
}
