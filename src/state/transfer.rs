//! Exporting and importing. The records are at hand, but the browser takes its time over the
//! attachments: pictures and long texts.

use super::class::KnownAnswers;
use super::effect::{Effect, FileError};
use super::services::Services;
use super::session;
use crate::game::draft::TextKey;
use crate::game::variant::Category;
use crate::save::backup::{self, Attachments, Backup, BackupError, PHOTO, PIECES, Pictures};
use crate::save::import::{Imported, import};
use crate::save::{Remembered, table};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Export,
    /// `None` if their store could not be read.
    AttachmentsGathered(Option<Attachments>),
    ExportCsv,
    NotDownloaded,
    FileRead(Result<String, FileError>),
    /// `None` if they could not be stored.
    AttachmentsAdded(Option<AttachmentsAdded>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttachmentsAdded {
    pub has_photo: bool,
    /// The backup's photo stayed out, since a different one is here.
    pub has_other_photo: bool,
    pub pieces: usize,
    /// New ones, and later corrections of those that were here.
    pub remembered: usize,
    /// Remembered pictures that were here, and that the backup has as removed.
    pub removed: usize,
    pub has_texts: bool,
}

impl AttachmentsAdded {
    /// A picture never replaces one that is here.
    pub fn of_pictures(arriving: &Pictures, here: &Pictures) -> Self {
        let new = || arriving.keys().filter(|key| !here.contains_key(*key));
        let remembered = Remembered::standing(here.iter().chain(arriving));
        let is_gone = |it: &&Remembered| remembered.iter().all(|kept| kept.id != it.id);
        let photos = arriving.get(PHOTO).zip(here.get(PHOTO));
        Self {
            has_photo: new().any(|key| key == PHOTO),
            has_other_photo: photos.is_some_and(|(theirs, ours)| theirs != ours),
            pieces: new().filter(|key| key.starts_with(PIECES)).count(),
            remembered: remembered.iter().filter(|it| !here.contains_key(&it.key())).count(),
            removed: Remembered::standing(here.iter()).iter().filter(is_gone).count(),
            has_texts: false,
        }
    }
}

/// What came of the last export or import.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// With `None` if the attachments could not be stored.
    Imported(Box<Imported>, Option<AttachmentsAdded>),
    Refused(BackupError),
    FileUnreadable,
    NotDownloaded,
    ExportedWithoutAttachments,
}

#[derive(Default)]
pub struct Transfer {
    pub outcome: Option<Outcome>,
}

impl Transfer {
    /// After an import, gives the category of each finished game that came in.
    pub(super) fn apply(
        &mut self,
        action: Action,
        services: &mut Services,
    ) -> Option<Vec<Category>> {
        match action {
            Action::Export => {
                let texts = needed_texts(services);
                services.ask(Effect::GatherAttachments(texts));
            }
            Action::AttachmentsGathered(attachments) => {
                self.outcome = attachments.is_none().then_some(Outcome::ExportedWithoutAttachments);
                let text = backup::export(services.storage(), &attachments.unwrap_or_default());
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
            Action::AttachmentsAdded(added) => {
                if let Some(Outcome::Imported(_, attachments)) = &mut self.outcome {
                    *attachments = added;
                }
            }
        }
        None
    }

    fn import(&mut self, backup: Backup, services: &mut Services) -> Vec<Category> {
        let mut attachments = backup.attachments.clone();
        let now = services.now.calendar;
        let imported = import(services.storage(), backup, now);
        let needed = needed_texts(services);
        attachments.texts.retain(|(key, _)| needed.contains(key));
        if attachments != Attachments::default() {
            // The next list looks for stored answers again.
            services.findings.answers.is_asked_for = false;
            services.ask(Effect::AddAttachments(attachments));
        }
        services.has_something_to_protect = true;
        services.play(session::Action::Refresh);
        let added = imported.added.clone();
        self.outcome = Some(Outcome::Imported(imported.into(), Some(AttachmentsAdded::default())));
        added
    }
}

/// The most precious first: the latest draft's, the answers, and then those of earlier drafts.
fn needed_texts(services: &mut Services) -> Vec<TextKey> {
    let mut of_drafts = services.storage().text_keys();
    let mut needed = Vec::from_iter(of_drafts.pop());
    for key in [KnownAnswers::KEY].into_iter().chain(of_drafts.into_iter().rev()) {
        if !needed.contains(&key) {
            needed.push(key);
        }
    }
    needed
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
