//! Every page but the game's is in a second wasm module, which is downloaded when it is wanted.

mod code;
mod download;
mod errands;
mod waiting;

pub use download::{Download, News};
