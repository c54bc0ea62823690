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

/// A batch's children, a column for each fact. Indexing by `u8` needs no bounds check.
struct Children {
    edge: [Edge; 256],
    parent: [u8; 256],
    tile: [Tile; 256],
    part: [[Part; 256]; 2],
    sum: [[i16; 256]; 2],
    byte_index: [u32; 256],
    byte: [u8; 256],
    /// Those that no estimate has yet ruled out.
    alive: [u8; 256],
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
    fn expand(&mut self, children: &mut Children) -> Option<Node<P, N>> {
        let tables = &*self.tables;
        let kept = self.stack.len().saturating_sub(BATCH);
        let parents = &mut *self.parents;
        let batch = self.stack.len() - kept;
        parents[..batch].copy_from_slice(&self.stack[kept..]);
        self.stack.truncate(kept);
        let parent_of = |index: u8| &parents[usize::from(index) % 64];

        let mut count = 0_u8;
        for (parent, index) in parents[..batch].iter().zip(0..) {
            if parent.position.sums[0] == 0 {
                return Some(*parent);
            }
            for edge in tables.automaton.edges[parent.state as usize] {
                let child = usize::from(count);
                (children.edge[child], children.parent[child], children.alive[child]) = (edge, index, count);
                count += u8::from(edge.exists());
            }
        }
        self.nodes += u64::from(count);

        for view in 0..2 {
            for &child in &children.alive[..count.into()] {
                let child = usize::from(child);
                let (parent, from) = (parent_of(children.parent[child]), children.edge[child].from());
                let tile = parent.position.tiles[usize::from(from)];
                let lens = tables.lens(view, tile);
                let (part, index) = lens.slide(parent.position.parts[view][lens.part], from, parent.gap);
                (children.tile[child], children.part[view][child], children.byte_index[child]) =
                    (tile, part, index as u32);
            }
            for &child in &children.alive[..count.into()] {
                let child = usize::from(child);
                children.byte[child] =
                    tables.lens(view, children.tile[child]).byte(children.byte_index[child] as usize);
            }
            for index in 0..std::mem::take(&mut count) {
                let child = usize::from(children.alive[usize::from(index)]);
                let parent = parent_of(children.parent[child]);
                let sum =
                    parent.position.sums[view] + children.part[view][child].revalue(children.byte[child]);
                (children.sum[view][child], children.alive[usize::from(count)]) = (sum, child as u8);
                count += u8::from(sum < parent.moves_left);
            }
        }

        for &child in &children.alive[..count.into()] {
            let child = usize::from(child);
            let (parent, edge, tile) =
                (parent_of(children.parent[child]), children.edge[child], children.tile[child]);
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
                node.position.parts[view][tables.lens(view, tile).part] = children.part[view][child];
                node.position.sums[view] = children.sum[view][child];
            }
            node.position.tiles[usize::from(parent.gap)] = tile;
            (node.state, node.trail, node.gap, node.moves_left) =
                (edge.state(), trail, edge.from(), parent.moves_left - 1);
        }
        None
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
        let mut children = Children {
            edge: [Edge::default(); 256],
            parent: [0; 256],
            tile: [0; 256],
            part: [[Part::default(); 256]; 2],
            sum: [[0; 256]; 2],
            byte_index: [0; 256],
            byte: [0; 256],
            alive: [0; 256],
        };
        while !self.stack.is_empty() {
            if self.nodes >= limit {
                return None;
            }
            if let Some(goal) = self.expand(&mut children) {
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
