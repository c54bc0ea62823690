//! Putting a picture together takes minutes. One slip must not cost them, nor a phone that unloads
//! the page while its user looks at the game. So a check is stored as it is corrected, until it is
//! solved, and one that is closed or replaced is only set aside.

use std::collections::VecDeque;

use super::action::Tool;
use super::scan::{Scan, Stage};
use super::stored::{new_id, store_pieces};
use crate::game::pieces::{Jpeg, PictureId, Unaccepted};
use crate::state::effect::Effect;
use crate::state::services::Services;

#[derive(Default)]
pub(in crate::state) struct Unfinished {
    /// The latest last.
    set_aside: VecDeque<Aside>,
    /// The check that a reload would show. It outlasts another picture that is refused.
    open: Option<PictureId>,
}

enum Aside {
    /// Its picture is being looked for. If that does not come, it may next time.
    Sought(Unaccepted),
    Ready(Box<Scan>),
}

impl Aside {
    fn id(&self) -> Option<PictureId> {
        match self {
            Self::Sought(reading) => Some(reading.picture()),
            Self::Ready(scan) => scan.stored_id(),
        }
    }

    fn is_ready(&self) -> bool {
        matches!(self, Self::Ready(_))
    }
}

impl Unfinished {
    /// Looks for the stored checks that are not at hand. The open one is to go on if it `resumes`.
    pub fn seek(&mut self, shown: Option<&Scan>, resumes: bool, services: &mut Services) {
        for reading in services.storage().arrangements() {
            let id = reading.picture();
            if self.place_of(id).is_none() && shown.and_then(Scan::stored_id) != Some(id) {
                services.ask(Effect::FindPieces(id));
                self.set_aside.push_back(Aside::Sought(reading));
            }
        }
        self.open = services.storage().arrangement().filter(|_| resumes).map(|it| it.picture());
    }

    pub fn take_picture(&mut self, id: PictureId, image: &Jpeg) {
        let Some(aside) = self.place_of(id).map(|at| &mut self.set_aside[at]) else { return };
        if let Aside::Sought(reading) = aside {
            let mut scan = Scan::of_stored(reading, image.clone());
            scan.stage = Stage::Checking(Tool::Swap);
            scan.stored = Some((reading.clone(), image.clone()));
            *aside = Aside::Ready(scan.into());
        }
    }

    pub fn has_any(&self) -> bool {
        self.set_aside.iter().any(Aside::is_ready)
    }

    pub fn set_aside(&mut self, scan: Scan) {
        self.set_aside.push_back(Aside::Ready(scan.into()));
    }

    /// At the far end, so that each of them comes round.
    pub fn put_behind(&mut self, scan: Scan) {
        self.set_aside.push_front(Aside::Ready(scan.into()));
    }

    pub fn take_latest(&mut self) -> Option<Scan> {
        self.take(self.set_aside.iter().rposition(Aside::is_ready)?)
    }

    pub fn take_open(&mut self) -> Option<Scan> {
        self.take(self.place_of(self.open?).filter(|&at| self.set_aside[at].is_ready())?)
    }

    /// Stores what is shown.
    pub fn follow(&mut self, scan: Option<&mut Scan>, services: &mut Services) {
        let is_sought = |at: usize| !self.set_aside[at].is_ready();
        let is_awaited = self.open.and_then(|id| self.place_of(id)).is_some_and(is_sought);
        match scan {
            Some(scan) if scan.stage == Stage::Unread => {}
            Some(scan) if scan.is_worth_keeping() => self.store(scan, services),
            _ => {
                if let Some(id) = self.open.take_if(|_| !is_awaited) {
                    services.storage().set_arrangement_aside(id);
                }
            }
        }
    }

    fn store(&mut self, scan: &mut Scan, services: &mut Services) {
        let id = scan.stored_id().unwrap_or_else(|| new_id(services));
        let Some((reading, image)) = scan.being_checked(id) else { return };
        let (earlier, earlier_image) = scan.stored.take().unzip();
        // The picture of one that was set aside long ago may have made way.
        let is_opened = self.open.replace(id) != Some(id);
        if is_opened || earlier.as_ref() != Some(&reading) {
            services.storage().save_arrangement(&reading);
        }
        if is_opened || earlier_image.as_ref() != Some(&image) {
            store_pieces(id, image.clone(), services);
        }
        scan.stored = Some((reading, image));
    }

    fn place_of(&self, id: PictureId) -> Option<usize> {
        self.set_aside.iter().position(|aside| aside.id() == Some(id))
    }

    fn take(&mut self, place: usize) -> Option<Scan> {
        let Aside::Ready(scan) = self.set_aside.remove(place)? else { return None };
        Some(*scan)
    }
}
