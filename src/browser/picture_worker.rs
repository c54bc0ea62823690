//! The Web Worker that reads pictures, and the files that are meant for it.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DataTransfer, Event, File, MessageEvent, Worker};
use yew::Callback;

use super::js::property;
use super::{files, page, pwa};
use crate::game::pieces::Jpeg;
use crate::picture::Failure;
use crate::state::solve::picture::{Answer, Check, Job, PictureFile};

/// Not every system knows these for pictures.
const UNTYPED_ENDINGS: [&str; 4] = [".heic", ".heif", ".avif", ".jxl"];

pub fn is_picture(file: &File) -> bool {
    let name = file.name().to_ascii_lowercase();
    file.type_().starts_with("image/") || UNTYPED_ENDINGS.iter().any(|it| name.ends_with(it))
}

pub fn picture_file(file: File) -> PictureFile {
    PictureFile { bytes: file.size() as usize, handle: Rc::new(file) }
}

/// A spreadsheet copies its cells as a picture too, and then the text is what was meant. The text
/// from a file manager or a browser is only the picture's name or address.
pub fn pasted_picture(event: &Event) -> Option<File> {
    let clipboard: DataTransfer = property(event, "clipboardData").dyn_into().ok()?;
    let file = clipboard.files()?.get(0).filter(is_picture)?;
    let text = page::pasted_text(event).unwrap_or_default();
    let has_scheme = ["file:", "http", "blob:", "data:"].iter().any(|it| text.starts_with(it));
    let is_only_an_address = has_scheme || text.contains(&file.name());
    (text.trim().is_empty() || is_only_an_address).then_some(file)
}

pub struct PictureWorker {
    running: Option<Running>,
    listener: Callback<Check>,
}

/// A worker serves one puzzle's picture: ending it is the only way to stop it, or to free its memory.
struct Running {
    worker: Worker,
    puzzle: PictureFile,
    _listeners: [EventListener; 2],
}

impl PictureWorker {
    pub fn new(listener: Callback<Check>) -> Self {
        Self { running: None, listener }
    }

    pub fn send(&mut self, job: Job) {
        if self.post(job).is_none() {
            self.listener.emit(Check::WorkerLost(Failure::WorkerNotLoaded));
        }
    }

    pub fn end(&mut self) {
        self.running = None;
    }

    fn post(&mut self, Job { request, puzzle, finished, remembered }: Job) -> Option<()> {
        let message = Array::of4(
            &serde_json::to_string(&request).ok()?.into(),
            &blob_of(&puzzle).into(),
            &finished.as_ref().and_then(blob_of).into(),
            &remembered.iter().map(|image| Uint8Array::from(&image[..])).collect::<Array>(),
        );
        if self.running.as_ref().is_none_or(|running| running.puzzle != puzzle) {
            self.running = Running::load(puzzle, &self.listener);
        }
        self.running.as_ref()?.worker.post_message(&message).ok()
    }
}

impl Running {
    fn load(puzzle: PictureFile, listener: &Callback<Check>) -> Option<Self> {
        let worker = Worker::new(&pwa::release_file("picture_loader.js")).ok()?;
        let has_spoken = Rc::new(Cell::new(false));
        let on_message = EventListener::new(&worker, "message", {
            let (has_spoken, tell) = (has_spoken.clone(), listener.clone());
            move |event| {
                has_spoken.set(true);
                if let Some(answer) = answer_in(event.unchecked_ref()) {
                    tell.emit(Check::Answered(answer));
                }
            }
        });
        let tell = listener.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            let failure =
                if has_spoken.get() { Failure::WorkerStopped } else { Failure::WorkerNotLoaded };
            tell.emit(Check::WorkerLost(failure));
        });
        Some(Self { worker, puzzle, _listeners: [on_message, on_error] })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn blob_of(PictureFile { handle, .. }: &PictureFile) -> Option<Blob> {
    match handle.downcast_ref::<Jpeg>() {
        Some(stored) => files::jpeg(&Uint8Array::from(&stored[..])).ok(),
        None => handle.downcast_ref::<File>().cloned().map(Blob::from),
    }
}

/// `None` for the message that says only that it has loaded.
fn answer_in(event: &MessageEvent) -> Option<Answer> {
    let parts: Array = event.data().dyn_into().ok()?;
    let picture =
        |bytes: JsValue| bytes.is_object().then(|| Uint8Array::new(&bytes).to_vec().into());
    Some(Answer {
        reply: serde_json::from_str(&parts.get(0).as_string()?).ok()?,
        whole: picture(parts.get(1)),
        straightened: picture(parts.get(2)),
        keepsake: picture(parts.get(3)),
    })
}
