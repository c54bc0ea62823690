//! Turns a table that has a row for each class into one that has a row for each order.
//!
//! Filling needs the first, and a search the second: it meets thousands of a pattern's classes but
//! few of its orders, so what it reads then lies in few pages of memory.

use crate::search::vectors::with_vectors;

/// The bits along each side of a square that is turned at once.
pub const SIDE: usize = u64::BITS as usize;
const WORD: usize = size_of::<u64>();
/// So many rows fill a cache line of each row that they become.
const ROWS_AT_A_TIME: usize = 8 * SIDE;

/// `source` has `rows` of `row_bytes` each, and a word to spare. Each of its columns of bits
/// becomes a row of `target`, padded to whole words.
pub fn transpose(source: &[u8], rows: usize, row_bytes: usize, target: &mut [u8]) {
    let target = target.as_chunks_mut::<WORD>().0;
    let words_per_row = rows.div_ceil(SIDE);
    with_vectors!(_ => for band in (0..rows).step_by(ROWS_AT_A_TIME) {
        for byte in (0..row_bytes).step_by(WORD) {
            for top in (band..rows.min(band + ROWS_AT_A_TIME)).step_by(SIDE) {
                let mut square = [0; SIDE];
                for (word, row) in square.iter_mut().zip(top..rows) {
                    let bytes = source[row * row_bytes + byte..].first_chunk();
                    *word = u64::from_le_bytes(*bytes.expect("there is a word to spare"));
                }
                transpose_square(&mut square);
                for (word, column) in square.into_iter().zip(8 * byte..8 * row_bytes) {
                    target[column * words_per_row + top / SIDE] = word.to_le_bytes();
                }
            }
        }
    });
}

/// Exchanges the two quarters off the diagonal, then those of each quarter, and so on.
#[inline(always)]
fn transpose_square(square: &mut [u64; SIDE]) {
    exchange_quarters::<32>(square);
    exchange_quarters::<16>(square);
    exchange_quarters::<8>(square);
    exchange_quarters::<4>(square);
    exchange_quarters::<2>(square);
    exchange_quarters::<1>(square);
}

#[inline(always)]
fn exchange_quarters<const HALF: usize>(square: &mut [u64; SIDE]) {
    let low_halves = u64::MAX / ((1 << HALF) + 1);
    for rows in square.chunks_exact_mut(2 * HALF) {
        let (upper, lower) = rows.split_at_mut(HALF);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> HALF ^ *lower) & low_halves;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::puzzle::testing::seeded;

    #[test]
    fn every_bit_changes_its_row_for_its_column() {
        let mut random = seeded(1);
        let bit = |bytes: &[u8], index: usize| bytes[index / 8] >> (index % 8) & 1;
        for (rows, row_bytes) in [(1, 1), (64, 8), (65, 3), (1100, 15), (513, 90)] {
            let source: Vec<u8> = (0..rows * row_bytes + WORD).map(|_| random.random()).collect();
            let padded = usize::next_multiple_of(rows, SIDE);
            let mut target = vec![0; padded * row_bytes];
            transpose(&source, rows, row_bytes, &mut target);
            for index in 0..rows * row_bytes * 8 {
                let (row, column) = (index / (8 * row_bytes), index % (8 * row_bytes));
                assert_eq!(bit(&target, column * padded + row), bit(&source, index));
            }
        }
    }
}
