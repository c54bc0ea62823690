//! The tables that one worker holds: the best that it has for each of its last few classes of goal.

use std::sync::Arc;

use super::message::Held;
use crate::puzzle::GoalClass;
use crate::search::{Build, Built, Refused, Stock, Strength};

#[derive(Default)]
pub struct Shelf {
    pub stock: Arc<Stock>,
    /// The latest comes first.
    finished: Vec<Arc<Build>>,
    /// Outlives its task, so that a build which was stopped goes on where it was.
    unfinished: Option<Arc<Build>>,
}

impl Shelf {
    pub fn new(stock: Arc<Stock>) -> Self {
        Self { stock, ..Self::default() }
    }

    pub fn tables(&self, class: GoalClass) -> Option<&Built> {
        self.finished.iter().find(|build| build.class == class)?.result()?.ok()
    }

    pub fn held(&self) -> Vec<Held> {
        self.finished.iter().map(|build| Held::new(build.class, build.strength)).collect()
    }

    /// Of the unfinished build, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.unfinished.as_ref().map_or(0.0, |build| build.progress())
    }

    /// Says whether such tables, or better, are there already. If not, [`Self::build_more`] makes
    /// them, and the oldest make room, even the weaker ones of this class.
    pub fn ask_for(&mut self, class: GoalClass, strength: Strength) -> Result<bool, Refused> {
        if self.finished.iter().any(|it| it.class == class && it.strength >= strength) {
            return Ok(true);
        }
        let (room, mut kept) = (self.stock.bytes_to_keep(class, strength), 0);
        self.finished.retain(|build| {
            kept += build.bytes;
            kept <= room
        });
        self.unfinished.take_if(|build| (build.class, build.strength) != (class, strength));
        self.unfinished = Some(self.stock.build(class, strength)?);
        Ok(false)
    }

    /// Does a few milliseconds' work, and says whether the tables are complete.
    pub fn build_more(&mut self) -> Result<bool, Refused> {
        let build = self.unfinished.take().ok_or(Refused)?;
        if build.advance()?.is_none() {
            self.unfinished = Some(build);
            return Ok(false);
        }
        self.finished.retain(|weaker| weaker.class != build.class);
        self.finished.insert(0, build);
        Ok(true)
    }
}
