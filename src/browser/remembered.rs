//! The finished pictures that the solver knows again.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::database::{in_store, names, pictures};
use crate::save::Remembered;

pub async fn find() -> Result<Vec<Remembered>, JsValue> {
    let stored = pictures(|name| name.starts_with(Remembered::KEYS)).await?;
    Ok(Remembered::standing(stored.iter()))
}

/// Every revision with its id goes, and it comes, or else nothing changes.
pub async fn store(picture: &Remembered) -> Result<(), JsValue> {
    let own_keys = Remembered::keys_of(picture.id);
    let revisions = names().await?.into_iter().filter(|name| name.starts_with(&own_keys));
    let change = in_store(|store| {
        for name in revisions {
            store.delete(&name.into())?;
        }
        store.put_with_key(&Uint8Array::from(&picture.image[..]).buffer(), &picture.key().into())
    });
    change.await.map(drop)
}
