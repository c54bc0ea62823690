//! The views of a board of more than 16 cells, laid out for the search: where to look up each
//! tile's slides, which patterns a slide touches, and how much any two views have in common.

use super::classes::{Cells, MAX_CELLS};
use super::space::Space;
use super::steps::Steps;
use super::table::{Pattern, Table, View, place_in};
use crate::puzzle::{Cell, Direction, Size, Tile};
use crate::search::memory::Refused;

/// Numbers that are not tiles have entries too, so that none needs a check.
pub const TILES: usize = MAX_CELLS.next_power_of_two();
pub const CLASS_BITS: u32 = 20;
/// Six tiles have fewer.
pub const ORDERS: usize = 1 << 10;
/// Spaces of one to six tiles have fewer between them.
pub const LABELS: usize = 32;
const WAYS: usize = Direction::ALL.len();

/// Where to look up one tile's slides, in one pattern that holds it.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Holder {
    pub table: *const u8,
    /// For each direction: the step of the first class, for the tile that is read first.
    pub first_steps: [u32; WAYS],
    pub row_bytes: u32,
    /// The tile's row of [`Collection::slots`].
    pub label: u8,
    /// The pattern's, in its view or among all.
    pub place: u16,
}

// SAFETY: its pointer is only read through, and nothing changes a table once it is shared.
unsafe impl Send for Holder {}
// SAFETY: the same.
unsafe impl Sync for Holder {}

/// What a slide of one tile changes.
pub struct Touched {
    /// Each pattern that holds the tile, with its place among all.
    pub holders: Vec<Holder>,
    /// For each view, which of those it has.
    pub of_views: Vec<u8>,
}

/// It points into its patterns' tables, which must outlive it.
pub struct Collection {
    pub steps: Steps<CLASS_BITS>,
    /// For each label of each space, and each order: the first of that tile's steps in a class.
    pub slots: [[u8; ORDERS]; LABELS],
    /// For each view and tile, with the pattern's place in the view.
    pub holders: Vec<[Holder; TILES]>,
    /// For each tile.
    pub touched: [Touched; TILES],
    /// For each two views: the pairs of tiles that share a pattern in both.
    pub overlaps: Vec<Vec<u8>>,
}

impl Collection {
    /// No tile may be in more patterns.
    pub const MOST_TOUCHED: usize = 64;
    /// A view's number fits in a byte.
    pub const MOST_VIEWS: usize = 1 << u8::BITS;

    pub fn new(size: Size, patterns: &[Pattern], views: &[View]) -> Result<Self, Refused> {
        let steps = Steps::new(patterns, slot)?;
        let holder = |pattern: &Pattern, tile: usize, place: usize| {
            let space = &pattern.table.space;
            Holder {
                table: pattern.table.bits.as_ptr(),
                first_steps: ways(size, pattern)
                    .map(|way| (steps.first_step(pattern) + way) as u32),
                row_bytes: Table::row_bytes(space) as u32,
                label: (first_label(space) + pattern.label(tile as Tile).unwrap_or(0)) as u8,
                place: place as u16,
            }
        };
        let place = |view: &View, tile: usize| place_in(view, patterns, tile);
        let holders = |view: &View| {
            std::array::from_fn(|tile| {
                let place = place(view, tile);
                holder(&patterns[view[place]], tile, place)
            })
        };
        let touched = |tile: usize| {
            let mut indices: Vec<_> = views.iter().map(|view| view[place(view, tile)]).collect();
            let of_views = indices.clone();
            indices.sort_unstable();
            indices.dedup();
            let nth = |index: usize| u8::try_from(indices.partition_point(|&it| it < index));
            Touched {
                of_views: of_views.into_iter().map(|it| nth(it).expect("few touch one")).collect(),
                holders: indices.iter().map(|&it| holder(&patterns[it], tile, it)).collect(),
            }
        };
        let overlaps =
            |one: &View| views.iter().map(|other| overlap(patterns, one, other)).collect();
        Ok(Self {
            slots: slots(patterns),
            holders: views.iter().map(holders).collect(),
            touched: std::array::from_fn(touched),
            overlaps: views.iter().map(overlaps).collect(),
            steps,
        })
    }
}

/// Numbers a class's slides by where their tile is read, and then by their way.
fn slot(filled: Cells, from: Cell, to: Cell) -> usize {
    (filled % (1 << from)).count_ones() as usize * WAYS + way(from, to)
}

fn way(from: Cell, to: Cell) -> usize {
    2 * usize::from(from.abs_diff(to) == 1) + usize::from(from < to)
}

/// What each direction on the board is in the pattern's table.
fn ways(size: Size, pattern: &Pattern) -> [usize; WAYS] {
    Direction::ALL.map(|direction| {
        let slide = (0..size.cells()).find_map(|it| Some([it, size.neighbour(it, direction)?]));
        let [from, to] = slide.unwrap_or_default().map(|cell| pattern.map[cell].into());
        way(from, to)
    })
}

fn first_label(space: &Space) -> usize {
    (1..space.tiles).sum()
}

fn slots(patterns: &[Pattern]) -> [[u8; ORDERS]; LABELS] {
    let mut slots = [[0; _]; _];
    for space in Pattern::spaces(patterns) {
        for (order, labels) in space.orders.all() {
            for (place, &label) in labels[..space.tiles].iter().enumerate() {
                slots[first_label(space) + usize::from(label)][order] = (place * WAYS) as u8;
            }
        }
    }
    slots
}

fn overlap(patterns: &[Pattern], one: &View, other: &View) -> u8 {
    let mut pairs = 0;
    for &first in one {
        for &second in other {
            let shared = (patterns[first].homes & patterns[second].homes).count_ones();
            pairs += shared * shared.saturating_sub(1) / 2;
        }
    }
    pairs as u8
}
