//! All stored pictures at once, for a backup.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::database::in_store;
use crate::save::backup::Pictures;
use crate::state::transfer::PicturesAdded;

pub async fn all() -> Result<Pictures, JsValue> {
    let keys: Array = in_store(|store| store.get_all_keys()).await?.unchecked_into();
    let mut pictures = Pictures::new();
    for key in keys.iter() {
        let bytes = in_store(|store| store.get(&key)).await?;
        if let Some(key) = key.as_string().filter(|_| bytes.is_object()) {
            pictures.insert(key, Uint8Array::new(&bytes).to_vec().into());
        }
    }
    Ok(pictures)
}

/// Those that are not here, all or none.
pub async fn add(arriving: &Pictures) -> Result<PicturesAdded, JsValue> {
    let here = all().await?;
    in_store(|store| {
        for (key, bytes) in arriving.iter().filter(|(key, _)| !here.contains_key(*key)) {
            store.put_with_key(&Uint8Array::from(&bytes[..]).buffer(), &key.into())?;
        }
        store.count()
    })
    .await?;
    Ok(PicturesAdded::of(arriving, &here))
}
