//! What the interface reads.

use super::Model;
use crate::game::daily::Date;
use crate::game::look::{Look, Picture};
use crate::language::Lang;
use crate::save::{Settings, Trouble};
use crate::state::effect::PhotoError;
use crate::state::photo::Photo;
use crate::state::route::Page;
use crate::state::screen::Screen;
use crate::state::session::Session;
use crate::state::speed::training::Training;

impl Model {
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn page(&self) -> Page {
        self.services.route.page
    }

    pub fn session(&self) -> &Session {
        &self.services.session
    }

    pub fn training(&self) -> Option<&Training> {
        self.training.as_deref()
    }

    pub fn settings(&self) -> Settings {
        self.preferences.settings
    }

    pub fn shows_settings(&self) -> bool {
        self.shows_settings
    }

    pub fn photo(&self) -> Photo {
        self.preferences.photo
    }

    /// For a notice. The sheet in which a photo is chosen tells of it itself.
    pub fn photo_trouble(&self) -> Option<PhotoError> {
        self.photo().trouble.filter(|_| !self.shows_pictures())
    }

    /// The tiles keep their numbers until the photo is there.
    pub fn chosen_picture(&self) -> Option<Picture> {
        self.settings().picture.filter(|&it| it != Picture::Photo || self.photo().is_present())
    }

    /// Of the game's tiles.
    pub fn look(&self) -> Look {
        let Settings { colours, corner_numbers, .. } = self.settings();
        let picture = self.chosen_picture();
        Look { colours, picture, corner_numbers, ..Look::default() }.in_game(self.session().game())
    }

    pub fn lang(&self) -> Lang {
        self.preferences.lang()
    }

    pub fn today(&self) -> Date {
        self.services.now.today
    }

    /// Whatever has gone wrong with storage, on any page.
    pub fn troubles(&self) -> &[Trouble] {
        self.services.session.storage.troubles()
    }

    pub fn offers_protection(&self) -> bool {
        self.preferences.offers_protection
    }

    pub fn is_update_postponed(&self) -> bool {
        self.is_update_postponed
    }

    /// Whether somebody is following steps, with their hands on a real puzzle.
    pub fn keeps_screen_awake(&self) -> bool {
        let follower = match &self.screen {
            Screen::Solve(page) => page.following().and_then(|it| it.follower.as_ref()),
            Screen::Review(page) => page.better_line(),
            _ => None,
        };
        follower.is_some_and(|follower| follower.is_under_way())
    }

    pub(super) fn shows_pictures(&self) -> bool {
        matches!(&self.screen, Screen::Play(page) if page.shows_pictures())
    }
}
