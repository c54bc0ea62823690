//! A board of more than 16 cells, as the batches hold it.

use super::packed::Packed;
use crate::puzzle::Tile;
use crate::search::patterns::Placements;
use crate::search::patterns::collection::CLASS_BITS;

/// Each cell's tile. That in the gap's cell means nothing.
pub type Tiles = [Tile; 32];

/// A position in two views of the collection.
#[derive(Clone, Copy)]
pub struct LargePosition {
    pub placements: Placements<Packed<CLASS_BITS>>,
    pub tiles: Tiles,
    /// For each view, the moves left less its sum.
    pub slack: [i32; 2],
    /// Which of the collection's those are.
    pub views: [u8; 2],
}
