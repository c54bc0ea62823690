//! What only the later pages ask of the browser: its store of pictures and texts, and the picture
//! worker.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::picture_worker::PictureWorker;
use crate::browser::{attachments, pieces, remembered, texts};
use crate::state::solve::Picture;
use crate::state::solve::picture::Recall;
use crate::state::{Action, Effect, Model, Stored, transfer};
use crate::ui::effects::{about_picture, about_transfer, find_photo};

pub fn serve_picture_worker(model: &mut Model, worker: &mut PictureWorker) {
    if let Some(job) = model.take_picture_job() {
        worker.send(job);
    } else if !model.needs_picture_worker() {
        worker.end();
    }
}

pub fn carry_out(effect: Effect, send: &Callback<Action>) {
    spawn_local(run(effect, send.clone()));
}

async fn run(effect: Effect, send: Callback<Action>) {
    let (of_transfer, of_picture) = (about_transfer(&send), about_picture(&send));
    let of_text = send.reform(Action::Stored);
    match effect {
        Effect::GatherAttachments(texts) => {
            let gathered = attachments::gather(&texts).await.ok();
            of_transfer.emit(transfer::Action::AttachmentsGathered(gathered));
        }
        Effect::AddAttachments(arriving) => {
            let added = attachments::add(&arriving).await.ok();
            of_transfer.emit(transfer::Action::AttachmentsAdded(added));
            find_photo(send).await;
        }
        Effect::FindPieces(id) => of_picture.emit(Picture::Found(id, pieces::find(id).await)),
        Effect::StorePieces { id, image, needed } => {
            let stored = pieces::store(id, &image, &needed).await;
            stored.unwrap_or_else(|_| of_picture.emit(Picture::NotStored(id)));
        }
        Effect::FindRemembered => {
            of_picture.emit(Picture::Recall(Recall::Found(remembered::find().await.ok())));
        }
        Effect::Remember(picture) => {
            let stored = remembered::store(&picture).await;
            stored.unwrap_or_else(|_| of_picture.emit(Picture::Recall(Recall::NotStored)));
        }
        Effect::FindText(key) => of_text.emit(Stored::Found(key, texts::find(key).await)),
        Effect::StoreText { key, text, needed } => {
            let stored = texts::store(key, text, &needed).await;
            stored.unwrap_or_else(|_| of_text.emit(Stored::Failed));
        }
        _ => {}
    }
}
