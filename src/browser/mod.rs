//! What only a browser can do.

pub mod attachments;
pub mod clock;
mod database;
pub mod feedback;
pub mod files;
pub mod hover;
mod js;
pub mod later;
pub mod nearness;
pub mod next_frame;
pub mod page;
pub mod photo;
pub mod picture_worker;
pub mod pieces;
pub mod pointer;
pub mod pwa;
pub mod remembered;
pub mod second_tap;
pub mod sharing;
mod shield;
pub mod storage;
pub mod texts;
pub mod wake_lock;
pub mod workers;

pub use js::{document, window};
