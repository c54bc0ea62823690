//! From the remembered pictures' bytes to what recognition takes.

use fifteen::picture::Layout;
use fifteen_recognition::Finished;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::canvas;

/// In pixels: enough to know a picture by.
pub const CELL_SIDE: usize = 32;

/// Each with its place in the request. One that does not decode is left out.
pub async fn decode(images: &Array, layouts: &[Layout]) -> Vec<(usize, Finished)> {
    let begin = |bytes: JsValue| {
        canvas::begin_decoding(&Blob::new_with_u8_array_sequence(&Array::of1(&bytes))?)
    };
    // They are decoded side by side.
    let under_way: Vec<_> = images.iter().map(begin).collect();
    let mut pictures = Vec::new();
    for (nth, (decoding, &layout)) in under_way.into_iter().zip(layouts).enumerate() {
        pictures.extend(finished(decoding, layout).await.map(|picture| (nth, picture)));
    }
    pictures
}

async fn finished(
    decoding: Result<JsFuture, JsValue>,
    layout: Layout,
) -> Result<Finished, JsValue> {
    let Layout { columns, rows, gap_home } = layout;
    let sides = [columns, rows].map(|cells| (cells * CELL_SIDE) as f64);
    let picture = canvas::scaled(decoding?.await?.dyn_into()?, sides)?;
    Ok(Finished { picture, columns, rows, gap_home })
}
