//! What the pool knows of one worker.

use crate::puzzle::GoalClass;
use crate::search::Strength;
use crate::worker::Task;

#[derive(Clone, Copy, Default)]
pub struct WorkerRecord {
    pub is_running: bool,
    /// Died on this board, and is not replaced without a retry.
    pub is_lost: bool,
    pub tables: Option<(GoalClass, Strength)>,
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
        match self.tables {
            Some((built_for, strength)) if built_for == class => strength,
            _ => Strength::Plain,
        }
    }
}
