/** The module that wasm-bindgen writes beside boot.js. */
export default function init(): Promise<unknown>;
