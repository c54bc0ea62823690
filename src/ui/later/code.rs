//! The one way into the later pages. `scripts/lib/split` moves whatever code and data are reached
//! only from here to `later.wasm`.

#![expect(deprecated, reason = "`wasm_import_module` is the only way to name our own loader")]

use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};
use yew::prelude::*;

use super::errands;
use crate::browser::later;
use crate::browser::picture_worker::PictureWorker;
use crate::state::{Action, DownloadFault, Effect, LaterPages, Model, Screen};
use crate::ui::play::{self, Senders, SpeedParts};
use crate::ui::{class, embed, guide, review, solve, speed, stats};

#[derive(Clone, Copy)]
pub struct Code {
    pub pages: LaterPages,
    pub view: fn(&Model, &Callback<Action>) -> Html,
    pub speed_parts: fn(&Model, &Senders) -> SpeedParts,
    pub part_of_ways: fn(&Model, &Senders) -> Html,
    pub carry_out: fn(Effect, &Callback<Action>),
    pub serve_picture_worker: fn(&mut Model, &mut PictureWorker),
}

const CODE: Code = Code {
    pages: LaterPages::CODE,
    view,
    speed_parts: speed::parts,
    part_of_ways: play::later_part,
    carry_out: errands::carry_out,
    serve_picture_worker: errands::serve_picture_worker,
};

pub fn load(answer: Callback<Result<Code, DownloadFault>>) {
    // Only a release is split.
    if cfg!(debug_assertions) {
        answer.emit(Ok(CODE));
    } else {
        spawn_local(async move { answer.emit(split_off().await.map_err(|_| later::last_fault())) });
    }
}

/// The macro makes it `async`: a call downloads the module first.
#[wasm_split(later, fallible, wasm_import_module = "./later.js")]
fn split_off() -> Result<Code, SplitLoaderError> {
    Ok(CODE)
}

fn view(model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    match model.screen() {
        Screen::Solve(page) => solve::view(page, lang, &send.reform(Action::Solve)),
        Screen::Class(page) => class::view(page, lang, &send.reform(Action::Class)),
        Screen::Guide => html! { <guide::GuidePage {lang} /> },
        Screen::Stats(page) => stats::view(page, model, &send.reform(Action::Stats)),
        Screen::Review(page) => review::view(page, lang, &send.reform(Action::Review)),
        Screen::Embed(page) => embed::view(page, lang, &send.reform(Action::Embed)),
        Screen::Play(_) | Screen::Waiting => Html::default(),
    }
}
