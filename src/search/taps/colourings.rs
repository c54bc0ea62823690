//! Which tiles each table tells apart.

use super::lines::{Axis, MOST_CELLS};
use super::numbering::COLOURS;
use crate::puzzle::{Cell, GoalClass, Size};
use crate::search::patterns::Strength;

/// For each ending. Their entries fill 64 bits.
pub const TABLES: usize = 4;

/// Each tile's colour, in the order in which the goal reads.
pub type Colouring = Vec<u8>;

pub fn greatest_strength(class: GoalClass) -> Strength {
    match class.size() {
        // Off the diagonal, a goal has two endings, and no room for them.
        size @ Size::FOUR if size.row(class.home()) == size.column(class.home()) => {
            Strength::Strong
        }
        size if size.cells() <= MOST_CELLS => Strength::Quick,
        _ => Strength::Plain,
    }
}

/// They all have as many tiles of each colour, and so share one numbering.
pub fn colourings(size: Size, home: Cell, strength: Strength) -> [Colouring; TABLES] {
    // Found by climbing, as docs/taps.md tells.
    let drawings = match (size.width(), size.height(), strength) {
        (4, 4, Strength::Strong) => {
            ["dbbbccbaccaacca", "acccbcccbbbdaaa", "aabbdcbbacccacc", "abbbacccaccabcd"]
        }
        (4, 4, _) => ["aaaabccbbcccbcc", "bcccbcccbaacbaa", "cccbbccbaccbaaa", "aaccaaccbbccbbc"],
        (5, 3, _) => ["baaaabcccbcccb", "cccbbcccbbaaaa", "caaaacccbbccbb", "abccbabccaaccb"],
        (3, 5, _) => ["ccaccaccabbabb", "bbbaacaccaccbc", "ccccccabbabbaa", "aabacccbbccbca"],
        (7, 2, _) => ["cacabbbbaaccd", "cdaaaacccbbbb", "baacccdbaabcb", "caaaabbdcccbb"],
        (2, 7, _) => ["aacabbcbcbcad", "dcabababbcacc", "abaaabcbcbdcc", "caadccacabbbb"],
        (8, 2, _) => ["aaaaccccbbbbccc", "baaaacbcbcccccb", "bbaccccbbaaccca", "bbaaacccbbcaccc"],
        (2, 8, _) => ["babcccccbcbcaaa", "acbabababcccccc", "aababcccccccabb", "cccccccbabababa"],
        _ => return runs(size, home),
    };
    drawings.map(|drawing| drawing.bytes().map(|letter| letter - b'a').collect())
}

pub fn colour_counts(colouring: &Colouring) -> [u8; COLOURS] {
    std::array::from_fn(|colour| {
        colouring.iter().filter(|&&it| usize::from(it) == colour).count() as u8
    })
}

/// Four equal runs of tiles: by rows, by columns, and along bands of two rows or two columns.
fn runs(size: Size, home: Cell) -> [Colouring; TABLES] {
    let orders: [fn(usize, usize) -> [usize; 3]; TABLES] = [
        |row, column| [0, row, column],
        |row, column| [0, column, row],
        |row, column| [row / 2, column, row],
        |row, column| [column / 2, row, column],
    ];
    orders.map(|order| {
        let places =
            Axis::Rows.reading(size, home).map(|cell| order(size.row(cell), size.column(cell)));
        let places: Vec<_> = places.collect();
        let earlier = |place| places.iter().filter(|&other| other < place).count();
        places.iter().map(|place| (earlier(place) * COLOURS / places.len()) as u8).collect()
    })
}
