//! What the solver page is doing with its draft.

use super::solving::Solving;
use crate::solver::Search;
use crate::state::services::Services;

#[derive(Default)]
pub struct Work {
    /// Begun as soon as the board is complete, for Solve to take over. Only its time is ever shown.
    pub head_start: Option<Search>,
    pub solving: Option<Solving>,
}

impl Work {
    /// The board's place stays in storage.
    pub(super) fn stop(&mut self) {
        *self = Self::default();
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        if let Some(search) = &mut self.head_start {
            search.update(&mut services.pool, services.now.steady);
        }
        self.solving.as_mut().is_some_and(|it| it.catch_up(services))
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        self.solving.as_ref().and_then(Solving::next_wake)
    }
}
