//! Taking a board from a picture: asking the worker, checking what it found, and showing pieces.

mod action;
mod arrangement;
mod findings;
mod outline;
mod scan;
mod source;
mod stored;
#[cfg(test)]
mod tests;

pub use action::{Answer, Check, PictureFile, Tool};
pub(super) use arrangement::Arrangement;
pub use findings::Findings;
pub use outline::grid_lines;
pub use scan::{Scan, Stage};
pub use source::Job;
pub(super) use stored::new_id;
pub use stored::{PiecesTrouble, StoredPicture};
