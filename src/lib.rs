//! The sliding-tile puzzle and its shortest-solution solver.
//!
//! Read a [`Board`] or a [`List`], check that it is [`Solvable`] to its [`Goal`], and give it to a
//! [`Solver`].
//!
//! ```
//! use fifteen::{Board, Solver};
//!
//! let (board, goal) = Board::read("8 6 7/2 5 4/3 _ 1")?;
//! let problem = board.check(goal.unwrap_or_default())?;
//! let solution = Solver::new().solve(&problem, |_| true);
//! assert!(solution.is_proved_optimal());
//! assert_eq!(solution.tiles.len(), 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// What the trainer is shown is no part of the interface.
#![cfg_attr(not(feature = "training"), warn(missing_docs))]

#[cfg(feature = "page")]
mod browser;
mod classroom;
#[cfg(feature = "page")]
mod game;
mod language;
mod library;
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

pub use classroom::{Exercise, Grade, Mean, Order, SetError};
pub use library::{Mark, Progress, Solution, Solver, Verdict};
pub use notation::moves::{MovesError, Notation};
pub use notation::{Choice, Expected, List, ReadError, Row};
pub use puzzle::{
    Arrangement, Board, Direction, Goal, Metric, Shuffles, Size, Solvable, Tile, Unsolvable,
    WrongTiles,
};
pub use search::textbook::{Algorithm, Estimate, Method, Node, Trace};
pub use solver::Offer;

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
