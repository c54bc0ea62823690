//! The sliding-tile puzzle and its shortest-solution solver.
//!
//! Read a [`Board`], check that it is [`Solvable`], and give it to a [`Solver`].

#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

#[cfg(feature = "page")]
mod browser;
#[cfg(feature = "page")]
mod game;
mod language;
mod notation;
#[doc(hidden)]
pub mod picture;
mod puzzle;
#[cfg(feature = "page")]
mod save;
mod search;
mod solver;
#[cfg(feature = "page")]
mod state;
#[cfg(feature = "cli")]
mod terminal;
mod text;
#[cfg(feature = "page")]
mod ui;
mod worker;

pub use notation::moves::{Form as Notation, MovesError};
pub use notation::{Choice, ReadError};
pub use puzzle::{
    Arrangement, Board, Direction, Goal, Shuffles, Size, Solvable, Tile, Unsolvable, WrongTiles,
};
pub use solver::{Progress, Solution, Solver};

/// The page's entry point; not part of the library's interface.
#[cfg(feature = "page")]
#[doc(hidden)]
pub use ui::start as start_page;

/// The worker's entry point; not part of the library's interface.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use worker::start as start_worker;

/// The `fifteen` program's entry point; not part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use terminal::run as run_in_terminal;

/// What the trainer needs of the beam search; not part of the library's interface.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use crate::search::beam::{Beam, End, Permutation, Symmetry, features, network};
}

/// Runs the manual's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
