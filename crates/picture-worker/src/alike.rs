//! Which pieces look the same, when there is no finished picture whose matching would say.

/// In pixels, of a cell of the board that [`pairs`] takes. Its outermost ring may be gutter.
pub const CELL_SIDE: usize = 10;
/// A mean square of differences, in levels of 255, that the eye hardly sees.
const UNNOTICED: u32 = 25;

/// Of a straightened board's cells, the most alike first. The gap is in none.
pub fn pairs(rgba: &[u8], columns: usize, gap: usize) -> Vec<[usize; 2]> {
    let cells = rgba.len() / (4 * CELL_SIDE * CELL_SIDE);
    let pieces: Vec<_> = (0..cells).map(|cell| levels(rgba, columns, cell)).collect();
    let mut alike: Vec<(u32, [usize; 2])> = (0..cells)
        .flat_map(|one| (one + 1..cells).map(move |other| [one, other]))
        .filter(|pair| !pair.contains(&gap))
        .map(|pair| (difference(&pieces[pair[0]], &pieces[pair[1]]), pair))
        .filter(|&(difference, _)| difference < UNNOTICED)
        .collect();
    alike.sort();
    alike.into_iter().map(|(_, pair)| pair).collect()
}

fn levels(rgba: &[u8], columns: usize, cell: usize) -> Vec<u8> {
    let inner = |place: usize| place * CELL_SIDE + 1..(place + 1) * CELL_SIDE - 1;
    let colour = |x: usize, y: usize| &rgba[4 * (y * columns * CELL_SIDE + x)..][..3];
    let row = |y| inner(cell % columns).flat_map(move |x| colour(x, y));
    inner(cell / columns).flat_map(row).copied().collect()
}

fn difference(one: &[u8], other: &[u8]) -> u32 {
    let squares = one.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2));
    squares.sum::<u32>() / one.len() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_alike_despite_their_gutters_but_not_with_a_mark_or_as_the_gap() {
        let greys = [[100, 104, 200], [101, 100, 100]];
        let level = |x: usize, y: usize| match (x, y) {
            (0, _) => 0,
            (14..=15, 14..=15) => 160,
            _ => greys[y / CELL_SIDE][x / CELL_SIDE],
        };
        let pixels = (0..2 * CELL_SIDE).flat_map(|y| (0..3 * CELL_SIDE).map(move |x| level(x, y)));
        let rgba: Vec<u8> = pixels.flat_map(|level| [level, level, level, u8::MAX]).collect();
        assert_eq!(pairs(&rgba, 3, 5), [[0, 3], [1, 3], [0, 1]]);
    }
}
