//! The remembered pictures, and the sheet that lists them.

use std::cmp::Reverse;

use super::stored::new_id;
use crate::game::pieces::PictureId;
use crate::save::Remembered;
use crate::state::effect::{Effect, Place};
use crate::state::services::Services;

#[derive(Clone, Debug, PartialEq)]
pub enum Recall {
    /// `None` if their store could not be read.
    Found(Option<Vec<Remembered>>),
    NotStored,
    ShowList(bool),
    Remove(PictureId),
    Restore(PictureId),
}

pub struct Memory {
    pub picture: Remembered,
    /// Only a mark of it is stored. It can be restored until the page is left.
    pub is_removed: bool,
}

#[derive(Default)]
pub struct Memories {
    /// The newest first.
    pub all: Vec<Memory>,
    pub is_listed: bool,
    /// The last change could not be stored.
    pub has_failed: bool,
    looks_under_way: usize,
}

impl Memories {
    pub fn kept(&self) -> impl Iterator<Item = &Remembered> {
        self.all.iter().filter(|memory| !memory.is_removed).map(|memory| &memory.picture)
    }

    pub(in crate::state) fn seek(services: &mut Services) -> Self {
        let mut memories = Self::default();
        memories.refresh(services);
        memories
    }

    /// Another tab may have changed them.
    pub(in crate::state) fn refresh(&mut self, services: &mut Services) {
        self.looks_under_way += 1;
        services.ask(Effect::FindRemembered);
    }

    pub(super) fn are_awaited(&self) -> bool {
        self.looks_under_way > 0
    }

    pub(in crate::state) fn apply(&mut self, action: Recall, services: &mut Services) {
        match action {
            Recall::Found(stored) => {
                self.looks_under_way = self.looks_under_way.saturating_sub(1);
                stored.into_iter().for_each(|stored| self.take_in(stored));
            }
            Recall::NotStored => self.has_failed = true,
            Recall::ShowList(is_listed) => self.is_listed = is_listed,
            Recall::Remove(id) => {
                self.revise(id, true, services);
                services.ask(Effect::Focus(Place::Restore(id)));
            }
            Recall::Restore(id) => {
                self.revise(id, false, services);
                services.ask(Effect::Focus(Place::Delete(id)));
            }
        }
    }

    /// What it replaces may have been another picture after all, so that is listed as removed.
    pub(in crate::state) fn keep(&mut self, mut picture: Remembered, services: &mut Services) {
        if let Some(replaced) = self.with_id(picture.id) {
            // That one may come from a device whose clock is ahead.
            picture.revision = picture.revision.max(replaced.picture.revision.saturating_add(1));
            replaced.picture.id = new_id(services);
            replaced.is_removed = true;
        }
        self.all.push(Memory { picture: picture.clone(), is_removed: false });
        self.sort();
        self.store(picture, services);
    }

    fn with_id(&mut self, id: PictureId) -> Option<&mut Memory> {
        self.all.iter_mut().find(|memory| memory.picture.id == id)
    }

    /// The revision rises by one, so a correction on another device outlives a removal here.
    fn revise(&mut self, id: PictureId, is_removed: bool, services: &mut Services) {
        let Some(memory) = self.with_id(id) else { return };
        memory.is_removed = is_removed;
        memory.picture.revision = memory.picture.revision.saturating_add(1);
        let picture = if is_removed { memory.picture.removal() } else { memory.picture.clone() };
        self.store(picture, services);
    }

    fn store(&mut self, picture: Remembered, services: &mut Services) {
        services.ask(Effect::Remember(picture));
        self.has_failed = false;
    }

    fn take_in(&mut self, stored: Vec<Remembered>) {
        let is_stored = |id| stored.iter().any(|picture| picture.id == id);
        self.all.retain(|memory| memory.is_removed && !is_stored(memory.picture.id));
        self.all.extend(stored.into_iter().map(|picture| Memory { picture, is_removed: false }));
        self.sort();
    }

    fn sort(&mut self) {
        self.all.sort_by_key(|memory| Reverse(memory.picture.id));
    }
}
