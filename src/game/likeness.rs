//! Which pieces of a photo cannot be told apart. Without their numbers, a board that has two of
//! them exchanged would look finished.

use crate::puzzle::{Cell, Size};

/// The side of the small copy that is compared, in pixels.
pub const SIDE: usize = 120;
/// A piece is compared in this many blocks each way.
const BLOCKS: usize = 3;
/// Of 255, in each colour of each block.
const LEAST_DIFFERENCE: usize = 8;

/// A bit for each cell. `pixels` has four bytes for each, row by row.
pub fn alike(pixels: &[u8], size: Size) -> u128 {
    let pieces: Vec<_> = (0..size.cells()).map(|cell| colours(pixels, size, cell)).collect();
    let is_like = |a: Cell, b: Cell| {
        a != b && pieces[a].iter().zip(&pieces[b]).all(|(a, b)| a.abs_diff(*b) < LEAST_DIFFERENCE)
    };
    let has_twin = |&cell: &Cell| (0..size.cells()).any(|other| is_like(cell, other));
    (0..size.cells()).filter(has_twin).fold(0, |bits, cell| bits | 1 << cell)
}

/// The mean red, green and blue of each block.
fn colours(pixels: &[u8], size: Size, cell: Cell) -> Vec<usize> {
    let across = size.width().max(size.height());
    // A board that is not square shows the middle, so a line may begin half a piece in.
    let pixels_of = |line: usize, lines: usize, block: usize| {
        let half_blocks = BLOCKS * (2 * line + across - lines) + 2 * block;
        let edge = |half_blocks| half_blocks * SIDE / (2 * BLOCKS * across);
        edge(half_blocks)..edge(half_blocks + 2)
    };
    let mean = |nth: usize| {
        let (block, colour) = (nth / 3, nth % 3);
        let rows = pixels_of(size.row(cell), size.height(), block / BLOCKS);
        let columns = pixels_of(size.column(cell), size.width(), block % BLOCKS);
        let count = rows.len() * columns.len();
        let places = rows.flat_map(|row| columns.clone().map(move |column| row * SIDE + column));
        let values = places.filter_map(|place| pixels.get(4 * place + colour));
        values.map(|&value| usize::from(value)).sum::<usize>() / count
    };
    (0..3 * BLOCKS * BLOCKS).map(mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::all_sizes;

    /// Its colours change across and down, but for the first `plain` rows.
    fn photo(plain: usize) -> Vec<u8> {
        let pixel = |place: usize| match (place / SIDE, place % SIDE) {
            (row, _) if row < plain => [90, 160, 250, 255],
            (row, column) => [2 * row as u8, 2 * column as u8, 0, 255],
        };
        (0..SIDE * SIDE).flat_map(pixel).collect()
    }

    #[test]
    fn only_the_pieces_of_a_plain_sky_are_alike() {
        assert!(all_sizes().all(|size| alike(&photo(0), size) == 0));
        assert_eq!(alike(&photo(30), Size::FOUR), 0b1111);
        assert_eq!(alike(&photo(30), Size::THREE), 0);
    }

    #[test]
    fn a_wide_board_shows_only_the_middle() {
        let wide = Size::new(4, 2).unwrap();
        assert_eq!([30, 60].map(|plain| alike(&photo(plain), wide)), [0, 0b1111]);
    }
}
