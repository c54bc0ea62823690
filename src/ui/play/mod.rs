//! The game page.

mod board;
mod calendar;
mod caption;
mod clock;
mod controls;
mod counters;
mod crop;
mod levels;
mod link;
mod menu;
mod page;
mod pictures;
mod senders;
mod shelf;
mod sizes;
mod ways;
mod win;

pub use clock::Clock;
pub use page::{SpeedParts, view};
pub use senders::Senders;
pub use ways::later_part;
pub use win::{next_game, win_card};
