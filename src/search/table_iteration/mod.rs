//! One iteration of IDA* over pattern tables: the hot loop.
//!
//! Nodes wait on a stack and are expanded a batch at a time, in short passes without unpredictable
//! branches, so that the processor overlaps the reads from memory instead of waiting for each.
//!
//! Invariants: every node on the stack has both sums at most `moves_left`; a node leaves the stack
//! only when all its allowed children have been judged; so an empty stack with no roots to come
//! means that no solution within the bound lies in this share.

mod batch;
mod course;
mod lanes;
mod large;
mod large_position;
mod node;
mod packed;
mod small;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::batch::{Batch, Judge, MOST_PARENTS, Position, Roots};
use self::course::{Course, TRAIL};
pub use self::large_position::LargePosition;
use self::node::Node;
pub use self::small::SmallPosition;
use super::patterns::BoardWithTables;
use super::resumable::{Outcome, Resumable};
use super::share::Share;
use super::vectors::with_vectors;
use crate::puzzle::Direction;

pub struct TableIteration<P: Position> {
    start: BoardWithTables,
    course: Course,
    roots: P::Roots,
    stack: Vec<Node<P>>,
    /// Once the goal is reached: the moves that lead to `start`, from which the search goes on.
    first_moves: Vec<Direction>,
    nodes: u64,
}

impl<P: Position> TableIteration<P> {
    pub fn new(start: BoardWithTables, bound: usize, share: Share) -> Self {
        let course = Course::new(start.board(), bound, share);
        let mut stack = Vec::new();
        let roots = P::Roots::begin(&start, course, &mut stack);
        Self { start, course, roots, stack, first_moves: Vec::new(), nodes: 0 }
    }

    /// Puts the children that the judge leaves alive on the stack.
    #[inline(never)]
    fn push_children(&mut self, batch: &Batch<P>, judge: &mut P::Judge<'_>) {
        let survivors = judge.sift(batch);
        with_vectors!(_ => for &child in survivors.children() {
            let (edge, parent) = (batch.edge(child.into()), batch.parent(child.into()));
            let Some(trail) = self.course.trail_after(parent, edge) else { continue };
            self.stack.extend_from_slice(std::slice::from_ref(parent));
            let Some(node) = self.stack.last_mut() else { continue };
            node.follow(parent, edge, trail);
            judge.slide(&mut node.position, child.into(), edge, parent.gap.into());
        });
    }

    /// Gives the solution, or becomes the search for the moves that `goal` does not remember.
    fn retrace(&mut self, goal: &Node<P>) -> Option<Outcome> {
        let length = self.course.bound - goal.moves_left as usize;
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
        let tables = Arc::clone(self.start.tables());
        let Some(mut judge) = P::judge(&tables) else { return Some(Outcome::GaveUp) };
        let mut batch = None;
        while !(self.stack.is_empty() && self.roots.is_spent()) {
            if self.nodes >= limit {
                return None;
            }
            if self.stack.len() < MOST_PARENTS && !self.roots.is_spent() {
                self.nodes += self.roots.feed(&mut self.stack, MOST_PARENTS);
                continue;
            }
            let top = self.stack[self.stack.len() - 1];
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
