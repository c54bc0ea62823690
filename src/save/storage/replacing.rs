//! Putting new records in the place of old ones, for the migration.

use std::collections::BTreeSet;

use super::{Storage, Waiting};
use crate::save::record::PREFIX;

impl Storage {
    /// Lets `rewrite` write the records that say what the `old` ones do, and then removes those.
    /// A new record that does not fit stands in from memory, and the old ones stay until it does.
    /// If `rewrite` gives `None`, or writes over an old record, that one is not removed.
    pub(in crate::save) fn replace(
        &mut self,
        old: &[String],
        rewrite: impl FnOnce(&mut Self) -> Option<()>,
    ) {
        self.outdated = Some(old.to_vec());
        let is_rewritten = rewrite(self).is_some();
        if let Some(old) = self.outdated.take().filter(|_| is_rewritten) {
            self.retire(&old);
        }
    }

    /// The old records whose successors wait.
    pub(in crate::save) fn being_replaced(&self) -> BTreeSet<String> {
        self.waiting.values().flat_map(|waiting| waiting.replaces.clone()).collect()
    }

    pub(super) fn retire(&self, old: &[String]) {
        let is_needed = |key| self.waiting.values().any(|waiting| waiting.replaces.contains(key));
        for key in old.iter().filter(|key| !is_needed(key)) {
            self.store.iter().for_each(|store| store.remove(&[PREFIX, key].concat()));
        }
    }

    pub(super) fn store_stand_ins(&mut self) {
        let stand_ins = self.waiting.iter().filter(|(_, it)| it.is_stand_in && it.may_be_stored);
        let mut too_long = usize::MAX;
        for key in Vec::from_iter(stand_ins.map(|(key, _)| key.clone())) {
            let Some(Waiting { text, over, replaces, .. }) = self.waiting.get(&key) else {
                continue;
            };
            let are_gone = replaces.iter().all(|old| self.stored(old).is_none());
            let text = text.clone();
            if *over != self.stored(&key) || are_gone && !replaces.is_empty() {
                // Another tab has done it.
                self.waiting.remove(&key);
            } else if text.len() < too_long && self.put(&key, &text).is_err() {
                too_long = text.len();
            }
        }
    }
}
