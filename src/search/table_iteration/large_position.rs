//! A board of more than 16 cells, as the batches hold it.

use crate::puzzle::Tile;
use crate::search::patterns::Placements;

/// Each cell's tile. That in the gap's cell means nothing.
pub type Tiles = [Tile; 28];

/// A position in two views of the collection.
#[derive(Clone, Copy)]
pub struct LargePosition {
    pub placements: Placements,
    pub tiles: Tiles,
    /// Each view's sum of values.
    pub sums: [i16; 2],
    /// Which of the collection's those are.
    pub views: [u8; 2],
}
