//! Judges children on a board of more than 16 cells, one view after the other. Their look-ups
//! take arithmetic, so the second view sees only the children that the first has left alive.

use super::batch::{Batch, Judge, Position, Survivors};
use super::large_position::LargePosition;
use super::node::Node;
use super::survey::Survey;
use crate::search::automaton::Edge;
use crate::search::patterns::{Holder, Lookup, Lookups, Placement, Probe, TILES, Tables};
use crate::search::vectors::with_vectors;

impl Position for LargePosition {
    type Judge<'t> = LargeJudge<'t>;
    type Roots = Survey;

    fn judge(tables: &Tables) -> Option<LargeJudge<'_>> {
        let Lookups::Large(collection) = &tables.lookups else { return None };
        let any_lookup = &*collection.holders[0][0].lookup;
        Some(LargeJudge {
            holders: &collection.holders,
            effects: [[Effect::default(); _]; 2],
            lookups: [any_lookup; _],
            probes: [any_lookup.first_probe(); _],
            addresses: [&0; _],
            bytes: [0; _],
        })
    }

    #[inline(always)]
    fn is_goal(node: &Node<Self>) -> bool {
        node.position.sums[0] == 0
    }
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

pub struct LargeJudge<'t> {
    /// For each view of the collection, and each tile.
    holders: &'t [[Holder; TILES]],
    /// For each view and child.
    effects: [[Effect; 256]; 2],
    /// For each living child, the stages of its look-up in the view in hand.
    lookups: [&'t Lookup; 256],
    probes: [Probe<'t>; 256],
    addresses: [&'t u8; 256],
    bytes: [u8; 256],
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
        for nth in 0..count {
            let child = usize::from(nth_child(nth));
            let parent = batch.parent(child);
            let tile = parent.position.tiles[usize::from(batch.edge(child).from())];
            let holders = &self.holders[usize::from(parent.position.views[VIEW])];
            let Holder { lookup, place } = &holders[usize::from(tile) % TILES];
            self.lookups[nth] = lookup;
            self.effects[VIEW][child] = Effect {
                placement: parent.position.placements[VIEW][*place],
                pattern: *place as u16,
                sum: parent.position.sums[VIEW],
                moves_left: parent.moves_left,
            };
        }
        for nth in 0..count {
            let child = usize::from(nth_child(nth));
            let placement = &mut self.effects[VIEW][child].placement;
            // SAFETY: the root is a position of these tables, the automaton's edge names a cell
            // next to the parent's gap, and the look-up is that of the tile in it.
            self.probes[nth] = unsafe { self.lookups[nth].slide(placement, batch.edge(child)) };
        }
        for (address, probe) in self.addresses[..count].iter_mut().zip(&self.probes) {
            *address = probe.byte();
        }
        for (byte, &&value) in self.bytes[..count].iter_mut().zip(&self.addresses) {
            *byte = value;
        }
        let mut survivors = Survivors::default();
        for nth in 0..count {
            let child = nth_child(nth);
            let effect = &mut self.effects[VIEW][usize::from(child)];
            effect.sum += effect.placement.revalue(self.bytes[nth]);
            survivors.keep_if(effect.sum < effect.moves_left, child);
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
        for view in 0..2 {
            let effect = &self.effects[view][child];
            position.placements[view][usize::from(effect.pattern)] = effect.placement;
            position.sums[view] = effect.sum;
        }
        position.tiles[gap] = position.tiles[usize::from(edge.from())];
    }
}
