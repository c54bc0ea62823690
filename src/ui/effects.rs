//! Carries out what the model asks of the browser, once the page is drawn.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::{attachments, feedback, files, page, photo, pieces, storage, texts};
use crate::state::solve::{self, Picture, Stored};
use crate::state::speed::training;
use crate::state::{self, Action, Effect, Place, stats, transfer};

pub fn carry_out(effect: Effect, send: &Callback<Action>, fetch_pages: impl FnOnce()) {
    match effect {
        Effect::GoTo(hash) => page::go_to(&hash),
        Effect::Back => page::go_back(),
        Effect::Rewrite(hash) => page::rewrite(&hash),
        Effect::Reload => page::reload(),
        Effect::Focus(place @ Place::Cell(_)) => page::focus_and_select(&id_of(place)),
        Effect::Focus(place) => page::focus(&id_of(place)),
        Effect::Reveal(place @ Place::CurrentStep) => page::keep_in_list(id_of(place)),
        Effect::Reveal(place) => page::reveal(id_of(place)),
        Effect::ShowSection(id) => page::show_section(&id),
        Effect::ShowTop => page::scroll_to(0.0),
        Effect::OpenScreenAt(place) => page::open_screen_at(id_of(place)),
        Effect::ScrollTo(top) => page::scroll_to(top),
        Effect::Download { name, media_type, text } => {
            if files::download(&name, media_type, &text).is_err() {
                about_transfer(send).emit(transfer::Action::NotDownloaded);
            }
        }
        Effect::ProtectSaves => storage::ask_to_persist(),
        Effect::Click { is_win } => feedback::click(is_win),
        Effect::Vibrate(ms) => feedback::vibrate(ms),
        Effect::FindPhoto => spawn_local(find_photo(send.clone())),
        Effect::RemovePhoto => spawn_local(photo::remove()),
        Effect::RestorePhoto => {
            let answer = send.reform(|it| Action::Photo(state::photo::Action::Restored(it)));
            spawn_local(async move { answer.emit(photo::restore().await) });
        }
        Effect::GatherAttachments(texts) => {
            let answer = about_transfer(send).reform(transfer::Action::AttachmentsGathered);
            spawn_local(async move { answer.emit(attachments::gather(&texts).await.ok()) });
        }
        Effect::AddAttachments(arriving) => {
            let send = send.clone();
            spawn_local(async move {
                let arrival = attachments::add(&arriving).await.ok();
                about_transfer(&send).emit(transfer::Action::AttachmentsAdded(arrival));
                find_photo(send).await;
            });
        }
        Effect::FetchPages => fetch_pages(),
        Effect::FindPieces(id) => {
            let answer = about_picture(send);
            spawn_local(async move { answer.emit(Picture::Found(id, pieces::find(id).await)) });
        }
        Effect::FindText(key) => {
            let answer = about_text(send);
            spawn_local(async move { answer.emit(Stored::Found(key, texts::find(key).await)) });
        }
        Effect::StoreText { key, text, needed } => {
            let answer = about_text(send);
            spawn_local(async move {
                if texts::store(key, text, &needed).await.is_err() {
                    answer.emit(Stored::Failed);
                }
            });
        }
        Effect::StorePieces(id, image) => {
            let answer = about_picture(send);
            spawn_local(async move {
                if pieces::store(id, &image).await.is_err() {
                    answer.emit(Picture::NotStored(id));
                }
            });
        }
    }
}

fn about_text(send: &Callback<Action>) -> Callback<Stored> {
    send.reform(|news| Action::Solve(solve::Action::Stored(news)))
}

async fn find_photo(send: Callback<Action>) {
    send.emit(Action::Photo(state::photo::Action::Found(photo::find().await)));
}

fn about_transfer(send: &Callback<Action>) -> Callback<transfer::Action> {
    send.reform(|news| Action::Stats(stats::Action::Transfer(news)))
}

/// For news of the solver page's picture.
pub fn about_picture(send: &Callback<Action>) -> Callback<Picture> {
    send.reform(|news| Action::Solve(solve::Action::Picture(news)))
}

/// The id of the element that stands for a place.
pub fn id_of(place: Place) -> String {
    match place {
        Place::Board => "puzzle".into(),
        Place::Tiles => "tiles".into(),
        Place::Win => "win".into(),
        Place::Menu => "menu".into(),
        Place::Chapter => "chapter".into(),
        Place::Session => training::SECTION.into(),
        Place::WaysOn => "ways-on".into(),
        Place::Result => "result".into(),
        Place::Solve => "solve".into(),
        Place::Goal => "goal".into(),
        Place::Reading => "reading".into(),
        Place::PictureFile => "picture-file".into(),
        Place::Fold => "fold".into(),
        Place::Next => "next".into(),
        Place::Cell(cell) => format!("cell-{cell}"),
        Place::CurrentStep => "current-step".into(),
        Place::Delete(id) => format!("delete-{id:x}"),
        Place::Restore(id) => format!("restore-{id:x}"),
    }
}
