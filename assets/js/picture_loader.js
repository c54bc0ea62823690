/* global wasm_bindgen */
// Starts the worker that reads pictures. The page takes an error before "ready" for a failure to load.
importScripts("./picture.js");
const started = wasm_bindgen({ module_or_path: "./picture_bg.wasm" }).then(() => postMessage("ready"));
// The first message reports a failure, and may come after it.
started.catch(() => {});

onmessage = (/** @type {MessageEvent<[string, Blob, Blob | undefined, Uint8Array[]]>} */ { data }) =>
  started
    .then(() => wasm_bindgen.answer(...data))
    .then((reply) => postMessage(reply))
    .catch(reportError);
