//! The browser's own decoders and encoder.

use fifteen_recognition::{LONGEST_SIDE, Pixels};
use js_sys::Reflect;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageData, ImageEncodeOptions, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d, WorkerGlobalScope,
};

const JPEG_QUALITY: f64 = 0.88;

/// Upright, as the camera noted it, and no larger than reading needs.
pub async fn decode(file: &Blob) -> Result<Pixels, JsValue> {
    let image: ImageBitmap = begin_decoding(file)?.await?.dyn_into()?;
    let sides = [image.width(), image.height()].map(f64::from);
    let scale = (LONGEST_SIDE as f64 / sides[0].max(sides[1])).min(1.0);
    scaled(image, sides.map(|side| (side * scale).round().max(1.0)))
}

/// The browser goes on with it whether or not it is awaited. It gives an `ImageBitmap`.
pub fn begin_decoding(file: &Blob) -> Result<JsFuture, JsValue> {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    scope.create_image_bitmap_with_blob(file).map(JsFuture::from)
}

pub fn scaled(image: ImageBitmap, [width, height]: [f64; 2]) -> Result<Pixels, JsValue> {
    let pen = blank(width as u32, height as u32)?;
    // The lowest quality skips most of a large photo's pixels, and keeps all of their noise.
    Reflect::set(&pen, &"imageSmoothingQuality".into(), &"medium".into())?;
    pen.draw_image_with_image_bitmap_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    image.close();
    let rgba = pen.get_image_data(0.0, 0.0, width, height)?.data();
    Pixels::from_rgba(width as usize, height as usize, &rgba).ok_or(JsValue::NULL)
}

/// As an `ArrayBuffer`.
pub async fn jpeg(pixels: &Pixels) -> Result<JsValue, JsValue> {
    let [width, height] = [pixels.width() as u32, pixels.height() as u32];
    let pen = blank(width, height)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels.to_rgba()), width)?;
    pen.put_image_data(&image, 0.0, 0.0)?;
    let options = ImageEncodeOptions::new();
    options.set_type("image/jpeg");
    options.set_quality(JPEG_QUALITY);
    let encoded = JsFuture::from(pen.canvas().convert_to_blob_with_options(&options)?).await?;
    JsFuture::from(encoded.dyn_into::<Blob>()?.array_buffer()).await
}

/// It is kept off the graphics card, where a whole photo would have to be sent and may not fit.
fn blank(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    let options = js_sys::Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
    let canvas = OffscreenCanvas::new(width, height)?;
    Ok(canvas.get_context_with_context_options("2d", &options)?.unwrap_or_default().dyn_into()?)
}
