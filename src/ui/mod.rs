//! The Yew components: `app` and its frame, a folder for each page, and the `parts` that pages share.

mod app;
mod frame;
mod guide;
mod parts;
mod play;
mod review;
mod route;
mod solve;
mod stats;

use crate::browser::page;

pub fn start() {
    if let Some(root) = page::element("app") {
        yew::Renderer::<app::App>::with_root(root.into()).render();
    }
}
