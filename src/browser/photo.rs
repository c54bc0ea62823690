//! The player's photo: cropped to a square, kept in IndexedDB, and handed to the style sheet.

use std::cell::{Cell, RefCell};

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap, Url};

use super::database::in_store;
use super::files::{JPEG, decoded, jpeg};
use super::js::{call, document, property};
use super::page;
use crate::game::crop::Crop;
use crate::game::likeness;
use crate::puzzle::Size;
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
    /// The pixels by which its pieces are compared, and what that gave for the last size.
    static SMALL_COPY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ALIKE: Cell<Option<(Size, u128)>> = const { Cell::new(None) };
}

/// A picked file, while the player frames it.
pub struct Original(ImageBitmap);

impl Original {
    pub async fn open(file: File) -> Result<Self, PhotoError> {
        if file.size() > FILE_LIMIT {
            return Err(PhotoError::TooLarge);
        }
        decoded(&file).await.map(Self).or(Err(PhotoError::Unreadable))
    }

    pub fn size(&self) -> [f64; 2] {
        [self.0.width(), self.0.height()].map(f64::from)
    }

    pub fn draw(&self, crop: Crop, canvas: &HtmlCanvasElement) {
        // A canvas that cannot be drawn on cannot be taken either, and the player is told then.
        let _ = paint(canvas, SIDE, &self.0, crop);
    }
}

impl Drop for Original {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// Makes what the canvas shows at this moment the player's photo.
pub fn take(canvas: &HtmlCanvasElement) -> impl Future<Output = Result<(), PhotoError>> + use<> {
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob_with_type(&resolve, JPEG).is_err() {
            let _ = reject.call0(&JsValue::NULL);
        }
    });
    let bytes = async {
        let square: Blob = JsFuture::from(encoded).await?.dyn_into()?;
        JsFuture::from(square.array_buffer()).await
    };
    async { keep(bytes.await.or(Err(PhotoError::Unreadable))?).await }
}

/// A bit for each cell of this size whose piece of the photo looks like another.
pub fn alike(size: Size) -> u128 {
    let known = ALIKE.get().filter(|&(of, _)| of == size).map(|(_, alike)| alike);
    let alike = known.unwrap_or_else(|| SMALL_COPY.with_borrow(|it| likeness::alike(it, size)));
    ALIKE.set(Some((size, alike)));
    alike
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

fn paint(
    canvas: &HtmlCanvasElement,
    side: u32,
    image: &ImageBitmap,
    crop: Crop,
) -> Result<CanvasRenderingContext2d, JsValue> {
    if canvas.width() != side {
        canvas.set_width(side);
        canvas.set_height(side);
    }
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.unwrap_or_default().dyn_into()?;
    let side = f64::from(side);
    // What is transparent would otherwise turn black.
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, side, side);
    let [left, top, width, height] = crop.placement(side);
    pen.draw_image_with_image_bitmap_and_dw_and_dh(image, left, top, width, height)?;
    Ok(pen)
}

/// Fails if the bytes are no picture.
async fn show(bytes: &JsValue) -> Result<(), JsValue> {
    let picture = jpeg(bytes)?;
    let image = Original(decoded(&picture).await?);
    // Without it every piece counts as alike, and so shows its number.
    SMALL_COPY.set(small_copy(&image).await.unwrap_or_default());
    ALIKE.set(None);
    let address = Url::create_object_url_with_blob(&picture)?;
    BYTES.set(bytes.clone());
    page::set_style_picture("--photo", Some(&address));
    SHOWN.replace(Some(address)).map_or(Ok(()), |old| Url::revoke_object_url(&old))
}

async fn small_copy(image: &Original) -> Option<Vec<u8>> {
    let side = likeness::SIDE as u32;
    let canvas = document().create_element("canvas").ok()?.unchecked_into();
    let pen = paint(&canvas, side, &image.0, Crop::new(image.size())).ok()?;
    let pixels = call(&pen, "getImageData", &[0, 0, side, side].map(JsValue::from)).await?;
    Some(Uint8Array::new(&property(&pixels, "data")).to_vec())
}
