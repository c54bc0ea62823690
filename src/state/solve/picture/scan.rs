//! One picture on its way to being the solver's board. It never touches the draft itself.

use super::action::{Answer, Check, PictureFile, Tool};
use super::findings::Findings;
use super::outline;
use super::source::{Job, Source};
use crate::game::pieces::{Jpeg, PictureId, Pieces, Unaccepted};
use crate::game::touch::Touch;
use crate::picture::{Failure, Kind, Outline};
use crate::state::services::Services;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has been read, and the draft still shows.
    Unread,
    /// The picture stands in place of the draft.
    Checking(Tool),
    /// The draft is what was read.
    Accepted,
}

pub struct Scan {
    pub stage: Stage,
    /// `None` if only the stored reading is left of it.
    pub source: Option<Source>,
    /// They are out of date while the worker works or has failed.
    pub findings: Option<Findings>,
    pub failure: Option<Failure>,
    /// Solve was pressed before the pieces had a goal.
    pub was_early: bool,
}

/// For the interface.
impl Scan {
    pub fn is_working(&self) -> bool {
        self.next_wake().is_some()
    }

    pub fn tool(&self) -> Option<Tool> {
        match self.stage {
            Stage::Checking(tool) => Some(tool),
            Stage::Unread | Stage::Accepted => None,
        }
    }

    /// The findings, if they are of the picture and the outline as they now are.
    pub fn current(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| !self.is_working() && self.failure.is_none())
    }

    pub fn kind(&self) -> Option<Kind> {
        let said = self.source.as_ref().and_then(|source| source.kind);
        said.or(self.findings.as_ref().map(|findings| findings.kind))
    }

    pub fn takes_finished_picture(&self) -> bool {
        self.tool().is_some() && self.source.is_some() && self.kind() == Some(Kind::Pieces)
    }

    pub fn has_lost_worker(&self) -> bool {
        matches!(self.failure, Some(Failure::WorkerNotLoaded | Failure::WorkerStopped))
    }
}

/// For the page.
impl Scan {
    pub(in crate::state) fn open(file: PictureFile, services: &mut Services) -> Self {
        let mut scan = Self::at(Stage::Unread);
        if file.is_too_large() {
            scan.failure = Some(Failure::TooManyBytes);
        } else {
            scan.source = Some(Source::new(file));
            scan.read_again(services, |_| {});
        }
        scan
    }

    pub(in crate::state) fn of_stored(reading: &Unaccepted, picture: Jpeg) -> Self {
        let findings = Some(Findings::of_stored(reading, picture));
        Self { findings, ..Self::at(Stage::Accepted) }
    }

    pub(in crate::state) fn apply(&mut self, action: Check, services: &mut Services) {
        self.was_early = false;
        match action {
            Check::Answered(answer) => self.hear(answer, services),
            Check::WorkerLost(failure) => self.lose_worker(failure),
            Check::Retry => self.read_again(services, |_| {}),
            Check::Use(tool) => self.take_up(tool, services),
            _ if self.tool().is_none() => {}
            Check::Finished(file) => self.match_to(file, services),
            Check::Touch(touch) => self.touch(touch),
            Check::MoveCorner(nth, place) => self.change_outline(services, |mut outline| {
                outline.corners[nth % 4] = place.map(|share| share.clamp(0.0, 1.0));
                outline
            }),
            Check::Resize(size) => self.change_outline(services, |it| outline::resized(it, size)),
            Check::Turn => {
                self.findings = None;
                self.change_outline(services, outline::turned);
            }
            Check::ReadAs(kind) if self.kind() == Some(kind) => {}
            Check::ReadAs(kind) => self.read_again(services, |source| source.kind = Some(kind)),
        }
    }

    /// The pieces as the user has arranged them, with their picture, if the tiles are pieces.
    pub(in crate::state) fn pieces(&self, id: PictureId) -> Option<(Pieces, Jpeg)> {
        let findings = self.current().filter(|findings| findings.kind == Kind::Pieces)?;
        Some((findings.pieces(id), findings.straightened.clone()))
    }

    pub(super) fn being_checked(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| self.tool().is_some())
    }

    pub(in crate::state) fn take_job(&mut self) -> Option<Job> {
        self.source.as_mut()?.take_job()
    }

    /// While the user checks, it keeps the decoded picture for the next correction.
    pub(in crate::state) fn needs_picture_worker(&self) -> bool {
        self.is_working() || self.tool().is_some() && !self.has_lost_worker()
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        self.source.as_ref()?.awaited_until()
    }

    /// Says whether the worker has just been given up.
    pub(in crate::state) fn keep_time(&mut self, now: u64) -> bool {
        let is_overdue = self.next_wake().is_some_and(|until| until <= now);
        if is_overdue {
            self.lose_worker(Failure::WorkerStopped);
        }
        is_overdue
    }
}

impl Scan {
    fn at(stage: Stage) -> Self {
        Self { stage, source: None, findings: None, failure: None, was_early: false }
    }

    fn read_again(&mut self, services: &mut Services, change: impl FnOnce(&mut Source)) {
        if let Some(source) = &mut self.source {
            change(source);
            source.ask(services);
            self.failure = None;
        }
    }

    fn change_outline(&mut self, services: &mut Services, change: impl Fn(Outline) -> Outline) {
        self.read_again(services, |source| source.outline = source.outline.map(change));
    }

    fn hear(&mut self, answer: Answer, services: &mut Services) {
        let Answer { reply, whole, straightened } = answer;
        let Some(source) = &mut self.source else { return };
        if !source.hear(reply.ticket, services) {
            return;
        }
        source.whole = whole.or(source.whole.take());
        let found = reply.outcome.and_then(|(outline, reading)| {
            source.outline = Some(outline);
            let findings = straightened.and_then(|it| Findings::new(&outline, reading, it));
            findings.ok_or(Failure::NoBoard)
        });
        match found {
            Ok(mut findings) => {
                self.findings.iter().for_each(|earlier| findings.inherit(earlier));
                self.findings = Some(findings);
                self.stage = Stage::Checking(self.tool().unwrap_or(Tool::Swap));
            }
            Err(failure) => self.failure = Some(failure),
        }
    }

    fn lose_worker(&mut self, failure: Failure) {
        if self.source.as_mut().is_some_and(Source::give_up) {
            self.failure = Some(failure);
        }
    }

    fn take_up(&mut self, tool: Tool, services: &mut Services) {
        let source = self.source.as_ref().filter(|source| source.whole.is_some());
        let is_possible = match tool {
            Tool::Corners => source.is_some(),
            Tool::Swap => self.stage != Stage::Unread,
            Tool::Gap => self.kind() == Some(Kind::Pieces),
        };
        if !is_possible {
            return;
        }
        if source.is_some_and(|source| source.outline.is_none()) {
            self.read_again(services, |source| source.outline = Some(outline::GUESS));
        }
        self.findings.iter_mut().for_each(|findings| findings.picked = None);
        self.stage = Stage::Checking(tool);
    }

    fn match_to(&mut self, file: PictureFile, services: &mut Services) {
        if !file.is_too_large() {
            self.read_again(services, |source| {
                source.finished = Some(file);
                source.kind = Some(Kind::Pieces);
            });
        } else if let Some(findings) = &mut self.findings {
            findings.mismatch = Some(Failure::TooManyBytes);
        }
    }

    fn touch(&mut self, touch: Touch) {
        let is_current = self.current().is_some();
        let Some(findings) = self.findings.as_mut().filter(|_| is_current) else { return };
        match (self.stage, touch) {
            (Stage::Checking(Tool::Gap), Touch::Tap(cell) | Touch::Drag(_, cell)) => {
                findings.move_gap(cell);
                self.stage = Stage::Checking(Tool::Swap);
            }
            _ => findings.swap(touch),
        }
    }
}
