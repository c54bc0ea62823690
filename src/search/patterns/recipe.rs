//! What a set of tables is to be made of.

use std::sync::Arc;

use super::classes::Cells;
use super::collection::Collection;
use super::partition::{Strength, partitions};
use super::shape::{Shape, Shapes};
use super::tilings::tilings;
use crate::puzzle::{GoalClass, Metric, Size};
use crate::search::store::Store;

pub struct Recipe {
    pub class: GoalClass,
    pub partitions: Vec<Vec<Cells>>,
    /// Of the automaton.
    pub depth: usize,
    /// Only for what takes seconds to build.
    pub store: Option<Arc<dyn Store>>,
}

impl Recipe {
    /// More tables than this cost as much in waiting for memory as they save in nodes.
    pub const MOST_TABLES: usize = 14;
    /// Of one of a collection's.
    pub const TABLE_BYTES: usize = 23_500_000;

    /// Two partitions, which take a second or two to build.
    pub fn usual(class: GoalClass, strength: Strength) -> Self {
        // Deeper than this, the automaton's cache misses and its memory cost more than it saves.
        let depth = match (class.size().cells() <= 16, strength) {
            (true, Strength::Strong) => 14,
            (true, _) => 12,
            (false, _) => 10,
        };
        Self { class, partitions: partitions(class, strength).into(), depth, store: None }
    }

    pub fn shapes(&self) -> Vec<Shape> {
        Shapes::of(self.class).among(&self.partitions)
    }

    /// Whether its tables have only to be read.
    pub fn is_stored(&self) -> bool {
        let names = self.shapes().into_iter().map(|shape| shape.name(self.class.size()));
        self.store.as_ref().is_some_and(|store| names.into_iter().all(|name| store.has(&name)))
    }

    /// Whether [`Self::collection`] can take the place of the strong tables.
    pub fn has_collection(class: GoalClass) -> bool {
        (class.size(), class.metric()) == (Size::FIVE, Metric::Moves)
    }

    /// The strong partitions of 5×5, and all the others that so many tables make.
    pub fn collection(class: GoalClass, tables: usize, store: Option<Arc<dyn Store>>) -> Self {
        let mut partitions = tilings(class, tables);
        partitions.truncate(Collection::MOST_VIEWS);
        Self { class, partitions, depth: 14, store }
    }
}
