//! Judges children on a board of up to 16 cells, in both views at once.

use super::batch::{Batch, Judge, Position, Roots, Survivors};
use super::course::Course;
use super::lanes::Lanes;
use super::node::Node;
use super::packed::Packed;
use crate::search::automaton::Edge;
use crate::search::patterns::routes::{CLASS_BITS, MOST_CELLS, MOST_PATTERNS, Routes};
use crate::search::patterns::{BoardWithTables, Lookups, Tables};
use crate::search::vectors::with_vectors;

#[derive(Clone, Copy)]
pub struct SmallPosition {
    /// The first view's, and then the second's.
    placements: [Packed<CLASS_BITS>; 2 * MOST_PATTERNS],
    /// Each cell's [`Routes::kind`].
    kinds: [u8; MOST_CELLS],
    /// For each view, the moves left less its sum.
    slack: [i32; 2],
}

impl SmallPosition {
    /// `None` if a sum is over the bound.
    fn root(start: &BoardWithTables, bound: i32) -> Option<Self> {
        let (tables, board) = (start.tables(), start.board().board());
        let mut root = Self { placements: Default::default(), kinds: [0; _], slack: [bound; 2] };
        let placements: Vec<_> = start.every_placement().map(Packed::new).collect();
        for (view, sum) in start.sums().enumerate() {
            for (place, &index) in tables.views[view].iter().enumerate() {
                root.placements[view * MOST_PATTERNS + place] = placements[index];
            }
            root.slack[view] -= sum as i32;
        }
        for (kind, &tile) in root.kinds.iter_mut().zip(board.tiles()) {
            *kind = Routes::kind([0, 1].map(|view| tables.pattern_of(view, tile)));
        }
        root.slack.iter().all(|&slack| slack >= 0).then_some(root)
    }
}

/// With only two views, the start is the only root.
pub struct Start;

impl Roots<SmallPosition> for Start {
    fn begin(
        start: &BoardWithTables,
        course: Course,
        stack: &mut Vec<Node<SmallPosition>>,
    ) -> Self {
        let position = SmallPosition::root(start, course.bound as i32);
        stack.extend(position.map(|position| course.root(start.board(), position)));
        Self
    }

    fn feed(&mut self, _: &mut Vec<Node<SmallPosition>>, _: usize) -> u64 {
        0
    }

    fn is_spent(&self) -> bool {
        true
    }
}

impl Position for SmallPosition {
    type Judge<'t> = SmallJudge<'t>;
    type Roots = Start;

    fn judge(tables: &Tables) -> Option<SmallJudge<'_>> {
        let Lookups::Small(routes) = &tables.lookups else { return None };
        Some(SmallJudge { routes, patterns: [[0; 2]; _], lanes: Lanes::default() })
    }

    #[inline(always)]
    fn is_goal(node: &Node<Self>) -> bool {
        node.position.slack[0] == i32::from(node.moves_left)
    }
}

pub struct SmallJudge<'t> {
    routes: &'t Routes,
    /// For each child and view: the pattern that holds the tile.
    patterns: [[u8; 2]; 256],
    /// Two for each child.
    lanes: Lanes<CLASS_BITS, 512>,
}

impl SmallJudge<'_> {
    /// Gives each child's lanes its parent's placements, and its slide's route.
    #[inline(always)]
    fn inherit(&mut self, batch: &Batch<SmallPosition>) {
        let Lanes { placements, slack, reads, row_bytes, addresses } = &mut self.lanes;
        for child in 0..batch.children() {
            let (edge, parent) = (batch.edge(child), &batch.parent(child).position);
            let kind = parent.kinds[usize::from(edge.from()) % MOST_CELLS];
            let route = self.routes.route(kind, edge);
            pairs(placements)[child] = route.patterns.map(|it| parent.placements[usize::from(it)]);
            pairs(slack)[child] = parent.slack;
            self.patterns[child] = route.patterns;
            pairs(reads)[child] = route.first_steps;
            pairs(row_bytes)[child] = route.row_bytes;
            pairs(addresses)[child] = route.tables;
        }
    }
}

#[inline(always)]
fn pairs<T>(lanes: &mut [T]) -> &mut [[T; 2]] {
    lanes.as_chunks_mut().0
}

impl Judge<SmallPosition> for SmallJudge<'_> {
    // By itself, it has registers enough.
    #[inline(never)]
    fn sift(&mut self, batch: &Batch<SmallPosition>) -> Survivors {
        with_vectors!(_ => {
            self.inherit(batch);
            // SAFETY: the root is a position of these tables, the automaton's edge names a cell
            // next to the parent's gap, and the route is that of the tile in it.
            unsafe { self.lanes.look_up(2 * batch.children(), &self.routes.steps) };
        });
        let mut survivors = Survivors::default();
        let slack = &pairs(&mut self.lanes.slack)[..batch.children()];
        for ([first, second], child) in slack.iter().zip(0..) {
            survivors.keep_if(first | second >= 0, child);
        }
        survivors
    }

    #[inline(always)]
    fn slide(&self, position: &mut SmallPosition, child: usize, edge: Edge, gap: usize) {
        let placements: [_; 2] = self.lanes.placements.as_chunks().0[child];
        for (pattern, placement) in self.patterns[child].into_iter().zip(placements) {
            position.placements[usize::from(pattern)] = placement;
        }
        position.slack = self.lanes.slack.as_chunks().0[child];
        position.kinds[gap % MOST_CELLS] = position.kinds[usize::from(edge.from()) % MOST_CELLS];
    }
}
