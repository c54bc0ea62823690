//! What the model knows of the player's photo. The browser holds the picture itself.

use super::effect::{Effect, PhotoError};
use crate::game::look::Picture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// The look for a stored photo has ended, with or without one.
    Found(bool),
    /// A file that the player picked has been cropped and stored, or not.
    Taken(Result<(), PhotoError>),
    /// The photo that was removed has been stored again, or not.
    Restored(Result<(), PhotoError>),
    Remove,
    UndoRemoval,
    DismissTrouble,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Presence {
    #[default]
    Unknown,
    Sought,
    Present,
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Removal {
    was_on_tiles: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Photo {
    presence: Presence,
    removal: Option<Removal>,
    pub trouble: Option<PhotoError>,
}

impl Photo {
    pub fn is_present(self) -> bool {
        self.presence == Presence::Present
    }

    pub fn can_undo_removal(self) -> bool {
        self.removal.is_some() && !self.is_present()
    }

    /// What to ask of the browser, the first time that the photo is needed.
    pub(super) fn seek(&mut self) -> Option<Effect> {
        (self.presence == Presence::Unknown).then(|| {
            self.presence = Presence::Sought;
            Effect::FindPhoto
        })
    }

    /// For when another tab may have stored one.
    pub(super) fn doubt_absence(&mut self) {
        if self.presence == Presence::Absent {
            self.presence = Presence::Unknown;
        }
    }

    /// For when the browser will tell of it unasked.
    pub(super) fn expect_news(&mut self) {
        if !self.is_present() {
            self.presence = Presence::Sought;
        }
    }

    /// `picture` is what the tiles show.
    pub(super) fn apply(
        &mut self,
        action: Action,
        picture: &mut Option<Picture>,
    ) -> Option<Effect> {
        match action {
            Action::Found(true) => self.presence = Presence::Present,
            Action::Found(false) => {
                self.presence = Presence::Absent;
                let was_shown = picture.take_if(|picture| *picture == Picture::Photo).is_some();
                self.trouble = was_shown.then_some(PhotoError::Missing).or(self.trouble);
            }
            Action::Remove => {
                let was_on_tiles = picture.take_if(|picture| *picture == Picture::Photo).is_some();
                let removal = Some(Removal { was_on_tiles });
                *self = Self { presence: Presence::Absent, removal, trouble: None };
                return Some(Effect::RemovePhoto);
            }
            Action::UndoRemoval => return self.can_undo_removal().then_some(Effect::RestorePhoto),
            Action::Taken(Ok(())) | Action::Restored(Ok(())) => {
                let was_on_tiles = self.removal.is_some_and(|removal| removal.was_on_tiles);
                if was_on_tiles || matches!(action, Action::Taken(_)) {
                    *picture = Some(Picture::Photo);
                }
                *self = Self { presence: Presence::Present, ..Self::default() };
            }
            Action::Taken(Err(error)) | Action::Restored(Err(error)) => self.trouble = Some(error),
            Action::DismissTrouble => self.trouble = None,
        }
        None
    }
}
