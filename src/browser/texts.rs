//! The solver's long texts: lists, and their answers. They would crowd games out of `localStorage`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::database::{in_store, names};
use crate::game::draft::TextKey;

pub(super) const PREFIX: &str = "text.";

/// Then it removes each text whose key is not `needed`.
pub async fn store(key: TextKey, text: Rc<str>, needed: &[TextKey]) -> Result<(), JsValue> {
    // This comes first, since the page may be about to close.
    let stored =
        in_store(|store| store.put_with_key(&JsValue::from_str(&text), &name(key).into())).await;
    let needed: Vec<String> = needed.iter().copied().map(name).collect();
    let is_spare = |name: &String| name.starts_with(PREFIX) && !needed.contains(name);
    for spare in names().await?.into_iter().filter(is_spare) {
        in_store(|store| store.delete(&spare.into())).await?;
    }
    stored.map(drop)
}

pub async fn find(key: TextKey) -> Option<String> {
    in_store(|store| store.get(&name(key).into())).await.ok()?.as_string()
}

pub(super) fn name(key: TextKey) -> String {
    format!("{PREFIX}{key:016x}")
}
