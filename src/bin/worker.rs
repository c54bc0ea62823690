//! The solver's Web Worker.

fn main() {
    #[cfg(target_arch = "wasm32")]
    if let Err(error) = fifteen::start_worker() {
        wasm_bindgen::throw_val(error);
    }
}
