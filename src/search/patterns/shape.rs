//! Patterns that a flip or a transposition turns into one another have one shape, and one table.

use super::classes::{Cells, each_cell, region};
use super::table::CellMap;
use crate::puzzle::{GoalClass, Size};
use crate::search::symmetry::Symmetry;

/// A table's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub filled: Cells,
    /// The region that holds the gap.
    pub region: Cells,
}

impl Shape {
    pub fn tiles(self) -> usize {
        self.filled.count_ones() as usize
    }

    /// Under which its table is stored.
    pub fn name(self, size: Size) -> String {
        let Self { filled, region } = self;
        format!("{}x{}-{filled:07x}-{region:07x}.table", size.width(), size.height())
    }
}

/// Finds the shapes of one class of goal's patterns.
pub struct Shapes {
    class: GoalClass,
    /// For each symmetry that keeps the size.
    maps: Vec<CellMap>,
}

impl Shapes {
    pub fn of(class: GoalClass) -> Self {
        let size = class.size();
        let map = |symmetry: Symmetry| {
            let mut map = [0; _];
            for (mapped, cell) in map.iter_mut().zip(symmetry.cells(size)) {
                *mapped = cell as u8;
            }
            map
        };
        let symmetries = (0..Symmetry::COUNT).map(Symmetry::nth);
        Self { class, maps: symmetries.filter(|it| it.size(size) == size).map(map).collect() }
    }

    /// The homes of every pattern that has this shape.
    pub fn patterns(&self, shape: Shape) -> Vec<Cells> {
        let mut patterns: Vec<_> = self.maps.iter().map(|map| image(shape.filled, map)).collect();
        patterns.sort_unstable();
        patterns.dedup();
        let leaves_home_free = |homes: Cells| homes >> self.class.home() & 1 == 0;
        patterns.retain(|&homes| leaves_home_free(homes) && self.canonical(homes).0 == shape);
        patterns
    }

    /// Those that the partitions' patterns have: each once, the smallest first.
    pub fn among(&self, partitions: &[Vec<Cells>]) -> Vec<Shape> {
        let mut shapes: Vec<_> =
            partitions.iter().flatten().map(|&homes| self.canonical(homes).0).collect();
        shapes.sort_unstable_by_key(|&shape| (shape.tiles(), shape));
        shapes.dedup();
        shapes
    }

    /// The least shape that a symmetry makes of a pattern, and the map that does it.
    pub fn canonical(&self, homes: Cells) -> (Shape, CellMap) {
        let size = self.class.size();
        let shape = |&map: &CellMap| {
            let filled = image(homes, &map);
            let free = ((1 << size.cells()) - 1) & !filled;
            (Shape { filled, region: region(size, free, map[self.class.home()].into()) }, map)
        };
        self.maps[1..].iter().map(shape).fold(shape(&self.maps[0]), Ord::min)
    }
}

fn image(cells: Cells, map: &CellMap) -> Cells {
    each_cell(cells).map(|cell| 1 << map[cell]).sum()
}
