//! The Share menu, and each way in which a board and its solution leave the page.

mod menu;
mod printout;
mod shared;

pub use menu::view;
