//! Fills one colouring's table, breadth first from the goal's row.
//!
//! A step always changes the axis, so it changes the distance by exactly one. The steps by which a
//! line is first reached are therefore all that lead down from it, and all its others lead up. Each
//! step is taken once, and nothing has to be looked up to know that it is new.

use fearless_simd::prelude::*;
use fearless_simd::u16x8;

use super::lines::{Axis, Cells, Lines, MOST_CELLS};
use super::numbering::{Key, Numbering, Planes};
use crate::puzzle::Cell;
use crate::search::memory::{Refused, filled};
use crate::search::vectors::with_vectors;

/// Orders that are looked over at once.
const BLOCK: usize = 64;

/// For each axis and order: the cells of the gap where turning leads a step nearer to the goal.
pub type Table = [Vec<Cells>; 2];

pub struct Fill {
    table: Table,
    /// For each order, the cells by which this level has reached it. They are cleared when read.
    reached: Vec<Cells>,
    /// The same for the next level, which has the other axis.
    reached_next: Vec<Cells>,
    axis: Axis,
    next_block: usize,
    steps_taken: usize,
    /// One for each position.
    steps_in_all: usize,
    steps_before_level: usize,
    /// The steps up from one block, as an order's number and a cell.
    steps: Box<[(u32, u8); (BLOCK + 1) * MOST_CELLS]>,
}

impl Fill {
    /// `goal` is the goal's order along rows, and `home` the gap's.
    pub fn new(space: &Space, goal: Key, home: Cell) -> Result<Self, Refused> {
        let empty = || filled(0, space.keys.len().next_multiple_of(BLOCK));
        let mut reached = empty()?;
        let line = space.lines.site(Axis::Rows, home).line;
        for cell in (0..MOST_CELLS).filter(|cell| line >> cell & 1 == 1) {
            reached[with_vectors!(simd => space.after(simd, goal, Axis::Rows, cell))] |= 1 << cell;
        }
        Ok(Self {
            table: [empty()?, empty()?],
            reached,
            reached_next: empty()?,
            axis: Axis::Columns,
            next_block: 0,
            steps_taken: 0,
            steps_in_all: space.keys.len() * space.lines.size.cells(),
            steps_before_level: 0,
            steps: Box::new([(0, 0); _]),
        })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.steps_taken as f32 / self.steps_in_all as f32
    }

    /// Takes about `budget` steps, and returns the table once it is full.
    pub fn advance(&mut self, space: &Space, budget: usize) -> Option<Table> {
        let limit = self.steps_taken + budget;
        while self.steps_taken < limit {
            if self.next_block * BLOCK < self.reached.len() {
                self.steps_taken += self.step_up(space, self.next_block * BLOCK);
                self.next_block += 1;
                continue;
            }
            if self.steps_taken == self.steps_before_level {
                return Some(std::mem::take(&mut self.table));
            }
            self.steps_before_level = self.steps_taken;
            std::mem::swap(&mut self.reached, &mut self.reached_next);
            self.axis = self.axis.other();
            self.next_block = 0;
        }
        None
    }

    /// Enters the lines of a block that this level has reached, and returns how many steps lead up.
    // Browsers optimise a function once it is hot, and a small one sooner.
    #[inline(never)]
    fn step_up(&mut self, space: &Space, first: usize) -> usize {
        with_vectors!(simd => self.step_up_with(simd, space, first))
    }

    #[inline(always)]
    fn step_up_with<S: Simd>(&mut self, simd: S, space: &Space, first: usize) -> usize {
        /// Listed whether or not there are so many, since a branch on their number is often wrong.
        const USUAL_STEPS: usize = 4;
        let axis = self.axis;
        let reached = &mut self.reached[first..][..BLOCK];
        let table = &mut self.table[axis as usize][first..][..BLOCK];
        let mut count = 0;
        let mut orders = not_empty(simd, reached);
        while orders != 0 {
            let nth = orders.trailing_zeros() as usize;
            orders &= orders - 1;
            let down = std::mem::take(&mut reached[nth]);
            table[nth] |= down;
            let mut up = space.lines_through(down, axis) & !down;
            let mut next = count;
            count += up.count_ones() as usize;
            loop {
                for step in &mut self.steps[next..][..USUAL_STEPS] {
                    *step = ((first + nth) as u32, up.trailing_zeros() as u8);
                    up &= up.wrapping_sub(1);
                }
                next += USUAL_STEPS;
                if up == 0 {
                    break;
                }
            }
        }
        for &(order, cell) in &self.steps[..count] {
            let next = space.after(simd, space.keys[order as usize], axis, cell.into());
            self.reached_next[next] |= 1 << cell;
        }
        count
    }
}

/// A bit for each of a block's entries.
#[inline(always)]
fn not_empty<S: Simd>(simd: S, block: &[Cells]) -> u64 {
    let mut empty = 0;
    for (nth, entries) in block.as_chunks().0.iter().enumerate() {
        empty |= u16x8::load_array_ref(simd, entries).simd_eq(0).to_bitmask() << (8 * nth);
    }
    !empty
}

/// What the tables of one ending share while they are filled.
pub struct Space {
    pub lines: Lines,
    pub numbering: Numbering,
    keys: Vec<Key>,
    /// For each axis, and each byte of a set of cells: the cells of their lines.
    whole_lines: [[[Cells; 256]; 2]; 2],
}

impl Space {
    pub fn new(lines: Lines, (numbering, keys): (Numbering, Vec<Key>)) -> Self {
        let whole = |axis, cells: usize| {
            let cells = (0..MOST_CELLS).filter(|cell| cells >> cell & 1 == 1);
            cells.fold(0, |all, cell| all | lines.site(axis, cell).line)
        };
        let whole_lines = Axis::BOTH
            .map(|axis| [0, 8].map(|shift| std::array::from_fn(|byte| whole(axis, byte << shift))));
        Self { lines, numbering, keys, whole_lines }
    }

    #[inline(always)]
    fn lines_through(&self, cells: Cells, axis: Axis) -> Cells {
        let [low, high] = cells.to_le_bytes().map(usize::from);
        self.whole_lines[axis as usize][0][low] | self.whole_lines[axis as usize][1][high]
    }

    /// The order's number after turning with the gap in this cell.
    #[inline(always)]
    fn after<S: Simd>(&self, simd: S, key: Key, axis: Axis, gap: Cell) -> usize {
        let turn = self.lines.site(axis, gap).turn;
        let [key] = Planes::of(simd, key).shuffled(simd, turn).keys(simd);
        self.numbering.number(key)
    }
}
