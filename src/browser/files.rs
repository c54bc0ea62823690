//! Files that the user opens and saves.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, Event, File, FileReader, HtmlElement,
    HtmlInputElement, ImageBitmap, Url,
};

use super::js::{document, window};
use crate::state::FileError;

pub(super) const JPEG: &str = "image/jpeg";

/// The file picked in an `<input type="file">`, which is cleared so that the same one can be picked
/// again.
pub fn picked(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn are_dragged(event: &Event) -> bool {
    dragged(event).is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0))
}

pub fn dropped(event: &Event) -> Option<File> {
    dragged(event)?.files()?.get(0)
}

fn dragged(event: &Event) -> Option<DataTransfer> {
    event.dyn_ref::<DragEvent>()?.data_transfer()
}

/// `limit` is in bytes. A larger file is not read at all.
pub async fn text_of(file: File, limit: usize) -> Result<String, FileError> {
    if file.size() > limit as f64 {
        return Err(FileError::TooLarge);
    }
    read_as_text(&file).await.ok().and_then(|text| text.as_string()).ok_or(FileError::Unreadable)
}

/// Unlike `File.text()`, this heeds a byte-order mark.
async fn read_as_text(file: &File) -> Result<JsValue, JsValue> {
    let reader = FileReader::new()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file)?;
    JsFuture::from(ended).await?;
    reader.result()
}

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &address)?;
    link.set_attribute("download", name)?;
    link.click();
    gloo_timers::callback::Timeout::new(60_000, move || drop(Url::revoke_object_url(&address)))
        .forget();
    Ok(())
}

pub(super) async fn decoded(picture: &Blob) -> Result<ImageBitmap, JsValue> {
    JsFuture::from(window().create_image_bitmap_with_blob(picture)?).await?.dyn_into()
}

/// Fails if the bytes are no picture.
pub(super) async fn checked_jpeg(bytes: &JsValue) -> Result<Blob, JsValue> {
    let picture = jpeg(bytes)?;
    decoded(&picture).await?.close();
    Ok(picture)
}

pub(super) fn jpeg(bytes: &JsValue) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(JPEG);
    Blob::new_with_buffer_source_sequence_and_options(&Array::of1(bytes), &options)
}

/// By which the page can show a JPEG, until this is dropped.
pub struct PictureAddress(String);

impl PictureAddress {
    pub fn new(bytes: &[u8]) -> Option<Self> {
        Url::create_object_url_with_blob(&jpeg(&Uint8Array::from(bytes)).ok()?).ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Drop for PictureAddress {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}
