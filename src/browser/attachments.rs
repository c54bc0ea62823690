//! The stored pictures and long texts, for a backup.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::database::{self, in_store, names};
use super::texts;
use crate::game::draft::TextKey;
use crate::save::Remembered;
use crate::save::backup::{Attachments, FILE_LIMIT, Pictures};
use crate::state::transfer::AttachmentsAdded;

/// Every picture, and the `wanted` texts until they would fill a file.
pub async fn gather(wanted: &[TextKey]) -> Result<Attachments, JsValue> {
    let mut found = Attachments { pictures: pictures().await?, texts: Vec::new() };
    let mut length = 0;
    for &key in wanted {
        let Some(text) = texts::find(key).await else { continue };
        length += text.len();
        found.texts.push((key, text.into()));
        if length > FILE_LIMIT {
            break;
        }
    }
    Ok(found)
}

/// Those that are not here, all or none.
pub async fn add(arriving: &Attachments) -> Result<AttachmentsAdded, JsValue> {
    let names = names().await?;
    let here = pictures().await?;
    let mut new_texts = arriving.texts.clone();
    new_texts.retain(|(key, _)| !names.contains(&texts::name(*key)));
    in_store(|store| {
        for (key, bytes) in arriving.pictures.iter().filter(|(key, _)| !here.contains_key(*key)) {
            store.put_with_key(&Uint8Array::from(&bytes[..]).buffer(), &key.into())?;
        }
        for key in Remembered::outdated(here.iter().chain(&arriving.pictures)) {
            store.delete(&key.into())?;
        }
        for (key, text) in &new_texts {
            store.put_with_key(&JsValue::from_str(text), &texts::name(*key).into())?;
        }
        store.count()
    })
    .await?;
    let added = AttachmentsAdded::of_pictures(&arriving.pictures, &here);
    Ok(AttachmentsAdded { has_texts: !new_texts.is_empty(), ..added })
}

async fn pictures() -> Result<Pictures, JsValue> {
    database::pictures(|name| !name.starts_with(texts::PREFIX)).await
}
