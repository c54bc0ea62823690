//! The page.

fn main() {
    fifteen::start_page();
}
