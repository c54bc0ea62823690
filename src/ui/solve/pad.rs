//! For touch screens: the tiles not yet placed, to be tapped in reading order.

use yew::prelude::*;

use crate::game::draft::Draft;
use crate::language::Lang;
use crate::puzzle::{GAP, Tile};
use crate::state::solve::Edit;
use crate::ui::parts::{Icon, icon_button, on};

pub fn view(draft: &Draft, lang: Lang, send: &Callback<Edit>) -> Html {
    // A placed tile's key keeps its room, so that no other moves under a finger.
    let key = |tile: Tile| {
        let label = if tile == GAP { lang.gap().into() } else { tile.to_string() };
        html! {
            <button
                class={classes!(
                    (tile == GAP).then_some("gap"),
                    draft.cells().contains(&Some(tile)).then_some("placed"),
                )}
                onclick={on(send, Edit::Place(Some(tile)))}
            >
                { label }
            </button>
        }
    };
    let erase =
        icon_button(Icon::Erase, lang.erase(), !draft.is_empty(), on(send, Edit::Place(None)));
    html! {
        <div class="pad" role="group" aria-label={lang.tiles_to_place()}>
            { for draft.target().board().numbers().chain([GAP]).map(key) }
            { erase }
        </div>
    }
}
