//! Judges children on a board of more than 16 cells, one view after the other. Its tables are far
//! larger than the processor's cache, so the second sees only the children that the first has left
//! alive.

use super::batch::{Batch, Judge, Position, Survivors};
use super::lanes::Lanes;
use super::large_position::LargePosition;
use super::node::Node;
use super::survey::Survey;
use crate::search::automaton::Edge;
use crate::search::patterns::collection::{CLASS_BITS, Collection, TILES};
use crate::search::patterns::{Lookups, Tables};
use crate::search::vectors::with_vectors;

impl Position for LargePosition {
    type Judge<'t> = LargeJudge<'t>;
    type Roots = Survey;

    fn judge(tables: &Tables) -> Option<LargeJudge<'_>> {
        let Lookups::Large(collection) = &tables.lookups else { return None };
        let lanes = Default::default();
        Some(LargeJudge { collection, lanes, places: [[0; _]; 2], second_lanes: [0; _] })
    }

    #[inline(always)]
    fn is_goal(node: &Node<Self>) -> bool {
        node.position.slack[0] == i32::from(node.moves_left)
    }
}

pub struct LargeJudge<'t> {
    collection: &'t Collection,
    /// For each view. The first has a lane for each child, and the second for each living one.
    lanes: [Lanes<CLASS_BITS, 256>; 2],
    /// For each view and lane: the pattern that holds the tile.
    places: [[u8; 256]; 2],
    /// For each child that has one.
    second_lanes: [u8; 256],
}

impl LargeJudge<'_> {
    /// Those of `count` children that this view's sum allows.
    #[inline(always)]
    fn sift_by<const VIEW: usize>(
        &mut self,
        batch: &Batch<LargePosition>,
        count: usize,
        nth_child: impl Fn(usize) -> u8,
    ) -> Survivors {
        let lanes = &mut self.lanes[VIEW];
        for lane in 0..count {
            let child = usize::from(nth_child(lane));
            let (edge, parent) = (batch.edge(child), &batch.parent(child).position);
            let tile = parent.tiles[usize::from(edge.from())];
            let holders = &self.collection.holders[usize::from(parent.views[VIEW])];
            let holder = &holders[usize::from(tile) % TILES];
            let placement = parent.placements[VIEW][usize::from(holder.place)];
            lanes.load(lane, self.collection, holder, placement, edge);
            lanes.slack[lane] = parent.slack[VIEW];
            self.places[VIEW][lane] = holder.place as u8;
            if VIEW == 1 {
                self.second_lanes[child] = lane as u8;
            }
        }
        // SAFETY: the root is a position of these tables, the automaton's edge names a cell next to
        // the parent's gap, and the holder is that of the tile in it.
        unsafe { lanes.look_up(count, &self.collection.steps) };
        let mut survivors = Survivors::default();
        for (lane, &slack) in lanes.slack[..count].iter().enumerate() {
            survivors.keep_if(slack >= 0, nth_child(lane));
        }
        survivors
    }
}

impl Judge<LargePosition> for LargeJudge<'_> {
    // By itself, it has registers enough.
    #[inline(never)]
    fn sift(&mut self, batch: &Batch<LargePosition>) -> Survivors {
        with_vectors!(_ => {
            let alive = self.sift_by::<0>(batch, batch.children(), |nth| nth as u8);
            let alive = alive.children();
            self.sift_by::<1>(batch, alive.len(), |nth| alive[nth])
        })
    }

    #[inline(always)]
    fn slide(&self, position: &mut LargePosition, child: usize, edge: Edge, gap: usize) {
        for (view, lane) in [child, self.second_lanes[child].into()].into_iter().enumerate() {
            let place = usize::from(self.places[view][lane]);
            position.placements[view][place] = self.lanes[view].placements[lane];
            position.slack[view] = self.lanes[view].slack[lane];
        }
        position.tiles[gap] = position.tiles[usize::from(edge.from())];
    }
}
