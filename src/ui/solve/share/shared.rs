//! What is shared: the page's board, and the steps that it shows for it.

use std::rc::Rc;

use crate::game::draft::Verdict;
use crate::game::walkthrough::Walkthrough;
use crate::puzzle::{Board, Metric, Target};
use crate::state::solve::{Method, SolvePage};

#[derive(Clone, PartialEq)]
pub struct Shared {
    pub board: Board,
    pub target: Target,
    pub metric: Metric,
    pub is_solvable: bool,
    pub solution: Option<Solution>,
}

/// It is never empty.
#[derive(Clone, PartialEq)]
pub struct Solution {
    pub walkthrough: Rc<Walkthrough>,
    pub method: Method,
    /// If the tiles are pieces of a picture: the board as that picture has it.
    pub pictured: Option<Board>,
}

impl Shared {
    /// `None` until the board is complete.
    pub fn of(page: &SolvePage) -> Option<Self> {
        let draft = &page.entry.draft;
        let (board, is_solvable) = match draft.verdict() {
            Verdict::Solvable(problem) => (problem.board().clone(), true),
            Verdict::Unsolvable(board) => (board, false),
            _ => return None,
        };
        Some(Self {
            board,
            target: page.followed_problem().map_or(draft.target(), |it| it.target().clone()),
            metric: page.metric,
            is_solvable,
            solution: Solution::of(page),
        })
    }
}

impl Solution {
    fn of(page: &SolvePage) -> Option<Self> {
        let walkthrough = Some(&page.follower()?.walkthrough).filter(|it| !it.moves.is_empty())?;
        Some(Self {
            walkthrough: walkthrough.clone(),
            method: page.solving()?.method(),
            pictured: page.pictured().cloned(),
        })
    }
}
