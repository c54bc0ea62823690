use serde::{Deserialize, Serialize};

#[cfg(feature = "page")]
use crate::{puzzle::Size, search::Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    BreadthFirst,
    IterativeDeepening,
    Greedy,
    AStar,
    IdaStar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Estimate {
    Misplaced,
    Manhattan,
    Conflicts,
    Patterns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    pub algorithm: Algorithm,
    /// `None` for the two that need none.
    pub estimate: Option<Estimate>,
}

impl Method {
    #[cfg(feature = "page")]
    pub fn all_for(size: Size) -> Vec<Self> {
        use Algorithm::{AStar, BreadthFirst, Greedy, IdaStar, IterativeDeepening};

        let mut estimates = vec![Estimate::Misplaced, Estimate::Manhattan, Estimate::Conflicts];
        // The solver has no need of tables on 3×3, but assignments ask for them there.
        let has_tables = size == Size::THREE || Strength::greatest_in_moves(size) > Strength::Plain;
        estimates.extend(has_tables.then_some(Estimate::Patterns));
        let uninformed = |algorithm| Self { algorithm, estimate: None };
        let mut methods = vec![uninformed(BreadthFirst), uninformed(IterativeDeepening)];
        for algorithm in [Greedy, AStar, IdaStar] {
            methods.extend(estimates.iter().map(|&it| Self { algorithm, estimate: Some(it) }));
        }
        methods
    }
}
