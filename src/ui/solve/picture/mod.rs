//! A board from a picture.

mod advice;
mod boards;
mod images;
mod intake;
pub mod memories;
mod outline;
mod reading;
mod tools;

pub use images::CutFrom;
pub use intake::{FilesAnywhere, on_any_file, picture_buttons};
pub use reading::{is_a_line, view, way_back};
