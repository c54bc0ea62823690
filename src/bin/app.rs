//! The page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    fifteen::start_page();
}
