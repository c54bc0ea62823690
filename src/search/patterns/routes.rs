//! The two views of a board of up to 16 cells, laid out for the search: one read says where to look
//! a slide up in both.

use super::steps::Steps;
use super::table::{Pattern, Table, View};
use crate::puzzle::{Cell, Direction, Size};
use crate::search::automaton::Edge;
use crate::search::memory::Refused;

pub const MOST_CELLS: usize = 16;
/// In a view.
pub const MOST_PATTERNS: usize = 3;
pub const CLASS_BITS: u32 = 16;
const SLIDES: usize = 4 * MOST_CELLS;
const KINDS: usize = (MOST_PATTERNS * MOST_PATTERNS).next_power_of_two();

/// Where to look up one slide of one kind of tile, in each view.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Route {
    /// The pattern that holds the tile. The second view's are numbered from [`MOST_PATTERNS`].
    pub patterns: [u8; 2],
    /// The step of that pattern's first class, across this slide's border.
    pub first_steps: [u32; 2],
    pub tables: [*const u8; 2],
    pub row_bytes: [u32; 2],
}

// SAFETY: its pointers are only read through, and nothing changes a table once it is shared.
unsafe impl Send for Route {}
// SAFETY: the same.
unsafe impl Sync for Route {}

/// It points into its patterns' tables, which must outlive it.
pub struct Routes {
    pub steps: Steps<CLASS_BITS>,
    routes: Box<[[Route; SLIDES]; KINDS]>,
}

impl Routes {
    pub fn new(size: Size, patterns: &[Pattern], views: &[View]) -> Result<Self, Refused> {
        let steps = Steps::new(patterns, |_, from, to| border(size, from, to))?;
        let mut routes = Box::new([[Route::default(); SLIDES]; KINDS]);
        for (first, second) in pairs(views[0].len(), views[1].len()) {
            let holders = [views[0][first], views[1][second]].map(|index| &patterns[index]);
            for (from, direction) in pairs(size.cells(), Direction::ALL.len()) {
                let direction = Direction::ALL[direction];
                let Some(to) = size.neighbour(from, direction) else { continue };
                let slide = Edge::new(0, from, direction).slide();
                routes[usize::from(Self::kind([first, second]))][slide] = Route {
                    first_steps: holders.map(|pattern| {
                        let border = border(size, pattern.map[from].into(), pattern.map[to].into());
                        (steps.first_step(pattern) + border) as u32
                    }),
                    row_bytes: holders.map(|it| Table::row_bytes(&it.table.space) as u32),
                    tables: holders.map(|it| it.table.bits.as_ptr()),
                    patterns: [first as u8, (MOST_PATTERNS + second) as u8],
                };
            }
        }
        Ok(Self { steps, routes })
    }

    /// Tiles are of one kind if they share a pattern in both views.
    pub fn kind([first, second]: [usize; 2]) -> u8 {
        (first * MOST_PATTERNS + second) as u8
    }

    #[inline(always)]
    pub fn route(&self, kind: u8, edge: Edge) -> &Route {
        &self.routes[usize::from(kind) % KINDS][edge.slide() % SLIDES]
    }
}

/// Numbers the borders within rows, and then those between rows.
fn border(size: Size, a: Cell, b: Cell) -> usize {
    let first = a.min(b);
    if a.abs_diff(b) == 1 { first - size.row(first) } else { size.cells() - size.height() + first }
}

fn pairs(firsts: usize, seconds: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..firsts).flat_map(move |first| (0..seconds).map(move |second| (first, second)))
}
