//! Judges children on a board of up to 16 cells, by its [`Steps`].
//!
//! Each pass does one thing for both views of every child. It is either arithmetic, which the
//! compiler does on whole vectors, or one read from a table and no more, so that many overlap.
//!
//! Those reads are unchecked. The root is a position of these tables, and an edge's tile is next
//! to the gap, so each placement has a class and a column of the table that its route names.

use super::batch::{Batch, Judge, Position, Roots, Survivors};
use super::course::Course;
use super::node::Node;
use crate::search::automaton::Edge;
use crate::search::patterns::steps::{MOST_CELLS, MOST_PATTERNS, Step, Steps};
use crate::search::patterns::{BoardWithTables, Lookups, Tables};
use crate::search::vectors::with_vectors;

/// A placement in one word: its class in the low 16 bits, then its order, and in the top two its
/// value's lowest two.
#[derive(Clone, Copy, Default)]
struct Packed(u32);

impl Packed {
    const ORDER_SHIFT: u32 = 16;
    const VALUE_SHIFT: u32 = 30;

    fn new(class: usize, order: u16, value: u16) -> Self {
        let value = u32::from(value) << Self::VALUE_SHIFT;
        Self(value | u32::from(order) << Self::ORDER_SHIFT | class as u32)
    }

    fn class(self) -> u32 {
        self.0 & 0xffff
    }

    /// The order's byte within its class's row.
    fn column(self) -> u32 {
        (self.0 & ((1 << Self::VALUE_SHIFT) - 1)) >> (Self::ORDER_SHIFT + 3)
    }

    /// The order's bit within that byte.
    fn bit(self) -> u32 {
        self.0 >> Self::ORDER_SHIFT & 7
    }

    /// Moves to column 0 of another class, from where [`Self::turn`] goes on.
    fn enter(&mut self, class: u32) {
        self.0 = self.0 & (7 << Self::ORDER_SHIFT | 3 << Self::VALUE_SHIFT) | class;
    }

    fn turn(&mut self, turned: u32) {
        self.0 ^= turned << Self::ORDER_SHIFT;
    }

    /// Replaces the value from before a slide, given the table's byte. Gives 1 if it fell.
    fn revalue(&mut self, byte: u32) -> u32 {
        let if_it_rose = self.0.wrapping_add(1 << Self::VALUE_SHIFT);
        let fell = if_it_rose >> 31 ^ u32::from(byte & one_bit(self.bit()) != 0);
        self.0 = if_it_rose ^ fell << 31;
        fell
    }
}

/// `1 << bit` in the low byte. Wasm cannot shift each lane of a vector by its own amount, but a
/// power of two that is added to 2²³ lands in the lowest bits of the sum.
#[inline(always)]
fn one_bit(bit: u32) -> u32 {
    let power = f32::from_bits(1.0_f32.to_bits() + (bit << 23));
    (power + (1 << 23) as f32).to_bits()
}

#[derive(Clone, Copy)]
pub struct SmallPosition {
    /// The first view's, and then the second's.
    placements: [Packed; 2 * MOST_PATTERNS],
    /// Each cell's [`Steps::kind`].
    kinds: [u8; MOST_CELLS],
    /// For each view, the moves left less its sum.
    slack: [i32; 2],
}

impl SmallPosition {
    /// `None` if a sum is over the bound.
    fn root(start: &BoardWithTables, bound: i32) -> Option<Self> {
        let (tables, board) = (start.tables(), start.board().board());
        let mut root = Self { placements: Default::default(), kinds: [0; _], slack: [bound; 2] };
        for (view, placements) in start.placements().into_iter().enumerate() {
            let patterns = tables.views[view].iter().map(|&index| &tables.patterns[index]);
            for (index, (pattern, placement)) in patterns.zip(placements).enumerate() {
                let gap = pattern.map[board.gap()].into();
                let class = pattern.table.space.classes.number(placement.filled, gap);
                root.placements[view * MOST_PATTERNS + index] =
                    Packed::new(class, placement.order, placement.value);
                root.slack[view] -= i32::from(placement.value);
            }
        }
        for (kind, &tile) in root.kinds.iter_mut().zip(board.tiles()) {
            *kind = Steps::kind([0, 1].map(|view| tables.pattern_of(view, tile)));
        }
        root.slack.iter().all(|&slack| slack >= 0).then_some(root)
    }
}

/// With only two views, the start is the only root.
pub struct Start;

impl Roots<SmallPosition> for Start {
    fn begin(
        start: &BoardWithTables,
        course: Course,
        stack: &mut Vec<Node<SmallPosition>>,
    ) -> Self {
        let position = SmallPosition::root(start, course.bound as i32);
        stack.extend(position.map(|position| course.root(start.board(), position)));
        Self
    }

    fn feed(&mut self, _: &mut Vec<Node<SmallPosition>>, _: usize) -> u64 {
        0
    }

    fn is_spent(&self) -> bool {
        true
    }
}

impl Position for SmallPosition {
    type Judge<'t> = SmallJudge<'t>;
    type Roots = Start;

    fn judge(tables: &Tables) -> Option<SmallJudge<'_>> {
        let Lookups::Small(steps) = &tables.lookups else { return None };
        Some(SmallJudge {
            steps,
            patterns: [[0; 2]; _],
            placements: [Default::default(); _],
            slack: [[0; 2]; _],
            row_bytes: [[0; 2]; _],
            addresses: [[std::ptr::null(); 2]; _],
            reads: [[0; 2]; _],
        })
    }

    #[inline(always)]
    fn is_goal(node: &Node<Self>) -> bool {
        node.position.slack[0] == i32::from(node.moves_left)
    }
}

/// For each child and view.
type Lanes<T> = [[T; 2]; 256];

pub struct SmallJudge<'t> {
    steps: &'t Steps,
    /// The pattern that holds the tile.
    patterns: Lanes<u8>,
    placements: Lanes<Packed>,
    slack: Lanes<i32>,
    row_bytes: Lanes<u32>,
    /// Of that pattern's table, and then of a byte in it.
    addresses: Lanes<*const u8>,
    /// An index into the next table, and then what was read there.
    reads: Lanes<u32>,
}

impl SmallJudge<'_> {
    /// Gives each child's lanes its parent's placements, and its slide's route.
    #[inline(always)]
    fn inherit(&mut self, batch: &Batch<SmallPosition>) {
        for child in 0..batch.children() {
            let (edge, parent) = (batch.edge(child), &batch.parent(child).position);
            let route = self.steps.route(parent.kinds[usize::from(edge.from()) % MOST_CELLS], edge);
            self.placements[child] = route.patterns.map(|it| parent.placements[usize::from(it)]);
            self.slack[child] = parent.slack;
            self.patterns[child] = route.patterns;
            self.reads[child] = route.first_steps;
            self.row_bytes[child] = route.row_bytes;
            self.addresses[child] = route.tables;
        }
    }

    #[inline(always)]
    fn slide_placements(&mut self, children: usize) {
        let placements = self.placements[..children].as_flattened_mut();
        let reads = self.reads[..children].as_flattened_mut();
        for (placement, read) in placements.iter().zip(&mut *reads) {
            *read += placement.class() * Steps::PER_CLASS as u32;
        }
        // SAFETY: see the top of this file.
        unsafe { gather(reads, &self.steps.steps) };
        for (placement, read) in placements.iter_mut().zip(&mut *reads) {
            let step = Step::from(*read);
            *read = step.first_turned + placement.column();
            placement.enter(step.class);
        }
        // SAFETY: see the top of this file.
        unsafe { gather(reads, &self.steps.turned) };
        for (placement, &turned) in placements.iter_mut().zip(&*reads) {
            placement.turn(turned);
        }
    }

    #[inline(always)]
    fn revalue(&mut self, children: usize) {
        let placements = self.placements[..children].as_flattened_mut();
        let addresses = self.addresses[..children].as_flattened_mut();
        let bytes = self.reads[..children].as_flattened_mut();
        let rows = placements.iter().zip(self.row_bytes.as_flattened());
        for (address, (placement, row_bytes)) in addresses.iter_mut().zip(rows) {
            let offset = placement.class() * row_bytes + placement.column();
            *address = address.wrapping_add(offset as usize);
        }
        for (byte, &address) in bytes.iter_mut().zip(&*addresses) {
            debug_assert!(self.steps.holds(address));
            // SAFETY: see the top of this file.
            *byte = unsafe { *address }.into();
        }
        let slack = self.slack.as_flattened_mut();
        for ((placement, &byte), slack) in placements.iter_mut().zip(&*bytes).zip(slack) {
            *slack += 2 * placement.revalue(byte) as i32 - 2;
        }
    }
}

impl Judge<SmallPosition> for SmallJudge<'_> {
    // By itself, it has registers enough.
    #[inline(never)]
    fn sift(&mut self, batch: &Batch<SmallPosition>) -> Survivors {
        with_vectors!(_ => {
            self.inherit(batch);
            self.slide_placements(batch.children());
            self.revalue(batch.children());
        });
        let mut survivors = Survivors::default();
        for ([first, second], child) in self.slack[..batch.children()].iter().zip(0..) {
            survivors.keep_if(first | second >= 0, child);
        }
        survivors
    }

    #[inline(always)]
    fn slide(&self, position: &mut SmallPosition, child: usize, edge: Edge, gap: usize) {
        for (pattern, placement) in self.patterns[child].into_iter().zip(self.placements[child]) {
            position.placements[usize::from(pattern)] = placement;
        }
        position.slack = self.slack[child];
        position.kinds[gap % MOST_CELLS] = position.kinds[usize::from(edge.from()) % MOST_CELLS];
    }
}

/// Replaces each index by the table's entry there.
///
/// # Safety
/// Every index must be within the table.
#[inline(always)]
unsafe fn gather<T: Copy + Into<u32>>(indices: &mut [u32], table: &[T]) {
    for index in indices {
        debug_assert!((*index as usize) < table.len());
        // SAFETY: the caller sees to it.
        *index = unsafe { *table.get_unchecked(*index as usize) }.into();
    }
}
