//! The Web Worker that recognises boards. It serves one picture of a puzzle, and the page then ends it.

mod canvas;
mod file;
mod header;
mod reading;
mod remembered;

use std::cell::OnceCell;
use std::rc::Rc;

use fifteen::picture::{Failure, Reply, Request};
use fifteen_recognition::Pixels;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use reading::Goals;

thread_local! {
    static PUZZLE: OnceCell<Rc<Pixels>> = const { OnceCell::new() };
}

fn main() {}

/// `picture_loader.js` passes each message here. The answer is the [`Reply`] as JSON, then the whole
/// picture, the straightened board and the picture to remember, each as the bytes of a JPEG if
/// there is one.
#[wasm_bindgen]
pub async fn answer(
    request: &str,
    puzzle: Blob,
    finished: Option<Blob>,
    remembered: Array,
) -> Result<Array, JsValue> {
    let request: Request = serde_json::from_str(request).map_err(JsError::from)?;
    let [mut whole, mut straightened, mut keepsake] = [JsValue::NULL; 3];
    let outcome = match decoded_once(&puzzle).await {
        Ok(pixels) => {
            let finished = match finished {
                Some(finished) => Some(file::decode(&finished).await),
                None => None,
            };
            let remembered = remembered::decode(&remembered, &request.remembered).await;
            let outcome = reading::read(&pixels, &request, Goals { finished, remembered });
            if request.outline.is_none() {
                whole = canvas::jpeg(&pixels).await?;
            }
            if let Ok((outline, reading)) = &outcome {
                if request.wants_straightened {
                    straightened = canvas::jpeg(&reading::straighten(&pixels, outline)).await?;
                }
                if let Some(picture) = reading::keepsake(&pixels, outline, reading) {
                    keepsake = canvas::jpeg(&picture).await?;
                }
            }
            outcome
        }
        Err(failure) => Err(failure),
    };
    let reply = Reply { ticket: request.ticket, outcome };
    let text = serde_json::to_string(&reply).map_err(JsError::from)?;
    Ok(Array::of4(&text.into(), &whole, &straightened, &keepsake))
}

async fn decoded_once(puzzle: &Blob) -> Result<Rc<Pixels>, Failure> {
    if let Some(pixels) = PUZZLE.with(|kept| kept.get().cloned()) {
        return Ok(pixels);
    }
    let pixels = file::decode(puzzle).await?;
    Ok(PUZZLE.with(|kept| kept.get_or_init(|| pixels.into()).clone()))
}
