//! Games, records, hints and boards being entered. Time and chance come in as arguments.

pub mod crop;
pub mod daily;
pub mod depths;
pub mod draft;
pub mod drag;
pub mod hint;
pub mod journey;
pub mod lessons;
pub mod levels;
pub mod likeness;
pub mod look;
pub mod order;
pub mod paper;
pub mod pieces;
pub mod play;
pub mod records;
pub mod relay;
pub mod review;
pub mod speed;
pub mod stage;
pub mod touch;
pub mod variant;
pub mod walkthrough;

use crate::puzzle::Size;

/// The sizes that are offered first. They have a daily board, and the first release knew no other.
pub const SIZES: [Size; 3] = [Size::THREE, Size::FOUR, Size::FIVE];

pub fn size_with_side(side: usize) -> Option<Size> {
    SIZES.into_iter().find(|size| size.width() == side)
}

/// Every size that can be played, the narrowest first.
pub fn all_sizes() -> impl Iterator<Item = Size> {
    let sides = || Size::MIN_SIDE..=Size::MAX_SIDE;
    sides().flat_map(move |width| sides().filter_map(move |height| Size::new(width, height)))
}

/// `6x4`, as in keys, links and the exported table.
pub fn size_text(size: Size) -> String {
    format!("{}x{}", size.width(), size.height())
}

/// Reads `6x4`, `6×4`, or one side of a square.
pub fn read_size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?)
}
