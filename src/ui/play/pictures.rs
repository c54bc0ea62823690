//! Choosing what the tiles show.

use web_sys::File;
use yew::prelude::*;

use crate::browser;
use crate::game::look::Picture;
use crate::state::{Action, Model, Preference, photo};
use crate::ui::parts::{button, file_button, on, switch};

pub fn view(model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let photo = model.photo();
    let option = |picture: Option<Picture>| {
        html! {
            <button
                aria-pressed={(model.look().picture == picture).to_string()}
                onclick={on(send, Action::Prefer(Preference::Picture(picture)))}
            >
                <span class={classes!("swatch", picture.map_or("numbers", Picture::class))} />
                { lang.picture_name(picture) }
            </button>
        }
    };
    let pictures =
        Picture::BUILT_IN.into_iter().chain(photo.is_present().then_some(Picture::Photo));
    let answer = send.reform(|outcome| Action::Photo(photo::Action::Taken(outcome)));
    let take = Callback::from(move |file: File| {
        let answer = answer.clone();
        wasm_bindgen_futures::spawn_local(async move {
            answer.emit(browser::photo::take(file).await);
        });
    });
    // One button in one place, so that the focus stays on it.
    let removal = if photo.is_present() {
        Some((lang.remove_photo(), photo::Action::Remove))
    } else {
        photo.can_undo_removal().then_some((lang.undo(), photo::Action::UndoRemoval))
    };
    html! {
        <>
            <div class="pictures" role="group" aria-label={lang.tiles_show()}>
                { for [None].into_iter().chain(pictures.map(Some)).map(option) }
            </div>
            <div class="row">
                { file_button(lang.choose_photo(), "image/*", take) }
                if let Some((label, action)) = removal {
                    { button("quiet", label, on(send, Action::Photo(action))) }
                }
            </div>
            if let Some(error) = photo.trouble {
                <p class="notice" role="alert">{ lang.photo_error(error) }</p>
            } else if photo.can_undo_removal() {
                <p class="soft small" role="status">{ lang.photo_removed() }</p>
            } else {
                <p class="soft small">{ lang.about_the_photo() }</p>
            }
            { switch(lang.corner_numbers(), model.settings(), |it| &mut it.corner_numbers, send) }
        </>
    }
}
