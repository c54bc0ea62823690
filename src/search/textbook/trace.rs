//! The beginning of a run, node by node.

use super::log::{Entry, Log};
use super::method::{Algorithm, Method};
use super::start::begin_with;
use crate::puzzle::{Board, Direction, Solvable};

/// The first expansions of a textbook algorithm, by the rules that its counts keep.
///
/// ```text
/// 1 2 3
/// 4 _ 6     A* expands this, then the board with 5 slid up, and then finds the goal.
/// 7 5 8
/// ```
///
/// ```
/// use fifteen::{Algorithm, Board, Estimate, Goal, Method, Trace};
///
/// let problem = "1 2 3/4 _ 6/7 5 8".parse::<Board>()?.check(Goal::GapLast)?;
/// let trace = Trace::of(&problem, Method::new(Algorithm::AStar, Estimate::Manhattan)).unwrap();
/// let second = &trace.nodes[trace.expanded[1]];
/// assert_eq!((second.board.to_string(), second.g, second.h), ("1 2 3/4 5 6/7 0 8".into(), 1, 1));
/// assert_eq!(trace.nodes[trace.goal.unwrap()].g, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// In the order of their generation. Each iteration begins with the start again.
    pub nodes: Vec<Node>,
    /// The indices of those that were expanded, in that order.
    pub expanded: Vec<usize>,
    /// The index of the node that passed the goal test, if the search ended so soon.
    pub goal: Option<usize>,
}

/// One node of a [`Trace`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// Its position.
    pub board: Board,
    /// Its parent's index.
    pub parent: Option<usize>,
    /// The way that the gap went from there.
    pub gap_went: Option<Direction>,
    /// The moves from the start.
    pub g: usize,
    /// The estimate, or 0 if the algorithm has none.
    pub h: usize,
    /// What the algorithm goes by: g + h, or for greedy search h alone.
    pub f: usize,
    /// Its iteration's, in iterative deepening and IDA*.
    pub bound: Option<usize>,
    /// How many expansions had begun when it was generated.
    pub generated_after: usize,
    /// Which expansion was its own, from 1.
    pub expansion: Option<usize>,
    /// Whether it was dropped, since its position had been reached before.
    pub is_repeat: bool,
}

impl Trace {
    /// The most that are traced.
    pub const EXPANSIONS: usize = 200;

    /// `None` with pattern tables, whose values no other program would have.
    pub fn of(problem: &Solvable, method: Method) -> Option<Self> {
        let mut trial = begin_with(problem, method, None, Log::on())?;
        // The last expansion's children are complete once another has begun.
        while trial.log().expanded.len() <= Self::EXPANSIONS && trial.advance(1).is_none() {}
        let log = trial.log();
        let expanded = log.expanded.iter().copied().take(Self::EXPANSIONS).collect();
        let goal = log.goal.filter(|_| log.expanded.len() <= Self::EXPANSIONS);
        let mut trace = Self { nodes: Vec::new(), expanded, goal };
        for (entry, generated_after) in log.entries.iter().filter(|it| it.1 <= Self::EXPANSIONS) {
            let (board, gap_went, g) = trace.place(entry, log, problem)?;
            let h = entry.estimate;
            trace.nodes.push(Node {
                board,
                parent: entry.parent,
                gap_went,
                g,
                h,
                f: if method.algorithm == Algorithm::Greedy { h } else { g + h },
                bound: entry.bound,
                generated_after: *generated_after,
                expansion: None,
                is_repeat: entry.is_repeat,
            });
        }
        for (&index, expansion) in trace.expanded.iter().zip(1..) {
            trace.nodes[index].expansion = Some(expansion);
        }
        Some(trace)
    }

    /// The indices of a node's children, in the order of their generation.
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        (parent..self.nodes.len()).filter(move |&index| self.nodes[index].parent == Some(parent))
    }

    /// The log is of the problem's standard form, and this is on the user's own board.
    fn place(
        &self,
        entry: &Entry,
        log: &Log,
        problem: &Solvable,
    ) -> Option<(Board, Option<Direction>, usize)> {
        let Some(parent) = entry.parent else { return Some((problem.board().clone(), None, 0)) };
        let gaps = [log.entries[parent].0.gap, entry.gap];
        let slide = problem.own_moves(problem.size().moves_through(&gaps));
        let Node { board, g, .. } = &self.nodes[parent];
        Some((board.after(&slide)?, Some(slide.first()?.opposite()), g + 1))
    }
}
