//! One iteration of IDA* over pattern tables: the hot loop.
//!
//! Nodes wait on a stack and are expanded a batch at a time, in short passes without unpredictable
//! branches, so that the processor overlaps the reads from memory instead of waiting for each.
//!
//! Invariants: every node on the stack has both sums at most `moves_left`; a node leaves the stack
//! only when all its allowed children have been judged; so an empty stack means that no solution
//! within the bound lies in this share.

mod batch;
mod large;
mod small;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::batch::{Batch, Judge, Node, Position};
pub use self::large::LargePosition;
pub use self::small::SmallPosition;
use super::patterns::BoardWithTables;
use super::resumable::{Outcome, Resumable};
use super::share::Share;
use crate::puzzle::Direction;

/// A node remembers only its first moves; a far smaller search finds the rest again.
const TRAIL: usize = 16;

pub struct TableIteration<P> {
    start: BoardWithTables,
    bound: usize,
    share: Share,
    is_own_mirror: bool,
    stack: Vec<Node<P>>,
    /// Once the goal is reached: the moves that lead to `start`, from which the search goes on.
    first_moves: Vec<Direction>,
    nodes: u64,
}

impl<P: Position> TableIteration<P> {
    pub fn new(start: BoardWithTables, bound: usize, share: Share) -> Self {
        let (gap, moves_left) = (start.board().board().gap() as u16, bound as i16);
        let root = |position| Node { position, state: gap.into(), trail: 0, moves_left, gap };
        Self {
            is_own_mirror: start.board().is_own_mirror(),
            stack: Vec::from_iter(P::root(&start, moves_left).map(root)),
            start,
            bound,
            share,
            first_moves: Vec::new(),
            nodes: 0,
        }
    }

    /// Puts the children that the judge leaves alive on the stack.
    #[inline(never)]
    fn push_children(&mut self, batch: &Batch<P>, judge: &mut P::Judge<'_>) {
        for &child in judge.sift(batch).children() {
            let (edge, parent) = (batch.edge(child.into()), batch.parent(child.into()));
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
            node.moves_left = parent.moves_left - 1;
            judge.slide(&mut node.position, child.into(), edge, parent.gap.into());
        }
    }

    /// Gives the solution, or becomes the search for the moves that `goal` does not remember.
    fn retrace(&mut self, goal: &Node<P>) -> Option<Outcome> {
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

impl<P: Position> Resumable for TableIteration<P> {
    fn advance(&mut self, budget: u64) -> Option<Outcome> {
        let limit = self.nodes.saturating_add(budget);
        let tables = Rc::clone(self.start.tables());
        let Some(mut judge) = P::judge(&tables) else { return Some(Outcome::GaveUp) };
        let mut batch = None;
        while let Some(&top) = self.stack.last() {
            if self.nodes >= limit {
                return None;
            }
            let batch = batch.get_or_insert_with(|| Batch::new(top));
            if let Some(goal) = batch.take(&mut self.stack, &tables.automaton) {
                if let Some(outcome) = self.retrace(&goal) {
                    return Some(outcome);
                }
            } else {
                self.nodes += batch.children() as u64;
                self.push_children(batch, &mut judge);
            }
        }
        // Failing to retrace a solution must never pass for having ruled one out.
        Some(if self.first_moves.is_empty() { Outcome::Exhausted } else { Outcome::GaveUp })
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
