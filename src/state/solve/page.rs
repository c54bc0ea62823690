//! What the solver page holds.

use std::rc::Rc;

use super::action::Fold;
use super::asked::Asked;
use super::checker::{Checker, Finding};
use super::entry::Entry;
use super::goal::GoalChooser;
use super::picture::{Memories, Scan, StoredPicture, Unfinished};
use super::solving::Solving;
use super::work::Work;
use crate::game::draft::{Remark, Verdict, mending_swap};
use crate::notation::moves::MovesError;
use crate::notation::{FILE_LIMIT, ReadError};
use crate::puzzle::{Metric, Solvable, Tile};
use crate::solver::{AnyGoalSearch, Offer, Search};
use crate::state::follower::Follower;
use crate::state::texts::{Refusal, Unread};

pub struct SolvePage {
    pub entry: Entry,
    pub metric: Metric,
    pub(super) work: Work,
    /// What else the draft may be meant as.
    pub offers: Vec<Offer>,
    pub can_undo: bool,
    pub chooser: Option<GoalChooser>,
    pub refusal: Option<Refusal>,
    pub checker: Checker,
    pub fold: Option<Fold>,
    pub look_ahead: u8,
    pub scan: Option<Scan>,
    pub(super) unfinished: Unfinished,
    pub memories: Memories,
    pub(super) unread: Unread,
    /// The last edit was a key in the box. A board that is half typed may read as a list.
    pub(super) is_typing_on: bool,
    pub(super) stored_picture: Option<StoredPicture>,
    pub(super) asked: Asked,
    /// Whether the browser's Back is known to lead to Enter.
    pub(super) has_enter_behind: bool,
    /// The text of the link whose board is shown.
    pub(super) link: Option<Result<String, ReadError>>,
}

/// For the interface.
impl SolvePage {
    /// In bytes.
    pub const FILE_LIMIT: usize = FILE_LIMIT;

    /// What the box holds.
    pub fn text(&self) -> Rc<str> {
        self.unread.or_text_of(&self.entry.draft)
    }

    pub fn solving(&self) -> Option<&Solving> {
        self.work.solving.as_ref()
    }

    pub fn search(&self) -> Option<&AnyGoalSearch> {
        self.solving().map(|solving| &solving.search)
    }

    /// What the search has taken, its head start included.
    pub fn search_ms(&self) -> u64 {
        let ahead = self.work.head_start.as_ref().map_or(0, Search::spent_ms);
        ahead + self.search().map_or(0, AnyGoalSearch::spent_ms)
    }

    pub fn follower(&self) -> Option<&Follower> {
        self.solving()?.follower.as_ref()
    }

    pub fn finding(&self, problem: &Solvable) -> Option<Result<Finding, MovesError>> {
        self.checker.finding(problem, &self.entry.draft.kinds(), self.search())
    }

    /// Every other swap leaves a board unsolvable, so a lost place is judged only at Solve.
    pub fn is_half_corrected(&self) -> bool {
        self.entry.draft.remark == Some(Remark::LostPlace) && self.refusal.is_none()
    }

    /// The two tiles whose swap is offered as the cure for a board that cannot be solved.
    pub fn suspects(&self) -> Option<[Tile; 2]> {
        let draft = &self.entry.draft;
        let Verdict::Unsolvable(board) = draft.verdict() else { return None };
        Some(mending_swap(&board, &draft.target()).filter(|_| !self.is_half_corrected())?.1)
    }

    /// With the goal that the steps reach. Alike pieces may have other homes there than in the draft.
    pub fn followed_problem(&self) -> Option<Solvable> {
        self.follower().map(|steps| steps.walkthrough.start.clone()).or_else(|| self.problem())
    }

    pub fn problem(&self) -> Option<Solvable> {
        if let Verdict::Solvable(problem) = self.entry.draft.verdict() {
            Some(problem.with_metric(self.metric))
        } else {
            None
        }
    }
}
