//! Pictures of boards, as apps draw them and as cameras see them.

mod board;
mod camera;
mod canvas;
mod clutter;
mod conversion;
mod fonts;
mod lettering;
mod piece;
mod puzzle;
mod scene;
mod tile;

pub use camera::compressed;
pub use conversion::{image_of, pixels};
pub use fonts::Fonts;
pub use piece::PieceStyle;
pub use puzzle::{Cutting, Medium, Puzzle};
pub use scene::{Face, Scene};
