//! What can be done on the solver page.

use std::rc::Rc;

use super::entry::{Edit, Mode};
use super::goal::Choose;
use super::picture::{Check, PictureFile, Recall};
use super::solving::Steer;
use crate::game::pieces::{Jpeg, PictureId};
use crate::notation::Meaning;
use crate::notation::moves::Notation;
use crate::puzzle::{Cell, Metric};
use crate::solver::Offer;
use crate::state::effect::FileError;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    /// The box's text, as it now is.
    Type(Rc<str>),
    LeaveBox,
    /// To the question of what the text means.
    Answer(Vec<Meaning>),
    Undo,
    Mode(Mode),
    /// A cell of the grid has been entered.
    Focus(Cell),
    Tap(Cell),
    FileRead(Result<String, FileError>),
    Picture(Picture),
    Choose(Choose),
    Metric(Metric),
    Solve,
    /// Changes the goal or the reading, and solves.
    Take(Offer),
    Steer(Steer),
    /// From steps to what was entered.
    Back,
    /// From the end of the steps to an empty board.
    StartAfresh,
    /// How many of the steps to come are numbered on the board.
    LookAhead(u8),
    /// Makes the position that is shown the board, for the user to correct.
    LostPlace,
    CheckMoves(String),
    CheckAs(Option<Notation>),
    Unfold(Option<Fold>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    OfBoard(PictureFile),
    /// Pasted or dropped. For pieces that are being checked without a finished picture, it is that.
    Given(PictureFile),
    Check(Check),
    /// Goes back to checking the picture from which the draft came.
    Reopen,
    /// Solves for each piece's own home, however alike they look.
    TellApart,
    Discard,
    /// Goes back to the check that was last closed or replaced.
    BringBack,
    /// The look for a draft's stored picture has ended, with or without it.
    Found(PictureId, Option<Jpeg>),
    NotStored(PictureId),
    Recall(Recall),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Steps,
    Check,
    Details,
}
