//! How a picture meets the solver page: the draft stays as it is until the user accepts a reading.

use super::action::Picture;
use super::entry::Edit;
use super::page::SolvePage;
use super::picture::{
    Check, Job, PictureFile, PiecesTrouble, Scan, Stage, StoredPicture, Tool, new_id,
};
use super::solving::Solving;
use crate::game::pieces::{Jpeg, PictureId, Pieces, Unaccepted};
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

    pub fn pieces_trouble(&self) -> Option<PiecesTrouble> {
        self.drafts_picture()?.trouble
    }
}

/// For the model.
impl SolvePage {
    pub(in crate::state) fn take_picture_job(&mut self) -> Option<Job> {
        self.scan.as_mut()?.take_job()
    }

    pub(in crate::state) fn needs_picture_worker(&self) -> bool {
        self.scan.as_ref().is_some_and(Scan::needs_picture_worker)
    }
}

impl SolvePage {
    pub(super) fn apply_to_picture(&mut self, action: Picture, services: &mut Services) {
        let takes_finished = self.scan.as_ref().is_some_and(Scan::takes_finished_picture);
        match action {
            Picture::Given(file) if takes_finished => self.check(Check::Finished(file), services),
            Picture::Given(file) | Picture::OfBoard(file) => self.open_picture(file, services),
            Picture::Check(action) => self.check(action, services),
            Picture::Reopen => {
                let stored = self.entry.draft.pieces().zip(self.cut_from());
                if let (None, Some((pieces, image))) = (self.accepted(), stored) {
                    self.scan =
                        Some(Scan::of_stored(&Unaccepted::Pieces(pieces.clone()), image.clone()));
                }
                self.check(Check::Use(Tool::Swap), services);
            }
            Picture::TellApart => self.tell_pieces_apart(services),
            Picture::Discard => {
                let was_unread = self.scan.is_some() && self.accepted().is_none();
                self.discard_picture(services);
                services.ask(Effect::Focus(Place::PictureFile));
                if was_unread {
                    self.resume_arranging(services);
                }
            }
            Picture::Found(id, image) => {
                if self.arrangement.take_picture(id, image.as_ref()) {
                    self.resume_arranging(services);
                }
                if let Some(stored) = self.stored_picture.as_mut().filter(|it| it.id == id) {
                    stored.trouble = image.is_none().then_some(PiecesTrouble::Missing);
                    stored.image = image;
                }
            }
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
        scan.was_early = scan.current().is_some_and(|findings| findings.lacks_goal());
        let board = scan.current().filter(|_| !scan.was_early).map(|it| it.board.to_string());
        let is_ready = board.is_some();
        match (board, scan.pieces(new_id(services))) {
            (None, _) => services.ask(Effect::Reveal(Place::Reading)),
            (Some(text), None) => self.edit(Edit::Paste(text), services),
            (Some(_), Some((mut pieces, image))) => {
                pieces.picture = self.store_picture(pieces.picture, image, services);
                self.edit(Edit::Pieces(pieces), services);
            }
        }
        if is_ready {
            scan.stage = Stage::Accepted;
            self.refusal = None;
        }
        self.scan = Some(scan);
        is_ready
    }

    /// Looks for the picture of a draft that has just been shown.
    pub(super) fn seek_picture(&mut self, services: &mut Services) {
        if let (Some(pieces), None) = (self.entry.draft.pieces(), self.drafts_picture()) {
            let id = pieces.picture;
            self.stored_picture = Some(StoredPicture { id, image: None, trouble: None });
            services.ask(Effect::FindPieces(id));
        }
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
        services.ask(Effect::StorePieces(id, image.clone()));
        self.stored_picture = Some(StoredPicture { id, image: Some(image), trouble: None });
        id
    }

    fn resume_arranging(&mut self, services: &mut Services) {
        if self.scan.is_none() {
            self.scan = self.arrangement.as_scan();
            self.check(Check::Use(Tool::Swap), services);
        }
    }

    fn open_picture(&mut self, file: PictureFile, services: &mut Services) {
        self.discard_picture(services);
        self.scan = Some(Scan::open(file, services));
        services.ask(Effect::Reveal(Place::Reading));
    }

    fn discard_picture(&mut self, services: &mut Services) {
        let was_checking = self.checking().is_some();
        self.scan = None;
        if was_checking {
            self.resume(services);
        }
    }

    fn check(&mut self, action: Check, services: &mut Services) {
        let Some(scan) = &mut self.scan else { return };
        let before = scan.tool();
        scan.apply(action, services);
        if before.is_none() && scan.tool().is_some() {
            // Their board is no longer on the screen.
            self.work.stop(services);
            self.chooser = None;
            services.ask(Effect::Focus(Place::Reading));
            services.ask(Effect::Reveal(Place::Reading));
        }
    }
}
