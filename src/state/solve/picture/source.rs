//! The user's files, what the user has said about them, and the exchange with the worker.
//!
//! The worker is asked one thing at a time. If anything changes meanwhile, its answer is dropped
//! and it is asked again, so a dragged corner builds no queue and no stale reading shows.

use rand::Rng;

use super::action::PictureFile;
use crate::game::pieces::Jpeg;
use crate::picture::{Kind, Outline, Request};
use crate::state::services::Services;

/// A worker that the system has ended sends no word. The slowest download and reading take less.
const PATIENCE_MS: u64 = 30_000;

/// What the browser is to send to the worker.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub request: Request,
    pub puzzle: PictureFile,
    pub finished: Option<PictureFile>,
}

pub struct Source {
    puzzle: PictureFile,
    pub finished: Option<PictureFile>,
    /// Scaled down and upright, for placing the corners on.
    pub whole: Option<Jpeg>,
    pub outline: Option<Outline>,
    pub kind: Option<Kind>,
    awaited: Option<Awaited>,
}

struct Awaited {
    request: Request,
    is_sent: bool,
    is_outdated: bool,
    /// The steady time at which the worker is given up.
    until: u64,
}

impl Source {
    pub(super) fn new(puzzle: PictureFile) -> Self {
        Self { puzzle, finished: None, whole: None, outline: None, kind: None, awaited: None }
    }

    pub(super) fn ask(&mut self, services: &mut Services) {
        if let Some(awaited) = &mut self.awaited {
            awaited.is_outdated = true;
            return;
        }
        let ticket = services.random.next_u32();
        self.awaited = Some(Awaited {
            request: Request { ticket, outline: self.outline, kind: self.kind },
            is_sent: false,
            is_outdated: false,
            until: services.now.steady + PATIENCE_MS,
        });
    }

    pub(super) fn take_job(&mut self) -> Option<Job> {
        let awaited = self.awaited.as_mut().filter(|awaited| !awaited.is_sent)?;
        awaited.is_sent = true;
        let finished = self.finished.clone().filter(|_| self.kind == Some(Kind::Pieces));
        Some(Job { request: awaited.request, puzzle: self.puzzle.clone(), finished })
    }

    /// Says whether the reply with this ticket is the one to show.
    pub(super) fn hear(&mut self, ticket: u32, services: &mut Services) -> bool {
        let Some(awaited) = self.awaited.take_if(|it| it.request.ticket == ticket) else {
            return false;
        };
        if awaited.is_outdated {
            self.ask(services);
        }
        !awaited.is_outdated
    }

    /// Says whether an answer was awaited.
    pub(super) fn give_up(&mut self) -> bool {
        self.awaited.take().is_some()
    }

    pub(super) fn awaited_until(&self) -> Option<u64> {
        self.awaited.as_ref().map(|awaited| awaited.until)
    }
}
