//! How the tiles are split into patterns, for each size and home of the gap.

use serde::{Deserialize, Serialize};

use super::classes::{Cells, MAX_CELLS};
use super::drawings;
use crate::puzzle::{Cell, GoalClass, Size};

/// What a search estimates with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Strength {
    /// No tables.
    Plain,
    /// Small tables that build in a moment.
    Quick,
    /// Large tables for hard boards.
    Strong,
}

impl Strength {
    /// The most that this size has, or needs.
    pub fn greatest_in_moves(size: Size) -> Self {
        match size.cells() {
            // With 24 cells, the strong tables would share too few shapes to fit in a worker.
            16..=21 | MAX_CELLS => Self::Strong,
            12..MAX_CELLS => Self::Quick,
            _ => Self::Plain,
        }
    }

    pub fn weaker(self) -> Self {
        if self == Self::Strong { Self::Quick } else { Self::Plain }
    }
}

/// Two ways to split the tiles, each pattern given by its home cells. Either sum is a lower bound.
pub fn partitions(class: GoalClass, strength: Strength) -> [Vec<Cells>; 2] {
    let size = class.size();
    // Each cell's pattern, row by row. The gap's home is left out of its pattern, which for that
    // reason is drawn one cell too large wherever a home can be.
    let drawing = match (size, strength) {
        (Size::FOUR, Strength::Strong) => "aaaa aaac bbbb bbbb",
        (Size::FOUR, _) => "accc aabb aabb abbb",
        (Size::FIVE, Strength::Strong) => {
            let mut views = drawings::of(class).map(|drawing| drawn(drawing, class, |cell| cell));
            return std::array::from_fn(|_| views.next().expect("each home has several"));
        }
        (Size::FIVE, _) => "aaabb aabbb ccddd ccedd ceeee",
        _ => return runs(class, strength),
    };
    // The second view is a reflection of the first. One that keeps the home needs no more tables.
    let transposed = |cell| size.cell(size.column(cell), size.row(cell));
    let flipped = |cell| size.cell(size.row(cell), size.width() - 1 - size.column(cell));
    let home = class.home();
    let is_flipped = transposed(home) != home && flipped(home) == home;
    let reflected = |cell| if is_flipped { flipped(cell) } else { transposed(cell) };
    [drawn(drawing, class, |cell| cell), drawn(drawing, class, reflected)]
}

/// The patterns of a drawing, with each cell moved to its `place`.
pub fn drawn(drawing: &str, class: GoalClass, place: impl Fn(Cell) -> Cell) -> Vec<Cells> {
    let marks: Vec<u8> = drawing.bytes().filter(|&mark| mark != b' ').collect();
    let pattern = |letter| {
        let cells = (0..marks.len()).filter(|&cell| marks[cell] == letter).map(&place);
        cells.filter(|&cell| cell != class.home()).map(|cell| 1 << cell).sum()
    };
    (b'a'..=b'e').map(pattern).filter(|&cells| cells != 0).collect()
}

/// For other rectangles: runs of tiles along the longer side, counted from one end and from the
/// other. So the tiles on either side of a seam in one view are together in the other.
fn runs(class: GoalClass, strength: Strength) -> [Vec<Cells>; 2] {
    let size = class.size();
    let length = if size.cells() <= 16 { 6 } else { 5 } + usize::from(strength == Strength::Strong);
    let mut cells: Vec<Cell> = (0..size.cells()).filter(|&cell| cell != class.home()).collect();
    if size.width() > size.height() {
        cells.sort_by_key(|&cell| size.column(cell));
    }
    let pattern = |run: &[Cell]| run.iter().map(|cell| 1 << cell).sum();
    [cells.chunks(length).map(pattern).collect(), cells.rchunks(length).map(pattern).collect()]
}
