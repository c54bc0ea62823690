//! Taking a board from a picture: asking the worker, checking what it found, and showing pieces.

mod action;
#[cfg(test)]
mod alike_tests;
mod assembly;
mod checking;
mod findings;
mod memories;
mod outline;
mod proposal;
#[cfg(test)]
mod proposal_tests;
#[cfg(test)]
mod remembering_tests;
mod scan;
#[cfg(test)]
mod set_aside_tests;
mod source;
mod stored;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod unfinished;

pub use action::{Answer, Check, PictureFile, Tool};
pub use assembly::Assembly;
pub use findings::{Findings, Numbers, Tiles};
pub use memories::{Memories, Memory, Recall};
pub use outline::grid_lines;
pub use scan::{Scan, Stage};
pub use source::Job;
pub use stored::{PiecesTrouble, StoredPicture, time_of};
pub(super) use stored::{new_id, store_pieces};
pub(super) use unfinished::Unfinished;
