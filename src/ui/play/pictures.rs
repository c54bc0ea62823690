//! Choosing what the tiles show.

use yew::prelude::*;

use super::crop::PhotoPicker;
use crate::game::journey::{Chapter, Journey};
use crate::game::look::Picture;
use crate::state::{Action, Model, Preference, photo};
use crate::ui::parts::{button, on, switch};

pub fn view(journey: &Journey, model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let photo = model.photo();
    let chosen = model.chosen_picture();
    let option = |picture: Option<Picture>| {
        html! {
            <button
                aria-pressed={(chosen == picture).to_string()}
                onclick={on(send, Action::Prefer(Preference::Picture(picture)))}
            >
                <span class={classes!("swatch", picture.map_or("numbers", Picture::class))} />
                { lang.picture_name(picture) }
            </button>
        }
    };
    // One that is on the tiles stays, even if a level's result has been deleted since.
    let reward = |chapter: Chapter| match Some(chapter.picture()) {
        picture if journey.has_finished(chapter) || picture == chosen => option(picture),
        _ => html! {
            <p class="covered">
                <span class="swatch" aria-hidden="true">{ "?" }</span>
                { lang.uncovered_by(chapter.number()) }
            </p>
        },
    };
    let own = photo.is_present().then_some(Picture::Photo);
    let open = Picture::OPEN_FROM_THE_START.into_iter().chain(own).map(Some);
    // One button in one place, so that the focus stays on it.
    let removal = if photo.is_present() {
        Some((lang.remove_photo(), photo::Action::Remove))
    } else {
        photo.can_undo_removal().then_some((lang.undo(), photo::Action::UndoRemoval))
    };
    let on_taken = send.reform(|outcome| Action::Photo(photo::Action::Taken(outcome)));
    html! {
        <>
            { switch(lang.corner_numbers(), model.settings(), |it| &mut it.corner_numbers, send) }
            <div class="row">
                <PhotoPicker {lang} {on_taken} />
                if let Some((label, action)) = removal {
                    { button("quiet", label, on(send, Action::Photo(action))) }
                }
            </div>
            if let Some(error) = photo.trouble {
                <p class="notice" role="alert">{ lang.photo_error(error) }</p>
            } else if photo.can_undo_removal() {
                <p class="soft small" role="status">{ lang.photo_removed() }</p>
            }
            <div class="pictures" role="group" aria-label={lang.tiles_show()}>
                { for [None].into_iter().chain(open).map(option) }
                { for Chapter::all().map(reward) }
            </div>
            <p class="soft small">{ lang.about_the_photo() }</p>
        </>
    }
}
