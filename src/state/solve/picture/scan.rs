//! One picture on its way to being the solver's board. It never touches the draft itself.

use super::action::{Check, PictureFile, Tool};
use super::assembly::Assembly;
use super::findings::Findings;
use super::memories::Memories;
use super::proposal::Proposal;
use super::source::{Clues, Job, Purpose, Question, Source};
use super::stored::new_id;
use crate::game::pieces::{Jpeg, PictureId, Unaccepted};
use crate::picture::{Basis, Corrections, Failure, Kind};
use crate::puzzle::Board;
use crate::save::Remembered;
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
    /// `None` for a file that is too large.
    pub source: Option<Source>,
    pub findings: Option<Findings>,
    /// The findings are of another outline, kind or finished picture than the one that now stands.
    pub(super) is_stale: bool,
    pub failure: Option<Failure>,
    /// It was solved at once, since it is a remembered picture.
    pub was_unchecked: bool,
    /// The remembered picture that the pieces make, or will be remembered as.
    pub(super) memory: Option<PictureId>,
    /// The arrangement that is known to make just that picture.
    pub(super) as_remembered: Option<Board>,
    /// What is stored of the check, until it is accepted.
    pub(super) stored: Option<(Unaccepted, Jpeg)>,
}

/// For the interface.
impl Scan {
    /// Whether what is shown is about to change, or has only just done so.
    pub fn is_working(&self) -> bool {
        let shows = |source: &&Source| source.question.purpose != Purpose::Keepsake;
        self.source.as_ref().filter(shows).and_then(Source::awaited_until).is_some()
            || self.assembly().is_some_and(Assembly::has_just_moved)
    }

    pub fn tool(&self) -> Option<Tool> {
        match self.stage {
            Stage::Checking(tool) => Some(tool),
            Stage::Unread | Stage::Accepted => None,
        }
    }

    /// The findings, if they are of the picture and the outline as they now are.
    pub fn current(&self) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| !self.is_stale)
    }

    /// Be it out of date or not.
    pub fn assembly(&self) -> Option<&Assembly> {
        self.findings.as_ref()?.assembly()
    }

    pub fn kind(&self) -> Option<Kind> {
        let said = self.source.as_ref().and_then(|source| source.kind);
        said.or(self.findings.as_ref().map(Findings::kind))
    }

    pub fn takes_finished_picture(&self) -> bool {
        self.tool().is_some() && self.kind() == Some(Kind::Pieces)
    }

    pub fn has_matched_finished_picture(&self) -> bool {
        self.proposal().is_some_and(|it| it.basis == Basis::Finished)
    }

    pub fn has_lost_worker(&self) -> bool {
        matches!(self.failure, Some(Failure::WorkerNotLoaded | Failure::WorkerStopped))
    }

    /// Pieces are accepted only as the user sees them, finished and at rest.
    pub fn can_be_accepted(&self) -> bool {
        let is_seen = |it: &Assembly| self.tool() == Some(Tool::Swap) && !it.has_just_moved();
        self.current().is_some_and(|findings| findings.assembly().is_none_or(is_seen))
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
            scan.ask(Question::default(), services);
        }
        scan
    }

    pub(in crate::state) fn of_stored(reading: &Unaccepted, picture: Jpeg) -> Self {
        let findings = Findings::of_stored(reading, picture.clone());
        Self {
            source: Some(Source::of_straightened(
                picture,
                findings.as_read.size(),
                findings.kind(),
            )),
            findings: Some(findings),
            memory: if let Unaccepted::Pieces(pieces, _) = reading { pieces.memory } else { None },
            ..Self::at(Stage::Accepted)
        }
    }

    /// What is shown, with its picture, which is to have that id. A settling that has not come is dropped.
    pub(in crate::state) fn accept(
        &mut self,
        id: PictureId,
        services: &mut Services,
    ) -> Option<(Unaccepted, Jpeg)> {
        if !self.can_be_accepted() {
            return None;
        }
        self.stage = Stage::Accepted;
        self.stop_asking();
        if let Some((reading, _)) = self.stored.take() {
            services.storage().forget_arrangement(reading.picture());
        }
        if self.assembly().is_some() {
            self.memory.get_or_insert_with(|| new_id(services));
        }
        let lacking = self.to_be_remembered().filter(|it| it.shown.keepsake.is_none());
        if let Some(proposal) = lacking {
            let homes = proposal.homes().into_iter().enumerate().map(Into::into).collect();
            let corrections = Corrections { gap: Some(proposal.shown.pictured.gap()), homes };
            let question = Question { purpose: Purpose::Keepsake, corrections, clues: Clues::None };
            self.ask(question, services);
        }
        Some(self.findings.as_ref()?.stored(id, self.memory))
    }

    /// Whether there is a reading that the user may have worked on, and has not solved.
    pub(in crate::state) fn is_worth_keeping(&self) -> bool {
        self.tool().is_some() && self.findings.is_some()
    }

    /// An answer that came while it was set aside went unheard.
    pub(in crate::state) fn resume(&mut self, services: &mut Services) {
        if self.source.as_mut().is_some_and(Source::give_up) {
            self.apply(Check::Retry, services);
        }
    }

    pub(in crate::state) fn lacks_finished_picture(&self) -> bool {
        self.takes_finished_picture() && !self.has_matched_finished_picture()
    }

    pub(in crate::state) fn is_as_remembered(&self) -> bool {
        self.proposal().is_some_and(|it| self.as_remembered.as_ref() == Some(&it.shown.pictured))
    }

    /// The finished picture, if it is to be remembered now.
    pub(in crate::state) fn take_keepsake(
        &mut self,
        services: &mut Services,
    ) -> Option<Remembered> {
        let guess = self.to_be_remembered()?.shown.clone();
        let (image, revision) = (guess.keepsake?, new_id(services));
        let pictured = self.as_remembered.insert(guess.pictured);
        let (size, gap_home) = (pictured.size(), usize::from(pictured.absent_number()) - 1);
        Some(Remembered {
            id: *self.memory.get_or_insert(revision),
            revision,
            size,
            gap_home,
            image,
        })
    }

    pub(super) fn being_checked(&self, id: PictureId) -> Option<(Unaccepted, Jpeg)> {
        Some(self.findings.as_ref()?.stored(id, self.memory))
    }

    pub(super) fn stored_id(&self) -> Option<PictureId> {
        self.stored.as_ref().map(|(reading, _)| reading.picture())
    }

    pub(in crate::state) fn take_job(&mut self, memories: &Memories) -> Option<Job> {
        self.source.as_mut()?.take_job(memories)
    }

    /// While the user checks, it keeps the decoded picture for the next correction.
    pub(in crate::state) fn needs_picture_worker(&self) -> bool {
        self.awaited_until().is_some() || self.tool().is_some() && !self.has_lost_worker()
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        self.assembly().and_then(|it| it.seen_at).into_iter().chain(self.awaited_until()).min()
    }

    /// Says whether there is anything new to show.
    pub(in crate::state) fn keep_time(&mut self, now: u64) -> bool {
        let is_overdue = self.awaited_until().is_some_and(|until| until <= now);
        if is_overdue {
            self.lose_worker(Failure::WorkerStopped);
        }
        let seen = self.assembly_mut().and_then(|it| it.seen_at.take_if(|due| *due <= now));
        is_overdue || seen.is_some()
    }
}

impl Scan {
    fn at(stage: Stage) -> Self {
        Self {
            stage,
            source: None,
            findings: None,
            is_stale: false,
            failure: None,
            was_unchecked: false,
            memory: None,
            as_remembered: None,
            stored: None,
        }
    }

    pub(super) fn proposal(&self) -> Option<&Proposal> {
        Some(&self.assembly()?.proposal)
    }

    pub(super) fn assembly_mut(&mut self) -> Option<&mut Assembly> {
        self.findings.as_mut()?.assembly_mut()
    }

    pub(super) fn ask(&mut self, question: Question, services: &mut Services) {
        if let Some(source) = &mut self.source {
            self.is_stale |= question.purpose == Purpose::Read;
            self.failure = None;
            source.ask(question, services);
        }
    }

    pub(super) fn stop_asking(&mut self) {
        self.source.as_mut().map(Source::give_up);
        self.failure = None;
    }

    pub(super) fn lose_worker(&mut self, failure: Failure) {
        if self.source.as_mut().is_some_and(Source::give_up) {
            self.failure = Some(failure);
        }
    }

    fn awaited_until(&self) -> Option<u64> {
        self.source.as_ref()?.awaited_until()
    }

    /// A remembered picture is followed unchecked, so a match that leaves any doubt waits for Yes.
    fn to_be_remembered(&self) -> Option<&Proposal> {
        let proposal = &self.current()?.assembly()?.proposal;
        let is_given = proposal.basis == Basis::Finished && proposal.is_sure_match();
        let is_vouched_for = is_given || self.stage == Stage::Accepted;
        (is_vouched_for && !self.is_as_remembered()).then_some(proposal)
    }
}
