//! The textbook's table: each method's mean work on a list's boards, by depth.

use rustc_hash::FxHashSet;

use crate::puzzle::{Metric, Size, Solvable};
use crate::search::textbook::{Ending, Method};
use crate::solver::{Proof, Results, Runs};
use crate::worker::Tried;

/// One method's work on the boards of one size and depth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mean {
    /// The boards'.
    pub size: Size,
    /// The length of their shortest solutions. `None` for the boards that were not proved.
    pub depth: Option<usize>,
    /// What was run.
    pub method: Method,
    /// On how many boards.
    pub boards: usize,
    /// How many of those runs stopped at a cap. Unless none did, the counts are lower bounds.
    pub capped: usize,
    /// Nodes generated.
    pub generated: f64,
    /// Nodes expanded.
    pub expanded: f64,
    /// The most nodes held at once.
    pub most_held: f64,
    /// The effective branching factor. `None` if a run was capped, and at depth 0.
    pub branching: Option<f64>,
    /// The length of the solutions found. `None` if a run was capped.
    pub moves: Option<f64>,
    /// The time, which is measured in whole milliseconds, and only in a browser.
    pub(crate) ms: f64,
}

/// Boards, and the methods to run on them.
pub struct Study {
    /// Each once, and with its depth. The quickest come first.
    boards: Vec<(Solvable, Option<usize>)>,
    methods: Vec<Method>,
}

impl Study {
    /// A board that is not proved in moves has no depth.
    pub fn new<'a>(proofs: impl Iterator<Item = &'a Proof>, methods: &[Method]) -> Self {
        let with_depth = |proof: &Proof| {
            let depth = proof.bounds().shortest().filter(|_| proof.metric() == Metric::Moves);
            (proof.problem().clone().with_metric(Metric::Moves), depth)
        };
        let mut boards: Vec<_> = proofs.map(with_depth).collect();
        boards.sort_by_key(|(problem, depth)| {
            (problem.size().cells(), problem.size().width(), depth.unwrap_or(usize::MAX))
        });
        let mut seen = FxHashSet::default();
        boards.retain(|(problem, _)| seen.insert(problem.clone()));
        let mut methods = methods.to_vec();
        methods.sort_unstable();
        methods.dedup();
        Self { boards, methods }
    }

    /// Those that have no result yet.
    pub fn runs(&self, results: &Results) -> Runs {
        let owned = |(problem, method): (&Solvable, _)| (problem.clone(), method);
        Runs::new(self.missing(results).map(owned).collect())
    }

    #[cfg(feature = "page")]
    pub fn is_complete(&self, results: &Results) -> bool {
        self.missing(results).next().is_none()
    }

    /// Of the runs that have ended.
    pub fn means(&self, results: &Results) -> Vec<Mean> {
        let mut means = Vec::new();
        for group in self.boards.chunk_by(|a, b| (a.0.size(), a.1) == (b.0.size(), b.1)) {
            let (size, depth) = (group[0].0.size(), group[0].1);
            let runs: Vec<_> = group.iter().filter_map(|(it, _)| results.get(it)).collect();
            for &method in &self.methods {
                let tried: Vec<_> = runs.iter().filter_map(|it| it.get(&method).copied()).collect();
                means.extend((!tried.is_empty()).then(|| Mean::of(size, depth, method, &tried)));
            }
        }
        means
    }

    fn missing(&self, results: &Results) -> impl Iterator<Item = (&Solvable, Method)> {
        self.boards.iter().flat_map(move |(problem, _)| {
            let done = results.get(problem);
            let is_missing = move |method: &&Method| {
                method.runs_on(problem.size()) && done.is_none_or(|it| !it.contains_key(method))
            };
            self.methods.iter().filter(is_missing).map(move |&method| (problem, method))
        })
    }
}

impl Mean {
    #[cfg(any(feature = "page", feature = "cli"))]
    pub(crate) fn is_of_same_boards(&self, other: &Self) -> bool {
        (self.size, self.depth) == (other.size, other.depth)
    }

    fn of(size: Size, depth: Option<usize>, method: Method, results: &[Tried]) -> Self {
        let length = |result: &Tried| match result.ending {
            Ending::Solved(moves) => Some(moves),
            Ending::OutOfNodes | Ending::OutOfMemory => None,
        };
        // One run without the figure leaves the mean without it.
        let mean = |figure: &dyn Fn(&Tried) -> Option<f64>| {
            Some(results.iter().map(figure).sum::<Option<f64>>()? / results.len() as f64)
        };
        Self {
            size,
            depth,
            method,
            boards: results.len(),
            capped: results.iter().filter(|result| length(result).is_none()).count(),
            generated: mean(&|it| Some(it.tally.generated as f64)).unwrap_or_default(),
            expanded: mean(&|it| Some(it.tally.expanded as f64)).unwrap_or_default(),
            most_held: mean(&|it| Some(it.tally.most_held as f64)).unwrap_or_default(),
            branching: mean(&|it| it.tally.branching_factor(length(it)?)),
            moves: mean(&|it| Some(length(it)? as f64)),
            ms: mean(&|it| Some(it.ms as f64)).unwrap_or_default(),
        }
    }
}
