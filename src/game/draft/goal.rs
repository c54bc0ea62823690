use crate::puzzle::Goal;

/// What the user has said of the goal, outside the text.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum GoalState {
    #[default]
    Unsaid,
    /// Nothing has been solved for it yet, so it may be meant for the board to come.
    Fresh(Goal),
    Chosen(Goal),
    /// It has gone with its board, and the user is told so.
    Dropped(Goal),
}

impl GoalState {
    pub fn chosen(&self) -> Option<&Goal> {
        match self {
            Self::Fresh(goal) | Self::Chosen(goal) => Some(goal),
            Self::Unsaid | Self::Dropped(_) => None,
        }
    }

    /// Ties it to the present board.
    pub fn use_up(&mut self) {
        if let Self::Fresh(goal) = self {
            *self = Self::Chosen(*goal);
        }
    }

    pub(super) fn drop_goal(&mut self) {
        *self = self.chosen().cloned().map_or(Self::Unsaid, Self::Dropped);
    }

    pub(super) fn meet_new_board(&mut self) {
        if matches!(self, Self::Fresh(_)) { self.use_up() } else { self.drop_goal() }
    }
}
