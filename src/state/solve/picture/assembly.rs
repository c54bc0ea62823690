//! A proposal as the user corrects it.
//!
//! A correction shows at once, and the worker then lets the other pieces settle. What comes late
//! waits while a piece is picked, and cannot be accepted until there has been time to see it.

use super::proposal::Proposal;
use crate::game::touch::{Touch, swap_by};
use crate::puzzle::Cell;

/// A finger that was already on its way to Yes has landed by then.
const TIME_TO_SEE_MS: u64 = 600;

pub struct Assembly {
    pub proposal: Proposal,
    /// A cell of the finished picture.
    pub picked: Option<Cell>,
    earlier: Vec<Proposal>,
    /// What came while a piece was picked.
    held: Option<Proposal>,
    /// The steady time by which pieces that moved by themselves have been seen.
    pub(super) seen_at: Option<u64>,
}

/// For the interface.
impl Assembly {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn has_just_moved(&self) -> bool {
        self.seen_at.is_some()
    }

    pub fn can_release(&self) -> bool {
        self.picked.is_some_and(|cell| self.proposal.pinned_homes().contains(&cell))
    }
}

impl Assembly {
    pub(super) fn new(proposal: Proposal) -> Self {
        Self { proposal, picked: None, earlier: Vec::new(), held: None, seen_at: None }
    }

    /// Says whether a piece was moved.
    pub(super) fn touch(&mut self, touch: Touch, now: u64) -> bool {
        let (picked, mut swapped) = (self.picked, self.proposal.finished());
        self.picked = swap_by(&mut swapped, touch, picked);
        match (touch, picked) {
            (Touch::Drag(from, to), _) | (Touch::Tap(to), Some(from))
                if swapped != self.proposal.finished() =>
            {
                self.change().put(from, to);
                true
            }
            _ => {
                self.show_held(now);
                false
            }
        }
    }

    /// Says whether a piece was released.
    pub(super) fn release(&mut self) -> bool {
        let home = self.picked.filter(|_| self.can_release());
        home.map(|home| self.change().release(home)).is_some()
    }

    /// Says whether there was another at hand.
    pub(super) fn show_next(&mut self) -> bool {
        self.let_go();
        let mut next = self.proposal.clone();
        let has_another = next.show_next();
        if has_another {
            *self.change() = next;
        }
        has_another
    }

    /// Says whether there was anything to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.let_go();
        self.earlier.pop().map(|earlier| self.proposal = earlier).is_some()
    }

    pub(super) fn let_go(&mut self) {
        (self.picked, self.held) = (None, None);
    }

    /// For the worker's answer to a correction.
    pub(super) fn settle(&mut self, mut settled: Proposal, now: u64) {
        settled.pinned = self.proposal.pinned.clone();
        settled.is_grid_doubtful = self.proposal.is_grid_doubtful;
        self.held = Some(settled);
        self.show_held(now);
    }

    /// For its answer when another picture was asked for.
    pub(super) fn replace(&mut self, mut found: Proposal, now: u64) {
        if found.shown.pictured == self.proposal.shown.pictured && !found.show_next() {
            self.proposal.is_only_one = true;
            return;
        }
        self.earlier.push(self.proposal.clone());
        self.settle(found, now);
    }

    fn show_held(&mut self, now: u64) {
        let Some(held) = self.held.take_if(|_| self.picked.is_none()) else { return };
        if held.shown.pictured != self.proposal.shown.pictured {
            self.seen_at = Some(now + TIME_TO_SEE_MS);
        }
        self.proposal = held;
    }

    /// For a change that Undo takes back.
    fn change(&mut self) -> &mut Proposal {
        self.let_go();
        self.earlier.push(self.proposal.clone());
        &mut self.proposal
    }
}
