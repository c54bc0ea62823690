//! Pictures of boards, as apps draw them and as cameras see them.

mod board;
mod camera;
mod canvas;
mod clutter;
mod fonts;
mod lettering;
mod puzzle;
mod scene;
mod tile;

pub use fonts::Fonts;
pub use puzzle::Puzzle;
pub use scene::{Face, Scene};
