//! The sliding-tile puzzle and its shortest-solution solver.
//!
//! Read a [`Board`], check that it is [`Solvable`], and give it to a [`Solver`].

// Only the page reaches all of the private code, so only its build can tell what is unused.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;
#[cfg(feature = "page")]
mod game;
mod language;
mod notation;
mod puzzle;
#[cfg(feature = "page")]
mod save;
mod search;
mod solver;
#[cfg(feature = "page")]
mod state;
#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
mod terminal;
mod text;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;
mod worker;

pub use notation::moves::{Form as Notation, MovesError};
pub use notation::{Choice, ReadError};
pub use puzzle::{Board, Direction, Goal, Shuffles, Size, Solvable, Tile, Unsolvable, WrongTiles};
pub use solver::{Progress, Solution, Solver};

/// The page's entry point; not part of the library's interface.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use ui::start as start_page;

/// The worker's entry point; not part of the library's interface.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use worker::start as start_worker;

/// The `fifteen` program's entry point; not part of the library's interface.
#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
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
