//! Following a solution step by step, on the solver page and in a review.

use std::rc::Rc;

use super::effect::{Effect, Place};
use super::services::Services;
use crate::game::touch::Touch;
use crate::game::walkthrough::Walkthrough;
use crate::puzzle::{Direction, Solvable};

/// Milliseconds for each step, from the pace of somebody copying it on a real puzzle.
const PACES: [u64; 4] = [2400, 1200, 600, 200];
const NORMAL_PACE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Follow {
    Seek(usize),
    Back,
    Forward,
    /// On the board.
    Touch(Touch),
    PlayOrPause,
    /// From 0, the slowest.
    Pace(usize),
    ListAll(bool),
}

pub struct Follower {
    pub walkthrough: Rc<Walkthrough>,
    /// The steps made.
    pub at: usize,
    pub pace: usize,
    pub lists_all: bool,
    has_begun: bool,
    /// While it plays: the steady time of the next step.
    pub next_step_at: Option<u64>,
}

impl Follower {
    pub(super) fn new(walkthrough: Walkthrough) -> Self {
        Self {
            walkthrough: Rc::new(walkthrough),
            at: 0,
            pace: NORMAL_PACE,
            lists_all: false,
            has_begun: false,
            next_step_at: None,
        }
    }

    /// With the first moves already made.
    pub(super) fn midway(start: &Solvable, made: &[Direction], rest: &[Direction]) -> Self {
        let walkthrough = Walkthrough::in_two(start, made, rest);
        Self { at: walkthrough.steps_in(made.len()), ..Self::new(walkthrough) }
    }

    pub fn made_and_rest(&self) -> [&[Direction]; 2] {
        self.walkthrough.moves.split_at(self.walkthrough.moves_in(self.at)).into()
    }

    pub fn is_playing(&self) -> bool {
        self.next_step_at.is_some()
    }

    pub fn is_at_the_end(&self) -> bool {
        self.at == self.walkthrough.steps.len()
    }

    /// Whether steps have been made, up to the last.
    pub fn has_finished(&self) -> bool {
        self.at > 0 && self.is_at_the_end()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_begun && !self.is_at_the_end()
    }

    pub(super) fn apply(&mut self, action: Follow, services: &mut Services) {
        self.has_begun = true;
        match action {
            Follow::Seek(at) => self.go_to(at, false, services),
            Follow::Back => self.go_to(self.at.saturating_sub(1), false, services),
            Follow::Forward => self.go_to(self.at + 1, false, services),
            Follow::Touch(touch) => {
                self.meaning(touch).into_iter().for_each(|it| self.apply(it, services))
            }
            Follow::PlayOrPause if self.is_at_the_end() => self.go_to(0, true, services),
            Follow::PlayOrPause => self.go_to(self.at, !self.is_playing(), services),
            Follow::Pace(pace) => {
                self.pace = pace.min(PACES.len() - 1);
                self.go_to(self.at, self.is_playing(), services);
            }
            Follow::ListAll(all) => self.lists_all = all,
        }
    }

    /// Makes the next step if it is due, and says whether it was.
    pub(super) fn catch_up(&mut self, services: &mut Services) -> bool {
        let is_due = self.next_step_at.is_some_and(|due| due <= services.now.steady);
        if is_due {
            self.go_to(self.at + 1, true, services);
        }
        is_due
    }

    /// A ringed tile is tapped or swiped along its arrow. Other swipes turn the steps like pages.
    fn meaning(&self, touch: Touch) -> Option<Follow> {
        let step = self.walkthrough.steps.get(self.at);
        match touch {
            Touch::Tap(cell) => {
                let tile = *self.walkthrough.board_after(self.at).tiles().get(cell)?;
                step?.tiles.contains(&tile).then_some(Follow::Forward)
            }
            Touch::Swipe(way) if step.is_some_and(|it| it.direction == way) => {
                Some(Follow::Forward)
            }
            Touch::Swipe(Direction::Left) => Some(Follow::Forward),
            Touch::Swipe(Direction::Right) => Some(Follow::Back),
            Touch::Swipe(_) | Touch::Drag(..) => None,
        }
    }

    fn go_to(&mut self, at: usize, plays: bool, services: &mut Services) {
        self.at = at.min(self.walkthrough.steps.len());
        let next_step_at = services.now.steady + PACES[self.pace];
        self.next_step_at = (plays && !self.is_at_the_end()).then_some(next_step_at);
        services.ask(Effect::Reveal(Place::CurrentStep));
    }
}
