//! Putting a picture together takes minutes, and a phone may unload the page while its user looks
//! at the game. So a reading is stored as it is corrected, until it is solved or closed.

use super::scan::{Scan, Stage};
use super::stored::new_id;
use crate::game::pieces::{Jpeg, PictureId, Unaccepted};
use crate::state::effect::Effect;
use crate::state::services::Services;

/// What this tab has stored, or found stored.
pub(in crate::state) enum Arrangement {
    None,
    /// Its picture is being looked for.
    Sought(Unaccepted),
    Kept(Unaccepted, Jpeg),
}

impl Arrangement {
    pub fn seek(services: &mut Services) -> Self {
        let Some(reading) = services.storage().arrangement() else { return Self::None };
        services.ask(Effect::FindPieces(reading.picture()));
        Self::Sought(reading)
    }

    /// Says whether this was the picture that it lacked. If that did not come, the record stays, in
    /// case it comes next time.
    pub fn take_picture(&mut self, id: PictureId, image: Option<&Jpeg>) -> bool {
        match (&*self, image) {
            (Self::Sought(reading), Some(image)) if reading.picture() == id => {
                *self = Self::Kept(reading.clone(), image.clone());
                true
            }
            _ => false,
        }
    }

    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Kept(..))
    }

    pub fn as_scan(&self) -> Option<Scan> {
        let Self::Kept(reading, image) = self else { return None };
        Some(Scan::of_stored(reading, image.clone()))
    }

    /// It outlasts another picture that is refused.
    pub fn follow(&mut self, scan: Option<&Scan>, services: &mut Services) {
        if scan.is_some_and(|scan| scan.stage == Stage::Unread) {
            return;
        }
        let (kept, kept_image) = match &*self {
            Self::Kept(reading, image) => (Some(reading), Some(image)),
            Self::None | Self::Sought(_) => (None, None),
        };
        let kept_id = kept.map(|reading| reading.picture());
        let id = || kept_id.unwrap_or_else(|| new_id(services));
        let Some((reading, image)) = scan.and_then(|scan| scan.being_checked(id)) else {
            return kept_id.into_iter().for_each(|id| self.forget(id, services));
        };
        if kept_image != Some(&image) {
            services.ask(Effect::StorePieces(reading.picture(), image.clone()));
        }
        if kept != Some(&reading) {
            services.storage().save_arrangement(&reading);
        }
        *self = Self::Kept(reading, image);
    }

    fn forget(&mut self, id: PictureId, services: &mut Services) {
        services.storage().forget_arrangement(id);
        *self = Self::None;
    }
}
