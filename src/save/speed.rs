//! What only Speed keeps: the solves that were not finished, and when each session began.

use serde::{Deserialize, Serialize};

use super::format::{id_text, read_id};
use super::marks::Mark;
use super::record::{DNFS, SESSIONS, Saved, digest, known};
use super::storage::Storage;
use crate::game::daily::Date;
use crate::game::play::GameId;
use crate::game::relay::Relay;
use crate::game::speed::attempts::{Dnf, Event};
use crate::game::{read_size, size_text};

/// An event's session has the attempts that ended after this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SessionStart {
    pub event: Event,
    /// Milliseconds since 1970 began.
    pub at: u64,
    /// When the session before it began.
    before: u64,
}

impl Storage {
    pub fn dnfs(&mut self) -> Vec<Dnf> {
        let keys = self.keys(DNFS);
        keys.iter()
            .filter_map(|key| self.read_if(key, |dnf: &Dnf| dnf_key(dnf.id) == *key))
            .collect()
    }

    /// Says whether it is new. Of two for one solve, the earlier stands.
    pub fn add_dnf(&mut self, dnf: Dnf) -> bool {
        if is_deleted(self, dnf) {
            return false;
        }
        let known = self.read::<Dnf>(&dnf_key(dnf.id));
        if known.is_none_or(|known| dnf.at < known.at) {
            self.write(&dnf_key(dnf.id), &dnf);
        }
        known.is_none()
    }

    pub fn delete_dnf(&mut self, dnf: Dnf) {
        self.remove(&dnf_key(dnf.id));
        Mark::next(self, mark_id(dnf), true).merge(self);
        // Its game stays given up.
        Mark::end_game(self, dnf.id, dnf.at);
    }

    pub fn restore_dnf(&mut self, dnf: Dnf) {
        Mark::next(self, mark_id(dnf), false).merge(self);
        self.add_dnf(dnf);
    }

    /// For when marks have come from another device.
    pub(super) fn remove_deleted_dnfs(&mut self) {
        for dnf in self.dnfs() {
            if is_deleted(self, dnf) {
                self.remove(&dnf_key(dnf.id));
            }
        }
    }

    /// 0 for the first session, which has every result from before it too.
    pub fn session_began(&mut self, event: Event) -> u64 {
        self.session_start(&session_key(event)).map_or(0, |start| start.at)
    }

    pub fn begin_session(&mut self, event: Event, at: u64) {
        let before = self.session_began(event);
        self.write(&session_key(event), &SessionStart { event, at, before });
    }

    /// Goes back to the session before. No earlier one is remembered.
    pub fn resume_session(&mut self, event: Event) {
        if let Some(start) = self.session_start(&session_key(event)) {
            self.write(&session_key(event), &SessionStart { event, at: start.before, before: 0 });
        }
    }

    pub(super) fn session_starts(&mut self) -> Vec<SessionStart> {
        self.keys(SESSIONS).iter().filter_map(|key| self.session_start(key)).collect()
    }

    /// The later stands.
    pub(super) fn merge_session_start(&mut self, start: SessionStart) {
        if start.at > self.session_began(start.event) {
            self.write(&session_key(start.event), &start);
        }
    }

    fn session_start(&mut self, key: &str) -> Option<SessionStart> {
        self.read_if(key, |start: &SessionStart| session_key(start.event) == key)
    }
}

fn dnf_key(id: GameId) -> String {
    format!("{DNFS}{}", id_text(id))
}

/// Its own id is that of its game, which has a mark of its own.
fn mark_id(dnf: Dnf) -> u64 {
    digest(&dnf_key(dnf.id))
}

fn is_deleted(storage: &mut Storage, dnf: Dnf) -> bool {
    Mark::of(storage, mark_id(dnf)).is_some_and(|mark| mark.is_deleted)
}

fn session_key(event: Event) -> String {
    format!("{SESSIONS}{}", event_text(event))
}

fn event_text(event: Event) -> String {
    match event {
        Event::Single(size) => size_text(size),
        Event::Relay(relay) => format!("relay-{relay}"),
    }
}

fn read_event(text: &str) -> Option<Event> {
    match text.strip_prefix("relay-") {
        Some(relay) => Relay::read(relay).map(Event::Relay),
        None => read_size(text).map(Event::Single),
    }
}

fn possible(at: u64) -> Option<u64> {
    (at <= Date::LAST_MS).then_some(at)
}

#[derive(Serialize, Deserialize)]
pub struct DnfRecord {
    v: u32,
    id: String,
    event: String,
    at: u64,
}

impl Saved for Dnf {
    const VERSION: u32 = 1;
    type Record = DnfRecord;

    fn record(&self) -> DnfRecord {
        let event = event_text(self.event);
        DnfRecord { v: Self::VERSION, id: id_text(self.id), event, at: self.at }
    }

    fn load(record: DnfRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let event = read_event(&record.event)?;
        Some(Self { id: read_id(&record.id)?, event, at: possible(record.at)? })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SessionRecord {
    v: u32,
    event: String,
    at: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    before: Option<u64>,
}

impl Saved for SessionStart {
    const VERSION: u32 = 1;
    type Record = SessionRecord;

    fn record(&self) -> SessionRecord {
        let before = Some(self.before).filter(|&before| before > 0);
        SessionRecord { v: Self::VERSION, event: event_text(self.event), at: self.at, before }
    }

    fn load(record: SessionRecord) -> Option<Self> {
        known::<Self>(record.v)?;
        let before = record.before.unwrap_or(0).min(record.at);
        Some(Self { event: read_event(&record.event)?, at: possible(record.at)?, before })
    }
}
