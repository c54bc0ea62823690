//! What the solver page is doing with its draft.

use super::batch::Batch;
use super::solving::Solving;
use crate::solver::{Comparison, Search};
use crate::state::services::Services;

pub enum Work {
    Board(Box<BoardWork>),
    /// While the text is a list, it stands in place of the board.
    List(Box<Batch>),
}

#[derive(Default)]
pub struct BoardWork {
    /// Begun as soon as the board is complete, for Solve to take over. Only its time is ever shown.
    pub head_start: Option<Search>,
    pub solving: Option<Solving>,
    pub comparison: Option<Comparison>,
}

impl Work {
    pub fn none() -> Self {
        Self::Board(Box::default())
    }

    /// A list keeps its rows. A board's place stays in storage.
    pub(super) fn stop(&mut self, services: &mut Services) {
        match self {
            Self::Board(_) => *self = Self::none(),
            Self::List(batch) => batch.stop(services),
        }
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let now = services.now.steady;
        match self {
            Self::List(batch) => batch.catch_up(services),
            Self::Board(work) => {
                if let Some(search) = &mut work.head_start {
                    search.update(&mut services.pool, now);
                }
                let comparison = work.comparison.as_mut();
                let has_results = comparison.is_some_and(|it| it.update(&mut services.pool, now));
                work.solving.as_mut().is_some_and(|it| it.catch_up(services)) || has_results
            }
        }
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        match self {
            Self::List(batch) => batch.next_wake(),
            Self::Board(work) => {
                let comparison = work.comparison.as_ref().and_then(Comparison::next_wake);
                work.solving
                    .as_ref()
                    .and_then(Solving::next_wake)
                    .into_iter()
                    .chain(comparison)
                    .min()
            }
        }
    }
}
