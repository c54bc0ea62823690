/** The function that wasm-bindgen's worker.js defines. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

declare namespace wasm_bindgen {
  /** Only the picture worker has it. See crates/picture-worker. */
  function answer(request: string, puzzle: Blob, finished: Blob | undefined, remembered: Uint8Array[]): Promise<unknown>;
}
