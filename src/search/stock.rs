//! Where workers get their tables. Those with one stock share every set, and build it together.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::built::Build;
use super::memory::Refused;
use super::patterns::{Recipe, Strength};
use super::store::Store;
use crate::puzzle::GoalClass;

/// In a browser: the quick tables of a few sizes and goals.
const BYTES_TO_KEEP: usize = 26_000_000;
/// A collection's automaton and numbering, and its links or its steps.
const BYTES_BESIDE_A_COLLECTION: usize = 40_000_000;

/// The default is a browser's worker's, which has the usual tables and no store.
#[derive(Default)]
pub struct Stock {
    /// The most for all tables together, if there is more than a browser allows.
    bytes: Option<usize>,
    store: Option<Arc<dyn Store>>,
    /// A set lasts for as long as a worker holds it.
    builds: Mutex<Vec<Weak<Build>>>,
}

impl Stock {
    pub fn new(bytes: usize, store: Option<Arc<dyn Store>>) -> Self {
        Self { bytes: Some(bytes), store, ..Self::default() }
    }

    /// How much a worker may keep of the tables that it has, when it begins these.
    pub fn bytes_to_keep(&self, class: GoalClass, strength: Strength) -> usize {
        let room = self.bytes.map_or(BYTES_TO_KEEP, |bytes| bytes / 2);
        room.saturating_sub(Build::usual_bytes(class, strength))
    }

    /// Whether a worker can keep another goal's tables, however large, while it builds these.
    pub fn has_room_beside(&self, class: GoalClass, strength: Strength) -> bool {
        self.bytes_to_keep(class, strength) >= collection_bytes(Recipe::MOST_TABLES)
    }

    /// Whether the strong tables are stored, and so no slower to get than the quick ones.
    pub fn has_stored(&self, class: GoalClass) -> bool {
        self.bytes.and_then(|room| self.collection(class, room)).is_some_and(|it| it.0.is_stored())
    }

    /// The build that some worker has begun or finished, or else a new one. Quick tables are small,
    /// and never refused here.
    pub fn build(&self, class: GoalClass, strength: Strength) -> Result<Arc<Build>, Refused> {
        let mut builds = self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        let mut held: Vec<_> = builds.iter().filter_map(Weak::upgrade).collect();
        held.retain(|build| build.result().is_none_or(|result| result.is_ok()));
        if let Some(build) = held.iter().find(|it| (it.class, it.strength) == (class, strength)) {
            return Ok(Arc::clone(build));
        }
        let taken = held.iter().map(|build| build.bytes).sum();
        let room = self.bytes.map(|bytes| bytes.saturating_sub(taken));
        let build = Arc::new(self.begin(class, strength, room)?);
        *builds = held.iter().chain([&build]).map(Arc::downgrade).collect();
        Ok(build)
    }

    fn begin(
        &self,
        class: GoalClass,
        strength: Strength,
        room: Option<usize>,
    ) -> Result<Build, Refused> {
        let Some(room) = room else { return Ok(Build::new(class, strength)) };
        let is_strong = strength == Strength::Strong;
        if let Some((recipe, bytes)) = self.collection(class, room).filter(|_| is_strong) {
            Ok(Build::of_collection(recipe, bytes))
        } else if !is_strong || Build::usual_bytes(class, strength) <= room {
            Ok(Build::new(class, strength))
        } else {
            Err(Refused)
        }
    }

    /// With its bytes. `None` if the class has none, or there is too little room.
    fn collection(&self, class: GoalClass, room: usize) -> Option<(Recipe, usize)> {
        let tables = room.saturating_sub(BYTES_BESIDE_A_COLLECTION) / Recipe::TABLE_BYTES;
        let tables = tables.min(Recipe::MOST_TABLES);
        (Recipe::has_collection(class) && tables > 3).then(|| {
            (Recipe::collection(class, tables, self.store.clone()), collection_bytes(tables))
        })
    }
}

fn collection_bytes(tables: usize) -> usize {
    BYTES_BESIDE_A_COLLECTION + tables * Recipe::TABLE_BYTES
}
