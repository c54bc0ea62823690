/** The function that wasm-bindgen's worker.js defines. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
