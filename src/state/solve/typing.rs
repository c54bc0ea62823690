//! Typing in the grid, with or without separators.
//!
//! The cursor moves on as soon as a number can be only one tile. A separator right after that
//! belongs to the number, and so does Backspace.

use crate::game::draft::Draft;
use crate::puzzle::{Cell, GAP, Tile};

/// After this many numbers with no separator between them, a space can only mean the gap.
const RUN_WITHOUT_SEPARATORS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Typed {
    /// What the cell now holds.
    Digits(Option<Tile>),
    /// The same, followed by a mark: it is complete.
    Finished(Tile),
    /// A space or Enter. It never changes a cell.
    Separator,
    /// A comma, a slash or the like. With the spaces around it, it is one separator.
    Mark,
    Tab,
    Backspace,
}

#[derive(Default)]
pub struct Typing {
    pub cursor: Option<Cell>,
    /// The cell that the cursor has just left by itself.
    left: Option<Cell>,
    run: usize,
    /// What has been typed since the last number.
    since: Option<Typed>,
}

impl Typing {
    pub fn has_just_moved_on(&self) -> bool {
        self.left.is_some()
    }

    /// Whether the cursor has just come here by itself, so that a separator is the last number's.
    pub fn has_just_come_to(&self, cell: Cell) -> bool {
        self.left.is_some_and(|left| left != cell)
    }

    pub fn focus(&mut self, cell: Cell) {
        if self.cursor != Some(cell) {
            *self = Self { cursor: Some(cell), ..Self::default() };
        }
    }

    /// Returns the cell to go to, if that is another.
    pub fn take(&mut self, typed: Typed, cell: Cell, draft: &mut Draft) -> Option<Cell> {
        let content = *draft.cells().get(cell)?;
        self.focus(cell);
        let left = self.left.take();
        let gap_is_due =
            content.is_none() && draft.grid().with_gaps()[..cell].iter().all(|&it| it != GAP);
        let since = self.since;
        self.since = match (typed, since) {
            (Typed::Mark | Typed::Finished(_), _) | (Typed::Separator, Some(Typed::Mark)) => {
                Some(Typed::Mark)
            }
            (Typed::Separator, _) => Some(typed),
            _ => None,
        };
        let next = match (typed, left) {
            (Typed::Separator, _) if since == Some(Typed::Mark) => Some(cell),
            (Typed::Mark, _) if since == Some(Typed::Separator) => Some(cell),
            (Typed::Digits(tile), _) => {
                self.run += usize::from(left.is_some());
                self.left = draft.set(cell, tile).then_some(cell);
                self.left.map(|_| move_on(cell, draft))
            }
            (Typed::Finished(tile), _) => {
                draft.set(cell, Some(tile));
                Some(move_on(cell, draft))
            }
            (Typed::Separator | Typed::Mark, None) => Some(move_on(cell, draft)),
            (Typed::Separator, Some(_)) if gap_is_due && self.run >= RUN_WITHOUT_SEPARATORS => {
                Some(move_on(cell, draft))
            }
            (Typed::Separator | Typed::Mark | Typed::Tab, _) => {
                self.run = 0;
                Some(cell)
            }
            (Typed::Backspace, Some(left)) => {
                draft.set(left, None);
                Some(left)
            }
            (Typed::Backspace, None) => cell.checked_sub(1),
        };
        self.cursor = next.or(self.cursor);
        next
    }
}

fn move_on(cell: Cell, draft: &mut Draft) -> Cell {
    draft.settle(cell);
    (cell + 1).min(draft.size().cells() - 1)
}
