//! The ways in which a picture arrives.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use web_sys::File;
use yew::prelude::*;

use crate::browser::{self, files, picture_worker};
use crate::language::Lang;
use crate::state::Place;
use crate::state::solve::picture::{Check, PictureFile};
use crate::state::solve::{Action, Picture, SolvePage};
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, reading_files, sometimes};

/// For a file that may be a picture or a text.
pub fn on_any_file(send: &Callback<Action>) -> Callback<File> {
    let on_text = reading_files(SolvePage::FILE_LIMIT, send.reform(Action::FileRead));
    let on_picture =
        send.reform(|file| Action::Picture(Picture::Given(picture_worker::picture_file(file))));
    Callback::from(move |file| {
        if picture_worker::is_picture(&file) { on_picture.emit(file) } else { on_text.emit(file) }
    })
}

pub fn picture_buttons(lang: Lang, send: &Callback<Action>) -> Html {
    let onchange = on_picked(send.reform(|file| Action::Picture(Picture::OfBoard(file))));
    html! {
        <>
            { camera_button(lang.photo(), lang.photo_of_board(), &onchange) }
            <label class="button file gallery" title={lang.picture_of_board()}>
                { Icon::Picture.view() }
                <span>{ lang.picture_button() }</span>
                <input
                    id={id_of(Place::PictureFile)}
                    type="file"
                    accept="image/*"
                    data-testid="picture-file"
                    aria-label={lang.picture_of_board()}
                    {onchange}
                />
            </label>
        </>
    }
}

pub fn finished_buttons(lang: Lang, send: &Callback<Check>) -> Html {
    let onchange = on_picked(send.reform(Check::Finished));
    let camera = camera_button("", lang.photo_of_finished(), &onchange);
    html! {
        <div class="finished-picture">
            <label class="button file">
                { lang.add_finished_picture() }
                <input type="file" accept="image/*" data-testid="finished-file" {onchange} />
            </label>
            { camera }
        </div>
    }
}

/// Shown only for touch. Android's picker of pictures has no camera, and `capture` has no picker.
fn camera_button(label: &'static str, in_full: &'static str, onchange: &Callback<Event>) -> Html {
    html! {
        <label class="button file camera">
            { Icon::Camera.view() }
            { label }
            <input
                type="file"
                accept="image/*"
                capture="environment"
                aria-label={in_full}
                {onchange}
            />
        </label>
    }
}

fn on_picked(send: Callback<PictureFile>) -> Callback<Event> {
    sometimes(&send, |event: Event| files::picked(&event).map(picture_worker::picture_file))
}

#[derive(Properties)]
pub struct AnywhereProps {
    pub send: Callback<Action>,
}

/// `send` is made afresh for each drawing, but always leads to the same place.
impl PartialEq for AnywhereProps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Draws nothing, and takes a pasted picture or a dropped file anywhere in the window. A file that
/// missed the page would otherwise be opened in its place.
pub struct FilesAnywhere {
    _listeners: [EventListener; 3],
}

impl Component for FilesAnywhere {
    type Message = ();
    type Properties = AnywhereProps;

    fn create(context: &Context<Self>) -> Self {
        let take = on_any_file(&context.props().send);
        let taking = |find: fn(&Event) -> Option<File>| {
            let take = take.clone();
            move |event: &Event| find(event).map(|file| take.emit(file)).is_some()
        };
        let _listeners = [
            intercept("paste", taking(picture_worker::pasted_picture)),
            intercept("dragover", files::are_dragged),
            intercept("drop", taking(files::dropped)),
        ];
        Self { _listeners }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}

/// Hears an event before any field does. One that `handle` does not use is left to the field.
fn intercept(name: &'static str, handle: impl Fn(&Event) -> bool + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&browser::window(), name, options, move |event| {
        if handle(event) {
            event.prevent_default();
            event.stop_propagation();
        }
    })
}
