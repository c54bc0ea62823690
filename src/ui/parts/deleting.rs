//! The buttons that delete a game from a list, and bring it back. Each takes the other's focus.

use yew::prelude::*;

use super::icon::Icon;
use crate::state::Place;
use crate::ui::effects::id_of;

pub fn delete_button(game: u64, label: String, onclick: Callback<MouseEvent>) -> Html {
    let id = id_of(Place::Delete(game));
    html! {
        <button {id} class="square" aria-label={label.clone()} title={label} {onclick}>
            { Icon::Delete.view() }
        </button>
    }
}

pub fn restore_button(game: u64, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button id={id_of(Place::Restore(game))} class="link" {onclick}>{ label }</button> }
}
