//! The searches that prove the fewest taps. A tap slides a whole line.
//!
//! In a shortest solution, taps along rows and taps along columns take turns. So the search with
//! tables goes from line to line. A **line** is an axis, the row or column that holds the gap, and
//! the tiles in reading order along that axis. A tap along it changes none of the three.
//!
//! ```text
//! 1 2 3    rows:    the gap is in row 1, and the tiles read    1 2 3 4 6 7 5 8
//! 4 _ 6    columns: the gap is in column 1, and the tiles read 1 4 7 2 5 3 6 8
//! 7 5 8
//! ```
//!
//! Each position joins its row's line to its column's, so a solution of n taps is a path of n − 1
//! steps from one of the start's two lines to one of the goal's. The goal's column is the row of the
//! transposed goal, so every search **ends** in a row.
//!
//! One tap moves many tiles, so tables cannot be added. Each **colouring** tells apart only a few
//! groups of tiles, and its table knows the steps that bring every group home. The largest counts.

mod colourings;
mod crossings;
mod ending;
mod fill;
mod iteration;
mod lines;
mod numbering;
mod plain_iteration;
mod tables;
#[cfg(test)]
mod tests;

pub use colourings::greatest_strength;
pub use crossings::estimate_in_taps;
pub use iteration::LineIteration;
pub use plain_iteration::PlainTapIteration;
pub use tables::{TapTables, TapTablesBuild};
