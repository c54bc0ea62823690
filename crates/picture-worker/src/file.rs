//! From a file to pixels, or to the reason why it has none.

use fifteen::picture::Failure;
use fifteen_recognition::Pixels;
use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::{canvas, header};

/// In bytes. Nearly every file gives its size this early, so few are copied whole to find it.
const USUAL_HEADER: f64 = 1_000_000.0;

pub async fn decode(file: &Blob) -> Result<Pixels, Failure> {
    let start = first_bytes(file, USUAL_HEADER).await?;
    let failure = header::likely_failure(&start, &file.type_());
    let is_too_large = match header::is_too_large(&start) {
        None => header::is_too_large(&first_bytes(file, file.size()).await?),
        known => known,
    };
    match is_too_large {
        Some(true) => Err(Failure::TooManyPixels),
        Some(false) => canvas::decode(file).await.or(Err(failure)),
        None => Err(failure),
    }
}

async fn first_bytes(file: &Blob, count: f64) -> Result<Vec<u8>, Failure> {
    let part = file.slice_with_f64_and_f64(0.0, count).or(Err(Failure::Unreadable))?;
    let bytes = JsFuture::from(part.array_buffer()).await.or(Err(Failure::Unreadable))?;
    Ok(Uint8Array::new(&bytes).to_vec())
}
