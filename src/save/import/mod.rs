//! Merging a backup into what is here, so that two devices that exchange backups agree.

mod games;
mod report;
mod results;
mod steps;

pub use report::Imported;
pub use steps::import;
