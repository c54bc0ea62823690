//! The tiles, to be tapped in reading order.

use yew::prelude::*;

use crate::browser::second_tap;
use crate::language::Lang;
use crate::puzzle::{GAP, Tile};
use crate::state::solve::{Edit, Entry};

/// With a keyboard, the numbers are typed, and Tab passes over it.
pub fn view(entry: &Entry, is_touch: bool, lang: Lang, send: &Callback<Edit>) -> Html {
    let cells = entry.draft.cells();
    let tiles: Vec<Tile> = entry.draft.target().board().numbers().chain([GAP]).collect();
    let unplaced: Vec<Tile> =
        tiles.iter().copied().filter(|&it| !cells.contains(&Some(it))).collect();
    // A placed tile's key keeps its room, so that no other moves under a finger.
    let key = |tile: Tile| {
        let label = if tile == GAP { lang.gap().into() } else { tile.to_string() };
        let is_used_up = cells.contains(&Some(tile)) && entry.picked.is_none();
        // The last tile is filled in and the pad goes, but a finger is still coming for its key.
        let last = match unplaced[..] {
            [one, other] | [other, one] if one == tile => Some(other),
            _ => None,
        };
        let onclick = send.reform(move |_| {
            last.into_iter().for_each(|last| second_tap::keep_from(&key_id(last)));
            Edit::Place(Some(tile))
        });
        html! {
            <button
                id={key_id(tile)}
                class={classes!((tile == GAP).then_some("gap"), is_used_up.then_some("placed"))}
                tabindex={(!is_touch).then_some("-1")}
                {onclick}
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
            { for tiles.into_iter().map(key) }
        </div>
    }
}

fn key_id(tile: Tile) -> String {
    format!("key-{tile}")
}
