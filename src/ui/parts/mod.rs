//! Pieces that several pages use.

mod board;
mod callbacks;
pub mod chart;
mod controls;
mod copy;
mod deleting;
pub mod follower;
mod icon;
mod metric;
mod pieces;
mod preview;
mod printer;
pub mod readings;
mod sheet;
pub mod sizes;
mod step_list;
mod thumbnail;
mod tile;

pub use board::{BoardView, GameLink, Handling, confetti, shape_classes};
pub use callbacks::{direction_of_key, on, reading_files, sometimes};
pub use controls::{
    Choices, button, figure, file_button, icon_button, link_button, menu, scrubber, size_choices,
    size_menus, sizes_to_choose, switch, table,
};
pub use copy::CopyButton;
pub use deleting::{delete_button, restore_button};
pub use icon::Icon;
pub use metric::metric_switch;
pub use pieces::{finished_picture, with_pieces};
pub use printer::{Printable, Printer};
pub use sheet::Sheet;
pub use step_list::StepList;
pub use thumbnail::{thumbnail, tiles_of_thumbnail};
