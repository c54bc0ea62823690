//! The player's photo: cropped to a square, kept in IndexedDB, and handed to the style sheet.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, File, HtmlCanvasElement, Url};

use super::database::in_store;
use super::files::{JPEG, checked_jpeg, decoded};
use super::js::document;
use super::page;
use crate::save::backup::PHOTO;
use crate::state::PhotoError;

/// In bytes. Decoding a larger file could exhaust a phone's memory.
const FILE_LIMIT: f64 = 40.0 * 1024.0 * 1024.0;
/// In pixels: enough for the largest board on a dense screen.
const SIDE: u32 = 1200;

thread_local! {
    /// The address of the photo that the style sheet has.
    static SHOWN: Cell<Option<String>> = const { Cell::new(None) };
    /// Its bytes, which outlast its removal so that this can be undone.
    static BYTES: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub async fn take(file: File) -> Result<(), PhotoError> {
    if file.size() > FILE_LIMIT {
        return Err(PhotoError::TooLarge);
    }
    keep(cropped(&file).await.or(Err(PhotoError::Unreadable))?).await
}

pub async fn restore() -> Result<(), PhotoError> {
    keep(BYTES.with_borrow(JsValue::clone)).await
}

async fn keep(bytes: JsValue) -> Result<(), PhotoError> {
    let stored = in_store(|store| store.put_with_key(&bytes, &PHOTO.into())).await;
    stored.or(Err(PhotoError::NotStored))?;
    show(&bytes).await.or(Err(PhotoError::Unreadable))
}

/// Says whether there is one.
pub async fn find() -> bool {
    match in_store(|store| store.get(&PHOTO.into())).await {
        Ok(bytes) => show(&bytes).await.is_ok(),
        Err(_) => false,
    }
}

pub async fn remove() {
    // It fails only where the store cannot be reached, and then no photo can be shown either.
    let _ = in_store(|store| store.delete(&PHOTO.into())).await;
}

/// The middle square, as bytes.
async fn cropped(file: &Blob) -> Result<JsValue, JsValue> {
    let image = decoded(file).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(SIDE);
    canvas.set_height(SIDE);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.unwrap_or_default().dyn_into()?;
    let side = f64::from(SIDE);
    let scale = side / f64::from(image.width().min(image.height()));
    let [width, height] = [image.width(), image.height()].map(|length| f64::from(length) * scale);
    // What is transparent would otherwise turn black.
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, side, side);
    let [left, top] = [width, height].map(|length| (side - length) / 2.0);
    pen.draw_image_with_image_bitmap_and_dw_and_dh(&image, left, top, width, height)?;
    image.close();
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob_with_type(&resolve, JPEG).is_err() {
            let _ = reject.call0(&JsValue::NULL);
        }
    });
    let square: Blob = JsFuture::from(encoded).await?.dyn_into()?;
    JsFuture::from(square.array_buffer()).await
}

/// Fails if the bytes are no picture.
async fn show(bytes: &JsValue) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(&checked_jpeg(bytes).await?)?;
    BYTES.set(bytes.clone());
    page::set_style_picture("--photo", Some(&address));
    SHOWN.replace(Some(address)).map_or(Ok(()), |old| Url::revoke_object_url(&old))
}
