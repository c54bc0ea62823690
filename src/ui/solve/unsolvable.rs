//! A board that cannot be solved: the cure, then other goals, then the arithmetic.

use yew::prelude::*;

use crate::game::draft::{Remark, mending_swap};
use crate::language::Lang;
use crate::puzzle::{Board, Target, Tile};
use crate::state::route;
use crate::state::solve::{Action, Edit, Picture, SolvePage};
use crate::ui::parts::{Icon, button, on, readings};

pub fn view(board: &Board, page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let target = page.entry.draft.target();
    let guide = html! { <a href={route::guide("parity")}>{ lang.why_in_the_guide() }</a> };
    // Inversions mean nothing to somebody who sees no numbers.
    if page.pictured().is_some() {
        return html! {
            <>
                <h2>{ lang.pieces_unreachable() }</h2>
                <p>{ lang.usual_cause_with_pieces() }{ " " }{ guide }</p>
                { button("", lang.arrange_again(), on(send, Action::Picture(Picture::Reopen))) }
            </>
        };
    }
    html! {
        <>
            <h2>{ lang.board_cannot_be_solved() }</h2>
            { cure(board, &target, lang, send).unwrap_or_default() }
            { readings::offers(&page.offers, lang, &send.reform(Action::Take)) }
            <details>
                <summary>{ lang.why() }</summary>
                <p>{ lang.unreachable(board, &target) }{ " " }{ guide }</p>
            </details>
        </>
    }
}

fn cure(board: &Board, target: &Target, lang: Lang, send: &Callback<Action>) -> Option<Html> {
    let (mended, pair) = mending_swap(board, target)?;
    let tiles = lang.tiles(&pair);
    let swap = Action::Edit(Edit::Board(mended, Some(Remark::Swapped(pair))));
    let tile = |tile: Tile| html! { <span class="loose">{ tile }</span> };
    Some(html! {
        <>
            <p>{ lang.cure(&tiles) }</p>
            <div class="cure">
                <span class="exchange" aria-hidden="true">
                    { tile(pair[0]) }{ Icon::Swap.view() }{ tile(pair[1]) }
                </span>
                { button("", lang.swap_pair(&tiles), on(send, swap)) }
            </div>
        </>
    })
}
