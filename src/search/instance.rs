//! The way in to every search that can prove something.

use std::sync::Arc;

use super::built::Built;
use super::estimate::estimate_in_moves;
use super::patterns::{BoardWithTables, Lookups};
use super::plain_iteration::PlainIteration;
use super::resumable::Resumable;
use super::share::Share;
use super::table_iteration::{LargePosition, SmallPosition, TableIteration};
use super::taps::{LineIteration, PlainTapIteration, TapTables, estimate_in_taps};
use crate::puzzle::{Metric, StandardBoard};

/// The estimate that needs no tables, in the board's metric.
pub fn plain_estimate(board: &StandardBoard) -> usize {
    match board.class().metric() {
        Metric::Moves => estimate_in_moves(board),
        Metric::Taps => estimate_in_taps(board),
    }
}

/// A board that can be solved, and what it is estimated with.
#[derive(Clone)]
pub enum Instance {
    Plain(StandardBoard),
    WithTables(BoardWithTables),
    WithTapTables(StandardBoard, Arc<TapTables>),
}

impl Instance {
    /// Tables for another size, class of goal or metric are left aside.
    pub fn new(board: &StandardBoard, tables: Option<&Built>) -> Self {
        let with_tables = match tables {
            Some(Built::Moves(tables)) => BoardWithTables::new(board, tables).map(Self::WithTables),
            Some(Built::Taps(tables)) if tables.class == board.class() => {
                Some(Self::WithTapTables(board.clone(), Arc::clone(tables)))
            }
            _ => None,
        };
        with_tables.unwrap_or_else(|| Self::Plain(board.clone()))
    }

    /// No solution is shorter than this.
    pub fn estimate(&self) -> usize {
        match self {
            Self::Plain(board) => plain_estimate(board),
            Self::WithTables(start) => start.estimate(),
            Self::WithTapTables(board, tables) => tables.estimate(board),
        }
    }

    /// One share of one iteration of IDA*.
    pub fn iteration(&self, bound: usize, share: Share) -> Box<dyn Resumable> {
        match self {
            Self::Plain(board) => match board.class().metric() {
                Metric::Moves => Box::new(PlainIteration::new(board, bound, share)),
                Metric::Taps => Box::new(PlainTapIteration::new(board, bound, share)),
            },
            Self::WithTapTables(board, tables) => {
                Box::new(LineIteration::new(board, tables, bound, share))
            }
            Self::WithTables(start) if matches!(start.tables().lookups, Lookups::Small(_)) => {
                Box::new(TableIteration::<SmallPosition>::new(start.clone(), bound, share))
            }
            Self::WithTables(start) => {
                Box::new(TableIteration::<LargePosition>::new(start.clone(), bound, share))
            }
        }
    }
}
