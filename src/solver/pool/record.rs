//! What the pool knows of one worker.

use crate::puzzle::GoalClass;
use crate::search::Strength;
use crate::worker::{Held, Task};

#[derive(Clone, Default)]
pub struct WorkerRecord {
    pub is_running: bool,
    /// Died on this board, and is not replaced without a retry.
    pub is_lost: bool,
    /// It has these for certain, and perhaps more.
    pub tables: Vec<(GoalClass, Strength)>,
    pub refused: Option<Strength>,
    /// With its request's id.
    pub task: Option<(u32, Task)>,
    /// The id of a request to build the quick tables for a class of goal, ahead of any search.
    pub preparing: Option<(u32, GoalClass)>,
    pub progress: u8,
    pub memory: usize,
}

impl WorkerRecord {
    pub fn strength(&self, class: GoalClass) -> Strength {
        let held = self.tables.iter().find(|(built_for, _)| *built_for == class);
        held.map_or(Strength::Plain, |&(_, strength)| strength)
    }

    /// Any of its tables may have to make room.
    pub fn begin_build(&mut self) {
        self.tables.clear();
    }

    pub fn end_build(&mut self, held: &[Held]) {
        self.tables = held.iter().filter_map(Held::class_and_strength).collect();
    }
}
