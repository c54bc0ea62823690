//! The choice of any size.

use yew::prelude::*;

use crate::language::Lang;
use crate::puzzle::{Board, Goal, Size};
use crate::state::play::Action;
use crate::ui::parts::{Sheet, button, on, size_menus, thumbnail};

/// Widths and heights that take a single tap.
const FAVOURITES: [[usize; 2]; 8] =
    [[2, 2], [3, 2], [4, 3], [6, 4], [6, 6], [7, 7], [8, 8], [10, 10]];

pub fn view(size: Size, lang: Lang, send: &Callback<Action>) -> Html {
    let play = |size| on(send, Action::ChooseSize(size));
    let favourites = FAVOURITES.into_iter().filter_map(|[width, height]| Size::new(width, height));
    html! {
        <Sheet {lang} title={lang.other_sizes()} on_close={on(send, Action::SheetClosed)}>
            <div class="scrolls stack">
                <div class="favourites">
                    { for favourites.map(|size| button("", size.to_string(), play(size))) }
                </div>
                <div class="any-size">
                    { thumbnail(&Board::solved(size, Goal::GapLast), None) }
                    <div class="stack">
                        { size_menus(lang, size, &send.reform(Action::ShowSizes)) }
                        { button("primary", lang.play_size(size), play(size)) }
                    </div>
                </div>
                <p class="soft small">{ lang.about_sizes() }</p>
            </div>
        </Sheet>
    }
}
