//! IndexedDB, where pictures and long texts are kept. Pictures go in as bytes: a private window in
//! Safari cannot store a blob.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::js::window;
use crate::save::backup::Pictures;

const DATABASE: &str = "fifteen";
const STORE: &str = "pictures";

/// Makes one request, and waits until it is committed: a full disk shows only then.
pub(super) async fn in_store(
    ask: impl FnOnce(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite);
    // It closes once the transaction is over.
    database.close();
    let transaction = transaction?;
    let request = ask(&transaction.object_store(STORE)?)?;
    let committed = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(committed).await?;
    request.result()
}

pub(super) async fn names() -> Result<Vec<String>, JsValue> {
    let keys: Array = in_store(|store| store.get_all_keys()).await?.unchecked_into();
    Ok(keys.iter().filter_map(|key| key.as_string()).collect())
}

/// Those with these names, read all at once.
pub(super) async fn pictures(is_wanted: impl Fn(&str) -> bool) -> Result<Pictures, JsValue> {
    let wanted = names().await?.into_iter().filter(|name| is_wanted(name));
    let mut requests = Vec::new();
    let ask = in_store(|store| {
        for name in wanted {
            requests.push((store.get(&name.as_str().into())?, name));
        }
        store.count()
    });
    ask.await?;
    let picture = |(request, name): (IdbRequest, String)| {
        let bytes = request.result().ok().filter(JsValue::is_object)?;
        Some((name, Uint8Array::new(&bytes).to_vec().into()))
    };
    Ok(requests.into_iter().filter_map(picture).collect())
}

async fn open() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(DATABASE, 1)?;
    let upgrading = request.clone();
    let set_up = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = upgrading.result() {
            // Without the store, the transaction fails and says so.
            let _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
        }
    });
    request.set_onupgradeneeded(Some(set_up.as_ref().unchecked_ref()));
    let opened = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(opened).await?;
    request.result()?.dyn_into()
}
