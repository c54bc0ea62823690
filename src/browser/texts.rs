//! The solver's long texts: lists, and their answers. They would crowd games out of `localStorage`.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::database::in_store;
use crate::game::draft::TextKey;

pub(super) const PREFIX: &str = "text.";

/// In the same step it removes each text whose key is not `needed`.
pub async fn store(key: TextKey, text: Rc<str>, needed: &[TextKey]) -> Result<(), JsValue> {
    let needed: Vec<String> = needed.iter().copied().map(name).collect();
    let names: Array = in_store(|store| store.get_all_keys()).await?.unchecked_into();
    let is_spare = |name: &String| name.starts_with(PREFIX) && !needed.contains(name);
    let replace = in_store(|store| {
        for spare in names.iter().filter_map(|name| name.as_string()).filter(is_spare) {
            store.delete(&spare.into())?;
        }
        store.put_with_key(&JsValue::from_str(&text), &name(key).into())
    });
    replace.await.map(drop)
}

pub async fn find(key: TextKey) -> Option<String> {
    in_store(|store| store.get(&name(key).into())).await.ok()?.as_string()
}

pub(super) fn name(key: TextKey) -> String {
    format!("{PREFIX}{key:016x}")
}
