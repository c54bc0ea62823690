//! How the user's corrections and the worker's answers change a scan.

use super::action::{Answer, Check, PictureFile, Tool};
use super::assembly::Assembly;
use super::findings::{Findings, Tiles};
use super::outline;
use super::proposal::Proposal;
use super::scan::{Scan, Stage};
use super::source::{Clues, Purpose, Question, Source};
use crate::game::pieces::{Jpeg, PictureId};
use crate::game::touch::Touch;
use crate::picture::{Basis, Corrections, Failure, Kind, Outline, Reading};
use crate::puzzle::Size;
use crate::state::services::Services;

impl Scan {
    pub(in crate::state) fn apply(&mut self, action: Check, services: &mut Services) {
        match action {
            Check::Answered(answer) => self.hear(answer, services),
            Check::WorkerLost(failure) => self.lose_worker(failure),
            Check::Retry => {
                let question = self.source.as_ref().map(|source| source.question.clone());
                self.ask(question.unwrap_or_default(), services);
            }
            Check::Use(tool) => self.take_up(tool, services),
            Check::Finished(file) if self.stage != Stage::Unread => self.match_to(file, services),
            Check::Finished(_) => {}
            _ if self.tool().is_none() => {}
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
            _ if self.is_stale => {}
            Check::Touch(touch) => self.touch(touch, services),
            Check::Release => {
                if self.assembly_mut().is_some_and(Assembly::release) {
                    self.ask_about_pieces(Purpose::Settle, services);
                }
            }
            Check::Another => match self.assembly_mut().is_some_and(Assembly::show_next) {
                true => self.stop_asking(),
                false => self.ask_about_pieces(Purpose::AnotherPicture, services),
            },
            Check::Undo => {
                if self.assembly_mut().is_some_and(Assembly::undo) {
                    self.stop_asking();
                }
            }
        }
    }
}

/// The user's part.
impl Scan {
    fn take_up(&mut self, tool: Tool, services: &mut Services) {
        let source = self.source.as_ref().filter(|source| source.whole.is_some());
        let is_possible = match tool {
            Tool::Corners => source.is_some(),
            Tool::Swap => self.stage != Stage::Unread,
            Tool::Gap => self.assembly().is_some(),
        };
        if !is_possible {
            return;
        }
        if source.is_some_and(|source| source.outline.is_none()) {
            self.read_again(services, |source| source.outline = Some(outline::GUESS));
        }
        self.findings.iter_mut().for_each(Findings::let_go);
        self.stage = Stage::Checking(tool);
        self.was_unchecked = false;
    }

    fn match_to(&mut self, file: PictureFile, services: &mut Services) {
        self.take_up(Tool::Swap, services);
        if !file.is_too_large() {
            self.read_again(services, |source| {
                source.finished = Some(file);
                source.kind = Some(Kind::Pieces);
            });
        } else if let Some(assembly) = self.assembly_mut() {
            assembly.proposal.refusal = Some(Failure::TooManyBytes);
        }
    }

    fn touch(&mut self, touch: Touch, services: &mut Services) {
        let Some(findings) = &mut self.findings else { return };
        match (&mut findings.tiles, self.stage, touch) {
            (_, Stage::Checking(Tool::Gap), Touch::Tap(cell) | Touch::Drag(_, cell)) => {
                self.stage = Stage::Checking(Tool::Swap);
                self.read_again(services, |source| source.gap = Some(cell));
            }
            (Tiles::Numbers(numbers), ..) => numbers.swap(touch),
            (Tiles::Pieces(assembly), ..) => {
                if assembly.touch(touch, services.now.steady) {
                    self.ask_about_pieces(Purpose::Settle, services);
                }
            }
        }
    }

    fn change_outline(&mut self, services: &mut Services, change: impl Fn(Outline) -> Outline) {
        self.read_again(services, |source| source.outline = source.outline.map(change));
    }

    /// What the user has said of cells holds for as long as the grid does.
    fn read_again(&mut self, services: &mut Services, change: impl FnOnce(&mut Source)) {
        let pins = self.proposal().map(|proposal| (proposal.size(), proposal.pins()));
        let Some(source) = &mut self.source else { return };
        change(source);
        let size = source.outline.as_ref().and_then(size_of);
        let pins = pins.filter(|(own_size, _)| Some(*own_size) == size).map(|(_, pins)| pins);
        source.gap.take_if(|_| pins.is_none());
        let corrections = Corrections { gap: source.gap, homes: pins.unwrap_or_default() };
        self.ask(Question { purpose: Purpose::Read, corrections, clues: Clues::All }, services);
    }

    /// The gap stays the cell that the user has seen it as.
    fn ask_about_pieces(&mut self, purpose: Purpose, services: &mut Services) {
        let Some(proposal) = self.proposal() else { return };
        let clues = match (purpose, proposal.basis, self.memory) {
            (Purpose::Settle, Basis::Finished, _) => Clues::Finished,
            (Purpose::Settle, Basis::Remembered(_), Some(id)) => Clues::Remembered(id),
            _ => Clues::None,
        };
        let gap = Some(proposal.shown.pictured.gap());
        let corrections = Corrections { gap, homes: proposal.pins() };
        self.ask(Question { purpose, corrections, clues }, services);
    }
}

/// The worker's part.
impl Scan {
    fn hear(&mut self, answer: Answer, services: &mut Services) {
        let Answer { reply, whole, straightened, keepsake } = answer;
        let Some(source) = &mut self.source else { return };
        let Some(remembered) = source.hear(reply.ticket, services) else { return };
        source.whole = whole.or(source.whole.take());
        let purpose = source.question.purpose;
        let outcome = reply.outcome.inspect(|(outline, _)| source.outline = Some(*outline));
        let taken = outcome.map(|(outline, reading)| match (purpose, reading) {
            (Purpose::Read, reading) => {
                let earlier = || Some(self.findings.as_ref()?.straightened.clone());
                let straightened = straightened.or_else(earlier)?;
                let findings = Findings::new(size_of(&outline)?, reading, straightened, keepsake)?;
                self.take_findings(findings, &remembered);
                Some(())
            }
            (_, reading) => self.take_pieces(purpose, reading, keepsake, services.now.steady),
        });
        self.failure = taken.and_then(|taken| taken.ok_or(Failure::NoBoard)).err();
    }

    fn take_findings(&mut self, mut findings: Findings, remembered: &[PictureId]) {
        if let Some(earlier) = self.proposal() {
            findings.inherit(earlier);
        }
        // What was matched on another grid need not be this picture.
        if self.findings.as_ref().is_none_or(|it| it.as_read.size() != findings.as_read.size()) {
            (self.memory, self.as_remembered) = (None, None);
        }
        if let Some(Assembly { proposal, .. }) = findings.assembly()
            && let Basis::Remembered(nth) = proposal.basis
        {
            self.memory = remembered.get(nth).copied();
            self.as_remembered = proposal.is_sure_match().then(|| findings.as_read.clone());
        }
        self.findings = Some(findings);
        self.is_stale = false;
        self.stage = Stage::Checking(self.tool().unwrap_or(Tool::Swap));
    }

    /// `None` if the reading is not of these pieces.
    fn take_pieces(
        &mut self,
        purpose: Purpose,
        reading: Reading,
        keepsake: Option<Jpeg>,
        now: u64,
    ) -> Option<()> {
        let (Reading::Pieces(found), Some(assembly)) = (reading, self.assembly_mut()) else {
            return None;
        };
        let found = Proposal::new(assembly.proposal.size(), found, keepsake)?;
        match purpose {
            Purpose::Keepsake if found.shown.pictured != assembly.proposal.shown.pictured => {
                return None;
            }
            Purpose::Keepsake => assembly.proposal.shown.keepsake = found.shown.keepsake,
            Purpose::AnotherPicture => assembly.replace(found, now),
            Purpose::Read | Purpose::Settle => assembly.settle(found, now),
        }
        Some(())
    }
}

fn size_of(outline: &Outline) -> Option<Size> {
    Size::new(outline.columns, outline.rows)
}
