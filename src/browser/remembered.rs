//! The finished pictures that the solver knows again.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::database::{in_store, names, pictures};
use crate::game::pieces::PictureId;
use crate::save::Remembered;

pub async fn find() -> Result<Vec<Remembered>, JsValue> {
    let stored = pictures(|name| name.starts_with(Remembered::KEYS)).await?;
    Ok(Remembered::standing(stored.iter()))
}

/// Every revision with this id goes, and the successor comes, or else nothing changes.
pub async fn replace(id: PictureId, successor: Option<Remembered>) -> Result<(), JsValue> {
    let own_keys = Remembered::keys_of(id);
    let revisions = names().await?.into_iter().filter(|name| name.starts_with(&own_keys));
    let change = in_store(|store| {
        for name in revisions {
            store.delete(&name.into())?;
        }
        let Some(picture) = successor else { return store.count() };
        store.put_with_key(&Uint8Array::from(&picture.image[..]).buffer(), &picture.key().into())
    });
    change.await.map(drop)
}
