//! Every slide of every pattern, worked out beforehand. On a board of up to 16 cells they fit in
//! the processor's cache, and a look-up is then three reads with hardly any arithmetic between.

use std::sync::Arc;

use super::space::Space;
use super::table::Pattern;
use crate::puzzle::{Cell, Direction, Size};
use crate::search::automaton::Edge;
use crate::search::memory::{Pages, Refused, filled};

pub const MOST_CELLS: usize = 16;
/// In a view.
pub const MOST_PATTERNS: usize = 3;
const SLIDES: usize = 4 * MOST_CELLS;
const KINDS: usize = (MOST_PATTERNS * MOST_PATTERNS).next_power_of_two();

/// What a slide across one border makes of a class. It is stored as 16 bits for each.
pub struct Step {
    pub class: u32,
    /// Where the turn's row begins in [`Steps::turned`].
    pub first_turned: u32,
}

impl From<u32> for Step {
    fn from(stored: u32) -> Self {
        Self { class: stored & 0xffff, first_turned: stored >> 16 }
    }
}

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

pub struct Steps {
    /// For each space, class and border.
    pub steps: Vec<u32>,
    /// Each space's [`Orders::turned`](super::orders::Orders::turned), one after another.
    pub turned: Vec<u16>,
    routes: Box<[[Route; SLIDES]; KINDS]>,
    /// Keeps what the routes point to alive; nothing changes it once it is shared.
    tables: Vec<Arc<Pages>>,
}

// SAFETY: its routes' pointers are only read through, and lead into `tables`.
unsafe impl Send for Steps {}
// SAFETY: the same.
unsafe impl Sync for Steps {}

impl Steps {
    /// One for each border between two cells.
    pub const PER_CLASS: usize = 24;

    pub fn new(size: Size, views: &[Vec<&Pattern>; 2]) -> Result<Self, Refused> {
        let mut spaces: Vec<_> = views.iter().flatten().map(|it| &it.table.space).collect();
        spaces.sort_by_key(|space| space.tiles);
        spaces.dedup_by_key(|space| space.tiles);
        let steps_in = |spaces: &[&Arc<Space>]| -> usize {
            spaces.iter().map(|space| space.classes.count() * Steps::PER_CLASS).sum()
        };
        let first_step = |space: &Space| {
            steps_in(&spaces[..spaces.partition_point(|other| other.tiles < space.tiles)])
        };

        let mut steps = filled(0, steps_in(&spaces))?;
        let mut turned = Vec::new();
        for space in &spaces {
            list_steps(space, turned.len(), &mut steps[first_step(space)..]);
            turned.extend(&space.orders.turned);
        }

        let mut routes = Box::new([[Route::default(); SLIDES]; KINDS]);
        for (first, second) in pairs(views[0].len(), views[1].len()) {
            let patterns = [views[0][first], views[1][second]];
            for (from, direction) in pairs(size.cells(), Direction::ALL.len()) {
                let direction = Direction::ALL[direction];
                let Some(to) = size.neighbour(from, direction) else { continue };
                let slide = Edge::new(0, from, direction).slide();
                routes[usize::from(Self::kind([first, second]))][slide] = Route {
                    first_steps: patterns.map(|Pattern { table, map, .. }| {
                        let border = border(size, map[from].into(), map[to].into());
                        (first_step(&table.space) + border) as u32
                    }),
                    row_bytes: patterns.map(|it| it.table.space.orders.row_bytes() as u32),
                    tables: patterns.map(|it| it.table.bits.as_ptr()),
                    patterns: [first as u8, (MOST_PATTERNS + second) as u8],
                };
            }
        }
        let tables = views.iter().flatten().map(|it| Arc::clone(&it.table.bits)).collect();
        Ok(Self { steps, turned, routes, tables })
    }

    /// Tiles are of one kind if they share a pattern in both views.
    pub fn kind([first, second]: [usize; 2]) -> u8 {
        (first * MOST_PATTERNS + second) as u8
    }

    #[inline(always)]
    pub fn route(&self, kind: u8, edge: Edge) -> &Route {
        &self.routes[usize::from(kind) % KINDS][edge.slide() % SLIDES]
    }

    /// Whether the address is within one of the tables.
    pub fn holds(&self, address: *const u8) -> bool {
        self.tables.iter().any(|table| table.as_ptr_range().contains(&address))
    }
}

fn list_steps(space: &Space, first_turned: usize, steps: &mut [u32]) {
    let half = |number| u32::from(u16::try_from(number).expect("a small board has few of them"));
    for class in 0..space.classes.count() {
        for (from, to) in space.slides(class) {
            let (reached, turn) = space.link(class, from, to);
            let row = first_turned + turn * space.orders.row_bytes();
            steps[class * Steps::PER_CLASS + border(space.size, from, to)] =
                half(row) << 16 | half(reached);
        }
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
