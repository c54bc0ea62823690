//! Carries out what the model asks of the browser, once the page is drawn.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::{feedback, files, page, photo, storage};
use crate::state::solve::{self, Picture};
use crate::state::speed::training;
use crate::state::{self, Action, Effect, Place, stats, transfer};

/// Those that concern the later pages go to `later`, so that their code comes with those pages.
pub fn carry_out(effect: Effect, send: &Callback<Action>, later: impl FnOnce(Effect)) {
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
        Effect::FetchPages
        | Effect::GatherAttachments(_)
        | Effect::AddAttachments(_)
        | Effect::FindPieces(_)
        | Effect::StorePieces { .. }
        | Effect::FindRemembered
        | Effect::Remember(_)
        | Effect::FindText(_)
        | Effect::StoreText { .. } => later(effect),
    }
}

pub async fn find_photo(send: Callback<Action>) {
    send.emit(Action::Photo(state::photo::Action::Found(photo::find().await)));
}

pub fn about_transfer(send: &Callback<Action>) -> Callback<transfer::Action> {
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
        Place::List => "list".into(),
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
