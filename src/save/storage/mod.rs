//! Records in a store that may be blocked, full, damaged, or shared with another release.
//!
//! A record that cannot be stored waits in memory. It reads like any other, goes into a backup,
//! and is stored as soon as there is room.

mod replacing;

use std::collections::BTreeMap;

use super::record::{
    BESTS, DELETED_GAMES, DELETED_RESULTS, PREFIX, REPLAYS, RESULTS, SHELF, Saved, is_newer, json,
};
use super::store::{Full, Scratch, Store};
use crate::game::order::sorted;

/// Replays freed beyond what is needed, so that the next few games need no search for more room.
const HEADROOM: usize = 32_000;
/// What makes way when room is short: each kind's key, its version, and what the player is told.
/// A record never displaces a kind that comes after its own.
const EXPENDABLE: [(&str, u32, Trouble); 3] = [
    (REPLAYS, 1, Trouble::ReplaysDropped),
    (DELETED_RESULTS, 1, Trouble::BinEmptied),
    (DELETED_GAMES, 1, Trouble::BinEmptied),
];

/// Something that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    ReplaysDropped,
    BinEmptied,
    Damaged,
    Newer,
}

struct Waiting {
    text: String,
    /// What the store held. If another tab changes that, its record stands and this one goes.
    over: Option<String>,
    /// The keys and texts of the records that it was worked out from. It goes if one changes.
    sources: Vec<(String, Option<String>)>,
    /// False where the store holds a record that must be left alone.
    may_be_stored: bool,
    /// The records in an old shape that it was made from. They stay for as long as it waits.
    replaces: Vec<String>,
    /// It says no more than those do, so nothing is at risk and nothing makes way for it.
    is_stand_in: bool,
}

pub struct Storage {
    /// `None` where storage is blocked.
    store: Option<Box<dyn Store>>,
    waiting: BTreeMap<String, Waiting>,
    /// The old records that are being replaced just now.
    outdated: Option<Vec<String>>,
    /// The store's keys, while they are not listed afresh.
    listed_keys: Option<Vec<String>>,
    /// Damaged records for which there is no room elsewhere.
    untouchable: Vec<String>,
    /// Nothing more could make way for a text this long, so that is not tried again for now.
    hopeless_length: usize,
    told: Vec<Trouble>,
    troubles: Vec<Trouble>,
}

impl Storage {
    pub fn new(store: Option<Box<dyn Store>>) -> Self {
        let troubles = Vec::from_iter(store.is_none().then_some(Trouble::Blocked));
        Self {
            store,
            waiting: BTreeMap::new(),
            outdated: None,
            listed_keys: None,
            untouchable: Vec::new(),
            hopeless_length: usize::MAX,
            told: Vec::new(),
            troubles,
        }
    }

    /// An empty one, which is gone with the value.
    pub fn in_memory() -> Self {
        Self::new(Some(Box::new(Scratch::default())))
    }

    /// Each kind appears once in a visit; `Full` once each time that saving stops.
    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    pub fn dismiss(&mut self, trouble: Trouble) {
        self.troubles.retain(|&other| other != trouble);
    }

    /// A damaged record is set aside, and a newer release's is left alone. Either reads as `None`.
    pub fn read<T: Saved>(&mut self, key: &str) -> Option<T> {
        self.read_if(key, |_| true)
    }

    /// Says whether it is stored, rather than waiting. What is expendable makes way for it.
    pub fn write<T: Saved>(&mut self, key: &str, value: &T) -> bool {
        if self.outdated.is_some() {
            return self.write_if_room(key, value).inspect_err(|_| self.hold(key, value)).is_ok();
        }
        let is_stored = self.try_write(key, value).is_ok();
        if is_stored {
            self.store_waiting();
            return true;
        }
        self.hold(key, value);
        if self.stored(key).is_some_and(|text| is_newer(&text, T::VERSION)) {
            self.tell(Trouble::Newer);
        } else if !self.is_blocked() {
            self.tell(expendable_kind(key).map_or(Trouble::Full, |kind| EXPENDABLE[kind].2));
        }
        false
    }

    /// For reading several kinds of record. With a long history, listing the keys is most of the work.
    pub fn listing_once<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        self.listed_keys = self.store.as_ref().map(|store| store.keys());
        let outcome = read(self);
        self.listed_keys = None;
        outcome
    }

    /// Whether it would be stored, if only there were room.
    pub(super) fn lacks_room_for(&self, key: &str) -> bool {
        !self.is_blocked() && self.is_waiting(key)
    }

    /// To be called when room may have been freed.
    pub fn use_new_room(&mut self) {
        self.hopeless_length = usize::MAX;
        self.store_waiting();
        self.store_stand_ins();
    }
}

/// For the kinds of record.
impl Storage {
    pub(super) fn is_blocked(&self) -> bool {
        self.store.is_none()
    }

    /// Whether closing the page would lose it.
    pub(super) fn is_waiting(&self, key: &str) -> bool {
        self.waiting.get(key).is_some_and(|it| !it.is_stand_in && it.over == self.stored(key))
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        let stored = self.stored(key);
        match self.waiting.get(key) {
            Some(waiting) if waiting.over == stored => Some(waiting.text.clone()),
            _ => stored.filter(|_| !self.untouchable.iter().any(|other| other == key)),
        }
    }

    /// A record that is not `expected` under its key counts as damaged.
    pub(super) fn read_if<T: Saved>(
        &mut self,
        key: &str,
        expected: impl FnOnce(&T) -> bool,
    ) -> Option<T> {
        let text = self.text(key)?;
        let loaded = serde_json::from_str(&text).ok().and_then(T::load).filter(expected);
        if loaded.is_none() && is_newer(&text, T::VERSION) {
            self.tell(Trouble::Newer);
        } else if loaded.is_none() {
            self.set_aside(key);
        }
        loaded
    }

    /// For a record that must not be stored without another: it waits if that one does.
    pub(super) fn write_after(&mut self, is_stored: bool, key: &str, value: &impl Saved) -> bool {
        if is_stored {
            return self.write(key, value);
        }
        self.hold(key, value);
        false
    }

    /// Like [`Self::write`], but what does not fit is not kept.
    pub(super) fn try_write<T: Saved>(&mut self, key: &str, value: &T) -> Result<(), Full> {
        if !self.may_touch(key, T::VERSION) {
            return Err(Full);
        }
        self.put_making_way(key, &json(value))
    }

    /// Stores a record only if there is room as things are.
    pub(super) fn write_if_room<T: Saved>(&mut self, key: &str, value: &T) -> Result<(), Full> {
        if self.may_touch(key, T::VERSION) { self.put(key, &json(value)) } else { Err(Full) }
    }

    /// Leaves a record waiting, without trying to store it now.
    pub(super) fn hold<T: Saved>(&mut self, key: &str, value: &T) {
        self.hold_text(key, json(value), self.may_touch(key, T::VERSION));
    }

    /// If it waits, it is not stored once any of the records at `sources` has changed.
    pub(super) fn note_sources(&mut self, key: &str, sources: &[String]) {
        let sources = sources.iter().map(|source| (source.clone(), self.text(source))).collect();
        if let Some(waiting) = self.waiting.get_mut(key) {
            waiting.sources = sources;
        }
    }

    /// For a record that another storage has checked, under a key that is free here.
    pub(super) fn write_text(&mut self, key: &str, text: String) {
        if self.put_making_way(key, &text).is_err() {
            self.hold_text(key, text, true);
            if !self.is_blocked() {
                self.tell(Trouble::Full);
            }
        }
    }

    /// Only for a record that this release has read or written.
    pub(super) fn remove(&mut self, key: &str) {
        let was_left_alone = self.waiting.get(key).is_some_and(|waiting| !waiting.may_be_stored);
        self.stop_waiting(key);
        if let Some(store) = self.store.as_ref().filter(|_| !was_left_alone) {
            store.remove(&[PREFIX, key].concat());
        }
    }

    /// The keys that begin with `kind`, in order.
    pub(super) fn keys(&self, kind: &str) -> Vec<String> {
        self.keys_where(&|key| key.starts_with(kind))
    }

    pub(super) fn keys_where(&self, is_wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
        let afresh = self.store.as_ref().filter(|_| self.listed_keys.is_none()).map(|it| it.keys());
        let stored = afresh.iter().chain(&self.listed_keys).flatten();
        let own = stored.filter_map(|key| key.strip_prefix(PREFIX));
        let all = own.chain(self.waiting.keys().map(String::as_str));
        let mut keys: Vec<_> = all.filter(|key| is_wanted(key)).map(String::from).collect();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// Keeps some room free from what `fill` writes, so that play can be saved afterwards.
    pub(super) fn sparing_room<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        const KEY: &str = "spared";
        // With less room than this left, there is none worth sparing.
        let _ = self.put(KEY, &" ".repeat(HEADROOM));
        let outcome = fill(self);
        self.remove(KEY);
        self.use_new_room();
        outcome
    }

    pub(super) fn set_aside(&mut self, key: &str) {
        self.tell(Trouble::Damaged);
        self.waiting.remove(key);
        let Some(text) = self.stored(key) else { return };
        let mut names = (1..).map(|nth: u32| format!("damaged.{nth}.{key}"));
        let free = names.find(|name| self.stored(name).is_none()).unwrap_or_default();
        // It goes first, so that its own room can be used.
        self.remove(key);
        if self.put_making_way(&free, &text).is_err() && self.put(key, &text).is_ok() {
            self.untouchable.push(key.into());
        }
    }
}

impl Storage {
    fn hold_text(&mut self, key: &str, text: String, may_be_stored: bool) {
        let is_stand_in = self.outdated.is_some() && !self.is_waiting(key);
        let mut replaces = self.waiting.remove(key).map(|it| it.replaces).unwrap_or_default();
        self.note_written(key);
        replaces.extend(self.outdated.iter().flatten().cloned());
        let waiting = Waiting {
            text,
            over: self.stored(key),
            sources: Vec::new(),
            may_be_stored,
            replaces,
            is_stand_in,
        };
        self.waiting.insert(key.into(), waiting);
    }

    fn stop_waiting(&mut self, key: &str) {
        if let Some(waiting) = self.waiting.remove(key) {
            self.retire(&waiting.replaces);
        }
    }

    fn note_written(&mut self, key: &str) {
        self.outdated.iter_mut().for_each(|old| old.retain(|old| old != key));
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.store.as_ref()?.get(&[PREFIX, key].concat())
    }

    fn may_touch(&self, key: &str, version: u32) -> bool {
        !self.untouchable.iter().any(|other| other == key)
            && !self.stored(key).is_some_and(|text| is_newer(&text, version))
    }

    fn put(&mut self, key: &str, text: &str) -> Result<(), Full> {
        self.store.as_ref().ok_or(Full)?.set(&[PREFIX, key].concat(), text)?;
        self.note_written(key);
        self.stop_waiting(key);
        Ok(())
    }

    /// The oldest expendable records go, but only if that lets this one in.
    fn put_making_way(&mut self, key: &str, text: &str) -> Result<(), Full> {
        if self.put(key, text).is_ok() {
            return Ok(());
        }
        if self.is_blocked() || text.len() >= self.hopeless_length {
            return Err(Full);
        }
        let own_kind = expendable_kind(key);
        let mut dropped = Vec::new();
        let mut spared = 0;
        let mut fits = false;
        for &(kind, version, trouble) in
            EXPENDABLE.iter().take(own_kind.map_or(usize::MAX, |own| own + 1))
        {
            for old_key in self.keys(kind) {
                if fits && (kind != REPLAYS || spared >= HEADROOM) {
                    break;
                }
                let may_go = old_key != key && self.may_touch(&old_key, version);
                let Some(old_text) = self.stored(&old_key).filter(|_| may_go) else { continue };
                self.remove(&old_key);
                spared += if fits { old_text.len() } else { 0 };
                fits = fits || self.put(key, text).is_ok();
                dropped.push((old_key, old_text, trouble));
            }
        }
        for (old_key, old_text, trouble) in dropped {
            if fits || self.put(&old_key, &old_text).is_err() {
                self.tell(trouble);
            }
        }
        if !fits && own_kind.is_none() {
            self.hopeless_length = text.len();
        }
        if fits { Ok(()) } else { Err(Full) }
    }

    /// The most precious goes first, and nothing goes in ahead of a record that it depends on.
    fn store_waiting(&mut self) {
        if self.is_blocked() {
            return;
        }
        let rank = |key: &String| {
            let precious = [RESULTS, BESTS, SHELF].iter().position(|kind| key.starts_with(kind));
            [expendable_kind(key).is_some().into(), precious.map_or(u64::MAX, |nth| nth as u64)]
        };
        let at_risk = self.waiting.iter().filter(|(_, waiting)| !waiting.is_stand_in);
        for key in sorted(at_risk.map(|(key, _)| key.clone()), rank) {
            let Some(waiting) = self.waiting.get(&key) else { continue };
            let is_outdated = waiting.sources.iter().any(|(key, text)| self.text(key) != *text);
            if is_outdated || waiting.over != self.stored(&key) {
                self.waiting.remove(&key);
            } else if waiting.may_be_stored
                && self.put_making_way(&key, &waiting.text.clone()).is_err()
            {
                break;
            }
        }
        if self.waiting.iter().all(|(key, it)| it.is_stand_in || expendable_kind(key).is_some()) {
            self.told.retain(|&trouble| trouble != Trouble::Full);
            self.dismiss(Trouble::Full);
        }
    }

    fn tell(&mut self, trouble: Trouble) {
        if !self.told.contains(&trouble) {
            self.told.push(trouble);
            self.troubles.push(trouble);
        }
    }
}

fn expendable_kind(key: &str) -> Option<usize> {
    EXPENDABLE.iter().position(|(kind, ..)| key.starts_with(kind))
}
