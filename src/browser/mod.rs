//! The browser's services, behind small Rust interfaces.
