//! What Speed adds to the game page. It is downloaded with the later pages.

mod coach;
mod counters;
mod figures;
mod parts;
mod paste;
mod run;
mod session;
mod shared;
mod solves;
mod under_board;

pub use parts::parts;
pub use run::relay_boards;
