/* global wasm_bindgen */
// Starts the solver's worker. A failure has to be reported, or the page would never hear of it.
importScripts("./worker.js");
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch((/** @type {unknown} */ error) => {
  setTimeout(() => {
    throw error;
  });
});
