//! The user's files, what the user has said about them, and the exchange with the worker.
//!
//! The worker is asked one thing at a time. If anything changes meanwhile, its answer is dropped
//! and it is asked again, so a dragged corner builds no queue and no stale reading shows.

use std::rc::Rc;

use rand::Rng;

use super::action::PictureFile;
use super::memories::Memories;
use super::outline;
use crate::game::pieces::{Jpeg, PictureId};
use crate::picture::{Corrections, Kind, Layout, Outline, Request};
use crate::puzzle::{Cell, Size};
use crate::save::Remembered;
use crate::state::services::Services;

/// A worker that the system has ended sends no word. The slowest download and reading take less.
const PATIENCE_MS: u64 = 30_000;

/// What the browser is to send to the worker.
#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub request: Request,
    pub puzzle: PictureFile,
    pub finished: Option<PictureFile>,
    pub remembered: Vec<Jpeg>,
}

#[derive(Clone, Default)]
pub(super) struct Question {
    pub purpose: Purpose,
    pub corrections: Corrections,
    pub clues: Clues,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The findings are out of date until it is answered.
    #[default]
    Read,
    Settle,
    AnotherPicture,
    /// To have an arrangement that was accepted as it is to be remembered.
    Keepsake,
}

/// The pictures that the pieces are matched to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Clues {
    #[default]
    All,
    Finished,
    Remembered(PictureId),
    None,
}

pub struct Source {
    puzzle: PictureFile,
    /// The puzzle is a board that was straightened and stored.
    is_straightened: bool,
    pub finished: Option<PictureFile>,
    /// Scaled down and upright, for placing the corners on.
    pub whole: Option<Jpeg>,
    pub outline: Option<Outline>,
    pub kind: Option<Kind>,
    pub(super) gap: Option<Cell>,
    /// The last one.
    pub(super) question: Question,
    awaited: Option<Awaited>,
}

struct Awaited {
    ticket: u32,
    /// Once it is sent: the remembered pictures that went with it.
    sent_with: Option<Vec<PictureId>>,
    is_outdated: bool,
    /// The steady time at which the worker is given up.
    until: u64,
}

impl Source {
    pub(super) fn new(puzzle: PictureFile) -> Self {
        Self {
            puzzle,
            is_straightened: false,
            finished: None,
            whole: None,
            outline: None,
            kind: None,
            gap: None,
            question: Question::default(),
            awaited: None,
        }
    }

    pub(super) fn of_straightened(board: Jpeg, size: Size, kind: Kind) -> Self {
        Self {
            is_straightened: true,
            outline: Some(outline::whole(size)),
            kind: Some(kind),
            ..Self::new(PictureFile { bytes: board.len(), handle: Rc::new(board) })
        }
    }

    pub(super) fn ask(&mut self, question: Question, services: &mut Services) {
        self.question = question;
        if let Some(awaited) = &mut self.awaited {
            awaited.is_outdated = awaited.sent_with.is_some();
            return;
        }
        self.awaited = Some(Awaited {
            ticket: services.random.next_u32(),
            sent_with: None,
            is_outdated: false,
            until: services.now.steady + PATIENCE_MS,
        });
    }

    pub(super) fn take_job(&mut self, memories: &Memories) -> Option<Job> {
        let is_ready = |it: &&mut Awaited| it.sent_with.is_none() && !memories.are_awaited();
        let awaited = self.awaited.as_mut().filter(is_ready)?;
        let Question { purpose, corrections, clues } = self.question.clone();
        let is_wanted = |it: &&Remembered| [Clues::All, Clues::Remembered(it.id)].contains(&clues);
        let remembered: Vec<&Remembered> = memories.kept().filter(is_wanted).collect();
        awaited.sent_with = Some(remembered.iter().map(|picture| picture.id).collect());
        let kind = if purpose == Purpose::Read { self.kind } else { Some(Kind::Pieces) };
        let takes_finished =
            kind == Some(Kind::Pieces) && matches!(clues, Clues::All | Clues::Finished);
        let request = Request {
            ticket: awaited.ticket,
            outline: self.outline,
            kind,
            corrections,
            remembered: remembered.iter().copied().map(layout).collect(),
            wants_straightened: purpose == Purpose::Read && !self.is_straightened,
        };
        Some(Job {
            request,
            puzzle: self.puzzle.clone(),
            finished: self.finished.clone().filter(|_| takes_finished),
            remembered: remembered.iter().map(|picture| picture.image.clone()).collect(),
        })
    }

    /// If the reply with this ticket is the one to show: the remembered pictures that it counts.
    pub(super) fn hear(&mut self, ticket: u32, services: &mut Services) -> Option<Vec<PictureId>> {
        let awaited = self.awaited.take_if(|it| it.ticket == ticket)?;
        if awaited.is_outdated {
            self.ask(self.question.clone(), services);
        }
        awaited.sent_with.filter(|_| !awaited.is_outdated)
    }

    /// Says whether an answer was awaited.
    pub(super) fn give_up(&mut self) -> bool {
        self.awaited.take().is_some()
    }

    pub(super) fn awaited_until(&self) -> Option<u64> {
        self.awaited.as_ref().map(|awaited| awaited.until)
    }
}

fn layout(&Remembered { size, gap_home, .. }: &Remembered) -> Layout {
    Layout { columns: size.width(), rows: size.height(), gap_home }
}
