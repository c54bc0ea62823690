//! Every board of each depth in turn, by a breadth-first search from the goal.

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Direction, Target};

/// Up to here, every depth is listed. 5×2 has 1,814,400 boards.
const CELLS_LISTED_WHOLE: usize = 10;
/// On a larger size, the listing ends with the first depth that has more boards than this.
const BOARDS_IN_THE_LAST_LAYER: usize = 20_000;
/// A few milliseconds' work.
const BOARDS_IN_A_STEP: usize = 8_000;

#[derive(Default)]
struct Layer {
    /// In the order of finding, which a hash table would not keep alike on every machine.
    boards: Vec<Board>,
    known: FxHashSet<Board>,
}

pub struct Layers {
    depth: usize,
    before: Layer,
    present: Layer,
    next: Layer,
    /// Of the present layer's boards.
    expanded: usize,
}

impl Layers {
    pub fn new(target: &Target) -> Self {
        let boards = vec![target.board().clone()];
        let present = Layer { known: boards.iter().cloned().collect(), boards };
        Self { depth: 0, before: Layer::default(), present, next: Layer::default(), expanded: 0 }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// All of that depth. None once the deepest has been passed.
    pub fn boards(&self) -> &[Board] {
        &self.present.boards
    }

    pub fn is_too_wide(&self) -> bool {
        self.boards().len() > BOARDS_IN_THE_LAST_LAYER
            && self.boards()[0].size().cells() > CELLS_LISTED_WHOLE
    }

    /// Works for a moment on the next depth.
    pub fn advance(&mut self) {
        for board in self.present.boards[self.expanded..].iter().take(BOARDS_IN_A_STEP) {
            self.expanded += 1;
            let mut board = board.clone();
            for way in Direction::ALL {
                if board.slide(way).is_none() {
                    continue;
                }
                // A move changes the depth by exactly one.
                if !self.before.known.contains(&board) && self.next.known.insert(board.clone()) {
                    self.next.boards.push(board.clone());
                }
                board.slide(way.opposite());
            }
        }
        if self.expanded == self.present.boards.len() {
            self.before = std::mem::replace(&mut self.present, std::mem::take(&mut self.next));
            self.expanded = 0;
            self.depth += 1;
        }
    }
}
