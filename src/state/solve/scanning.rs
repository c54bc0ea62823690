//! How a picture meets the solver page: the draft stays as it is until the user accepts a reading.

use super::action::Picture;
use super::entry::Edit;
use super::page::SolvePage;
use super::picture::{
    Check, Job, PictureFile, PiecesTrouble, Scan, Stage, StoredPicture, Tool, new_id, store_pieces,
};
use super::solving::Solving;
use crate::game::pieces::{Jpeg, Marks, PictureId, Pieces, Unaccepted};
use crate::puzzle::Board;
use crate::state::effect::{Effect, Place};
use crate::state::services::Services;

/// For the interface.
impl SolvePage {
    /// The picture that stands in place of the draft, if one does.
    pub fn checking(&self) -> Option<&Scan> {
        self.scan.as_ref().filter(|scan| scan.tool().is_some())
    }

    /// If the draft's tiles are shown as pieces: the board as their picture has it.
    pub fn pictured(&self) -> Option<&Board> {
        let pieces = self.entry.draft.pieces()?;
        (self.pieces_trouble() != Some(PiecesTrouble::Missing)).then_some(&pieces.pictured)
    }

    /// What the pieces on the page are cut from.
    pub fn cut_from(&self) -> Option<&Jpeg> {
        match self.checking() {
            Some(scan) => Some(&scan.findings.as_ref()?.straightened),
            None => self.drafts_picture()?.image.as_ref(),
        }
    }

    pub fn has_check_set_aside(&self) -> bool {
        self.unfinished.has_any()
    }

    /// Whether the draft's pieces can be checked again, though their reading has gone.
    pub fn has_only_stored_picture(&self) -> bool {
        self.scan.is_none() && self.cut_from().is_some()
    }

    pub fn pieces_trouble(&self) -> Option<PiecesTrouble> {
        let has_failed = |scan: &Scan| scan.stage == Stage::Accepted && scan.failure.is_some();
        let is_forgotten = self.memories.has_failed || self.scan.as_ref().is_some_and(has_failed);
        self.drafts_picture()?.trouble.or(is_forgotten.then_some(PiecesTrouble::NotRemembered))
    }
}

/// For the model.
impl SolvePage {
    pub(in crate::state) fn take_picture_job(&mut self) -> Option<Job> {
        self.scan.as_mut()?.take_job(&self.memories)
    }

    pub(in crate::state) fn needs_picture_worker(&self) -> bool {
        self.scan.as_ref().is_some_and(Scan::needs_picture_worker)
    }
}

impl SolvePage {
    pub(super) fn apply_to_picture(&mut self, action: Picture, services: &mut Services) {
        let lacks_finished = self.scan.as_ref().is_some_and(Scan::lacks_finished_picture);
        match action {
            Picture::Given(file) if lacks_finished => self.check(Check::Finished(file), services),
            Picture::Given(file) | Picture::OfBoard(file) => self.open_picture(file, services),
            Picture::Check(Check::Release) => {
                self.check(Check::Release, services);
                // Its button has gone.
                services.ask(Effect::Focus(Place::Reading));
            }
            Picture::Check(action) => self.check(action, services),
            Picture::Reopen => {
                let stored = self.entry.draft.pieces().zip(self.cut_from());
                if let (None, Some((pieces, image))) = (self.accepted(), stored) {
                    let reading = Unaccepted::Pieces(pieces.clone(), Marks::default());
                    self.scan = Some(Scan::of_stored(&reading, image.clone()));
                }
                self.check(Check::Use(Tool::Swap), services);
            }
            Picture::TellApart => self.tell_pieces_apart(services),
            Picture::Discard => {
                let was_unread = self.scan.is_some() && self.accepted().is_none();
                if was_unread && let Some(replaced) = self.unfinished.take_open() {
                    return self.bring_back(replaced, services);
                }
                self.discard_picture(services);
                services.ask(Effect::Focus(Place::PictureFile));
            }
            Picture::BringBack => {
                if let Some(latest) = self.unfinished.take_latest() {
                    self.bring_back(latest, services);
                }
            }
            Picture::Found(id, image) => {
                image.iter().for_each(|image| self.unfinished.take_picture(id, image));
                if self.scan.is_none()
                    && let Some(open) = self.unfinished.take_open()
                {
                    self.bring_back(open, services);
                }
                if let Some(stored) = self.stored_picture.as_mut().filter(|it| it.id == id) {
                    stored.trouble = image.is_none().then_some(PiecesTrouble::Missing);
                    stored.image = image;
                }
            }
            Picture::Recall(action) => self.memories.apply(action, services),
            Picture::NotStored(id) => {
                if let Some(stored) = self.stored_picture.as_mut().filter(|it| it.id == id) {
                    stored.trouble = Some(PiecesTrouble::NotStored);
                }
            }
        }
    }

    /// Makes a reading that is being checked the draft. Says whether the draft is now what the user
    /// means to solve.
    pub(super) fn accept_reading(&mut self, services: &mut Services) -> bool {
        let is_pending = |scan: &mut Scan| scan.is_working() || scan.tool().is_some();
        let Some(mut scan) = self.scan.take_if(is_pending) else { return true };
        let accepted = scan.accept(new_id(services), services);
        let is_ready = accepted.is_some();
        match accepted {
            None => services.ask(Effect::Reveal(Place::Reading)),
            Some((Unaccepted::Numbers { board, .. }, _)) => {
                self.edit(Edit::Paste(board.to_string()), services);
            }
            Some((Unaccepted::Pieces(mut pieces, _), image)) => {
                pieces.picture = self.store_picture(pieces.picture, image, services);
                self.edit(Edit::Pieces(pieces), services);
            }
        }
        self.refusal.take_if(|_| is_ready);
        self.scan = Some(scan);
        is_ready
    }

    /// To be called after each action.
    pub(super) fn keep_pictures(&mut self, services: &mut Services) {
        if let Some(picture) = self.scan.as_mut().and_then(|scan| scan.take_keepsake(services)) {
            self.memories.keep(picture, services);
        }
        self.unfinished.follow(self.scan.as_mut(), services);
    }

    /// Looks for the picture of a draft that has just been shown.
    pub(super) fn seek_picture(&mut self, services: &mut Services) {
        if let (Some(pieces), None) = (self.entry.draft.pieces(), self.drafts_picture()) {
            let id = pieces.picture;
            self.stored_picture = Some(StoredPicture { id, image: None, trouble: None });
            services.ask(Effect::FindPieces(id));
        }
    }

    pub(super) fn set_check_aside(&mut self) {
        if let Some(scan) = self.scan.take_if(|scan| scan.is_worth_keeping()) {
            self.unfinished.set_aside(scan);
        }
    }

    fn bring_back(&mut self, mut scan: Scan, services: &mut Services) {
        scan.resume(services);
        if let Some(replaced) = self.scan.replace(scan).filter(Scan::is_worth_keeping) {
            self.unfinished.put_behind(replaced);
        }
        self.leave_draft();
        show_reading(services);
    }

    /// It goes on from the position that the steps have reached.
    fn tell_pieces_apart(&mut self, services: &mut Services) {
        let Some(pieces) = self.entry.draft.pieces().cloned() else { return };
        if let Some((position, _)) = self.solving().and_then(Solving::place) {
            self.edit(Edit::Board(position, None), services);
        }
        self.edit(Edit::Pieces(Pieces { alike: Vec::new(), ..pieces }), services);
        self.solve_and_follow(services);
    }

    fn drafts_picture(&self) -> Option<&StoredPicture> {
        let id = self.entry.draft.pieces()?.picture;
        self.stored_picture.as_ref().filter(|stored| stored.id == id)
    }

    fn accepted(&self) -> Option<&Scan> {
        self.scan.as_ref().filter(|scan| scan.stage != Stage::Unread)
    }

    /// Returns the picture's id, which is `new_id` unless it has one already.
    fn store_picture(
        &mut self,
        new_id: PictureId,
        image: Jpeg,
        services: &mut Services,
    ) -> PictureId {
        let known = self.stored_picture.as_ref().filter(|it| it.image.as_ref() == Some(&image));
        let id = known.map_or(new_id, |stored| stored.id);
        store_pieces(id, image.clone(), services);
        self.stored_picture = Some(StoredPicture { id, image: Some(image), trouble: None });
        id
    }

    fn open_picture(&mut self, file: PictureFile, services: &mut Services) {
        self.discard_picture(services);
        self.scan = Some(Scan::open(file, services));
        self.memories.refresh(services);
        services.ask(Effect::Reveal(Place::Reading));
    }

    fn discard_picture(&mut self, services: &mut Services) {
        let was_checking = self.checking().is_some();
        self.set_check_aside();
        self.scan = None;
        if was_checking {
            self.resume(services);
        }
    }

    fn check(&mut self, action: Check, services: &mut Services) {
        let Some(scan) = &mut self.scan else { return };
        let before = scan.stage;
        scan.apply(action, services);
        if matches!(before, Stage::Checking(_)) || scan.tool().is_none() {
            return;
        }
        let needs_no_check = before == Stage::Unread && scan.is_as_remembered();
        self.leave_draft();
        if needs_no_check {
            self.press_solve(services);
            self.scan.iter_mut().for_each(|scan| scan.was_unchecked = true);
        } else {
            show_reading(services);
        }
    }

    /// Its board is no longer on the screen.
    fn leave_draft(&mut self) {
        self.work.stop();
        self.chooser = None;
    }
}

fn show_reading(services: &mut Services) {
    services.ask(Effect::Focus(Place::Reading));
    services.ask(Effect::Reveal(Place::Reading));
}
