//! What the solver page is doing with its draft.

use super::solving::Solving;
use crate::state::services::Services;

#[derive(Default)]
pub struct Work {
    pub solving: Option<Solving>,
}

impl Work {
    /// The board's place stays in storage.
    pub(super) fn stop(&mut self) {
        *self = Self::default();
    }

    /// Says whether there is anything new to show.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        self.solving.as_mut().is_some_and(|it| it.catch_up(services))
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        self.solving.as_ref().and_then(Solving::next_wake)
    }
}
