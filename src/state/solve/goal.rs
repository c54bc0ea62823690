//! Choosing a goal.

use crate::game::draft::Draft;
use crate::notation::{self, ReadError};
use crate::puzzle::{Cell, Size, Target};

#[derive(Clone, Debug, PartialEq)]
pub enum Choose {
    Open,
    Close,
    Goal(Target),
    /// The tiles in order, with the gap in this cell.
    GapAt(Cell),
    SkipGapsNumber(bool),
    Type(String),
    UseText,
}

pub struct GoalChooser {
    /// Whether the numbers go up to the count of cells, with that of the gap's home taken out.
    pub skips_gaps_number: bool,
    pub text: String,
    /// Why the text cannot be used, once that has been asked for.
    pub error: Option<ReadError>,
}

impl GoalChooser {
    pub(super) fn open(draft: &Draft) -> Self {
        let absent = draft.target().board().absent_number();
        let skips_gaps_number = usize::from(absent) < draft.size().cells();
        Self { skips_gaps_number, text: String::new(), error: None }
    }

    pub fn in_order(&self, size: Size, home: Cell) -> Target {
        if self.skips_gaps_number {
            Target::taken_out(size, home)
        } else {
            Target::in_order(size, home)
        }
    }

    /// Returns the goal, once one is chosen.
    pub(super) fn apply(&mut self, action: Choose, draft: &Draft) -> Option<Target> {
        self.error = None;
        let chosen = match action {
            Choose::Goal(goal) => Ok(goal),
            Choose::GapAt(home) if home < draft.size().cells() => {
                Ok(self.in_order(draft.size(), home))
            }
            Choose::UseText => self.text.parse().map(|goal| Target::of(draft.size(), goal)),
            Choose::SkipGapsNumber(skips) => {
                self.skips_gaps_number = skips;
                return None;
            }
            Choose::Type(text) => {
                self.text = text;
                return None;
            }
            Choose::Open | Choose::Close | Choose::GapAt(_) => return None,
        };
        let fits = |goal: Target| match draft.board() {
            _ if draft.is_empty() => Ok(goal),
            Ok(board) => notation::check_fit(&board, &goal).map(|()| goal),
            Err(_) => notation::check_size(draft.size(), &goal).map(|()| goal),
        };
        chosen.and_then(fits).map_err(|error| self.error = Some(error)).ok()
    }
}
