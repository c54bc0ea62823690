//! Times and fractions, which are the same in both languages.

use crate::text::words::grouped;

/// `1:07`, or `1:02:07`.
pub fn clock(ms: u32) -> String {
    let minutes = ms / 60_000;
    let second = ms / 1000 % 60;
    if minutes < 60 {
        format!("{minutes}:{second:02}")
    } else {
        format!("{}:{:02}:{second:02}", minutes / 60, minutes % 60)
    }
}

/// `1:07.4`
pub fn stopwatch(ms: u32) -> String {
    format!("{}.{}", clock(ms), ms / 100 % 10)
}

/// `7.412`, or `1:07.412`, as speed-solvers write.
pub fn exact_time(ms: u32) -> String {
    if ms < 60_000 { thousandths(ms) } else { format!("{}.{:03}", clock(ms), ms % 1000) }
}

/// `16.982`
pub fn thousandths(value: u32) -> String {
    format!("{}.{:03}", value / 1000, value % 1000)
}

/// `value / divisor`, rounded to one decimal.
pub fn tenths(value: u64, divisor: u64) -> String {
    let tenths = (value * 10 + divisor / 2) / divisor.max(1);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// For a time that was measured in whole milliseconds.
pub fn milliseconds(ms: u64) -> String {
    if ms == 0 { "<1 ms".into() } else { format!("{} ms", grouped(ms)) }
}
