//! Exporting and importing. The records are at hand, but the browser takes its time over pictures.

use super::effect::{Effect, FileError};
use super::services::Services;
use super::session;
use crate::puzzle::Size;
use crate::save::backup::{self, Backup, BackupError, PHOTO, Pictures};
use crate::save::import::{Imported, import};
use crate::save::table;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Export,
    /// `None` if their store could not be read.
    PicturesGathered(Option<Pictures>),
    ExportCsv,
    NotDownloaded,
    FileRead(Result<String, FileError>),
    /// `None` if they could not be stored.
    PicturesAdded(Option<PicturesAdded>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PicturesAdded {
    pub has_photo: bool,
    /// The backup's photo stayed out, since a different one is here.
    pub has_other_photo: bool,
    pub pieces: usize,
}

impl PicturesAdded {
    /// A picture never replaces one that is here.
    pub fn of(arriving: &Pictures, here: &Pictures) -> Self {
        let new = arriving.keys().filter(|key| !here.contains_key(*key));
        let (photo, pieces): (Vec<_>, Vec<_>) = new.partition(|key| *key == PHOTO);
        let photos = arriving.get(PHOTO).zip(here.get(PHOTO));
        Self {
            has_photo: !photo.is_empty(),
            has_other_photo: photos.is_some_and(|(theirs, ours)| theirs != ours),
            pieces: pieces.len(),
        }
    }
}

/// What came of the last export or import.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With `None` if the pictures could not be stored.
    Imported(Box<Imported>, Option<PicturesAdded>),
    Refused(BackupError),
    FileUnreadable,
    NotDownloaded,
    ExportedWithoutPictures,
}

#[derive(Default)]
pub struct Transfer {
    pub outcome: Option<Outcome>,
}

impl Transfer {
    /// After an import, gives the size of each finished game that came in.
    pub(super) fn apply(&mut self, action: Action, services: &mut Services) -> Option<Vec<Size>> {
        match action {
            Action::Export => services.ask(Effect::GatherPictures),
            Action::PicturesGathered(pictures) => {
                self.outcome = pictures.is_none().then_some(Outcome::ExportedWithoutPictures);
                let text = backup::export(services.storage(), &pictures.unwrap_or_default());
                download("json", "application/json", text, services);
            }
            Action::ExportCsv => {
                self.outcome = None;
                let text = table::csv(&services.storage().history());
                download("csv", "text/csv", text, services);
            }
            Action::NotDownloaded => self.outcome = Some(Outcome::NotDownloaded),
            Action::FileRead(file) => match read(file) {
                Ok(backup) => return Some(self.import(backup, services)),
                Err(outcome) => self.outcome = Some(outcome),
            },
            Action::PicturesAdded(added) => {
                if let Some(Outcome::Imported(_, pictures)) = &mut self.outcome {
                    *pictures = added;
                }
            }
        }
        None
    }

    fn import(&mut self, backup: Backup, services: &mut Services) -> Vec<Size> {
        if !backup.pictures.is_empty() {
            services.ask(Effect::AddPictures(backup.pictures.clone()));
        }
        let now = services.now.calendar;
        let imported = import(services.storage(), backup, now);
        services.has_something_to_protect = true;
        services.play(session::Action::Refresh);
        let added = imported.added.clone();
        self.outcome = Some(Outcome::Imported(imported.into(), Some(PicturesAdded::default())));
        added
    }
}

fn read(file: Result<String, FileError>) -> Result<Backup, Outcome> {
    match file {
        Ok(text) => Backup::read(&text).map_err(Outcome::Refused),
        Err(FileError::TooLarge) => Err(Outcome::Refused(BackupError::TooLarge)),
        Err(FileError::Unreadable) => Err(Outcome::FileUnreadable),
    }
}

fn download(extension: &str, media_type: &'static str, text: String, services: &mut Services) {
    let name = format!("fifteen-{}.{extension}", services.now.today);
    services.ask(Effect::Download { name, media_type, text });
}
