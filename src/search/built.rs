//! The tables for one class of goal, whichever its metric, and the work of building them.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::memory::Refused;
use super::patterns::{Recipe, Strength, Tables, TablesBuild, Turn};
use super::taps::{TapTables, TapTablesBuild, greatest_strength};
use crate::puzzle::{GoalClass, Metric};

/// How long a thread waits when others have all of a build's work in hand.
const IDLE: Duration = Duration::from_micros(300);

impl Strength {
    /// The most that this class has, or needs.
    pub fn greatest(class: GoalClass) -> Self {
        match class.metric() {
            Metric::Moves => Self::greatest_in_moves(class.size()),
            Metric::Taps => greatest_strength(class),
        }
    }
}

#[derive(Clone)]
pub enum Built {
    Moves(Arc<Tables>),
    Taps(Arc<TapTables>),
}

impl Built {
    pub fn for_moves(&self) -> Option<&Arc<Tables>> {
        if let Self::Moves(tables) = self { Some(tables) } else { None }
    }
}

/// Any number of threads may advance it, and all get the same tables.
pub struct Build {
    pub class: GoalClass,
    pub strength: Strength,
    /// About what the tables take.
    pub bytes: usize,
    work: Work,
    result: OnceLock<Result<Built, Refused>>,
}

enum Work {
    Moves(TablesBuild),
    Taps(Box<Mutex<TapTablesBuild>>),
}

impl Build {
    pub fn new(class: GoalClass, strength: Strength) -> Self {
        let work = match class.metric() {
            Metric::Moves => Work::Moves(TablesBuild::new(Recipe::usual(class, strength))),
            Metric::Taps => Work::Taps(Mutex::new(TapTablesBuild::new(class, strength)).into()),
        };
        let bytes = Self::usual_bytes(class, strength);
        Self { class, strength, bytes, work, result: OnceLock::new() }
    }

    /// Of [`Recipe::collection`], which takes so many bytes.
    pub(super) fn of_collection(recipe: Recipe, bytes: usize) -> Self {
        let class = recipe.class;
        let work = Work::Moves(TablesBuild::new(recipe));
        Self { class, strength: Strength::Strong, bytes, work, result: OnceLock::new() }
    }

    pub(super) fn usual_bytes(class: GoalClass, strength: Strength) -> usize {
        match (strength, class.metric(), class.size().cells()) {
            (Strength::Strong, Metric::Moves, 17..) => 100_000_000,
            (Strength::Strong, ..) => 70_000_000,
            (_, Metric::Moves, 17..) => 18_000_000,
            (_, Metric::Moves, _) => 6_000_000,
            _ => 14_000_000,
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.work {
            Work::Moves(build) => build.progress(),
            Work::Taps(build) => build.lock().map_or(0.0, |build| build.progress()),
        }
    }

    pub fn result(&self) -> Option<Result<&Built, Refused>> {
        self.result.get().map(|result| result.as_ref().map_err(|&refused| refused))
    }

    /// Does a few milliseconds' work, and returns the tables once they are complete.
    pub fn advance(&self) -> Result<Option<&Built>, Refused> {
        if self.result.get().is_none() {
            match &self.work {
                Work::Moves(build) => match build.advance() {
                    Ok(Turn::Worked) => {}
                    Ok(Turn::Idle) => std::thread::sleep(IDLE),
                    Ok(Turn::Completed(tables)) => self.end(Ok(Built::Moves(tables))),
                    Err(refused) => self.end(Err(refused)),
                },
                Work::Taps(build) => self.advance_taps(build),
            }
        }
        self.result().transpose()
    }

    /// One thread at a time. It ends the build before it lets go, so that none goes on after that.
    fn advance_taps(&self, build: &Mutex<TapTablesBuild>) {
        let Ok(mut build) = build.try_lock() else { return std::thread::sleep(IDLE) };
        if self.result.get().is_none()
            && let Some(result) = build.advance().transpose()
        {
            self.end(result.map(Arc::new).map(Built::Taps));
        }
    }

    fn end(&self, result: Result<Built, Refused>) {
        // Two threads may both be refused.
        let _ = self.result.set(result);
    }
}
