//! The one judge of what the grammars find. A reading stands only if nothing is left over that
//! could change the answer; otherwise it asks, or gives the cause.
//!
//! `numbers` accounts for counts, sizes, ids and lengths, `shapes` for how tiles lie on a board,
//! `pairing` for which boards are goals, and `goals` for whose they are.

mod goals;
mod numbers;
mod pairing;
mod shapes;
mod verdict;

pub use verdict::judge;
