//! Everything as one JSON file: the stored records under their keys, the pictures and long texts.
//!
//! A file is read into a storage of its own, so it is migrated and checked as stored records are.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::contents::Contents;
use super::format::{id_text, read_id};
use super::migration;
use super::record::{
    BESTS, DELETED_GAMES, DELETED_RESULTS, DNFS, GAME_MARKS, JOURNAL, MARKS, OWN, REPLAYS, RESULTS,
    SESSIONS, SETTINGS, SHELF, SOLVER_WORK,
};
use super::remembered::Remembered;
use super::storage::{Storage, Trouble};
use crate::game::draft::TextKey;
use crate::game::pieces::Jpeg;

/// In bytes. Browsers give a site's records about a quarter of this.
pub const FILE_LIMIT: usize = 20 * 1024 * 1024;
/// The key of the player's photo among the pictures, and how those of the solver's pieces begin.
pub const PHOTO: &str = "photo";
pub const PIECES: &str = "pieces.";
const APP: &str = "fifteen";
const VERSION: u32 = 2;
const JPEG_START: [u8; 3] = [0xff, 0xd8, 0xff];
const KINDS: [&str; 13] = [
    RESULTS,
    REPLAYS,
    BESTS,
    DELETED_RESULTS,
    DELETED_GAMES,
    MARKS,
    GAME_MARKS,
    SHELF,
    JOURNAL,
    OWN,
    DNFS,
    SESSIONS,
    SETTINGS,
];

/// By their keys in the browser's store of pictures.
pub type Pictures = BTreeMap<String, Jpeg>;

/// What the browser stores apart from the records.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attachments {
    pub pictures: Pictures,
    /// The solver's long texts. For an export, the most precious comes first.
    pub texts: Vec<(TextKey, Rc<str>)>,
}

#[derive(Serialize, Deserialize)]
struct BackupRecord {
    app: String,
    v: u32,
    records: BTreeMap<String, Box<RawValue>>,
    /// In base64.
    pictures: BTreeMap<String, String>,
    #[serde(default)]
    texts: BTreeMap<String, String>,
}

pub struct Backup {
    pub(super) contents: Contents,
    pub attachments: Attachments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    Foreign,
    Newer,
    /// With the line at which the JSON breaks off or goes wrong.
    Unreadable(usize),
    /// A record says something that cannot be.
    Impossible,
}

impl From<serde_json::Error> for BackupError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.line())
    }
}

pub fn export(storage: &mut Storage, attachments: &Attachments) -> String {
    // This sets aside what is damaged, which would have the whole file refused.
    Contents::read(storage);
    let is_carried =
        |key: &str| KINDS.iter().any(|kind| key.starts_with(kind)) || SOLVER_WORK.contains(&key);
    let with_record = |key: String| {
        let record = RawValue::from_string(storage.text(&key)?).ok()?;
        Some((key, record))
    };
    let pictures = attachments.pictures.iter().filter(|(key, bytes)| is_picture(key, bytes));
    let mut backup = BackupRecord {
        app: APP.into(),
        v: VERSION,
        records: storage.keys_where(&is_carried).into_iter().filter_map(with_record).collect(),
        pictures: pictures
            .map(|(key, bytes)| (key.clone(), BASE64_STANDARD.encode(bytes)))
            .collect(),
        texts: BTreeMap::new(),
    };
    // A text that would have the whole file refused stays out.
    let mut room = FILE_LIMIT.saturating_sub(to_json(&backup).len());
    for (key, text) in &attachments.texts {
        let entry = (id_text(*key), text.to_string());
        if let Some(left) = room.checked_sub(to_json(&entry).len()) {
            room = left;
            backup.texts.extend([entry]);
        }
    }
    to_json(&backup)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl Backup {
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if text.len() > FILE_LIMIT {
            return Err(BackupError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let mut storage = Storage::in_memory();
        let attachments = match version_of(text)? {
            1 => migration::unpack_backup(text, &mut storage)?.map(|()| Attachments::default()),
            VERSION => unpack(serde_json::from_str(text)?, &mut storage),
            version if version > VERSION => return Err(BackupError::Newer),
            _ => None,
        };
        migration::run_on_backup(&mut storage);
        let contents = Contents::read(&mut storage);
        match (storage.troubles(), attachments) {
            ([], Some(attachments)) => Ok(Self { contents, attachments }),
            (troubles, _) if troubles.contains(&Trouble::Newer) => Err(BackupError::Newer),
            _ => Err(BackupError::Impossible),
        }
    }
}

fn version_of(text: &str) -> Result<u32, BackupError> {
    #[derive(Deserialize)]
    struct Header {
        app: String,
        v: u32,
    }
    match serde_json::from_str(text) {
        Ok(Header { app, v }) if app == APP => Ok(v),
        Err(error) if text.contains("\"fifteen\"") && text.contains("\"app\"") => Err(error.into()),
        _ => Err(BackupError::Foreign),
    }
}

/// `None` if a picture or the key of a text is damaged.
fn unpack(backup: BackupRecord, storage: &mut Storage) -> Option<Attachments> {
    for (key, record) in backup.records {
        storage.write_text(&key, record.get().into());
    }
    let decoded = |(key, text): (String, String)| {
        let bytes = BASE64_STANDARD.decode(text).ok().filter(|bytes| is_picture(&key, bytes))?;
        Some((key, bytes.into()))
    };
    let keyed = |(key, text): (String, String)| Some((read_id(&key)?, text.into()));
    Some(Attachments {
        pictures: backup.pictures.into_iter().map(decoded).collect::<Option<_>>()?,
        texts: backup.texts.into_iter().map(keyed).collect::<Option<_>>()?,
    })
}

fn is_picture(key: &str, bytes: &[u8]) -> bool {
    let is_of_pieces = key.strip_prefix(PIECES).and_then(read_id).is_some();
    let is_remembered = Remembered::read(key, Jpeg::default()).is_some();
    let is_removal = is_remembered && bytes.is_empty();
    is_removal || (key == PHOTO || is_of_pieces || is_remembered) && bytes.starts_with(&JPEG_START)
}
