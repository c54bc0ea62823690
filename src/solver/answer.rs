//! What is known of one board of a list, on the page and in the terminal alike.

use super::proof::Proof;
use crate::notation::{ReadError, Reading};
use crate::puzzle::{Board, Metric, Solvable, Target};
#[cfg(any(feature = "page", feature = "cli"))]
use {super::bounds::Bounds, crate::notation::Expected};

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Unread(ReadError),
    Unsolvable(Board, Target),
    Waiting(Solvable),
    Searched { proof: Proof, nodes: u64, ms: u64 },
}

impl Answer {
    pub fn before_search(reading: Result<Reading, ReadError>, metric: Metric) -> Self {
        let reading = match reading {
            Ok(reading) => reading,
            Err(error) => return Self::Unread(error),
        };
        let target = reading.target();
        match reading.board.check_for(&target) {
            Some(problem) => Self::Waiting(problem.with_metric(metric)),
            None => Self::Unsolvable(reading.board, target),
        }
    }

    /// Adds to the cost of any earlier search.
    #[cfg(feature = "page")]
    pub fn enter(&mut self, search: &super::search::Search) {
        let (nodes, ms) = self.cost().unwrap_or_default();
        *self = Self::Searched {
            proof: search.proof().clone(),
            nodes: nodes + search.cost().nodes,
            ms: ms + search.spent_ms(),
        };
    }

    /// What a search would go on from, if one could tell more.
    #[cfg(feature = "page")]
    pub fn open_proof(&self) -> Option<Proof> {
        match self {
            Self::Waiting(problem) => Some(Proof::new(problem.clone())),
            _ => self.proof().filter(|proof| proof.bounds().is_open()).cloned(),
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        if let Self::Searched { proof, .. } = self { Some(proof) } else { None }
    }

    /// `None` unless it can be solved.
    pub fn problem(&self) -> Option<&Solvable> {
        match self {
            Self::Waiting(problem) => Some(problem),
            _ => self.proof().map(Proof::problem),
        }
    }

    /// Once it is proved.
    pub fn shortest(&self) -> Option<usize> {
        self.proof()?.bounds().shortest()
    }

    /// Nodes and milliseconds.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn cost(&self) -> Option<(u64, u64)> {
        if let Self::Searched { nodes, ms, .. } = self { Some((*nodes, *ms)) } else { None }
    }

    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn board_and_goal(&self) -> Option<(&Board, &Target)> {
        match self {
            Self::Unsolvable(board, target) => Some((board, target)),
            _ => self.problem().map(|problem| (problem.board(), problem.target())),
        }
    }

    /// As scripts read it.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn status(&self) -> &'static str {
        match self {
            Self::Unread(ReadError::Ambiguous { .. }) => "ambiguous",
            Self::Unread(_) => "invalid",
            Self::Unsolvable(..) => "unsolvable",
            Self::Waiting(_) => "idle",
            Self::Searched { proof, .. } if proof.is_proved() => "optimal",
            Self::Searched { .. } => "unproved",
        }
    }

    /// Whether what is known rules the expected answer out. `None` while nothing is known, and
    /// for a length in the other metric.
    #[cfg(any(feature = "page", feature = "cli"))]
    pub fn differs_from(&self, expected: Expected) -> Option<bool> {
        let proof = match self {
            Self::Unread(_) | Self::Waiting(_) => return None,
            Self::Unsolvable(..) => return Some(expected != Expected::Unsolvable),
            Self::Searched { proof, .. } => proof,
        };
        let Some((length, metric)) = expected.length() else { return Some(true) };
        match proof.bounds() {
            _ if metric != proof.metric() => None,
            Bounds::Proved(shortest) => Some(length != shortest),
            Bounds::Open { at_least, found } => {
                let is_within = (at_least..=found.unwrap_or(usize::MAX)).contains(&length);
                Some(!is_within || !(length - at_least).is_multiple_of(metric.stride()))
            }
            Bounds::Crossed { .. } => None,
        }
    }
}
