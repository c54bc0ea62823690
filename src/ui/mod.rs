//! What is drawn. Each page is a function of its state that sends actions; `parts` holds what
//! pages share.

mod app;
mod class;
mod effects;
mod embed;
mod frame;
mod guide;
mod keys;
mod later;
mod parts;
mod play;
mod review;
mod settings;
mod solve;
mod speed;
mod stats;

pub use app::start;
