//! The way in to every search that can prove something.

use std::rc::Rc;

use super::estimate::plain_estimate;
use super::patterns::{BoardWithTables, Lookups, Tables};
use super::plain_iteration::PlainIteration;
use super::resumable::Resumable;
use super::share::Share;
use super::table_iteration::{LargePosition, SmallPosition, TableIteration};
use crate::puzzle::StandardBoard;

/// A board that can be solved, and what it is estimated with.
#[derive(Clone)]
pub enum Instance {
    Plain(StandardBoard),
    WithTables(BoardWithTables),
}

impl Instance {
    /// Tables for another size or class of goal are left aside.
    pub fn new(board: &StandardBoard, tables: Option<&Rc<Tables>>) -> Self {
        match tables.and_then(|tables| BoardWithTables::new(board, tables)) {
            Some(start) => Self::WithTables(start),
            None => Self::Plain(board.clone()),
        }
    }

    /// No solution is shorter than this.
    pub fn estimate(&self) -> usize {
        match self {
            Self::Plain(board) => plain_estimate(board),
            Self::WithTables(start) => start.estimate(),
        }
    }

    /// One share of one iteration of IDA*.
    pub fn iteration(&self, bound: usize, share: Share) -> Box<dyn Resumable> {
        match self {
            Self::Plain(board) => Box::new(PlainIteration::new(board, bound, share)),
            Self::WithTables(start) if matches!(start.tables().lookups(), Lookups::Small(_)) => {
                Box::new(TableIteration::<SmallPosition>::new(start.clone(), bound, share))
            }
            Self::WithTables(start) => {
                Box::new(TableIteration::<LargePosition>::new(start.clone(), bound, share))
            }
        }
    }
}
