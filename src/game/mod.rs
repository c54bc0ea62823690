//! What a player does, in plain Rust. Time, chance and storage come in as arguments.

pub mod daily;
pub mod depths;
pub mod editor;
pub mod hint;
pub mod play;
pub mod playback;
pub mod records;
pub mod review;
pub mod save;
pub mod session;
#[cfg(test)]
mod testing;

use crate::puzzle::Size;

/// The sizes that the game offers.
pub const SIZES: [Size; 3] = [Size::THREE, Size::FOUR, Size::FIVE];

pub fn size_with_side(side: usize) -> Option<Size> {
    SIZES.into_iter().find(|size| size.width() == side)
}
