//! The top of the tree on a large board, where every view of the collection is kept up to date.
//!
//! That costs many look-ups a node, but few nodes have moves to spare. Where a path has hardly any
//! left, the two views that see most there take over. They stay among the best for a while,
//! so the rest of the tree is less than half as large as under two fixed views, at the same price.

use std::sync::Arc;

use super::batch::Roots;
use super::course::Course;
use super::lanes::Lanes;
use super::large_position::{LargePosition, Tiles};
use super::node::Node;
use super::packed::Packed;
use crate::search::automaton::Edge;
use crate::search::patterns::collection::{CLASS_BITS, Collection};
use crate::search::patterns::{BoardWithTables, Lookups, Tables};
use crate::search::vectors::with_vectors;

/// A node with no more moves to spare is handed over. With 0, the survey takes longer than it saves.
const SLACK_TO_HAND_OVER: i16 = 2;
/// When the second view is chosen, one move of its sum is worth so many pairs of tiles that it does
/// not have in common with the first.
const PAIRS_PER_MOVE: u32 = 8;

type Stack = Vec<Node<LargePosition>>;
/// One for each pattern that a slide touches.
type TouchedLanes = Lanes<CLASS_BITS, { Collection::MOST_TOUCHED }>;

/// A position as every view sees it.
#[derive(Clone)]
struct Outlook {
    tiles: Tiles,
    /// For each pattern.
    placements: Vec<Packed<CLASS_BITS>>,
    /// For each view. No board of up to 25 cells is 256 moves from its goal.
    sums: Vec<u8>,
}

struct Frame {
    node: Node<Outlook>,
    /// Of the automaton's edges from here.
    tried: usize,
}

pub struct Survey {
    tables: Arc<Tables>,
    course: Course,
    /// The path is the first `depth`. The others are kept for their memory.
    frames: Vec<Frame>,
    depth: usize,
}

impl Roots<LargePosition> for Survey {
    fn begin(start: &BoardWithTables, course: Course, stack: &mut Stack) -> Self {
        let mut tiles = Tiles::default();
        let board = start.board().board();
        tiles[..board.tiles().len()].copy_from_slice(board.tiles());
        let sums = start.sums().map(|sum| sum as u8).collect();
        let placements = start.every_placement().map(Packed::new).collect();
        let outlook = Outlook { tiles, placements, sums };
        let frames = vec![Frame { node: course.root(start.board(), outlook), tried: 0 }];
        let mut survey = Self { tables: Arc::clone(start.tables()), course, frames, depth: 0 };
        if let Lookups::Large(collection) = &start.tables().lookups {
            survey.enter(collection, stack);
        }
        survey
    }

    fn feed(&mut self, stack: &mut Stack, wanted: usize) -> u64 {
        let tables = Arc::clone(&self.tables);
        let Lookups::Large(collection) = &tables.lookups else { return 0 };
        let (mut nodes, mut lanes) = (0, TouchedLanes::default());
        with_vectors!(_ => {
            while stack.len() < wanted && self.depth > 0 && nodes < wanted as u64 {
                nodes += u64::from(self.step(collection, &mut lanes, stack));
            }
        });
        nodes
    }

    fn is_spent(&self) -> bool {
        self.depth == 0
    }
}

impl Survey {
    /// Goes on to the next child, or back up. Says whether there was a child.
    #[inline(always)]
    fn step(
        &mut self,
        collection: &Collection,
        lanes: &mut TouchedLanes,
        stack: &mut Stack,
    ) -> bool {
        if self.frames.len() == self.depth {
            self.frames.push(Frame { node: self.frames[0].node.clone(), tried: 0 });
        }
        let [parent, child, ..] = &mut self.frames[self.depth - 1..] else { return false };
        let edges = &self.tables.automaton.edges[parent.node.state as usize];
        let Some(&edge) = edges.get(parent.tried).filter(|edge| edge.exists()) else {
            self.depth -= 1;
            return false;
        };
        parent.tried += 1;
        if let Some(trail) = self.course.trail_after(&parent.node, edge) {
            let (parent, node) = (&parent.node, &mut child.node);
            node.position.follow(&parent.position, collection, lanes, edge, parent.gap.into());
            node.follow(parent, edge, trail);
            child.tried = 0;
            self.enter(collection, stack);
        }
        true
    }

    /// Judges the frame below the path: drops it, hands it over, or makes it the path's end.
    #[inline(always)]
    fn enter(&mut self, collection: &Collection, stack: &mut Stack) {
        let node = &self.frames[self.depth].node;
        let Outlook { tiles, placements, sums } = &node.position;
        let first = best(sums.iter().map(|&sum| sum.into()));
        let slack = node.moves_left - i16::from(sums[first]);
        let is_goal = sums[first] == 0;
        if slack > SLACK_TO_HAND_OVER && sums.len() > 2 && !is_goal {
            self.depth += 1;
        } else if slack >= 0 {
            let views = [first, second_to(first, sums, collection)];
            stack.push(node.with(LargePosition {
                placements: self.tables.pick(views, placements),
                tiles: *tiles,
                slack: views.map(|view| i32::from(node.moves_left) - i32::from(sums[view])),
                views: views.map(|view| view as u8),
            }));
        }
    }
}

impl Outlook {
    /// Becomes the parent's child along this edge.
    #[inline(always)]
    fn follow(
        &mut self,
        parent: &Self,
        collection: &Collection,
        lanes: &mut TouchedLanes,
        edge: Edge,
        gap: usize,
    ) {
        let tile = parent.tiles[usize::from(edge.from())];
        self.tiles = parent.tiles;
        self.tiles[gap] = tile;
        self.placements.copy_from_slice(&parent.placements);

        let touched = &collection.touched[usize::from(tile)];
        for (lane, holder) in touched.holders.iter().enumerate() {
            lanes.load(lane, collection, holder, self.placements[usize::from(holder.place)], edge);
            lanes.slack[lane] = 0;
        }
        // SAFETY: the root is a position of these tables, the automaton's edge names a cell next to
        // the parent's gap, and each pattern holds the tile in it.
        unsafe { lanes.look_up(touched.holders.len(), &collection.steps) };
        for (holder, &placement) in touched.holders.iter().zip(&lanes.placements) {
            self.placements[usize::from(holder.place)] = placement;
        }
        // A sum that rose has used up two moves of slack, and one that fell none.
        let changes = lanes.slack.map(|slack| -1 - slack as i8);
        for ((sum, before), &nth) in self.sums.iter_mut().zip(&parent.sums).zip(&touched.of_views) {
            *sum = before.wrapping_add_signed(changes[usize::from(nth) % Collection::MOST_TOUCHED]);
        }
    }
}

/// A view that is much like the first would seldom tell more, however great its sum.
#[inline(always)]
fn second_to(first: usize, sums: &[u8], collection: &Collection) -> usize {
    let views = sums.iter().zip(&collection.overlaps[first]).enumerate();
    best(views.map(|(view, (&sum, &overlap))| {
        u32::from(view != first) * (PAIRS_PER_MOVE * u32::from(sum) + u32::from(!overlap))
    }))
}

/// The index of the greatest worth, and the first among equals. Each must fit in 16 bits.
#[inline(always)]
fn best(worths: impl Iterator<Item = u32>) -> usize {
    let keys = worths.zip(0_u32..).map(|(worth, index)| worth << 16 | (0xffff - index));
    (!keys.fold(0, u32::max) & 0xffff) as usize
}
