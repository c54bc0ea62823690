//! The folder in which large tables and unfinished proofs are kept.
//!
//! A file is its content and then a checksum, which also covers the file's name and the program's
//! version. One that is damaged, cut short, half written, renamed or from another version fails it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use twox_hash::{XxHash3_64, XxHash3_128};

use crate::search::{Pages, Store, pages};

/// To be raised whenever a table's layout, the automaton or the split into shares changes. A test
/// pins all three.
const FORMAT: u32 = 2;
const CHECKSUM_BYTES: usize = size_of::<u128>();
/// Nothing of ours is longer.
const LONGEST_FILE: u64 = 100_000_000;

/// What the user may want to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    KeptTables,
    PassedOverBadFile,
    KeptProof,
    ResumedProof,
    /// With the system's words for why.
    CouldNotWrite(String),
}

pub struct Cache {
    folder: PathBuf,
    /// Each once, in order.
    events: Mutex<Vec<Event>>,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, events: Mutex::default() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    #[cfg(any(feature = "cli", test))]
    pub fn events(&self) -> Vec<Event> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn note(&self, event: Event) {
        let mut events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
        if !events.contains(&event) {
            events.push(event);
        }
    }

    /// Notes `event` if it succeeds.
    pub fn keep(&self, name: &str, content: &[u8], event: Event) {
        self.note(match self.replace(name, content) {
            Ok(()) => event,
            Err(error) => Event::CouldNotWrite(error.to_string()),
        });
    }

    pub fn remove(&self, name: &str) {
        // One that stays behind is still true.
        let _ = fs::remove_file(self.folder.join(name));
    }

    /// The old file stays whole until the new one is.
    fn replace(&self, name: &str, content: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let unfinished = self.folder.join(format!("{name}.part"));
        let written = File::create(&unfinished).and_then(|mut file| {
            file.write_all(content)?;
            file.write_all(&checksum(name, content))
        });
        if written.is_err() {
            let _ = fs::remove_file(&unfinished);
        }
        match written.and_then(|()| fs::rename(&unfinished, self.folder.join(name))) {
            // Another run has written the same, and was first.
            Err(error) if error.kind() == io::ErrorKind::NotFound && self.has(name) => Ok(()),
            result => result,
        }
    }
}

impl Store for Cache {
    fn has(&self, name: &str) -> bool {
        self.folder.join(name).is_file()
    }

    /// It is read into our own memory, so nothing can change it after it has been checked.
    fn read(&self, name: &str) -> Option<Pages> {
        let file = self.has(name).then(|| File::open(self.folder.join(name)))?;
        let content = file.ok().and_then(|file| checked_content(file, name));
        if content.is_none() {
            self.note(Event::PassedOverBadFile);
        }
        content
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        self.keep(name, bytes, Event::KeptTables);
    }
}

fn checked_content(mut file: File, name: &str) -> Option<Pages> {
    let length = Some(file.metadata().ok()?.len()).filter(|&length| length <= LONGEST_FILE)?;
    let mut content = pages((length as usize).checked_sub(CHECKSUM_BYTES)?).ok()?;
    let mut stored = [0; CHECKSUM_BYTES];
    file.read_exact(&mut content).and_then(|()| file.read_exact(&mut stored)).ok()?;
    (stored == checksum(name, &content)).then_some(content)
}

fn checksum(name: &str, content: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let label = format!("{} {FORMAT} {name}", env!("CARGO_PKG_VERSION"));
    XxHash3_128::oneshot_with_seed(XxHash3_64::oneshot(label.as_bytes()), content).to_le_bytes()
}
