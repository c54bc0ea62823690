//! The classroom page's settings. Its list is a [draft](super::draft) of its own.

use serde::{Deserialize, Serialize};

use super::record::{Saved, saved_as_it_is};
use super::storage::Storage;
use crate::classroom::Mean;
use crate::game::size_text;
use crate::puzzle::{Goal, Metric, Size};
use crate::search::textbook::{Algorithm, Estimate};

const KEY: &str = "class";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classwork {
    v: u32,
    /// The one that was last open.
    pub job: Job,
    pub order: OrderForm,
    /// Its set has been asked for. The seed makes it again, so no board is stored.
    pub is_set_made: bool,
    pub metric: Metric,
    /// Whether the answers' directions are the gap's. `None` takes whichever fits.
    pub gap_moves: Option<bool>,
    pub is_filtered: bool,
    pub algorithms: Vec<Algorithm>,
    pub estimates: Vec<Estimate>,
    pub charted: Figure,
    pub trace: TraceForm,
}

saved_as_it_is!(Classwork, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Set,
    Mark,
    Compare,
    Trace,
}

/// What the comparison's chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Expanded,
    Generated,
    Held,
}

/// As it was typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OrderForm {
    pub size: String,
    pub goal: String,
    pub depths: String,
    pub count: String,
    pub unsolvable: String,
    pub seed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceForm {
    pub board: String,
    /// For a board whose text names none.
    pub goal: String,
    pub algorithm: Algorithm,
    pub estimate: Estimate,
    /// From 0.
    pub step: usize,
}

impl Job {
    pub const ALL: [Self; 4] = [Self::Set, Self::Mark, Self::Compare, Self::Trace];

    /// As an address has it.
    pub fn name(self) -> &'static str {
        ["set", "mark", "compare", "trace"][self as usize]
    }
}

impl Figure {
    pub const ALL: [Self; 3] = [Self::Expanded, Self::Generated, Self::Held];

    pub fn of(self, mean: &Mean) -> f64 {
        [mean.expanded, mean.generated, mean.most_held][self as usize]
    }
}

impl Default for Classwork {
    fn default() -> Self {
        Self {
            v: Self::VERSION,
            job: Job::Set,
            order: OrderForm {
                size: size_text(Size::THREE),
                goal: Goal::GapLast.to_string(),
                depths: "8, 12, 16".into(),
                count: "4".into(),
                unsolvable: "0".into(),
                seed: "1".into(),
            },
            is_set_made: false,
            metric: Metric::Moves,
            gap_moves: None,
            is_filtered: false,
            algorithms: Algorithm::ALL.into(),
            estimates: Estimate::ALL.into(),
            charted: Figure::Generated,
            trace: TraceForm {
                board: "1 3 6/5 _ 2/4 7 8".into(),
                goal: Goal::GapLast.to_string(),
                algorithm: Algorithm::AStar,
                estimate: Estimate::Manhattan,
                step: 0,
            },
        }
    }
}

impl Storage {
    pub fn classwork(&mut self) -> Classwork {
        let can_be_traced = |work: &Classwork| Estimate::TRACED.contains(&work.trace.estimate);
        self.read(KEY).filter(can_be_traced).unwrap_or_default()
    }

    pub fn save_classwork(&mut self, classwork: &Classwork) {
        self.write(KEY, classwork);
    }
}
