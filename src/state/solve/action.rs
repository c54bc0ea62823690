//! What can be done on the solver page.

use super::batch::Manage;
use super::entry::{Edit, Mode};
use super::goal::Choose;
use super::picture::{Check, PictureFile};
use super::solving::Steer;
use crate::game::pieces::{Jpeg, PictureId};
use crate::notation::moves::Form;
use crate::puzzle::{Cell, Target};
use crate::state::effect::FileError;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Edit),
    Undo,
    Mode(Mode),
    /// A cell of the grid has been entered.
    Focus(Cell),
    FileRead(Result<String, FileError>),
    Picture(Picture),
    Choose(Choose),
    Solve,
    /// Changes the goal first.
    SolveFor(Target),
    Steer(Steer),
    /// Makes the position that is shown the board, for the user to correct.
    LostPlace,
    CheckMoves(String),
    CheckAs(Option<Form>),
    Unfold(Fold),
    /// Takes a start and its goal as two boards to solve.
    TakeAsList,
    Manage(Manage),
    Compare,
    StopComparing,
    Chart(Figure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    OfBoard(PictureFile),
    /// Pasted or dropped. While pieces are being arranged, it is their finished picture.
    Given(PictureFile),
    Check(Check),
    /// Goes back to checking the picture from which the draft came.
    Reopen,
    Discard,
    /// The look for a draft's stored picture has ended, with or without it.
    Found(PictureId, Option<Jpeg>),
    NotStored(PictureId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Copy,
    Check,
    Details,
    Shapes,
    Compare,
}

/// What the comparison's chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Expanded,
    Generated,
    Held,
}
