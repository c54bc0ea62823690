//! What Speed adds to the game page and the review.

pub mod coach;
mod measurer;
pub mod pasted;
pub mod replay;
pub mod run;
#[cfg(test)]
mod tests;
pub mod training;
