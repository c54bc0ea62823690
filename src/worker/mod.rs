//! The messages between page and workers, and the jobs they start, in plain Rust.
