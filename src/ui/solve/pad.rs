//! The tiles, to be tapped in reading order.

use yew::prelude::*;

use crate::language::Lang;
use crate::puzzle::{GAP, Tile};
use crate::state::solve::{Edit, Entry};
use crate::ui::parts::on;

/// With a keyboard, the numbers are typed, and Tab passes over it.
pub fn view(entry: &Entry, is_touch: bool, lang: Lang, send: &Callback<Edit>) -> Html {
    let cells = entry.draft.cells();
    // A placed tile's key keeps its room, so that no other moves under a finger.
    let key = |tile: Tile| {
        let label = if tile == GAP { lang.gap().into() } else { tile.to_string() };
        let is_used_up = cells.contains(&Some(tile)) && entry.picked.is_none();
        html! {
            <button
                class={classes!((tile == GAP).then_some("gap"), is_used_up.then_some("placed"))}
                tabindex={(!is_touch).then_some("-1")}
                onclick={on(send, Edit::Place(Some(tile)))}
            >
                { label }
            </button>
        }
    };
    let length = match cells.len() {
        ..=10 => "few",
        11..=16 => "",
        17..=27 => "many",
        _ => "many endless",
    };
    html! {
        <div class={classes!("pad", length)} role="group" aria-label={lang.tiles_to_place()}>
            { for entry.draft.target().board().numbers().chain([GAP]).map(key) }
        </div>
    }
}
