//! What can be done to a picture of a board, and what the worker says of it.

use std::any::Any;
use std::rc::Rc;

use crate::game::pieces::Jpeg;
use crate::game::touch::Touch;
use crate::picture::{Failure, Kind, Reply};
use crate::puzzle::Size;

#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    /// The finished picture, to which the pieces are matched.
    Finished(PictureFile),
    Use(Tool),
    /// On the board that was read or, with [`Tool::Gap`], on the picture.
    Touch(Touch),
    /// The next likeliest picture.
    Another,
    /// Lets the piece that is picked settle with the rest.
    Release,
    Undo,
    /// Which corner, and where to, as fractions of the picture's width and height.
    MoveCorner(usize, [f32; 2]),
    Resize(Size),
    /// For a board that lies on its side.
    Turn,
    ReadAs(Kind),
    Retry,
    Answered(Answer),
    WorkerLost(Failure),
}

/// What is being corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Swap,
    Corners,
    Gap,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub reply: Reply,
    pub whole: Option<Jpeg>,
    pub straightened: Option<Jpeg>,
    /// The likeliest arrangement, as it would be remembered.
    pub keepsake: Option<Jpeg>,
}

/// A file that the user gave, or a stored picture. Only the worker looks into it.
#[derive(Clone, Debug)]
pub struct PictureFile {
    /// The browser's own object, or a [`Jpeg`].
    pub handle: Rc<dyn Any>,
    pub bytes: usize,
}

impl PartialEq for PictureFile {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.handle, &other.handle)
    }
}

impl PictureFile {
    pub const MOST_MEGABYTES: usize = 40;

    pub(super) fn is_too_large(&self) -> bool {
        self.bytes > Self::MOST_MEGABYTES << 20
    }
}
