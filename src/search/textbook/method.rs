use serde::{Deserialize, Serialize};

use crate::puzzle::Size;
use crate::search::Strength;

/// A search that courses teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Algorithm {
    /// The shallowest node first.
    BreadthFirst,
    /// Depth first, within a depth that rises.
    IterativeDeepening,
    /// The node with the least estimate first. Its solution need not be shortest.
    Greedy,
    /// The node with the least sum of depth and estimate first.
    AStar,
    /// Depth first, within a bound on that sum that rises.
    IdaStar,
}

/// A lower bound on the moves that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Estimate {
    /// The tiles that are not at home.
    Misplaced,
    /// The sum of the tiles' distances from home.
    Manhattan,
    /// Manhattan distance with linear conflicts.
    Conflicts,
    /// Additive pattern databases, on 3×3 and from 12 to 25 cells.
    Patterns,
}

/// An algorithm with its estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Method {
    /// How it searches.
    pub algorithm: Algorithm,
    /// `None` for the two that need none.
    pub estimate: Option<Estimate>,
}

impl Algorithm {
    /// From the least informed.
    pub const ALL: [Self; 5] =
        [Self::BreadthFirst, Self::IterativeDeepening, Self::Greedy, Self::AStar, Self::IdaStar];

    /// As the terminal and the tables name it.
    pub fn name(self) -> &'static str {
        ["breadth-first", "iterative-deepening", "greedy", "a-star", "ida-star"][self as usize]
    }
}

impl Estimate {
    /// From the weakest.
    pub const ALL: [Self; 4] = [Self::Misplaced, Self::Manhattan, Self::Conflicts, Self::Patterns];

    /// Those that another program can have too.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub(crate) const TRACED: [Self; 3] = [Self::Misplaced, Self::Manhattan, Self::Conflicts];

    /// As the terminal and the tables name it.
    pub fn name(self) -> &'static str {
        ["misplaced", "manhattan", "conflicts", "patterns"][self as usize]
    }
}

impl Method {
    /// An algorithm that needs no estimate leaves it out.
    pub fn new(algorithm: Algorithm, estimate: Estimate) -> Self {
        let is_informed =
            !matches!(algorithm, Algorithm::BreadthFirst | Algorithm::IterativeDeepening);
        Self { algorithm, estimate: is_informed.then_some(estimate) }
    }

    /// Each of the algorithms with each of the estimates, in the order of the tables.
    pub fn each_of(algorithms: &[Algorithm], estimates: &[Estimate]) -> Vec<Self> {
        let is_wanted = |method: &Self| method.estimate.is_none_or(|it| estimates.contains(&it));
        let with_each = |&algorithm| Estimate::ALL.map(|estimate| Self::new(algorithm, estimate));
        let mut methods: Vec<_> = algorithms.iter().flat_map(with_each).filter(is_wanted).collect();
        methods.sort_unstable();
        methods.dedup();
        methods
    }

    /// The solver has no need of tables on 3×3, but assignments ask for them there.
    pub(crate) fn runs_on(self, size: Size) -> bool {
        self.estimate != Some(Estimate::Patterns)
            || size == Size::THREE
            || Strength::greatest_in_moves(size) > Strength::Plain
    }
}
