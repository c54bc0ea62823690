use crate::puzzle::{Board, Cell, GAP, Target, Tile};
use crate::search::plain_estimates;

/// Any swap of two tiles mends an unsolvable board. This is the neighbouring pair that looks most
/// like the mistake: the one whose swap leaves the tiles nearest home.
pub fn mending_swap(board: &Board, target: &Target) -> Option<(Board, [Tile; 2])> {
    let size = board.size();
    let tiles = board.tiles();
    let pairs = (0..size.cells()).flat_map(|a| (a + 1..size.cells()).map(move |b| (a, b)));
    let swapped = |(a, b): (Cell, Cell)| {
        let mut mended = board.clone();
        mended.swap(a, b);
        Some((mended.check_for(target)?, [tiles[a].min(tiles[b]), tiles[a].max(tiles[b])]))
    };
    let neighbours =
        pairs.filter(|&(a, b)| size.distance(a, b) == 1 && tiles[a] != GAP && tiles[b] != GAP);
    let nearest = neighbours
        .filter_map(swapped)
        .min_by_key(|(mended, _)| plain_estimates(&mended.standard()));
    nearest.map(|(mended, pair)| (mended.board().clone(), pair))
}
