//! The solver's Web Worker.

fn main() {
    if let Err(error) = fifteen::start_worker() {
        wasm_bindgen::throw_val(error);
    }
}
