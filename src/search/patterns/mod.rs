//! Additive pattern databases (Korf and Felner, 2002).
//!
//! A pattern is a few of the tiles. Its table holds, for each placement of those tiles, the fewest
//! slides *of those tiles* that bring them home; the other tiles are nameless and slide for free.
//! No tile is in two patterns of a partition, so the partition's sum never overestimates.
//!
//! # A worked example
//!
//! The quick tables for 4×4 have the pattern {2, 3, 4}. Its table sees this board as on the right:
//!
//! ```text
//!  1  3  2  4        .  3  2  4
//!  5  6  7  8        .  .  .  .
//!  9 10 11 12        .  .  .  .
//! 13 15 14  _        .  .  .  _
//! ```
//!
//! - The **class** is the cells that are filled, {1, 2, 3}, with the region of free cells that
//!   holds the gap. Here all the free cells are one region. It picks a bit of a row.
//! - The **order** is that in which the tiles are read: 3, 2, 4. It picks the row.
//! - The **value** is 4. Each of 2 and 3 is one cell from home, and one of them must also leave the
//!   row and come back to let the other pass. The Manhattan distance sees only 2.
//!
//! A slide changes the value by exactly one, so the table keeps only its second lowest bit. From 4
//! (`100`) the next value is 3 (`011`) or 5 (`101`), and that bit says which. A test in
//! `tables.rs` checks these figures.

mod build;
mod classes;
pub mod collection;
mod drawings;
mod fill;
mod gather;
mod orders;
mod partition;
mod piece;
mod recipe;
pub mod routes;
mod shape;
mod space;
pub mod steps;
mod table;
mod tables;
mod tilings;
mod transposition;

pub use build::{TablesBuild, Turn};
pub use partition::Strength;
pub use recipe::Recipe;
pub use table::Placement;
pub use tables::{BoardWithTables, Lookups, Placements, Tables};
