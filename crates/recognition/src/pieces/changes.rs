//! The changes to a layout that keep most of its joins. They mend it, and they are its nearest rivals.

use super::jigsaw::{Jigsaw, Layout};

/// Blocks of up to this many pieces each way are exchanged.
const LARGEST_EXCHANGE: usize = 2;
/// Smaller gains may be rounding.
const LEAST_GAIN: f32 = 0.01;
const MOST_PASSES: usize = 6;

/// A rectangle of homes, across and down.
#[derive(Clone, Copy)]
struct Block {
    start: [usize; 2],
    size: [usize; 2],
}

#[derive(Clone, Copy)]
enum Change {
    Exchange(Block, Block),
    /// By some steps across and down. What leaves at one side comes in at the other.
    Roll(Block, [usize; 2]),
}

pub struct Changes {
    columns: usize,
    all: Vec<Change>,
}

impl Changes {
    pub fn new(columns: usize, rows: usize) -> Self {
        let mut all = Vec::new();
        for size in pairs(columns, rows).map(|pair| pair.map(|less| less + 1)) {
            let starts = pairs(columns + 1 - size[0], rows + 1 - size[1]);
            let blocks: Vec<Block> = starts.map(|start| Block { start, size }).collect();
            let is_whole = size == [columns, rows];
            let rolls = pairs(size[0], size[1]).skip(1).filter(|by| is_whole || by.contains(&0));
            for by in rolls {
                all.extend(blocks.iter().map(|&block| Change::Roll(block, by)));
            }
            if size.iter().all(|&side| side <= LARGEST_EXCHANGE) {
                for (at, &block) in blocks.iter().enumerate() {
                    let apart = blocks[..at].iter().filter(|other| block.is_apart_from(other));
                    all.extend(apart.map(|&other| Change::Exchange(block, other)));
                }
            }
        }
        Self { columns, all }
    }

    /// Makes every change that helps.
    pub fn mended(&self, jigsaw: &Jigsaw, mut layout: Layout) -> Layout {
        let mut odds = jigsaw.odds(&layout);
        let mut tried = layout.clone();
        for _ in 0..MOST_PASSES {
            let before = odds;
            for &change in &self.all {
                self.apply(change, &layout, &mut tried);
                let tried_odds = jigsaw.odds(&tried);
                if tried_odds > odds + LEAST_GAIN {
                    odds = tried_odds;
                    layout.copy_from_slice(&tried);
                }
            }
            if odds <= before {
                break;
            }
        }
        layout
    }

    /// Every layout that is one change away.
    pub fn around(&self, layout: &[u8]) -> impl Iterator<Item = Layout> {
        self.all.iter().map(|&change| {
            let mut changed = layout.to_vec();
            self.apply(change, layout, &mut changed);
            changed
        })
    }

    fn apply(&self, change: Change, layout: &[u8], changed: &mut [u8]) {
        let home = |block: Block, [x, y]: [usize; 2]| {
            (block.start[1] + y) * self.columns + block.start[0] + x
        };
        changed.copy_from_slice(layout);
        match change {
            Change::Exchange(one, other) => pairs(one.size[0], one.size[1])
                .for_each(|place| changed.swap(home(one, place), home(other, place))),
            Change::Roll(block, by) => pairs(block.size[0], block.size[1]).for_each(|place| {
                let rolled = [0, 1].map(|axis| (place[axis] + by[axis]) % block.size[axis]);
                changed[home(block, rolled)] = layout[home(block, place)];
            }),
        }
    }
}

impl Block {
    fn is_apart_from(&self, other: &Self) -> bool {
        (0..2).any(|axis| self.start[axis].abs_diff(other.start[axis]) >= self.size[axis])
    }
}

fn pairs(columns: usize, rows: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| [x, y]))
}
