//! The pictures from which the solver's pieces are cut, kept for a reload and for Undo.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::database::{in_store, names};
use super::files::checked_jpeg;
use crate::game::pieces::{Jpeg, PictureId};
use crate::save::backup::PIECES;

/// Enough for a few tabs and a few presses of Undo, in about two megabytes.
const MOST_KEPT: usize = 12;

/// It takes the place of the oldest that is not `needed`, once there are enough.
pub async fn store(id: PictureId, image: &[u8], needed: &[PictureId]) -> Result<(), JsValue> {
    let own = key(id);
    let needed: Vec<String> = needed.iter().copied().map(key).collect();
    let is_another = |key: &String| key.starts_with(PIECES) && *key != own && !needed.contains(key);
    let newest_first = names().await?.into_iter().rev().filter(is_another);
    let bytes = Uint8Array::from(image).buffer();
    let replace = in_store(|store| {
        for old in newest_first.skip(MOST_KEPT - 1) {
            store.delete(&old.into())?;
        }
        store.put_with_key(&bytes, &own.as_str().into())
    });
    replace.await.map(drop)
}

/// `None` if it is gone, or no longer a picture.
pub async fn find(id: PictureId) -> Option<Jpeg> {
    let bytes = in_store(|store| store.get(&key(id).into())).await.ok()?;
    checked_jpeg(&bytes).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec().into())
}

/// They sort as their ids do.
fn key(id: PictureId) -> String {
    format!("{PIECES}{id:016x}")
}
