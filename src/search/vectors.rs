//! The processor's vector instructions and bit counts, chosen when the program runs.

/// Evaluates `$work` in code that is compiled once for each instruction set, with `$simd` as the
/// token of the best one here. Only what is inlined into it gains.
macro_rules! with_vectors {
    ($simd:pat => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}

pub(crate) use with_vectors;
