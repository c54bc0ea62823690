//! What a player does, in plain Rust.
